"""Where cells lie on a screen."""

import math
from typing import Self

import attrs

from sweeplib._arguments import positive_number
from sweeplib._geometry._compiler import recompile_if_mutable
from sweeplib._geometry._position import Position, PositionLike, as_position
from sweeplib._geometry._topology import Topology
from sweeplib.render._tiles import Tiles, tiles_of


@attrs.frozen
class Layout:
    """The pixels of a board, by its tiling. Points are ``(x, y)``, from the top left."""

    topology: Topology
    """The board."""
    cell_size: float = attrs.field(validator=lambda _, __, size: positive_number("cell_size", size))
    """The distance between two centres along a row: for triangles, half a side. On a board of
    polygons, it is the width of a small cell."""
    _tiles: Tiles = attrs.field(init=False, eq=False, repr=False)

    @_tiles.default
    def _find_tiles(self) -> Tiles:
        return tiles_of(recompile_if_mutable(self.topology))

    @classmethod
    def fitted(cls, topology: Topology, width: float, height: float) -> Self:
        """Return the largest layout that is no wider and no higher than this."""
        unit, size = cls(topology, 1), math.inf
        for name, room, need in ("width", width, unit.width), ("height", height, unit.height):
            fit = float(positive_number(name, room)) / need
            size = min(size, fit if fit * need <= room else math.nextafter(fit, 0))
        return cls(topology, size)

    @property
    def width(self) -> float:
        """The width of the whole board."""
        return self._tiles.width * self.cell_size

    @property
    def height(self) -> float:
        """The height of the whole board."""
        return self._tiles.height * self.cell_size

    def center(self, position: PositionLike) -> tuple[float, float]:
        """Return the middle of a cell. It is well inside even a concave one."""
        x, y = self._tiles.center(*self._cell(position))
        return x * self.cell_size, y * self.cell_size

    def inner_radius(self, position: PositionLike) -> float:
        """Return the radius of the circle around :meth:`center` that fits in a cell."""
        return self._tiles.inner_radius(*self._cell(position)) * self.cell_size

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
        return cell if self._tiles.is_cell(*cell) else None

    def step(self, position: PositionLike, d_row: int, d_col: int) -> Position:
        """Return the next cell in a direction, for a keyboard cursor.

        It jumps holes, and stays put at the edge, even that of a torus. On a board of polygons
        it is the nearest cell in that direction on the screen.
        """
        return self._tiles.step(self._cell(position), *as_position((d_row, d_col)))

    def _cell(self, position: PositionLike) -> Position:
        mesh = self._tiles.mesh
        return mesh.position(mesh.index(position))
