"""The twelve tilings of the plane. Saves hold only a name and a size, so none may ever change."""

import cmath
import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import combinations, product
from typing import NamedTuple

from sweeplib._geometry._polygons._measure import Corners

_ROOT_2, _ROOT_3 = math.sqrt(2), math.sqrt(3)
_TILT = -math.degrees(math.atan(_ROOT_3 / 5))  # of the snub hexagons against their rows
_MARGIN = 2  # periods around a box, for its ragged border to be chosen from


def exact(point: complex) -> complex:
    """Round to whole numbers, so that no comparison hangs on a float's last digits."""
    return complex(round(point.real * 720), round(point.imag * 720))


class Plane(NamedTuple):
    """Enough tiles for a board, and the centres of symmetry that could be its middle."""

    tiles: list[Corners]
    middles: tuple[complex, ...]


class _Regular(NamedTuple):
    """Regular polygons with sides of 1, in copies that are turned around the origin."""

    sides: int
    corner: float  # the direction of one from the centre, in degrees
    copies: int = 1
    distance: float = 0  # of the centre from the origin
    bearing: float = 0


class _Periodic(NamedTuple):
    """Polygons that repeat after `period`, to the right and at `angle` degrees to that."""

    period: float
    angle: int
    polygons: list[_Regular]

    def plane(self, rows: int, cols: int) -> Plane:
        return self._cover(rows, cols, sum(polygon.copies for polygon in self.polygons))

    def dual(self, rows: int, cols: int) -> Plane:
        """Join the centres of the tiles around each corner."""
        corners = sum(each.copies * (each.sides - 2) for each in self.polygons) // 2  # by Euler
        (tiles, middles), around = self._cover(rows, cols, corners), defaultdict(list)
        for tile in tiles:
            center = sum(tile) / len(tile)
            for corner in tile:
                around[exact(corner)].append((cmath.phase(center - corner), center))
        whole = max(map(len, around.values()))
        rings = (sorted(ring) for ring in around.values() if len(ring) == whole)
        return Plane([tuple(center for _, center in ring) for ring in rings], middles)

    def _cover(self, rows: int, cols: int, cells_per_period: int) -> Plane:
        one, other, motif = complex(self.period), self.period * _toward(self.angle), []
        for sides, corner, copies, distance, bearing in self.polygons:
            radius, center = 0.5 / math.sin(math.pi / sides), distance * _toward(bearing)
            ring = [center + radius * _toward(corner + 360 * at / sides) for at in range(sides)]
            motif += [[p * _toward(self.angle * copy) for p in ring] for copy in range(copies)]
        spacing = math.sqrt(self.period * other.imag / cells_per_period)
        reach = complex(cols, rows) * spacing / 2 + (1 + 1j) * _MARGIN * self.period
        shifts = [i * one + j * other for i, j in _lattice(one, other, reach)]
        tiles = [tuple(p + shift for p in ring) for shift in shifts for ring in motif]
        return Plane(tiles, (0, one / 2, other / 2, (one + other) / 2))


def _penrose(rows: int, cols: int) -> Plane:
    """By de Bruijn's method: each crossing of two lines, in five grids of lines, is a rhomb."""
    ways, offset, tiles = [_toward(90 + 72 * grid) for grid in range(5)], 0.2, list[Corners]()
    reach = (complex(cols, rows) * 0.45 + 5 + 5j) / 2.5  # a rhomb lies 2.5 times as far out
    for r, s in combinations(range(5), 2):
        sine = (ways[s] / ways[r]).imag
        one, other = -1j * ways[s] / sine, 1j * ways[r] / sine
        for i, j in _lattice(one, other, reach):
            crossing = (i - offset) * one + (j - offset) * other
            lines = [math.ceil((crossing / way).real + offset) for way in ways]
            lines[r], lines[s] = i, j
            first = sum(line * way for line, way in zip(lines, ways, strict=True))
            tiles.append((first, first + ways[r], first + ways[r] + ways[s], first + ways[s]))
    return Plane(tiles, (0, 1j, -1j, -2j))  # the pattern is its own mirror image about x = 0


def _toward(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


def _lattice(one: complex, other: complex, reach: complex) -> Iterator[tuple[int, int]]:
    """Yield each `(i, j)` for which `i * one + j * other` is within a box around the origin."""
    seen, stack, limit = {(0, 0)}, [(0, 0)], exact(reach)
    while stack:
        yield (pair := stack.pop())
        for i, j in product(*(range(each - 1, each + 2) for each in pair)):
            if (i, j) not in seen:
                seen.add((i, j))
                point = exact(i * one + j * other)
                if abs(point.real) <= limit.real and abs(point.imag) <= limit.imag:
                    stack.append((i, j))


_KAGOME = _Periodic(2, 60, [_Regular(6, 0), _Regular(3, 30, 2, 2 / _ROOT_3, 30)])
_OCTAGONS = _Periodic(1 + _ROOT_2, 90, [_Regular(8, 22.5), _Regular(4, 0, 1, 1 + _ROOT_2 / 2, 45)])
_SNUB_SQUARE = _Periodic(
    math.sqrt(2 + _ROOT_3),
    90,
    [
        _Regular(4, 60),
        _Regular(4, 30, 1, (1 + _ROOT_3) / 2, 45),
        _Regular(3, 15, 4, 0.5 + _ROOT_3 / 6, 15),
    ],
)
_SNUB_HEXAGONAL = _Periodic(
    math.sqrt(7),
    60,
    [
        _Regular(6, _TILT),
        _Regular(3, _TILT + 30, 6, 2 / _ROOT_3, _TILT + 30),
        _Regular(3, _TILT + 90, 2, math.sqrt(7 / 3), 30),
    ],
)
_GREAT_HEXAGONAL = _Periodic(
    1 + _ROOT_3,
    60,
    [
        _Regular(6, 30),
        _Regular(4, 45, 3, (1 + _ROOT_3) / 2),
        _Regular(3, 90, 2, 1 + 1 / _ROOT_3, 30),
    ],
)
_DODECAGONS = _Periodic(
    3 + _ROOT_3,
    60,
    [_Regular(12, 15), _Regular(4, 45, 3, (3 + _ROOT_3) / 2), _Regular(6, 0, 2, 1 + _ROOT_3, 30)],
)

PATTERNS: dict[str, Callable[[int, int], Plane]] = {
    "kagome": _KAGOME.plane,
    "rhombille": _KAGOME.dual,
    "octagons": _OCTAGONS.plane,
    "tetrakis": _OCTAGONS.dual,
    "snub-square": _SNUB_SQUARE.plane,
    "cairo": _SNUB_SQUARE.dual,
    "snub-hexagonal": _SNUB_HEXAGONAL.plane,
    "floret": _SNUB_HEXAGONAL.dual,
    "great-hexagonal": _GREAT_HEXAGONAL.plane,
    "kites": _GREAT_HEXAGONAL.dual,
    "dodecagons": _DODECAGONS.plane,
    "penrose": _penrose,
}
"""By their name in plugins and saves. A code holds a place in this, so it grows only at the end."""
