"""Reading what `to_text` draws when a symbol is blank, so that only its column tells a cell."""

import re
from collections.abc import Callable

from sweeplib._board._looks import MAX_NUMBER
from sweeplib.formats._text._lines import Line, Row, Table
from sweeplib.formats._text._notation import BLANK, Notation
from sweeplib.render._text import characters_in, columns_in, half_cell


def as_drawn(lines: list[Line], notation: Notation) -> Table | None:
    """Take every line for a row of right-aligned cells that stand one space apart."""
    lines = lines[:-1] if lines and not lines[-1].text else lines
    symbols = {*notation.written, *notation.built_in, *map(str, range(MAX_NUMBER + 1))}
    if not (cols := _labelled_columns(lines)):
        return _unlabelled(lines, symbols, notation)
    (_, header), *others = lines
    margin = len(str(len(others) - 1)) + 1
    width = (len(header.rstrip()) - margin + 1) // cols - 1
    others = [Line(number, text[margin:]) for number, text in others]
    table = _table(others, _cell_pattern(symbols, width, columns_in), width, notation)
    return table and table.widened(cols)


def _labelled_columns(lines: list[Line]) -> int:
    if len(lines) < 2 or not lines[0].text.startswith("  "):
        return 0
    labels = lines[0].text.split()
    counts_columns = all(label == str(col) for col, label in enumerate(labels))
    counts_rows = all(line.text.split()[:1] == [str(row)] for row, line in enumerate(lines[1:]))
    return len(labels) if counts_columns and counts_rows else 0


def _unlabelled(lines: list[Line], symbols: set[str], notation: Notation) -> Table | None:
    """Cells are as wide as the widest symbol that is drawn, which may be a blank."""
    for width in sorted(set(map(characters_in, symbols)) - {0}, reverse=True):
        table = _table(lines, _cell_pattern(symbols, width, characters_in), width, notation)
        widest = notation.spell(symbol for symbol in symbols if characters_in(symbol) == width)
        if table and not {*table.symbols(), BLANK}.isdisjoint(widest):
            return table._replace(is_open_ended=True)
    return None


def _cell_pattern(symbols: set[str], width: int, length: Callable[[str], int]) -> re.Pattern[str]:
    """Match a symbol that is padded to this width, and then the gap or the end of the line."""
    padded = [BLANK * (width - length(each)) + each for each in symbols if length(each) <= width]
    whole = "|".join(re.escape(each.replace("\xa0", BLANK)) for each in padded)
    last = "|".join(re.escape(each.rstrip(BLANK)) for each in padded if each.strip(BLANK))
    return re.compile(f"(?:{whole}) |(?:{last})$")


def _table(
    lines: list[Line], cell: re.Pattern[str], width: int, notation: Notation
) -> Table | None:
    for shift in "", half_cell(width):
        if rows := _cut(lines, cell, shift, notation):
            cols = max(len(row.cells) for row in rows)
            return Table(rows, is_staggered=bool(shift)).widened(cols)
    return None


def _cut(
    lines: list[Line], cell: re.Pattern[str], shift: str, notation: Notation
) -> list[Row] | None:
    rows = []
    for at, (number, text) in enumerate(lines):
        indent, text = shift * (at % 2), text.rstrip(BLANK)
        cells = cell.findall(text, len(indent))
        if text and indent + "".join(cells) != text:
            return None
        rows.append(Row(number, notation.spell(cells)))
    return rows
