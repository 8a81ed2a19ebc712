"""Cutting a board of exactly `rows * cols` cells out of a tiling. The choice may never change."""

import heapq
from collections import defaultdict
from typing import Any

from sweeplib._errors import ConfigurationError
from sweeplib._geometry._outline import Corners, sides
from sweeplib._geometry._outlines import Outlines
from sweeplib._geometry._polygons import PolygonTopology
from sweeplib._geometry._read_polygons import MAX_POLYGONS, bands, checked_outlines, scaled
from sweeplib._geometry._topology import checked_size
from sweeplib.tilings._patterns import PATTERNS, exact

_MAX_SIDE = 1_000
PULL = 500


def patch(name: str, rows: int, cols: int) -> PolygonTopology:
    rows, cols = checked_size(rows, cols)
    if rows * cols > MAX_POLYGONS or max(rows, cols) > _MAX_SIDE:
        raise ConfigurationError(
            f"a {rows}×{cols} board is too large: a tiling has at most {MAX_POLYGONS:,} cells, "
            f"and {_MAX_SIDE:,} rows or columns"
        )
    tiles, middles = PATTERNS[name](rows, cols)
    beside, centers = _side_neighbors(tiles), [sum(tile) / len(tile) for tile in tiles]
    choices: list[tuple[int, int, list[int]]] = []
    for middle in middles:
        offsets = [exact(center - middle) for center in centers]
        chosen = _grow(offsets, beside, rows, cols)
        loose = sum(len(beside[at] & chosen) < 2 for at in chosen)
        spots = {offsets[at] for at in chosen}
        lopsided = sum(-spot not in spots for spot in spots)
        border = sum(len(tiles[at]) - len(beside[at] & chosen) for at in chosen)
        choices.append((border + 2 * loose + 2 * lopsided, len(choices), list(chosen)))
    best = min(choices)[-1]
    places = bands([exact(centers[at]) for at in best], cols)
    rings = {position: tiles[best[at]] for position, at in places}
    return PolygonTopology(Outlines(checked_outlines(scaled(rings)), name))


def _side_neighbors(tiles: list[Corners]) -> list[set[int]]:
    owners = defaultdict(list)
    for at, tile in enumerate(tiles):
        for start, end in sides(tile):
            owners[exact(start + end)].append(at)
    beside: list[set[int]] = [set() for _ in tiles]
    for one, other in (pair for pair in owners.values() if len(pair) == 2):
        beside[one].add(other)
        beside[other].add(one)
    return beside


def _grow(offsets: list[complex], beside: list[set[int]], rows: int, cols: int) -> set[int]:
    def rank(at: int, shared: int) -> tuple[Any, ...]:
        x, y = offsets[at].real, offsets[at].imag
        outside = max(abs(x) * rows, abs(y) * cols) / min(rows, cols)
        return (
            outside - PULL * shared / max(len(beside[at]), 1),
            x * x + y * y,
            abs(x),
            x * y,
            x,
            y,
            at,
        )

    chosen = set[int]()
    queue = [min(rank(at, 0) for at in range(len(offsets)))]
    while len(chosen) < rows * cols:
        if (at := heapq.heappop(queue)[-1]) not in chosen:
            chosen.add(at)
            for other in beside[at] - chosen:
                heapq.heappush(queue, rank(other, len(beside[other] & chosen)))
    return chosen
