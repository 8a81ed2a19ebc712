"""Which polygons touch."""

import enum
from collections import defaultdict
from itertools import pairwise

from sweeplib._geometry._polygons._measure import Corners, depth, sides
from sweeplib._geometry._polygons._outlines import GAP, Outlines
from sweeplib._geometry._position import Position


class Touching(enum.Enum):
    """What makes two polygons neighbours. A gap of up to a fiftieth of a cell is none."""

    CORNER = "corner"
    """They share a point, as the squares of the classic board do."""
    SIDE = "side"
    """They share a stretch of side, longer than two such gaps."""


def find_neighbors(outlines: Outlines, touching: Touching) -> dict[Position, list[Position]]:
    """Wherever two polygons meet, a corner of one lies on the other. So only corners are tried."""
    cells, owners = outlines.cells, defaultdict(set)
    for cell, outline in cells.items():
        for corner in outline.corners:
            owners[corner].add(cell)
    contacts = defaultdict(list)
    for corner, own in owners.items():
        others = [cell for cell in outlines.index.at(corner) if cell not in own]
        for other in own.union(c for c in others if depth(cells[c].corners, corner) >= -GAP):
            for cell in own - {other}:
                contacts[(cell, other) if cell < other else (other, cell)].append(corner)
    neighbors: dict[Position, list[Position]] = {cell: [] for cell in cells}
    for (cell, other), points in contacts.items():
        if touching is Touching.CORNER or (
            _shared_length(cells[cell].corners, cells[other].corners, set(points)) > 2 * GAP
        ):
            neighbors[cell].append(other)
            neighbors[other].append(cell)
    return neighbors


def _shared_length(one: Corners, other: Corners, contacts: set[complex]) -> float:
    """Add up the stretches between contacts on a side of `one` that also run along `other`."""
    total = 0.0
    for start, end in sides(one):
        side, stops = end - start, []
        for point in contacts:
            along = min(max(((point - start) / side).real, 0), 1)
            if abs(start + side * along - point) <= GAP:
                stops.append(along)
        for first, last in pairwise(sorted(stops)):
            if depth(other, start + side * (first + last) / 2) >= -GAP:
                total += (last - first) * abs(side)
    return total
