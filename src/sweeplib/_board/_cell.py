"""`Cell`: one cell as the player sees it."""

import enum
from typing import TYPE_CHECKING, Protocol, runtime_checkable

import attrs

from sweeplib._geometry._position import Position
from sweeplib._geometry._topology import MYPY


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


if TYPE_CHECKING:
    # Only type checkers see these. Real properties would stop a subclass from setting them.
    class _ReadOnly(Protocol):
        @property
        def position(self) -> Position: ...

        @property
        def state(self) -> CellState: ...

        @property
        def adjacent_mines(self) -> int | None: ...

else:

    class _ReadOnly(Protocol):
        pass


@runtime_checkable
class Cell(_ReadOnly, Protocol):
    """A read-only view of one cell. The library's own are immutable and compare by value."""

    if not TYPE_CHECKING:
        position: Position
        """Where it is."""
        state: CellState
        """What it looks like."""
        adjacent_mines: int | None
        """The number that it shows: ``None`` unless it is ``REVEALED``."""
    elif not MYPY:  # for pyright, as in `Topology`
        position = _ReadOnly.position
        state = _ReadOnly.state
        adjacent_mines = _ReadOnly.adjacent_mines


@attrs.frozen(repr=False)
class FrozenCell:
    position: Position
    state: CellState
    adjacent_mines: int | None

    def __repr__(self) -> str:
        number = "" if self.adjacent_mines is None else f" {self.adjacent_mines}"
        return f"<Cell {self.position} {self.state.value}{number}>"
