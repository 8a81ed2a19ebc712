"""Where the cells of a board lie, by its tiling. All lengths are in cell sizes."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from itertools import product
from typing import TypeAlias

from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._polygons._measure import Bounds, bounds, covers, depth
from sweeplib._geometry._polygons._outlines import GAP, Outlines
from sweeplib._geometry._position import Position
from sweeplib._geometry._topology import Tiling

Point: TypeAlias = tuple[float, float]

_ROOT_3 = math.sqrt(3)


class Tiles(ABC):
    """What is not abstract here serves the tilings that have straight rows."""

    mesh: Mesh
    width: float
    height: float

    @abstractmethod
    def center(self, row: int, col: int) -> Point: ...

    @abstractmethod
    def corners(self, row: int, col: int) -> tuple[Point, ...]:
        """Return them clockwise, as seen from the centre."""

    @abstractmethod
    def at(self, x: float, y: float) -> tuple[int, int]:
        """Return the row and column under a point, which may be a hole or off the board."""

    def inner_radius(self, row: int, col: int) -> float:
        return 0.5

    def places(self) -> Iterable[Position]:
        """Return the cells, and the holes that have a shape, row by row."""
        return map(self.mesh.position, range(self.mesh.size))

    def places_in(self, box: Bounds) -> Iterable[tuple[int, int]]:
        """Return at least those of `places` that reach into a box."""
        (top, left), (bottom, right) = self.at(*box[:2]), self.at(*box[2:])
        rows = range(max(top - 1, 0), min(bottom + 2, self.mesh.rows))
        return product(rows, range(max(left - 1, 0), min(right + 2, self.mesh.cols)))

    def step(self, start: Position, down: int, right: int) -> Position:
        row, col = start
        while self._is_inside(row := row + down, col := col + right):
            if self.is_cell(row, col):
                return Position(row, col)
        return start

    def is_cell(self, row: int, col: int) -> bool:
        return self._is_inside(row, col) and self.mesh.present[row * self.mesh.cols + col] == 1

    def _is_inside(self, row: int, col: int) -> bool:
        return 0 <= row < self.mesh.rows and 0 <= col < self.mesh.cols


class _Squares(Tiles):
    def __init__(self, mesh: Mesh) -> None:
        self.mesh, self.width, self.height = mesh, float(mesh.cols), float(mesh.rows)

    def center(self, row: int, col: int) -> Point:
        return col + 0.5, row + 0.5

    def corners(self, row: int, col: int) -> tuple[Point, ...]:
        return (-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)

    def at(self, x: float, y: float) -> tuple[int, int]:
        return int(y), int(x)


class _Hexagons(Tiles):
    _TIP = 1 / _ROOT_3  # from the centre to a corner
    _ROW = 1.5 * _TIP

    def __init__(self, mesh: Mesh) -> None:
        self.mesh, self.width = mesh, mesh.cols + 0.5 * (mesh.rows > 1)
        self.height = self._TIP + self.center(mesh.rows - 1, 0)[1]

    def center(self, row: int, col: int) -> Point:
        return col + 0.5 + row % 2 / 2, self._TIP + row * self._ROW

    def corners(self, row: int, col: int) -> tuple[Point, ...]:
        tip, side = self._TIP, self._TIP / 2
        return (0.0, -tip), (0.5, -side), (0.5, side), (0.0, tip), (-0.5, side), (-0.5, -side)

    def at(self, x: float, y: float) -> tuple[int, int]:
        # A hexagon is the set of points nearest to its centre, and two rows overlap here.
        lower = int(y / self._ROW)
        tiles = ((row, math.floor(x - row % 2 / 2)) for row in (lower - 1, lower))
        return min(tiles, key=lambda tile: math.dist((x, y), self.center(*tile)))


class _Triangles(Tiles):
    """A side is 2 long, so a row is √3 high, and a centre is a third of that from the base."""

    def __init__(self, mesh: Mesh) -> None:
        self.mesh, self.width, self.height = mesh, mesh.cols + 1.0, mesh.rows * _ROOT_3

    def inner_radius(self, row: int, col: int) -> float:
        return _ROOT_3 / 3

    def center(self, row: int, col: int) -> Point:
        return col + 1.0, (row + (1 / 3 if (row + col) % 2 else 2 / 3)) * _ROOT_3

    def corners(self, row: int, col: int) -> tuple[Point, ...]:
        base = _ROOT_3 / 3
        if (row + col) % 2:
            return (-1.0, -base), (1.0, -base), (0.0, 2 * base)
        return (0.0, -2 * base), (1.0, base), (-1.0, base)

    def at(self, x: float, y: float) -> tuple[int, int]:
        # Between two centres, one slanted side parts the triangle on the left from the next.
        (row, down), (right, across) = divmod(y / _ROOT_3, 1), divmod(x, 1)
        left_reaches = down if (row + right) % 2 else 1 - down
        return int(row), int(right) - (across < left_reaches)


class _Polygons(Tiles):
    _SKEW = 1 + 0.02j  # so that a cell exactly on a diagonal is always in the same direction

    def __init__(self, mesh: Mesh, outlines: Outlines) -> None:
        self.mesh, self.width, self.height = mesh, outlines.width, outlines.height
        self._outlines, self._cells = outlines, outlines.cells

    def center(self, row: int, col: int) -> Point:
        center = self._cells[Position(row, col)].center
        return center.real, center.imag

    def corners(self, row: int, col: int) -> tuple[Point, ...]:
        corners, center, *_ = self._cells[Position(row, col)]
        return tuple((corner.real - center.real, corner.imag - center.imag) for corner in corners)

    def at(self, x: float, y: float) -> tuple[int, int]:
        near = self._outlines.index.at(point := complex(x, y))
        for cell in near:
            if covers(self._cells[cell].corners, point):
                return cell
        depths = [(depth(self._cells[cell].corners, point), cell) for cell in near]
        return max([(-GAP / 2, (-1, -1)), *depths])[1]  # a gap that is none is split in two

    def inner_radius(self, row: int, col: int) -> float:
        return self._cells[Position(row, col)].radius

    def places(self) -> Iterable[Position]:
        return self._cells

    def places_in(self, box: Bounds) -> Iterable[Position]:
        return sorted(self._outlines.index.near(box))

    def step(self, start: Position, down: int, right: int) -> Position:
        """Take the nearest centre within 45 degrees of the direction, by Manhattan distance.

        Some such step always leads closer to any given cell, so the four directions reach them all.
        Lengths are in average cell widths and heights, or a step on long bricks would skip rows.
        The cells nearby are tried first, and the whole board only if they give no answer.
        """
        (_, center, radius, _), mean = self._cells[start], self._outlines.mean_size
        way, reach = complex(right, down) * self._SKEW, min(8 * radius, 32)

        def squeezed(offset: complex) -> complex:
            return complex(offset.real / mean.real, offset.imag / mean.imag)

        for cells, limit in (
            (self.places_in(bounds([center], reach)), reach / max(mean.real, mean.imag)),
            (self._cells, math.inf),
        ):
            offsets = (
                (squeezed(self._cells[c].center - center) * way.conjugate(), c) for c in cells
            )
            ahead = [
                (offset.real + abs(offset.imag), cell)
                for offset, cell in offsets
                if abs(offset.imag) < offset.real and self.is_cell(*cell)
            ]
            if ahead and min(ahead)[0] <= limit * abs(way):
                return min(ahead)[1]
        return start


def tiles_of(mesh: Mesh) -> Tiles:
    return _Polygons(mesh, mesh.outlines) if mesh.outlines else _LATTICES[mesh.tiling](mesh)


_LATTICES: dict[Tiling, Callable[[Mesh], Tiles]] = {
    Tiling.SQUARE: _Squares,
    Tiling.HEX: _Hexagons,
    Tiling.TRIANGLE: _Triangles,
}
