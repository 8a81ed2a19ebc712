"""Where cells lie on a screen."""

import attrs

from sweeplib._arguments import positive_number
from sweeplib._geometry._compiler import recompile_if_mutable
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._position import Position, PositionLike, as_position
from sweeplib._geometry._topology import Topology
from sweeplib.render._tiles import TILES, Tiles


@attrs.frozen
class Layout:
    """The pixels of a board, by its tiling. Points are ``(x, y)``, from the top left."""

    topology: Topology
    """The board."""
    cell_size: float = attrs.field(validator=lambda _, __, size: positive_number("cell_size", size))
    """The distance between two centres along a row: for triangles, half a side."""
    _mesh: Mesh = attrs.field(init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "_mesh", recompile_if_mutable(self.topology))

    @property
    def width(self) -> float:
        """The width of the whole board."""
        return self._tiles.width(self._mesh.rows, self._mesh.cols) * self.cell_size

    @property
    def height(self) -> float:
        """The height of the whole board."""
        return self._tiles.height(self._mesh.rows) * self.cell_size

    def center(self, position: PositionLike) -> tuple[float, float]:
        """Return the middle of a cell."""
        x, y = self._tiles.center(*self._cell(position))
        return x * self.cell_size, y * self.cell_size

    def polygon(self, position: PositionLike) -> tuple[tuple[float, float], ...]:
        """Return the corners of a cell, clockwise."""
        (x, y), size = self.center(position), self.cell_size
        corners = self._tiles.corners(*self._cell(position))
        return tuple((x + dx * size, y + dy * size) for dx, dy in corners)

    def position_at(self, x: float, y: float) -> Position | None:
        """Return the cell under a point, or ``None`` in a hole or off the board."""
        if not (0 <= x < self.width and 0 <= y < self.height):
            return None
        cell = Position(*self._tiles.at(x / self.cell_size, y / self.cell_size))
        return cell if self._is_inside(cell) and self._is_present(cell) else None

    def step(self, position: PositionLike, d_row: int, d_col: int) -> Position:
        """Return the next cell in a direction, for a keyboard cursor.

        It jumps holes, and stays put at the edge, even that of a torus.
        """
        start = cell = self._cell(position)
        down, right = as_position((d_row, d_col))
        while self._is_inside(cell := Position(cell.row + down, cell.col + right)):
            if self._is_present(cell):
                return cell
        return start

    @property
    def _tiles(self) -> Tiles:
        return TILES[self._mesh.tiling]

    def _cell(self, position: PositionLike) -> Position:
        return self._mesh.position(self._mesh.index(position))

    def _is_inside(self, position: Position) -> bool:
        return 0 <= position.row < self._mesh.rows and 0 <= position.col < self._mesh.cols

    def _is_present(self, position: Position) -> bool:
        return bool(self._mesh.present[position.row * self._mesh.cols + position.col])
