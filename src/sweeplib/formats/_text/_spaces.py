"""Spaces in rows. They separate or indent cells, and only in a list of strings are they cells."""

import re

from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._lines import Line, Row, Table
from sweeplib.formats._text._notation import BLANK, Kind, Notation
from sweeplib.formats._text._size_lines import Size

_ODD_DISTANCE = re.compile(r"\S(?:  )*+\S")  # cells with a gap after each are never that far apart


def read_spaces(lines: list[Line], table: Table, notation: Notation, size: Size | None) -> Table:
    """Settle the spaces of `lines`, which `table` skips. Labels or a size may show it whole."""
    has_size = size and table.rows and table.size == (size.rows, size.cols)
    if not (has_size or table.had_labels) and _may_be_cells(lines, table, notation):
        return _as_cells(lines, table.gap, notation)
    if not table.gap:
        _check_no_spaces(lines, table)
    return table._replace(is_staggered=_is_staggered(lines, table, notation))


def _may_be_cells(lines: list[Line], table: Table, notation: Notation) -> bool:
    rows, symbols = [text for _, text in lines if text.strip()], table.symbols()
    widths, indent = set(map(len, rows)), min(map(_indent, rows), default=0)
    has_gaps = len(widths) == 1 and any(BLANK in row[indent:] for row in rows)
    if notation.kind is Kind.LAYOUT and symbols - notation.looks.keys() - {BLANK}:
        return False  # the unknown symbol is what to report
    if not notation.blanks_are_cells(symbols):
        return notation.kind is not Kind.GRID and has_gaps and any(BLANK not in r for r in rows)
    has_blank_row = any(text.isspace() and (len(text) in widths or not rows) for _, text in lines)
    if BLANK in notation.named or not any(map(str.isdigit, symbols)):
        return has_blank_row or any(BLANK in row for row in rows)
    # Spaces before a block of numbers may be its zeros, but no zero is beside a mine.
    is_beside_mine = notation.kind is Kind.LAYOUT and any(row[indent] == "*" for row in rows)
    may_be_zeros = indent > 0 and (notation.is_list or not is_beside_mine)
    return not table.gap and (has_blank_row or has_gaps or may_be_zeros)


def _as_cells(lines: list[Line], gap: str, notation: Notation) -> Table:
    first = next((line.number for line in lines if BLANK in line.text), lines[0].number)
    # `to_text` draws a blank symbol among spaces that are gaps, or that pad wider symbols.
    is_padded = any(len(symbol) > 1 for symbol in notation.written)
    is_spread = is_padded or not any(_ODD_DISTANCE.search(t) for _, t in lines)
    may_be_gaps = gap and BLANK in notation.named and is_spread
    if may_be_gaps or not notation.is_list:
        rows = "each row as a list" if may_be_gaps else "text.splitlines()"
        raise FormatError(
            f"line {first} has spaces that could be cells. If they are, pass {rows}, "
            "or write a symbol for them. If not, remove them"
        )
    table = Table([Row(number, notation.split(text)) for number, text in lines])
    widths = {len(cells) for _, cells in table.rows if {*cells} - {BLANK}}
    return table.trimmed(lambda cells: len(cells) in widths if widths else cells)


def _check_no_spaces(lines: list[Line], table: Table) -> None:
    """Check cells that stand side by side. Rows of one length have one indent."""
    rows = [line for line in lines if line.text.strip()]
    is_uneven = len({len(t) for _, t in rows}) == 1 < len({_indent(t) for _, t in rows})
    if (is_uneven and not table.had_labels) or BLANK in table.symbols():
        gapped = [row for row in rows if BLANK in row.text.strip()]
        mixed = max(gapped or rows, key=lambda row: max(map(len, row.text.split())))
        raise FormatError(
            f"line {mixed.number} is ambiguous, since a space there may be a cell or a gap: "
            "write a symbol for every cell, with spaces between all of them or between none"
        )


def _is_staggered(lines: list[Line], table: Table, notation: Notation) -> bool:
    """Say whether every other row ends half a cell further to the right."""
    texts = [lines[row.line - lines[0].number].text.rstrip() for row in table.rows]
    even, odd = set(map(len, texts[::2])), set(map(len, texts[1::2]))
    if not len(even) == len(odd) == 1 or any(len(symbol) > 1 for symbol in notation.written):
        return False  # where a line ends may depend on what is in it
    return 0 < odd.pop() - even.pop() <= 2 and (table.had_labels or texts[1].startswith(BLANK))


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip())
