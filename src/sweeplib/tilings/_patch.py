"""Cutting a board of exactly `rows * cols` cells out of a tiling. The choice may never change."""

import heapq
from collections import defaultdict
from itertools import product

from sweeplib._errors import ConfigurationError
from sweeplib._geometry._outline import Corners, bounds, sides
from sweeplib._geometry._outlines import Outlines
from sweeplib._geometry._polygons import PolygonTopology
from sweeplib._geometry._read_polygons import MAX_POLYGONS, bands, checked_outlines, scaled
from sweeplib._geometry._topology import checked_size
from sweeplib.tilings._patterns import PATTERNS, exact

_MAX_SIDE = 1_000
_SMALL_BOARD = 1_000  # in cells: on a larger one, a ragged border is not worth a long search
_TRIALS = (20, 900), (19, 300), (21, 300), (18, 900), (22, 900), (20, 1800)
"""A box's width, in twentieths of that asked for, and the pull that fills notches first: how much
nearer, in `exact` units, a tile counts if it has chosen tiles on all its sides."""


def patch(name: str, rows: int, cols: int) -> PolygonTopology:
    """Grow a patch around each centre of symmetry, in a few boxes, and keep the neatest."""
    rows, cols = checked_size(rows, cols)
    if rows * cols > MAX_POLYGONS or max(rows, cols) > _MAX_SIDE:
        raise ConfigurationError(
            f"a {rows}×{cols} board is too large: a tiling has at most {MAX_POLYGONS:,} cells, "
            f"and {_MAX_SIDE:,} rows or columns"
        )
    tiles, middles = PATTERNS[name](rows, cols)
    plane, centers = _Network(tiles), [sum(tile) / len(tile) for tile in tiles]
    views = [[exact(center - middle) for center in centers] for middle in middles]
    trials = _TRIALS if rows * cols <= _SMALL_BOARD else _TRIALS[:1]
    choices = [
        (plane.grow(view, 20 * rows, stretch * cols, pull, rows * cols), view)
        for (stretch, pull), view in product(trials, views)
    ]
    best = sorted(min(choices, key=lambda choice: plane.flaws(*choice))[0])
    places = bands([views[0][at] for at in best], cols)
    rings = {position: tiles[best[at]] for position, at in places}
    return PolygonTopology(Outlines(checked_outlines(scaled(rings)), name))


class _Network:
    """Which tiles touch. A tile is its place in the list."""

    def __init__(self, tiles: list[Corners]) -> None:
        self._corners = [tuple(map(exact, tile)) for tile in tiles]
        self._owners = defaultdict(set)
        for at, corners in enumerate(self._corners):
            for corner in corners:
                self._owners[corner].add(at)
        self._beside = [
            {other for a, b in sides(corners) for other in self._owners[a] & self._owners[b]} - {at}
            for at, corners in enumerate(self._corners)
        ]

    def grow(
        self, centers: list[complex], height: int, width: int, pull: int, count: int
    ) -> set[int]:
        """Keep adding the tile nearest the middle of a box, with its mirror images."""
        beside, chosen = self._beside, set[int]()
        tile_at = {center: at for at, center in enumerate(centers)}

        def rank(at: int) -> tuple[float, float, float, float, int]:
            x, y = centers[at].real, centers[at].imag
            distance = max(abs(x) * height, abs(y) * width) // min(height, width)
            distance -= pull * len(beside[at] & chosen) // len(beside[at])
            return distance, x * x + y * y, y, x, at

        queue = [rank(tile_at[min(centers, key=lambda p: (p.real**2 + p.imag**2, p.imag, p.real))])]
        while len(chosen) < count:
            if (nearest := heapq.heappop(queue)[-1]) in chosen:
                continue
            for at in (tile_at[p] for p in _images(centers[nearest]) if p in tile_at):
                if at not in chosen and len(chosen) < count and (beside[at] & chosen or not chosen):
                    chosen.add(at)
                    for other in beside[at] - chosen:
                        heapq.heappush(queue, rank(other))
        return chosen

    def flaws(self, chosen: set[int], centers: list[complex]) -> float:
        """Weigh what spoils a patch. Twins touch the same cells, so no number tells them apart."""
        beside = self._beside
        border = [at for at in chosen if beside[at] - chosen]
        length = sum(len(beside[at] - chosen) for at in border)
        hanging = sum(len(beside[at] & chosen) < 2 for at in border)
        twins = len(border) - len({self._touching(at) & chosen for at in border})
        left, top, right, bottom = bounds(spots := {centers[at] for at in border})
        box = (right - left) * (bottom - top) // 800_000  # its area, in sides of border
        _, *odd = (len(set(image) - spots) for image in zip(*map(_images, spots), strict=True))
        lopsided = 6 * min(odd) + sum(min(each, 4) for each in odd)
        return length + box + 3 * hanging + lopsided + 15 * twins

    def _touching(self, at: int) -> frozenset[int]:
        return frozenset(other for corner in self._corners[at] for other in self._owners[corner])


def _images(point: complex) -> tuple[complex, ...]:
    """Return a point as it is, turned half round, and mirrored in each axis."""
    return point, -point, -point.conjugate(), point.conjugate()
