"""Telling words from rows: a line is dropped only if it cannot be a row, and the reverse."""

import re
from collections import Counter

from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._labels import are_letters, is_lettered
from sweeplib.formats._text._lines import GAPS, Line, Table, check_decoded, is_blank
from sweeplib.formats._text._notation import BLANK, EMOJI_NAME, Kind, Notation
from sweeplib.formats._text._split_cells import cut


def split_titles(lines: list[Line], notation: Notation) -> tuple[list[Line], list[Line]]:
    """Return the lines down to the last title, and all that follows."""
    end = 0
    for line in () if notation.kind is Kind.MINES_NAMED or notation.is_list else lines:
        if notation.word_in(line.text) and not is_lettered(line):
            end = line.number
        elif not is_blank(line, notation):
            break
    if end and not any(line.text for line in lines[end:]):
        advice = f"if they are rows, remove any notes, or {notation.remedy}"
        raise FormatError(f"there is no board: every line up to line {end} has words; {advice}")
    return lines[:end], lines[end:]


def split_remarks(lines: list[Line], notation: Notation) -> tuple[list[Line], list[Line]]:
    """Return the board, and the lines of words under a blank line below it."""
    board: set[str] = set()
    for at, line in enumerate(lines):
        if board and is_blank(lines[at - 1], notation) and _is_remark(line.text, board, notation):
            rest = (each for each in lines[at:] if not is_blank(each, notation))
            are_all = all(_is_remark(each.text, board, notation) for each in rest)
            return (lines[:at], lines[at:]) if are_all else (lines, [])
        board.update(line.text.strip(GAPS))
    return lines, []


def _is_remark(text: str, board: set[str], notation: Notation) -> bool:
    """Rows of letters look like words too, but bring few characters that the board lacks."""
    opening = re.split("[,;\t]", text.strip(BLANK), maxsplit=1)[0]
    new = {character for character in text if not character.isdigit()} - board - {*GAPS}
    return len(new) > 1 and bool(notation.word_in(opening)) and not notation.has_named_mine(text)


def check_no_words(body: list[Line], notation: Notation) -> None:
    check_decoded(body)
    for line in () if notation.kind is Kind.MINES_NAMED else body:
        if (word := notation.word_in(line.text)) and not is_lettered(line):
            raise FormatError(
                f"line {line.number} has {word[:20]!r}, which is no cell: keep one board to a "
                f"file, with no notes or sections in it, or {notation.remedy}"
            )


def check_titles(titles: list[Line], first: Line, table: Table, notation: Notation) -> None:
    """Refuse to drop a line that could be a row. `first` is the line of the table's first row."""
    gap, cols, fields_in_row = table.gap, table.size[1], len(cut(first.text, table.gap, notation))
    has_blanks = table.is_delimited and notation.blanks_are_cells(table.symbols())
    known = notation.looks.keys() | {BLANK} if has_blanks else notation.looks.keys() - {BLANK}
    for number, text in () if table.had_labels else titles:
        fields = cut(text if table.is_delimited else text.strip(GAPS), gap, notation)
        # c is a cell that a title may well have, as 1 is; s is a sign, such as #; - is no cell.
        shape = "".join("-" if f not in known else "c" if f.isalnum() else "s" for f in fields)
        cells, extra = len(shape) - shape.count("-"), abs(len(fields) - fields_in_row)
        repeats = len({*fields}) <= (1 if gap else 2) < len(fields)  # NaN NaN, or xoox
        is_as_wide = (extra == 0 and (cells or repeats)) or (extra == 1 and "s" in shape)
        is_mostly_cells = 2 * cells > len(fields) and (not gap or cells >= cols - 1)
        is_row = (is_as_wide or is_mostly_cells) and (gap or BLANK not in fields)
        holds_a_row = any(len(run) == cols and "s" in run for run in shape.split("-"))
        if is_row or (holds_a_row and (cols > 2 or "*" in fields)):  # Board: ..*, but not Level 1.
            advice = f"mend it, remove it or its notes, or {notation.remedy}"
            raise FormatError(f"line {number} could be a title or a damaged row: {advice}")


def check_only_cells(table: Table, notation: Notation) -> None:
    """Where any symbol is a safe cell, a title, a note or a border would pass for some."""
    safe = table.symbols() - notation.named.keys()
    mine, *others = notation.named
    is_run = len(mine) > 1 and not mine.lstrip("-").isdigit() and mine[0] != ":"
    if is_run and not others and mine not in table.symbols() and not safe.isdisjoint(mine):
        advice = f"for several, pass mine_symbols={[*mine]}"
        raise FormatError(f"no cell is {mine!r}, which is one symbol: {advice}")
    rows_with = Counter(cell for row in table.rows for cell in safe.intersection(row.cells))
    words = {cell for cell in safe if notation.word_in(cell)}
    notes = words if safe > words and words.isdisjoint(table.cropped(0, 1, -1).symbols()) else set()
    strays = {cell for cell in safe if "---" in cell or not notation.is_one_cell(cell)}
    strays |= {c for c in '"[({<│║' if rows_with[c] == len(table.rows) and not notation.uses(c)}
    for at, (line, cells) in enumerate(table.rows):
        own = [re.sub(EMOJI_NAME, "", cell) for cell in {*cells} if rows_with[cell] == 1]
        letters = set() if not at and are_letters(cells) else set(filter(str.isalpha, "".join(own)))
        is_title = len(letters) > 1 if at == 0 else len(letters) > 2 and len(own) > 1
        if (is_title and not notation.is_list) or not notes.isdisjoint(cells):
            raise FormatError(
                f"line {line} could be a title, or have notes: with mine_symbols every symbol is "
                "a cell, so remove the words. If they are cells, pass the rows as lists"
            )
        if stray := min(strays.intersection(cells), default=None):
            raise FormatError(f"line {line}: {stray[:20]!r} is not one cell: remove or separate it")
