"""Where cells lie on a screen."""

import math
from typing import SupportsFloat

import attrs

from sweeplib._errors import ConfigurationError
from sweeplib._geometry._compiler import recompile_if_mutable
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._position import Position, PositionLike
from sweeplib._geometry._topology import Tiling, Topology

# All in cell sizes.
_TIP = 1 / math.sqrt(3)  # from the centre of a hexagon to a corner
_HEX_ROW = 1.5 * _TIP
_CORNERS = {
    Tiling.SQUARE: ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)),
    Tiling.HEX: (
        *((0.0, -_TIP), (0.5, -_TIP / 2), (0.5, _TIP / 2)),
        *((0.0, _TIP), (-0.5, _TIP / 2), (-0.5, -_TIP / 2)),
    ),
}


def _as_cell_size(cell_size: float) -> float:
    if not (isinstance(cell_size, SupportsFloat) and 0 < cell_size < math.inf):
        raise ConfigurationError(f"cell_size must be a positive number, not {cell_size!r}")
    return cell_size


@attrs.frozen
class Layout:
    """The pixels of a board, by its tiling. Points are ``(x, y)``, from the top left."""

    topology: Topology
    """The board."""
    cell_size: float = attrs.field(converter=_as_cell_size)
    """The distance between two centres in a row."""
    _mesh: Mesh = attrs.field(init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "_mesh", recompile_if_mutable(self.topology))

    @property
    def width(self) -> float:
        """The width of the whole board."""
        shifted_rows = self._mesh.tiling is Tiling.HEX and self._mesh.rows > 1
        return (self._mesh.cols + 0.5 * shifted_rows) * self.cell_size

    @property
    def height(self) -> float:
        """The height of the whole board."""
        _, top = self._unit_center(0, 0)
        _, bottom = self._unit_center(self._mesh.rows - 1, 0)
        return (top + bottom) * self.cell_size

    def center(self, position: PositionLike) -> tuple[float, float]:
        """Return the middle of a cell."""
        x, y = self._unit_center(*self._mesh.position(self._mesh.index(position)))
        return x * self.cell_size, y * self.cell_size

    def polygon(self, position: PositionLike) -> tuple[tuple[float, float], ...]:
        """Return the corners of a cell, clockwise."""
        (x, y), size = self.center(position), self.cell_size
        return tuple((x + dx * size, y + dy * size) for dx, dy in _CORNERS[self._mesh.tiling])

    def position_at(self, x: float, y: float) -> Position | None:
        """Return the cell under a point, or ``None`` in a hole or off the board."""
        if not (0 <= x < self.width and 0 <= y < self.height):
            return None
        row, col = cell = self._tile_at(x / self.cell_size, y / self.cell_size)
        mesh = self._mesh
        on_board = 0 <= row < mesh.rows and 0 <= col < mesh.cols
        return cell if on_board and mesh.present[row * mesh.cols + col] else None

    def _unit_center(self, row: int, col: int) -> tuple[float, float]:
        if self._mesh.tiling is Tiling.HEX:
            return col + 0.5 + row % 2 / 2, _TIP + row * _HEX_ROW
        return col + 0.5, row + 0.5

    def _tile_at(self, x: float, y: float) -> Position:
        if self._mesh.tiling is not Tiling.HEX:
            return Position(int(y), int(x))
        # A hexagon is the set of points nearest to its centre, and two rows overlap here.
        lower = int(y / _HEX_ROW)
        tiles = (Position(row, math.floor(x - row % 2 / 2)) for row in (lower - 1, lower))
        return min(tiles, key=lambda tile: math.dist((x, y), self._unit_center(*tile)))
