"""Boards that are given as rows: lists, strings or an array."""

import math
import operator
import os
import reprlib
from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import islice
from typing import TypeAlias

from sweeplib.formats._decoding import checked_data, decode
from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._lines import MAX_LINES, Row, Table
from sweeplib.formats._text._notation import Notation, spell, text_of

MAX_TEXT = 2**26

BoardData: TypeAlias = str | bytes | memoryview | Iterable[Iterable[object]]


def text_or_rows(data: BoardData, notation: Notation) -> str | bytes | list[object]:
    is_flat = isinstance(data, memoryview) and data.ndim == 1
    if is_flat or isinstance(data, str | bytes | bytearray | os.PathLike):
        return checked_data(data, min(MAX_TEXT, 16 * notation.most_cells))
    if (rows := _items(data, MAX_LINES, notation)) is None:
        raise TypeError(f"data must be str or bytes, or a list of rows, not {reprlib.repr(data)}")
    if len(rows) > MAX_LINES:
        raise FormatError(f"the board is too large: the limit is {MAX_LINES:,} rows")
    return rows


def _items(value: object, most: int, notation: Notation) -> list[object] | None:
    """List what is in a sequence, up to one more than `most`, or return `None` for no sequence."""
    notation.check_size(math.prod(getattr(value, "shape", ())), slack=2)
    if hasattr(value, "to_numpy"):
        value = value.to_numpy()  # a data frame would iterate over its labels
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, Mapping | Set) or not isinstance(value, Iterable):
        return None
    return list(islice(value, most + 1))


def text_of_strings(rows: list[object]) -> str | None:
    """Join rows that are all strings, as lines."""
    lines = [decode(row) if isinstance(row, str | bytes) else None for row in rows]
    if None in lines:
        return None
    if sum(len(line or "") for line in lines) > MAX_TEXT:
        raise FormatError(f"the rows are too long: the limit is {MAX_TEXT:,} characters")
    return "\n".join((line or "").rstrip("\r\n") for line in lines)


def table_of(rows: list[object], notation: Notation) -> Table:
    notation.check_size(sum(map(operator.length_hint, rows)), slack=2)
    cells = [Row(number, _cells(number, row, notation)) for number, row in enumerate(rows, 1)]
    return Table(cells, gap=",", unit="row")


def _cells(number: int, row: object, notation: Notation) -> Sequence[str]:
    if isinstance(row, str):
        return notation.split(row)
    if (values := _items(row, 2 * notation.most_cells, notation)) is None:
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
    return spell([text or "" for text in texts])
