"""One polygon, and the largest circle inside it. A point is the complex number `x + yj`."""

import cmath
import heapq
import math
from collections.abc import Iterable
from itertools import groupby, pairwise
from typing import NamedTuple, TypeAlias

Corners: TypeAlias = tuple[complex, ...]
Bounds: TypeAlias = tuple[float, float, float, float]
"""Left, top, right and bottom."""

_STRAIGHT = 1e-4  # in radians: a smaller turn is no corner
_MOST_SIDES_TO_SHRINK = 32  # shrinking takes quadratic time
_MOST_SPLITS = 256
_ALMOST = 0.99


class Outline(NamedTuple):
    """A cell's polygon, and its inner circle."""

    corners: Corners
    center: complex
    radius: float


def without_repeats(corners: Iterable[complex]) -> Corners:
    ring = tuple(corner for corner, _ in groupby(corners))
    return ring[:-1] if ring[:1] == ring[-1:] else ring


def sides(corners: Corners) -> Iterable[tuple[complex, complex]]:
    return pairwise(corners + corners[:1])


def bounds(points: Iterable[complex], margin: float = 0) -> Bounds:
    xs, ys = zip(*[(point.real, point.imag) for point in points], strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


def depth(corners: Corners, point: complex) -> float:
    """Return how far a point is from a polygon's border: positive inside, and negative outside."""
    nearest, sign = math.inf, -1
    for first, second in sides(corners):
        start, end, side = first - point, second - point, second - first
        along = -(start / side).real
        if (distance := abs(start + side * along if 0 < along < 1 else end)) < nearest:
            nearest = distance
        if (start.imag > 0) != (end.imag > 0) and start.real > start.imag / side.imag * side.real:
            sign = -sign  # a ray to the right crosses this side
    return sign * nearest


def inner_circle(corners: Corners) -> tuple[complex, float]:
    """Return the centre and the radius of the largest circle that fits, or of one very near it."""
    ways = [(end - start) / abs(end - start) for start, end in sides(corners)]
    turns = [abs(cmath.phase(way / ways[at - 1])) for at, way in enumerate(ways)]
    lines = [(way, corners[at]) for at, way in enumerate(ways) if turns[at] > _STRAIGHT]
    is_convex = sum(turns) < math.tau + _STRAIGHT
    can_shrink = is_convex and 3 <= len(lines) <= _MOST_SIDES_TO_SHRINK
    center = _shrink(lines) if can_shrink else _search(corners)
    return center, depth(corners, center)


def _shrink(lines: list[tuple[complex, complex]]) -> complex:
    """Move a convex polygon's sides inward, each a direction and a point, until none is left.

    A side vanishes at the centre of the circle that touches it and the sides next to it.
    """
    vanished = []
    while len(lines) >= 3:
        circles = []
        for at, (way, point) in enumerate(lines):
            (before, first), (after, last) = lines[at - 1], lines[at + 1 - len(lines)]
            one, other = before - way, after - way
            center = ((first - point) / before).imag * other - ((last - point) / after).imag * one
            center /= (other * one.conjugate()).imag
            circles.append((abs((center / way).imag), at, point + center))
        radius, at, center = min(circles)
        vanished.append((radius, center))
        del lines[at]
    # In an oblong the largest circle can slide, so take the middle of its path.
    ends = [center for size, center in vanished if size >= _ALMOST * radius]
    return (ends[-1] + max(ends, key=lambda end: abs(end - ends[-1]))) / 2


def _search(corners: Corners) -> complex:
    """Keep splitting in four the square that might hold the deepest point."""
    left, top, right, bottom = bounds(corners)
    best = complex(left + right, top + bottom) / 2
    deepest = depth(corners, best)
    squares = [(-math.inf, max(right - left, bottom - top) / 2, best.real, best.imag)]
    for _ in range(_MOST_SPLITS):
        bound, reach, x, y = heapq.heappop(squares)
        if -bound * _ALMOST**2 <= deepest:
            break
        for way in 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j:
            found = depth(corners, point := complex(x, y) + way * reach / 2)
            if found * _ALMOST > deepest:
                best, deepest = point, found
            most = found + reach / math.sqrt(2)
            heapq.heappush(squares, (-most, reach / 2, point.real, point.imag))
    return best
