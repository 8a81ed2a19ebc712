"""`Cell`: one cell as the player sees it."""

import enum
from typing import Protocol, runtime_checkable

import attrs

from sweeplib._attribute import attribute
from sweeplib._geometry._position import Position


class CellState(enum.Enum):
    """What a cell looks like."""

    COVERED = "covered"
    """Unopened, with no mark."""
    FLAGGED = "flagged"
    """Unopened, with a flag."""
    QUESTIONED = "questioned"
    """Unopened, with a question mark."""
    REVEALED = "revealed"
    """Open, and showing its number."""
    MINE = "mine"
    """An unflagged mine, shown after a loss."""
    EXPLODED = "exploded"
    """A mine that was hit."""
    WRONG_FLAG = "wrong_flag"
    """A flag on a safe cell, shown after a loss."""
    EXPOSED = "exposed"
    """A mine that the player knows of while the game goes on: it cost a life, or was given away."""


@runtime_checkable
class Cell(Protocol):
    """A read-only view of one cell. The library's own are immutable and compare by value."""

    @attribute
    def position(self) -> Position:
        """Where it is."""

    @attribute
    def state(self) -> CellState:
        """What it looks like."""

    @attribute
    def adjacent_mines(self) -> int | None:
        """The number that it shows: ``None`` unless it is ``REVEALED``."""


@attrs.frozen(repr=False)
class FrozenCell:
    position: Position
    state: CellState
    adjacent_mines: int | None

    def __repr__(self) -> str:
        number = "" if self.adjacent_mines is None else f" {self.adjacent_mines}"
        return f"<Cell {self.position} {self.state.value}{number}>"
