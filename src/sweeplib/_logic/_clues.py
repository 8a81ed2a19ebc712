"""Clues: statements that some cells hold so many mines."""

from typing import NamedTuple, TypeAlias


class Clue(NamedTuple):
    """The statement that some cells hold exactly so many mines."""

    cells: frozenset[int]
    mines: int


Clues: TypeAlias = dict[int, Clue]
"""Clues by their id. The id of a number on the board is the index of its cell."""


class Unsatisfiable(Exception):  # noqa: N818
    """No layout fits. Testing a supposition often raises this, so it builds no message."""

    def __init__(self, cell: int | None = None) -> None:
        self.cell = cell  # near the clues at fault, or None if the mine count is
