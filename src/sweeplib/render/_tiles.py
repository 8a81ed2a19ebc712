"""The shapes of each tiling, on an endless board. All lengths are in cell sizes."""

import math
from typing import Protocol, TypeAlias

from sweeplib._geometry._topology import Tiling

Point: TypeAlias = tuple[float, float]

_ROOT_3 = math.sqrt(3)


class Tiles(Protocol):
    def width(self, rows: int, cols: int) -> float: ...
    def height(self, rows: int) -> float: ...
    def center(self, row: int, col: int) -> Point: ...
    def corners(self, row: int, col: int) -> tuple[Point, ...]:
        """Return them clockwise, as seen from the centre."""

    def at(self, x: float, y: float) -> tuple[int, int]:
        """Return the row and column under a point."""


class _Squares:
    def width(self, rows: int, cols: int) -> float:
        return float(cols)

    def height(self, rows: int) -> float:
        return float(rows)

    def center(self, row: int, col: int) -> Point:
        return col + 0.5, row + 0.5

    def corners(self, row: int, col: int) -> tuple[Point, ...]:
        return (-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)

    def at(self, x: float, y: float) -> tuple[int, int]:
        return int(y), int(x)


class _Hexagons:
    _TIP = 1 / _ROOT_3  # from the centre to a corner
    _ROW = 1.5 * _TIP

    def width(self, rows: int, cols: int) -> float:
        return cols + 0.5 * (rows > 1)

    def height(self, rows: int) -> float:
        return self._TIP + self.center(rows - 1, 0)[1]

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


class _Triangles:
    """A side is 2 long, so a row is √3 high, and a centre is a third of that from the base."""

    def width(self, rows: int, cols: int) -> float:
        return cols + 1.0

    def height(self, rows: int) -> float:
        return rows * _ROOT_3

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


TILES: dict[Tiling, Tiles] = {
    Tiling.SQUARE: _Squares(),
    Tiling.HEX: _Hexagons(),
    Tiling.TRIANGLE: _Triangles(),
}
