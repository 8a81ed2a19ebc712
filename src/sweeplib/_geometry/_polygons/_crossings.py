"""Whether the sides of polygons cross. Sides that only touch count too."""

from cmath import phase, tau
from collections.abc import Iterable, Iterator

from sweeplib._geometry._polygons._measure import Corners, bounds, sides, without_repeats

_NOISE = 1e-4  # of the longest side: a shorter one may be a corner that was computed twice


def crosses_itself(ring: Corners) -> bool:
    """A fault counts only if it is there both with the shortest sides and without them."""
    ways = tuple([end - start for start, end in sides(ring)])
    if len(ring) <= 3 or sum([abs(phase(b / a)) for a, b in sides(ways)]) < tau + _NOISE:
        return False  # only a convex ring turns so little
    shortest = _NOISE * max(map(abs, ways))
    cleaned = without_repeats(end for start, end in sides(ring) if abs(end - start) > shortest)
    return all(
        any(1 < last - first < len(each) - 1 for first, last in _crossings(sides(each)))
        for each in (ring, cleaned)
    )


def cross(one: Corners, other: Corners) -> bool:
    return any(first < len(one) <= last for first, last in _crossings([*sides(one), *sides(other)]))


def _crossings(lines: Iterable[tuple[complex, complex]]) -> Iterator[list[int]]:
    """Yield the indices of each two lines that meet. A sweep from the left compares few of them."""
    boxed = sorted((bounds(line), at, line) for at, line in enumerate(lines))
    for place, ((_, top, right, bottom), at, (a, b)) in enumerate(boxed):
        for (left, above, _, below), other, (c, d) in boxed[place + 1 :]:
            if left > right:
                break
            if above <= bottom and top <= below and _spans(a, b, c, d) and _spans(c, d, a, b):
                yield sorted([at, other])


def _spans(first: complex, last: complex, start: complex, end: complex) -> bool:
    """Say whether the way from `first` to `last` meets the endless line through the other two."""
    return ((first - start) / (end - start)).imag * ((last - start) / (end - start)).imag <= 0
