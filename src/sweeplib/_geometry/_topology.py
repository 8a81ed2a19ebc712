"""The `Topology` protocol, and the limits that hold for every board."""

import enum
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import Protocol, runtime_checkable

from sweeplib._arguments import whole_number
from sweeplib._attribute import attribute
from sweeplib._errors import ConfigurationError, OutOfBoundsError
from sweeplib._geometry._position import Position, PositionLike, as_position

MAX_CELLS = 2**24
MAX_NEIGHBORS = 100
CLASSIC_NEIGHBORS = 8


class Tiling(enum.Enum):
    """How a board is drawn."""

    SQUARE = "square"
    """Squares, in straight rows and columns."""
    HEX = "hex"
    """Hexagons standing on a corner. Rows 1, 3, 5, … start half a cell further right."""
    TRIANGLE = "triangle"
    """Triangles, which point up where ``row + col`` is even and down elsewhere."""
    POLYGON = "polygon"
    """Each cell has a shape and a place of its own, from a :class:`PolygonTopology`."""


@runtime_checkable
class Topology(Protocol):
    """The shape of a board: which cells it has, and which of them touch.

    Subclass it, annotate ``rows`` and ``cols``, and write :meth:`neighbors`. Add
    :meth:`has_cell` if the board has holes, and ``tiling = Tiling.HEX`` for hexagons.
    ``in``, ``len()`` and iteration (row by row) come with it.
    """

    @attribute
    def rows(self) -> int:
        """The height of the rectangle that holds the board."""

    @attribute
    def cols(self) -> int:
        """The width of that rectangle."""

    @attribute
    def tiling(self) -> Tiling:
        """How the board is drawn."""
        return Tiling.SQUARE

    @abstractmethod
    def neighbors(self, position: Position, /) -> Iterable[PositionLike]:
        """Return the cells that touch this one: mutual, distinct, on the board, never itself."""

    def has_cell(self, position: Position, /) -> bool:
        """Say whether a position inside the rectangle is a cell rather than a hole."""
        return True

    def __contains__(self, position: object, /) -> bool:
        try:
            locate(self, position)  # type: ignore[arg-type]
        except (TypeError, OutOfBoundsError):
            return False
        return True

    def __iter__(self) -> Iterator[Position]:
        return filter(self.has_cell, rectangle(self.rows, self.cols))

    def __len__(self) -> int:
        if type(self).has_cell is Topology.has_cell:
            return self.rows * self.cols
        return sum(1 for _ in self)


def rectangle(rows: int, cols: int) -> Iterator[Position]:
    return (Position(row, col) for row in range(rows) for col in range(cols))


def checked_size(rows: object, cols: object) -> tuple[int, int]:
    height, width = whole_number("rows", rows, 1), whole_number("cols", cols, 1)
    if height * width > MAX_CELLS:
        raise ConfigurationError(
            f"a {height}×{width} board is too large: rows * cols is at most {MAX_CELLS:,}"
        )
    return height, width


def locate(topology: Topology, position: PositionLike) -> Position:
    """Return the `Position` of a cell of this board, or raise."""
    row, col = cell = as_position(position)
    if 0 <= row < topology.rows and 0 <= col < topology.cols and topology.has_cell(cell):
        return cell
    raise off_board(cell, topology.rows, topology.cols)


def off_board(position: Position, rows: int, cols: int) -> OutOfBoundsError:
    if 0 <= position.row < rows and 0 <= position.col < cols:
        return OutOfBoundsError(f"{position} is a hole in the board: choose one of its cells")
    return OutOfBoundsError(
        f"{position} is off the board: rows are 0 to {rows - 1} and columns 0 to {cols - 1}"
    )
