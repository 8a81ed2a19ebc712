"""From a user's polygons to `Outlines`: checked, scaled, rounded, and given positions."""

import math
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import islice
from typing import Any, TypeVar

from sweeplib._arguments import shown
from sweeplib._errors import ConfigurationError
from sweeplib._geometry._polygons._crossings import crosses_itself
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
from sweeplib._geometry._polygons._outlines import GRAIN, BoxIndex, Outlines
from sweeplib._geometry._polygons._touching import Touching
from sweeplib._geometry._position import Position, as_position

MAX_POLYGONS, MAX_CORNERS, MAX_CORNERS_IN_ALL = 100_000, 1_000, 1_000_000
MAX_BOARD_EXTENT, MAX_CELL_EXTENT = 10_000, 1_000  # in cell sizes

_Key = TypeVar("_Key")


def read_polygons(polygons: Iterable[Any], touching: Touching | None) -> Outlines:
    """With no `touching` to find the neighbours by, the rings are only drawn, and may be odd."""
    if isinstance(polygons, Outlines) and (polygons.are_simple or not touching):
        return polygons
    is_geojson = isinstance(polygons, Mapping) and "type" in polygons
    if is_geojson or not isinstance(polygons, Iterable):
        given = "GeoJSON" if is_geojson else shown(polygons)
        raise ConfigurationError(
            f"polygons must be a list or a mapping, not {given}: "
            "pass each cell's outer ring, such as a Shapely polygon's exterior.coords"
        )
    keyed: Iterable[tuple[Any, Any]] = enumerate(polygons)
    if isinstance(polygons, Mapping):
        keyed = ((as_position(cell), polygon) for cell, polygon in polygons.items())
    rings = read_corners(keyed)
    if touching:
        _check_simple(rings)
    cells = checked_outlines(scaled(rings))
    placed = cells if isinstance(polygons, Mapping) else _in_bands(list(cells.values()))
    return Outlines(placed, are_simple=bool(touching))


def read_corners(polygons: Iterable[tuple[_Key, Any]]) -> dict[_Key, Corners]:
    rings, total = dict[_Key, Corners](), 0
    for key, polygon in polygons:
        try:
            given = [(complex(x + 0, y + 0), z) for x, y, *z in islice(polygon, MAX_CORNERS + 2)]
        except (TypeError, ValueError, OverflowError):
            raise ConfigurationError(
                f"polygon {key} must be a sequence of (x, y) numbers, such as a Shapely polygon's "
                f"exterior.coords, not {shown(polygon)}"
            ) from None
        if len(points := [point for point, z in given if not z]) < len(given):
            raise ConfigurationError(f"polygon {key} has a third coordinate: pass only x and y")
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


def _check_simple(rings: Mapping[_Key, Corners]) -> None:
    """This comes before rounding, which can close a narrow bay."""
    for key, ring in rings.items():
        if ring and ring[0] in ring[1:]:
            raise ConfigurationError(
                f"polygon {key} closes and then goes on, as a region in several parts or with "
                "holes does: pass the outer ring of one part"
            )
        if crosses_itself(ring):
            raise ConfigurationError(
                f"polygon {key} crosses itself or touches itself: list its corners in order, "
                "or pass a mapping as neighbors="
            )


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
    for key, (corners, center, radius, _) in outlines.items():
        if area(corners) < 3 * radius**2:  # less than its inner circle, since the loops cancel out
            raise ConfigurationError(f"polygon {key} crosses itself: list its corners in order")
        _check_extent(f"polygon {key}", max(abs(p - corners[0]) for p in corners), MAX_CELL_EXTENT)
        for other in index.at(center):
            if other != key and covers(outlines[other].corners, center):
                inner, outer = sorted([key, other], key=lambda each: area(outlines[each].corners))
                if all(covers(outlines[outer].corners, p) for p in outlines[inner].corners):
                    raise ConfigurationError(
                        f"polygon {inner} is an enclave in polygon {outer}, but a cell cannot "
                        "have a hole: leave it out, or split the cell around it in two"
                    )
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
        yield key, Outline(ring, ring[0] + center, radius, key)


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


def _in_bands(outlines: list[Outline]) -> dict[Position, Outline]:
    """Choose the shape of the rectangle of positions by how many cells fit across and down."""
    _, _, width, height = bounds([corner for outline in outlines for corner in outline.corners])
    cell = mean_size(outlines)
    across, down = width / cell.real, height / cell.imag
    rows = max(1, round(math.sqrt(len(outlines) * down / across)))
    places = bands([_rounded(outline.center) for outline in outlines], -(-len(outlines) // rows))
    return {position: outlines[at] for position, at in places}


def bands(centers: list[complex], cols: int) -> Iterator[tuple[Position, int]]:
    """Give each index a position: in bands from the top, and from the left in each."""
    downward = sorted(range(len(centers)), key=lambda at: (centers[at].imag, centers[at].real))
    for row, first in enumerate(range(0, len(centers), cols)):
        band = sorted(downward[first : first + cols], key=lambda at: centers[at].real)
        yield from ((Position(row, col), at) for col, at in enumerate(band))
