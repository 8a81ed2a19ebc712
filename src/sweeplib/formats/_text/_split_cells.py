"""Cutting lines into cells, with one separator for the whole board."""

import csv
import re
from collections.abc import Sequence

from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._labels import inside_labels, is_lettered, without_labels
from sweeplib.formats._text._lines import Line, Row, Table
from sweeplib.formats._text._notation import BLANK, Notation, spell, spelled

_DASHES = re.compile(" *+[-:][-: ]*+")


def separator_of(lines: list[Line], notation: Notation) -> str:
    """Return a delimiter, a space, or nothing for cells that stand side by side."""
    if delimiter := _delimiter_of(lines, notation):
        return delimiter
    fields, most = set(), 0
    for row in (notation.fields(line.text) for line in lines if not is_lettered(line)):
        fields.update(row)
        most = max(most, len(row))
    is_spaced = most > 1 or any(len(field) > 1 for field in fields & notation.named.keys())
    return BLANK if is_spaced and all(map(notation.is_one_cell, fields)) else ""


def _delimiter_of(lines: list[Line], notation: Notation) -> str:
    text = "\n".join(line.text for line in lines)
    found = "".join(each for each in ",;|\t" if each in text and not notation.uses(each))
    commas_are_decimal = found.startswith(",;") and re.search(";.", text)
    return ";" if commas_are_decimal else found[:1]


def cut(text: str, gap: str, notation: Notation) -> Sequence[str]:
    if not gap:
        return notation.split(text.strip())
    return spell(notation.fields(text) if gap == BLANK else _csv_fields(text, gap, notation))


def _csv_fields(text: str, gap: str, notation: Notation) -> list[str]:
    quote, row = "\0" if notation.uses('"') else '"', text if text.strip(BLANK) else ""
    try:
        return next(csv.reader([row], delimiter=gap, quotechar=quote, skipinitialspace=gap != "\t"))
    except csv.Error as error:
        raise FormatError(f"{text[:20]!r} does not begin a row of cells: {error}") from None


def out_of_one_column(lines: list[Line], notation: Notation) -> list[Line]:
    """Take whole rows out of one column of a spreadsheet, or from behind an indent of tabs."""
    if (gap := _delimiter_of(lines, notation)) in ("", "|"):
        return lines
    column, used = [], set()
    for number, text in lines:
        fields = _csv_fields(text, gap, notation)
        used |= {col for col, field in enumerate(fields) if field.strip()}
        if len(used) > 1:
            return lines
        column.append(Line(number, "".join(fields)))
    rows = (text for _, text in column if len(notation.split(text)) > 1)
    return column if any(BLANK in r or spelled(r) not in notation.looks for r in rows) else lines


def cut_table(lines: list[Line], notation: Notation) -> Table:
    """Return the rows without their margins and labels."""
    gap = separator_of(lines, notation)
    whole = Table([Row(number, cut(text, gap, notation)) for number, text in lines], gap)
    whole = _without_bars(lines, whole, notation) if gap == "|" else whole
    inner = without_labels(_without_margins(whole), notation)
    return _with_empty_fields(whole, inner, notation) if whole.is_delimited else inner


def _without_bars(lines: list[Line], table: Table, notation: Notation) -> Table:
    """Drop a bar at each end of every row, and the dashes under a Markdown table's header."""
    rows = (table := table.trimmed(len)).rows
    rule = rows.pop(1).cells if rows[1:] and _DASHES.fullmatch("".join(rows[1].cells)) else ()
    has_ends = rule or any(line.text.endswith("|") for line in lines)  # a last space may be a cell
    if has_ends and all({*cells[:1], *cells[-1:]} <= {BLANK} for _, cells in rows):
        table = table.cropped(0, 1, -1)
    line, header = table.rows[0]
    is_empty = {*header} == {BLANK} and notation.blanks_are_cells(table.symbols())
    is_short = any(len(field) < 3 for field in {*rule} - {BLANK})
    if rule and (is_short or is_empty or ",".join(header) in ("A", "0,1", "1,2")):
        fault = f"line {line} and line {line + 1} could be rows, or a Markdown table's header"
        raise FormatError(f"{fault}: letter the columns, and write --- under each")
    return table


def _without_margins(table: Table) -> Table:
    table = table.trimmed(lambda cells: {*cells} - {BLANK})
    if not table.is_delimited:
        return table
    used = {col for row in table.rows for col, cell in enumerate(row.cells) if cell != BLANK}
    return table.cropped(0, min(used, default=0), max(used, default=0) + 1)


def _with_empty_fields(whole: Table, inner: Table, notation: Notation) -> Table:
    if notation.blanks_are_cells(inside_labels(inner).symbols()):  # so that none is a margin
        return inner if inner.had_labels else whole.trimmed(len)
    rows = [Row(line, () if {*cells} == {BLANK} else cells) for line, cells in inner.rows]
    for line, cells in rows:
        if BLANK in cells:
            place = f"line {line}, cell {cells.index(BLANK) + 1}"
            raise FormatError(
                f"{place} is empty: fill it in, remove any notes, or {notation.remedy}"
            )
    return inner._replace(rows=rows)
