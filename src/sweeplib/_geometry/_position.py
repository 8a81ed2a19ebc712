"""Positions, and how anything that a caller passes becomes one."""

import operator
import reprlib
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias


class Position(NamedTuple):
    """A place on a board, counted from 0 at the top left."""

    row: int
    """How far down."""
    col: int
    """How far to the right."""

    def __str__(self) -> str:
        return f"({self.row}, {self.col})"


PositionLike: TypeAlias = tuple[int, int]
"""A ``(row, col)`` pair. At run time a list or NumPy integers will do too."""


def as_position(value: PositionLike) -> Position:
    """Turn any ordered pair of integers into a `Position`, or raise `TypeError`."""
    if isinstance(value, tuple) and len(value) == 2 and type(value[0]) is type(value[1]) is int:
        return value if type(value) is Position else Position(*value)
    pair: Any = value
    try:
        # These can hold two integers too, but never as a row and a column.
        if len(pair) == 2 and not isinstance(pair, _NOT_PAIRS):
            return Position(operator.index(pair[0]), operator.index(pair[1]))
    except (TypeError, LookupError):
        pass
    raise TypeError(f"a position is a (row, col) pair of integers, not {reprlib.repr(value)}")


def as_positions(values: Iterable[PositionLike]) -> frozenset[Position]:
    return frozenset(map(as_position, values))


_NOT_PAIRS = (bytes, bytearray, memoryview, Mapping)
