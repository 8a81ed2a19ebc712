"""Boards that are given as rows: lists, strings or an array."""

import math
import operator
import os
import reprlib
from collections.abc import Iterable, Mapping, Set
from itertools import islice
from typing import Any, Protocol, TypeAlias

from sweeplib._geometry._topology import MAX_CELLS
from sweeplib.formats._decoding import checked_data, decode
from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._lines import MAX_LINES, MAX_TEXT, Row, Table, check_size
from sweeplib.formats._text._notation import Notation, text_of


class _Array(Protocol):
    def tolist(self) -> Any: ...


BoardData: TypeAlias = str | bytes | Iterable[Iterable[object]] | _Array


def text_or_rows(data: BoardData) -> str | bytes | list[object]:
    if isinstance(data, str | bytes | os.PathLike):
        return checked_data(data, MAX_TEXT)
    if isinstance(data, bytearray) or (isinstance(data, memoryview) and data.ndim == 1):
        return checked_data(bytes(data), MAX_TEXT)
    rows = _items(data, MAX_LINES)
    if rows is None:
        raise TypeError(f"data must be str or bytes, or a list of rows, not {reprlib.repr(data)}")
    if len(rows) > MAX_LINES:
        raise FormatError(f"the board is too large: the limit is {MAX_LINES:,} rows")
    return rows


def _items(value: object, most: int) -> list[object] | None:
    """List what is in a sequence, up to one more than `most`, or return `None` for no sequence."""
    check_size(math.prod(getattr(value, "shape", ())))
    if hasattr(value, "to_numpy"):
        value = value.to_numpy()  # a data frame would iterate over its labels
    if isinstance(value, memoryview):
        value = value.tolist()
    if isinstance(value, Mapping | Set) or getattr(value, "ndim", 1) == 0:
        return None
    if not isinstance(value, Iterable) and hasattr(value, "tolist"):
        value = value.tolist()
    return list(islice(value, most + 1)) if isinstance(value, Iterable) else None


def text_of_strings(rows: list[object]) -> str | None:
    """Join rows that are all strings, as lines."""
    lines = [decode(row) if isinstance(row, str | bytes) else None for row in rows]
    if None in lines:
        return None
    if sum(len(line or "") for line in lines) > MAX_TEXT:
        raise FormatError(f"the rows are too long: the limit is {MAX_TEXT:,} characters")
    return "\n".join((line or "").rstrip("\r\n") for line in lines)


def table_of(rows: list[object], notation: Notation) -> Table:
    check_size(sum(map(operator.length_hint, rows)))
    table, size = Table([], gap=",", unit="row"), 0
    for number, row in enumerate(rows, start=1):
        cells = notation.split(row) if isinstance(row, str) else _cells(number, row, notation)
        check_size(size := size + len(cells))
        table.rows.append(Row(number, cells))
    return table


def _cells(number: int, row: object, notation: Notation) -> list[str]:
    values = _items(row.tolist() if hasattr(row, "tolist") else row, 2 * MAX_CELLS)
    if values is None:
        raise FormatError(
            f"row {number} is {reprlib.repr(row)}, not a row: pass a list of rows, as [[0, 1]] is"
        )
    texts = [str(v) if type(v) is int and -999 < v < 999 else text_of(v) for v in values]
    if None in texts:
        at = texts.index(None)
        raise FormatError(
            f"row {number}, cell {at + 1} is no symbol but a {type(values[at]).__name__}: "
            "pass one board, as rows of strings or numbers"
        )
    return notation.spell(text or "" for text in texts)
