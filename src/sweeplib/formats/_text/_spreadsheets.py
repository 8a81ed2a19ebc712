"""Cutting lines at commas, semicolons or tabs."""

import re
from collections.abc import Iterator

from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._labels import inside_labels, without_labels
from sweeplib.formats._text._lines import Line, Row, Table, without_blank_ends
from sweeplib.formats._text._notation import BLANK, Kind, Notation


def delimiter_of(lines: list[Line], notation: Notation) -> str | None:
    text = "\n".join(line.text for line in lines)
    found = [each for each in ",;\t" if each in text and not notation.uses(each)]
    if found[:2] == [",", ";"] and re.search(";.", text):
        return ";"  # the commas are decimal
    if found == ["\t"]:
        fields = [line.text.split("\t") for line in lines if line.text]
        if all(len(field) == 2 and not field[0] and len(field[1]) > 1 for field in fields):
            return None  # an indent
    return found[0] if found else None


def fields_at(delimiter: str, text: str) -> list[str]:
    return [field.strip(' \t"') for field in text.split(delimiter)]


def lone_column(lines: list[Line], delimiter: str, notation: Notation) -> list[Line] | None:
    """Return the one column in use, if each of its fields holds a whole row of the board."""
    column, used = [], set()
    for number, text in lines:
        fields = fields_at(delimiter, text)
        used |= {col for col, field in enumerate(fields) if field}
        if len(used) > 1:
            return None
        column.append(Line(number, "".join(fields).strip()))
    holds_rows = any(len(notation.split(line.text)) > 1 for line in column)
    return column if holds_rows and not delimiter_of(column, notation) else None


def cut_at(delimiter: str, lines: list[Line], notation: Notation) -> Iterator[Table]:
    lines = without_blank_ends(lines, " \t".replace(delimiter, ""))
    rows = [Row(number, notation.spell(fields_at(delimiter, text))) for number, text in lines]
    whole = Table(rows, delimiter)
    if notation.kind is Kind.MINES_NAMED:
        _check_single_cells(whole, notation)
    inner = _without_margins(whole)
    if (unlabelled := without_labels(inner)) is not inner:
        whole = inner = unlabelled
    if notation.has_blanks and notation.blanks_are_cells(inside_labels(whole).symbols()):
        yield whole
        if is_solid_block(inner):
            yield inner
        return
    for line, cells in inner.rows:
        if BLANK in cells:
            advice = f", or {notation.remedy}" if notation.kind is Kind.POSITION else ""
            raise FormatError(
                f"line {line}, cell {cells.index(BLANK) + 1} is empty: fill it in{advice}"
            )
    yield inner


def is_solid_block(table: Table) -> bool:
    """Say whether this is a whole block of numbers, so that blanks before it look like a margin."""
    cells = table.symbols()
    return len(table.rows) > 1 and BLANK not in cells and any(map(str.isdigit, cells))


def _without_margins(table: Table) -> Table:
    """A spreadsheet pads a board with empty rows and columns."""
    rows = table.rows
    filled = [at for at, row in enumerate(rows) if set(row.cells) != {BLANK}]
    if not filled:
        return table._replace(rows=[])
    used = {col for row in rows for col, cell in enumerate(row.cells) if cell != BLANK}
    columns = slice(min(used), max(used) + 1)
    inner = rows[filled[0] : filled[-1] + 1]
    return table._replace(rows=[Row(line, cells[columns]) for line, cells in inner])


def _check_single_cells(table: Table, notation: Notation) -> None:
    """Every unknown field would pass for a safe cell, and so would a mine inside it."""
    if mixed := {cell for cell in table.symbols() if not notation.is_one_cell(cell)}:
        line, cell = next((line, c) for line, cells in table.rows for c in cells if c in mixed)
        raise FormatError(f"line {line}: {cell[:20]!r} is not one cell: keep one to a field")
