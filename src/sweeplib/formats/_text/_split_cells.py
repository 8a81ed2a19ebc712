"""Cutting lines into cells, however they are set apart."""

import re
from collections.abc import Iterator

from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._blank_symbols import as_drawn
from sweeplib.formats._text._lines import Line, Row, Table, indent_of, without_blank_ends
from sweeplib.formats._text._notation import BLANK, Kind, Notation
from sweeplib.formats._text._spreadsheets import cut_at, delimiter_of, is_solid_block, lone_column

_LEAST_INDENT = 2  # one space before every row is likelier a column of safe cells
_DEEPEST_INDENT = 16


def cuts(lines: list[Line], notation: Notation) -> Iterator[Table]:
    """Yield the ways to cut these lines, the likeliest first."""
    if not (delimiter := delimiter_of(lines, notation)):
        yield from _cut_at_spaces(lines, notation)
    elif column := lone_column(lines, delimiter, notation):
        yield _spaced(column, notation) or _packed(column, notation)
    else:
        yield from cut_at(delimiter, lines, notation)


def _cut_at_spaces(lines: list[Line], notation: Notation) -> Iterator[Table]:
    if BLANK in notation.named and (drawn := as_drawn(lines, notation)):
        yield drawn
        return
    spaced = _spaced(lines, notation)
    if not (
        notation.has_blanks and notation.blanks_are_cells(symbols := _symbols_in(lines, notation))
    ):
        yield spaced or _packed(lines, notation)
        return
    if not spaced or _gaps_must_be_cells(lines, symbols, notation):
        yield from _with_blank_cells(lines, notation)
    if spaced:
        yield spaced


def _symbols_in(lines: list[Line], notation: Notation) -> set[str]:
    return set().union(*(notation.split(line.text) for line in lines))


def _gaps_must_be_cells(lines: list[Line], symbols: set[str], notation: Notation) -> bool:
    """Say whether the board would otherwise be all mines, and is not written as such a one is."""
    if symbols <= {*"* \t"}:
        return notation.kind is not Kind.POSITION
    is_tight = all(text == " ".join(notation.fields(text)) for _, text in lines)
    return (
        notation.kind is Kind.MINES_NAMED and symbols <= {*notation.named, BLANK} and not is_tight
    )


def _spaced(lines: list[Line], notation: Notation) -> Table | None:
    """Take spaces for gaps, if they stand between all cells."""
    lines = without_blank_ends(lines)
    fields = [notation.fields(line.text) for line in lines]
    distinct = set().union(*fields)
    is_column = any(len(cell) > 1 for cell in notation.named & distinct)
    if not (is_column or any(len(row) > 1 for row in fields)):
        return None
    if not all(map(notation.is_one_cell, distinct)):
        return None
    rows = [Row(line.number, notation.spell(row)) for line, row in zip(lines, fields, strict=True)]
    return Table(rows, BLANK)


def _packed(lines: list[Line], notation: Notation) -> Table:
    """Take each symbol for a cell."""
    lines = without_blank_ends(lines)
    stripped = [Line(number, text.strip()) for number, text in lines]
    table = _side_by_side(stripped, notation)
    same_length = len({len(line.text) for line in lines}) == 1
    uneven = same_length and len({indent_of([line]) for line in lines}) > 1
    gapped = [line for line, row in zip(stripped, table.rows, strict=True) if BLANK in row.cells]
    if not (gapped or uneven):
        return table
    table = _side_by_side(lines, notation, indent_of(lines))
    if same_length and any(BLANK not in row.cells for row in table.rows):
        return table  # a row without spaces shows that they do not separate cells
    mixed = max(gapped or lines, key=lambda line: max(map(len, line.text.split()), default=0))
    if mixed.text.replace(BLANK, "").isalpha():
        raise FormatError(f"line {mixed.number} is not a row of cells: remove it")
    raise FormatError(
        f"line {mixed.number} is ambiguous, since a space there may be a cell or a gap: "
        "put spaces between all cells, or between none"
    )


def _with_blank_cells(lines: list[Line], notation: Notation) -> Iterator[Table]:
    """Take every space for a cell. If a header or the digits rule that out, some are an indent."""
    lines = [Line(number, text.lstrip("\t")) for number, text in lines]
    # At either end, a line of spaces is a row only if it is as wide as one.
    filled = [line for line in lines if line.text.strip()] or [line for line in lines if line.text]
    widths = {len(notation.split(line.text)) for line in filled}
    rows = [at for at, line in enumerate(lines) if len(notation.split(line.text)) in widths]
    lines = lines[rows[0] : rows[-1] + 1] if rows else []
    if not notation.may_be_indented:
        yield _side_by_side(lines, notation)
        return
    margin = indent_of(lines)
    if margin >= _LEAST_INDENT and is_solid_block(block := _side_by_side(lines, notation, margin)):
        yield block
    for indent in range(min(margin, _DEEPEST_INDENT) + 1):
        yield _side_by_side(lines, notation, indent)
    if any(map(str.isdigit, _symbols_in(lines, notation))):
        trimmed = [Line(number, text.rstrip()) for number, text in without_blank_ends(lines)]
        yield _side_by_side(trimmed, notation, margin)


def _side_by_side(lines: list[Line], notation: Notation, indent: int = 0) -> Table:
    return Table([Row(number, notation.split(text[indent:])) for number, text in lines])


def is_staggered(table: Table, lines: list[Line], notation: Notation) -> bool:
    """Say whether every other row ends half a cell further to the right."""
    texts = [lines[row.line - lines[0].number].text.rstrip() for row in table.rows]
    if len(texts) < 2 or not texts[1].startswith(" ") or BLANK in table.symbols():
        return False
    if any(len(symbol) > 1 for symbol in notation.written):
        return False  # where a line ends then depends on what is in it
    even, odd = set(map(len, texts[::2])), set(map(len, texts[1::2]))
    return len(even) == len(odd) == 1 and 0 < odd.pop() - even.pop() <= 2


def without_shown_indent(titles: list[Line], body: list[Line]) -> list[Line]:
    """Where spaces may be cells, a title or the last line of a quoted block can show the indent."""
    closing = [len(line.text) for line in body[-1:] if not line.text.strip(BLANK)]
    shown = indent_of(titles) or sum(closing)
    if not _LEAST_INDENT <= shown <= indent_of(body):
        return body
    return [Line(number, text[shown:]) for number, text in body]


def check_indent(lines: list[Line], notation: Notation) -> None:
    """Two or three spaces before a solid block of numbers are as likely zeros as an indent."""
    rows = [line for line in lines if line.text]
    if (
        len(rows) > 1
        and all(re.fullmatch(r" {2,3}[1-9][^\s,;]*", row.text) for row in rows)
        and notation.blanks_are_cells(_symbols_in(rows, notation))
    ):
        raise FormatError(
            f"line {rows[0].number} starts with spaces that may be safe cells or an indent: "
            "write 0 for them, or remove them"
        )
