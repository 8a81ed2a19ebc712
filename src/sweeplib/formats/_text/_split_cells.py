"""Cutting lines into cells, however they are set apart."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sweeplib._wording import counted
from sweeplib.formats._errors import FormatError

BLANK = " "
"""The cell that a space or an empty field stands for."""

LEAST_INDENT = 2
"""One space before every row is likelier a column of safe cells than an indent."""

_ZEROS = ".0"
_DEEPEST_INDENT = 16


class Line(NamedTuple):
    number: int
    text: str


class Row(NamedTuple):
    line: int
    cells: Sequence[str]


def cuts(lines: list[Line], blanks_are_cells: bool) -> Iterator[list[Row]]:
    """Yield the ways to cut these lines, the likeliest first.

    Blanks are safe cells only on a board that does not write its zeros some other way.
    """
    text = "\n".join(line.text for line in lines)
    blanks_are_cells = blanks_are_cells and not any(zero in text for zero in _ZEROS)
    if delimiter := _delimiter(lines):
        yield from _cut_at(delimiter, lines, blanks_are_cells)
        return
    filled = _without_blank_ends(lines)
    spaced = [Row(number, text.split()) for number, text in filled]
    looks_spaced = any(len(row.cells) > 1 for row in spaced) and all(
        len(cell) == 1 or cell.isdigit() for row in spaced for cell in row.cells
    )
    only_mines = not text.strip("* \t\n")
    if looks_spaced and not (blanks_are_cells and only_mines):
        yield spaced
    elif blanks_are_cells:
        yield from _with_blank_cells(lines)
        if looks_spaced:
            yield spaced
    else:
        yield _packed(filled)


def rectangular(rows: list[Row]) -> list[Row]:
    """Return the rows without any row and column numbers, or name the first that is ragged."""
    if not rows:
        raise FormatError("there is no board: expected rows of cells, such as ..* and ...")
    if _is_labelled(rows):
        return [Row(line, cells[1:]) for line, cells in rows[1:]]
    width, below = len(rows[0].cells), {len(row.cells) for row in rows[1:]}
    if len(rows) > 2 and len(below) == 1 and not below & {0, width}:
        raise _ragged(rows[0], f"the lines below have {below.pop()}", rows)
    for row in rows:
        if not row.cells:
            raise FormatError(f"line {row.line} is blank, in the middle of the board: remove it")
        if len(row.cells) != width:
            raise _ragged(row, f"the lines above have {width}", rows)
    return rows


def _ragged(row: Row, others: str, rows: list[Row]) -> FormatError:
    message = f"line {row.line} has {counted(len(row.cells), 'cell')}, but {others}"
    if any(BLANK in each.cells for each in rows):
        message += ": editors drop spaces at the end of a line, so write . for a safe cell"
    return FormatError(message)


def _is_labelled(rows: list[Row]) -> bool:
    header, *others = rows
    return (
        bool(others and header.cells)
        and all(len(row.cells) == len(header.cells) + 1 for row in others)
        and all(cell == str(col) for col, cell in enumerate(header.cells))
        and all(row.cells[0] == str(number) for number, row in enumerate(others))
    )


def _delimiter(lines: list[Line]) -> str | None:
    for delimiter in ",;":
        if any(delimiter in line.text for line in lines):
            return delimiter
    fields = [line.text.split("\t") for line in lines if line.text]
    is_indent = all(len(field) == 2 and not field[0] and len(field[1]) > 1 for field in fields)
    return "\t" if any(len(field) > 1 for field in fields) and not is_indent else None


def _cut_at(delimiter: str, lines: list[Line], blanks_are_cells: bool) -> Iterator[list[Row]]:
    rows = [
        Row(number, [field.strip(' \t"') or BLANK for field in text.split(delimiter)])
        for number, text in _without_blank_ends(lines, keeping=delimiter)
    ]
    used = {col for row in rows for col, cell in enumerate(row.cells) if cell != BLANK}
    if len(used) == 1 and any(len(cell) > 1 for row in rows for cell in row.cells):
        (col,) = used  # a spreadsheet with a whole row of the board in each cell
        column = [Line(line, "".join(cells[col : col + 1]).strip()) for line, cells in rows]
        if not _delimiter(column):
            yield from cuts(column, blanks_are_cells=False)
            return
    # A spreadsheet pads a board with empty rows and columns.
    filled = [at for at, row in enumerate(rows) if set(row.cells) != {BLANK}]
    inner = rows[filled[0] : filled[-1] + 1] if filled else []
    inner = [Row(line, cells[min(used) : max(used) + 1]) for line, cells in inner]
    if not blanks_are_cells:
        for line, cells in inner:
            if BLANK in cells:
                empty = cells.index(BLANK) + 1
                raise FormatError(f"line {line}, cell {empty} is empty: fill it in")
        yield inner
        return
    yield rows
    if _needs_no_blanks(inner):
        yield inner


def _needs_no_blanks(rows: list[Row]) -> bool:
    """Say whether this is a whole block of numbers, so that blanks before it look like a margin."""
    cells = set().union(*(row.cells for row in rows))
    return len(rows) > 1 and BLANK not in cells and any(map(str.isdigit, cells))


def _with_blank_cells(lines: list[Line]) -> Iterator[list[Row]]:
    """Take every space for a cell. If a header or the digits rule that out, some are an indent."""
    lines = [Line(number, text.lstrip("\t")) for number, text in lines]
    # At either end, a line of spaces is a row only if it is as wide as one.
    filled = [line for line in lines if line.text.strip()] or [line for line in lines if line.text]
    widths = {len(line.text) for line in filled}
    rows = [at for at, line in enumerate(lines) if len(line.text) in widths]
    lines = lines[rows[0] : rows[-1] + 1] if rows else []
    margin = indent_of(lines)
    if margin >= LEAST_INDENT and _needs_no_blanks(block := _dedented(lines)):
        yield block
    for indent in range(min(margin, _DEEPEST_INDENT) + 1):
        yield [Row(number, text[indent:]) for number, text in lines]
    if any(character.isdigit() for line in lines for character in line.text):
        yield _dedented(
            [Line(number, text.rstrip()) for number, text in _without_blank_ends(lines)]
        )


def _packed(lines: list[Line]) -> list[Row]:
    """Take each character for a cell."""
    rows = [Row(number, text.strip()) for number, text in lines]
    same_length = len({len(line.text) for line in lines}) == 1
    uneven = same_length and len({indent_of([line]) for line in lines}) > 1
    gapped = [row for row in rows if BLANK in row.cells]
    if not (gapped or uneven):
        return rows
    rows = _dedented(lines)
    if same_length and any(BLANK not in row.cells for row in rows):
        return rows  # a row without spaces shows that they do not separate cells
    mixed = max(gapped or rows, key=lambda row: max(map(len, str(row.cells).split()), default=0))
    if str(mixed.cells).replace(BLANK, "").isalpha():
        raise FormatError(f"line {mixed.line} is not a row of cells: remove it")
    raise FormatError(
        f"line {mixed.line} is ambiguous, since a space there may be a cell or a gap: "
        "put spaces between all cells, or between none"
    )


def _dedented(lines: list[Line]) -> list[Row]:
    indent = indent_of(lines)
    return [Row(number, text[indent:]) for number, text in lines]


def indent_of(lines: list[Line]) -> int:
    return min((len(text) - len(text.lstrip()) for _, text in lines if text.strip()), default=0)


def _without_blank_ends(lines: list[Line], keeping: str | None = None) -> list[Line]:
    spaces = " \t".replace(keeping or "\0", "")
    filled = [at for at, line in enumerate(lines) if line.text.strip(spaces)]
    return lines[filled[0] : filled[-1] + 1] if filled else []
