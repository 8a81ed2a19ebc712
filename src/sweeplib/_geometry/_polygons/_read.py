"""From a user's polygons to `Outlines`: checked, scaled, rounded, and given positions."""

import math
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import islice
from typing import Any, TypeVar

from sweeplib._arguments import shown
from sweeplib._errors import ConfigurationError
from sweeplib._geometry._polygons._measure import (
    Corners,
    Outline,
    area,
    bounds,
    covers,
    inner_circle,
    mean_size,
    without_repeats,
)
from sweeplib._geometry._polygons._outlines import BoxIndex, Outlines
from sweeplib._geometry._position import Position, as_position

GRAIN = 1024
"""Corners are rounded to so many parts of a cell size. Saves and codes depend on it."""
MAX_POLYGONS, MAX_CORNERS, MAX_CORNERS_IN_ALL = 100_000, 1_000, 1_000_000
MAX_BOARD_EXTENT, MAX_CELL_EXTENT = 10_000, 1_000  # in cell sizes

_Key = TypeVar("_Key")


def read_polygons(polygons: Iterable[Any]) -> Outlines:
    if isinstance(polygons, Outlines):
        return polygons
    if isinstance(polygons, Mapping):
        pairs = ((as_position(cell), polygon) for cell, polygon in polygons.items())
        return Outlines(checked_outlines(scaled(read_corners(pairs))))
    if not isinstance(polygons, Iterable):
        raise ConfigurationError(f"polygons must be a list or a mapping, not {shown(polygons)}")
    return _in_bands(list(checked_outlines(scaled(read_corners(enumerate(polygons)))).values()))


def read_corners(polygons: Iterable[tuple[_Key, Any]]) -> dict[_Key, Corners]:
    rings, total = dict[_Key, Corners](), 0
    for key, polygon in polygons:
        try:
            points = [complex(x + 0, y + 0) for x, y in islice(polygon, MAX_CORNERS + 2)]
        except (TypeError, ValueError, OverflowError):
            raise ConfigurationError(
                f"polygon {key} must be a sequence of (x, y) numbers, such as a Shapely polygon's "
                f"exterior.coords, not {shown(polygon)}"
            ) from None
        if not all(math.isfinite(point.real * 4 + point.imag * 4) for point in points):
            raise ConfigurationError(f"polygon {key} is not finite: {shown(polygon)}")
        if len(points) > MAX_CORNERS and points[MAX_CORNERS:] != points[:1]:
            raise ConfigurationError(f"polygon {key} has over {MAX_CORNERS:,} corners: simplify it")
        rings[key] = without_repeats(points)
        if len(rings) > MAX_POLYGONS or (total := total + len(rings[key])) > MAX_CORNERS_IN_ALL:
            raise ConfigurationError(
                f"a board has at most {MAX_POLYGONS:,} polygons and {MAX_CORNERS_IN_ALL:,} corners"
            )
    if not rings:
        raise ConfigurationError("there are no polygons: a board needs at least one")
    return rings


def scaled(rings: Mapping[_Key, Corners]) -> dict[_Key, Corners]:
    """Move a board to the origin, make its small cells 1 across, and round its corners."""
    unit = 2 * sorted(outline.radius for _, outline in _measured(rings))[len(rings) // 4]
    corners = {corner for ring in rings.values() for corner in ring}
    left, top, right, bottom = bounds(corners)
    _check_extent("the board", max(right - left, bottom - top) / unit, MAX_BOARD_EXTENT)
    if abs(unit - 1) < 0.01 and all(corner == _rounded(corner) for corner in corners):
        unit = 1  # it was scaled before, and only rounding has changed its cells
    moved = {corner: _rounded((corner - complex(left, top)) / unit) for corner in corners}
    return {key: without_repeats(map(moved.__getitem__, ring)) for key, ring in rings.items()}


def checked_outlines(rings: Mapping[_Key, Corners]) -> dict[_Key, Outline]:
    outlines = dict(_measured({key: _clockwise(ring) for key, ring in rings.items()}))
    index = BoxIndex(outlines)
    for key, (corners, center, radius) in outlines.items():
        if area(corners) < 3 * radius**2:  # less than its inner circle, since the loops cancel out
            raise ConfigurationError(f"polygon {key} crosses itself: list its corners in order")
        _check_extent(f"polygon {key}", max(abs(p - corners[0]) for p in corners), MAX_CELL_EXTENT)
        for other in index.at(center):
            if other != key and covers(outlines[other].corners, center):
                raise ConfigurationError(
                    f"polygon {other} covers the centre of polygon {key}: cells must not overlap"
                )
    return outlines


def _measured(rings: Mapping[_Key, Corners]) -> Iterator[tuple[_Key, Outline]]:
    circle_in = cache(inner_circle)  # many boards have only a few shapes
    for key, ring in rings.items():
        shape = without_repeats([corner - ring[0] for corner in ring])
        center, radius = circle_in(shape) if len(shape) >= 3 else (0, 0)
        if not radius > 0:
            raise ConfigurationError(f"polygon {key} has no area, or too little to draw")
        yield key, Outline(ring, ring[0] + center, radius)


def _check_extent(name: str, extent: float, most: int) -> None:
    if extent > most:
        raise ConfigurationError(
            f"{name} is {extent:,.0f} small cells across, but the limit is {most:,}"
        )


def _rounded(point: complex) -> complex:
    return complex(round(point.real * GRAIN), round(point.imag * GRAIN)) / GRAIN


def _clockwise(ring: Corners) -> Corners:
    """Start from the top left too, so that a polygon is equal however it was written."""
    if area(ring) < 0:
        ring = ring[::-1]
    first = min(range(len(ring)), key=lambda at: (ring[at].imag, ring[at].real), default=0)
    return ring[first:] + ring[:first]


def _in_bands(outlines: list[Outline]) -> Outlines:
    """Choose the shape of the rectangle of positions by how many cells fit across and down."""
    _, _, width, height = bounds([corner for outline in outlines for corner in outline.corners])
    cell = mean_size(outlines)
    across, down = width / cell.real, height / cell.imag
    rows = max(1, round(math.sqrt(len(outlines) * down / across)))
    places = bands([_rounded(outline.center) for outline in outlines], -(-len(outlines) // rows))
    return Outlines({position: outlines[at] for position, at in places})


def bands(centers: list[complex], cols: int) -> Iterator[tuple[Position, int]]:
    """Give each index a position: in bands from the top, and from the left in each."""
    downward = sorted(range(len(centers)), key=lambda at: (centers[at].imag, centers[at].real))
    for row, first in enumerate(range(0, len(centers), cols)):
        band = sorted(downward[first : first + cols], key=lambda at: centers[at].real)
        yield from ((Position(row, col), at) for col, at in enumerate(band))
