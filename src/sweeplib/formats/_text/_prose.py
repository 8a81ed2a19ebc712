"""Telling words from rows: titles above a board, remarks below it, headings inside it."""

import re

from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._lines import GAP, Line, Table, is_blank
from sweeplib.formats._text._notation import BLANK, Notation

DOUBTFUL_TITLE = "could be a title or a damaged row"


def split_titles(lines: list[Line], notation: Notation) -> tuple[list[Line], list[Line]]:
    """Return the lines at the top that have words in them, and all that follows."""
    titles = []
    for line in lines if notation.has_titles else ():
        if notation.has_word(line.text):
            titles.append(line)
        elif not is_blank(line, notation):
            break
    return titles, lines[titles[-1].number if titles else 0 :]


def check_titles(titles: list[Line], table: Table, notation: Notation) -> None:
    """Refuse to drop a line with a word in it, if that might drop a row of the board."""
    if not titles:
        return
    width, has_digits = table.size[1], any(map(str.isdigit, table.symbols()))
    signs = "".join(symbol for symbol in notation.built_in if not symbol.isalpha())
    for number, title in titles:
        if (
            _has_a_damaged_field(title, width, notation)
            or _holds_a_row(title, width, signs)
            or _has_damaged_characters(title, width, signs, notation, has_digits=has_digits)
        ):
            is_known = all(map(notation.knows, table.symbols() - {BLANK, "-"}))
            advice = "" if is_known and not title.isalnum() else f", or {notation.remedy}"
            raise FormatError(f"line {number} {DOUBTFUL_TITLE}: mend it, or remove it{advice}")


def _has_a_damaged_field(title: str, width: int, notation: Notation) -> bool:
    """As in `0,#VALUE!,0`."""
    fields = [field for field in re.split(GAP, title) if field]
    return len(fields) == width and 2 * sum(map(notation.knows, fields)) > width


def _holds_a_row(title: str, width: int, signs: str) -> bool:
    """As in `Board: ..*..`. A number, or the `1.` of `Level 1.`, is too little to go by."""
    runs = re.findall(rf"[0-9{re.escape(signs)}]+", re.sub(GAP, "", title))
    return any(
        len(run) == width and not run.isdigit() and (width > 2 or "*" in run) for run in runs
    )


def _has_damaged_characters(
    title: str, width: int, signs: str, notation: Notation, *, has_digits: bool
) -> bool:
    """As in `.oops`."""
    cells = notation.split(re.sub(GAP, "", title))
    letters, marks = "".join(filter(str.isalpha, cells)), sum(cell in signs for cell in cells)
    has_cells = marks > 0 or not notation.named.isdisjoint(cells)
    mostly_digits = has_digits and 2 * sum(map(str.isdigit, cells)) >= len(cells)
    is_wordy = len(set(letters.upper())) > 2
    as_wide = min(abs(len(cells) - width), abs(len(title.strip()) - width)) <= 1
    return marks > len(letters) or (as_wide and (has_cells or mostly_digits or not is_wordy))


def without_remarks(body: list[Line], notation: Notation) -> list[Line]:
    """Drop the words under a blank line below the board."""
    above: set[str] = set()
    for at, line in enumerate(body):
        if is_blank(line, notation):
            continue
        if above and is_blank(body[at - 1], notation) and _is_prose(line, above, notation):
            below = (each for each in body[at:] if not is_blank(each, notation))
            return body[: at - 1] if all(_is_prose(e, above, notation) for e in below) else body
        above.update(line.text)
    return body


def _is_prose(line: Line, board: set[str], notation: Notation) -> bool:
    """Rows of letters look like words too, but bring few characters that the board lacks."""
    opening = re.split("[,;\t]", line.text.strip(BLANK), maxsplit=1)[0]
    new = {character for character in line.text if not character.isdigit()} - board - {BLANK}
    return notation.has_word(opening) and len(new) > 1


def check_one_board(body: list[Line], notation: Notation) -> None:
    """Explain why a text did not read, if a blank line or a heading parts its rows."""
    blanks_are_cells = notation.blanks_are_cells({*"".join(line.text for line in body)} - {*",;"})
    above: set[str] = set()
    parting, width = None, 0
    for line in body:
        if is_blank(line, notation):
            if above and not (line.text and blanks_are_cells):
                parting = parting or f"line {line.number} is blank"
        elif above and _width(line) != width and _is_prose(line, above, notation):
            parting = parting or f"line {line.number} has words in it"
        elif parting:
            titles = "" if notation.has_titles else ", and no title"
            raise FormatError(
                f"{parting}, so line {line.number} begins another board or section: "
                f"keep one board to a file, with no blank line in it{titles}"
            )
        else:
            above.update(line.text)
            width = _width(line)


def _width(line: Line) -> int:
    """Count the cells roughly, to tell a heading from a damaged row."""
    fields = re.findall(r"[^\s,;]+", line.text)
    return len(fields[0] if len(fields) == 1 else fields)
