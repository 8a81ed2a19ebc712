"""One polygon, and the largest circle inside it. A point is the complex number `x + yj`."""

import cmath
import heapq
import math
from collections.abc import Collection, Iterable
from itertools import groupby, pairwise
from typing import NamedTuple, TypeAlias

Corners: TypeAlias = tuple[complex, ...]
Bounds: TypeAlias = tuple[float, float, float, float]
"""Left, top, right and bottom."""

_STRAIGHT = 1e-4  # in radians: a smaller turn is no corner
_MOST_SIDES_TO_SHRINK = 32  # shrinking takes quadratic time
_ENOUGH_SPLITS, _MOST_SPLITS = 64, 512  # with a point inside, and with none yet
_ALMOST = 0.99


class Outline(NamedTuple):
    """A cell's polygon, and its inner circle."""

    corners: Corners
    center: complex
    radius: float
    key: object  # what the user calls it


def without_repeats(corners: Iterable[complex]) -> Corners:
    ring = tuple([corner for corner, _ in groupby(corners)])
    return ring[:-1] if ring[:1] == ring[-1:] else ring


def sides(corners: Corners) -> Iterable[tuple[complex, complex]]:
    return pairwise(corners + corners[:1])


def bounds(points: Collection[complex], margin: float = 0) -> Bounds:
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


def mean_size(outlines: Collection[Outline]) -> complex:
    """Return the average width and height."""
    boxes = (bounds(outline.corners) for outline in outlines)
    return sum(complex(x1 - x0, y1 - y0) for x0, y0, x1, y1 in boxes) / len(outlines)


def area(corners: Corners) -> float:
    """It is positive if the corners go clockwise on a screen."""
    return sum(((a - corners[0]).conjugate() * (b - a)).imag for a, b in sides(corners)) / 2


def covers(corners: Corners, point: complex) -> bool:
    """A point is inside if a ray from it to the right crosses an odd number of sides."""
    x, y, is_inside = point.real, point.imag, False
    for a, b in sides(corners):
        if (a.imag > y) != (b.imag > y):
            is_inside ^= x - a.real < (y - a.imag) / (b.imag - a.imag) * (b.real - a.real)
    return is_inside


def depth(corners: Corners, point: complex) -> float:
    """Return how far a point is from a polygon's border: positive inside, and negative outside."""
    nearest = math.inf
    for start, end in sides(corners):
        along = ((point - start) / (end - start)).real
        foot = start + (end - start) * along if 0 < along < 1 else end
        if (distance := abs(foot - point)) < nearest:
            nearest = distance
    return nearest if covers(corners, point) else -nearest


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

    def circle(at: int) -> tuple[float, complex]:
        (before, first), (way, point), (after, last) = lines[at - 2], lines[at - 1], lines[at]
        one, other = before - way, after - way
        center = ((first - point) / before).imag * other - ((last - point) / after).imag * one
        center /= (other * one.conjugate()).imag
        return abs((center / way).imag), point + center

    circles, vanished = list(map(circle, range(len(lines)))), []  # each for the line before its own
    while len(lines) > 3:
        at = min(range(len(lines)), key=lambda at: circles[at][0])
        vanished.append(circles[at])
        lines = (lines[at:] + lines[:at])[:-1]
        circles = [circle(0), circle(1), *(circles[at:] + circles[:at])[2:-1]]
    radius, last = circles[0]
    # In an oblong the largest circle can slide, so take the middle of its path.
    ends = [center for size, center in vanished if size >= _ALMOST * radius]
    return (last + max([last, *ends], key=lambda end: abs(end - last))) / 2


def _search(corners: Corners) -> complex:
    """Keep splitting in four the square that might hold the deepest point."""
    left, top, right, bottom = bounds(corners)
    best = complex(left + right, top + bottom) / 2
    deepest = depth(corners, best)
    squares = [(-math.inf, max(right - left, bottom - top) / 2, best.real, best.imag)]
    for splits in range(_MOST_SPLITS):
        bound, reach, x, y = heapq.heappop(squares)
        if -bound * _ALMOST**2 <= deepest or (splits >= _ENOUGH_SPLITS and deepest > 0):
            break
        for way in 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j:
            found = depth(corners, point := complex(x, y) + way * reach / 2)
            if found * _ALMOST > deepest:
                best, deepest = point, found
            most = found + reach / math.sqrt(2)
            heapq.heappush(squares, (-most, reach / 2, point.real, point.imag))
    return best
