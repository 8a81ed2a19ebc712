"""Cutting a board of exactly `rows * cols` cells out of a tiling. The choice may never change."""

import heapq
from collections import defaultdict
from itertools import product
from typing import NamedTuple

from sweeplib._errors import ConfigurationError
from sweeplib._geometry._polygons._measure import Corners, bounds, sides
from sweeplib._geometry._polygons._outlines import Outlines
from sweeplib._geometry._polygons._read import MAX_POLYGONS, bands, checked_outlines, scaled
from sweeplib._geometry._polygons._topology import PolygonTopology
from sweeplib._geometry._topology import checked_size
from sweeplib.tilings._patterns import PATTERNS, exact

_MAX_SIDE = 1_000
_SMALL_BOARD = 1_000  # in cells: on a larger one, a ragged border is not worth a long search
_TRUE_WIDTH = 20
# What each flaw of a patch costs, in sides of its border.
_AREA_PER_SIDE, _HANGING_TILE, _TWIN_TILE = 800_000, 3, 15
_OFF_BEST_SYMMETRY, _MOST_FOR_A_SYMMETRY = 6, 4


class _Trial(NamedTuple):
    width: int  # of the box, where `_TRUE_WIDTH` is the shape that was asked for
    pull: int  # how much nearer a tile counts if all its sides are taken, so that notches fill


_TRIALS = [
    _Trial(*each) for each in ((20, 900), (19, 300), (21, 300), (18, 900), (22, 900), (20, 1800))
]


def patch(name: str, rows: int, cols: int) -> PolygonTopology:
    """Grow a patch around each centre of symmetry, in a few boxes, and keep the neatest."""
    rows, cols = checked_size(rows, cols)
    if rows * cols > MAX_POLYGONS or max(rows, cols) > _MAX_SIDE:
        raise ConfigurationError(
            f"a {rows}×{cols} board is too large: a tiling has at most {MAX_POLYGONS:,} cells, "
            f"and {_MAX_SIDE:,} rows or columns"
        )
    tiles, middles = PATTERNS[name](rows, cols)
    network, centers = _Network(tiles), [sum(tile) / len(tile) for tile in tiles]
    centers_by_middle = [[exact(center - middle) for center in centers] for middle in middles]
    trials = _TRIALS if rows * cols <= _SMALL_BOARD else _TRIALS[:1]
    patches = [
        (network.grow(offsets, rows, cols, trial), offsets)
        for trial, offsets in product(trials, centers_by_middle)
    ]
    best = sorted(min(patches, key=lambda each: network.flaws(*each))[0])
    places = bands([centers_by_middle[0][at] for at in best], cols)
    rings = {position: tiles[best[at]] for position, at in places}
    return PolygonTopology(Outlines(checked_outlines(scaled(rings)), name, are_simple=True))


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

    def grow(self, centers: list[complex], rows: int, cols: int, trial: _Trial) -> set[int]:
        """Keep adding the tile nearest the middle of a box, with its mirror images."""
        beside, chosen, count = self._beside, set[int](), rows * cols
        height, width = _TRUE_WIDTH * rows, trial.width * cols
        tile_at = {center: at for at, center in enumerate(centers)}

        def rank(at: int) -> tuple[float, float, float, float, int]:
            x, y = centers[at].real, centers[at].imag
            distance = max(abs(x) * height, abs(y) * width) // min(height, width)
            distance -= trial.pull * len(beside[at] & chosen) // len(beside[at])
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
        box = (right - left) * (bottom - top) // _AREA_PER_SIDE
        # For each symmetry, count the border tiles whose image is not one.
        _, *unmatched = (len(set(each) - spots) for each in zip(*map(_images, spots), strict=True))
        lopsided = _OFF_BEST_SYMMETRY * min(unmatched)
        lopsided += sum(min(each, _MOST_FOR_A_SYMMETRY) for each in unmatched)
        return length + box + _HANGING_TILE * hanging + _TWIN_TILE * twins + lopsided

    def _touching(self, at: int) -> frozenset[int]:
        return frozenset(other for corner in self._corners[at] for other in self._owners[corner])


def _images(point: complex) -> tuple[complex, ...]:
    """Return a point as it is, turned half round, and mirrored in each axis."""
    return point, -point, -point.conjugate(), point.conjugate()
