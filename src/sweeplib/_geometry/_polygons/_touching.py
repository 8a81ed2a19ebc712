"""Which polygons touch. A board that leaves this in doubt is refused."""

import enum
from collections import defaultdict
from itertools import chain, pairwise
from typing import TypeAlias

from sweeplib._errors import ConfigurationError
from sweeplib._geometry._polygons._crossings import cross
from sweeplib._geometry._polygons._measure import Corners, bounds, depth, sides
from sweeplib._geometry._polygons._outlines import GAP, GRAIN, BoxIndex, Outlines
from sweeplib._geometry._position import Position

_WIDE_GAP = 10 * GAP  # tiles that are drawn apart may be meant to touch across this

_Pair: TypeAlias = tuple[Position, Position]
_Contacts: TypeAlias = dict[_Pair, dict[complex, float]]
"""For two cells in order, the corners of each that lie on the other, and how deep inside it."""


class Touching(enum.Enum):
    """What makes two polygons neighbours. A gap of up to a fiftieth of a cell is none."""

    CORNER = "corner"
    """They share a point, as the squares of the classic board do."""
    SIDE = "side"
    """They share a stretch of side, longer than two such gaps."""


def find_neighbors(outlines: Outlines, touching: Touching) -> dict[Position, list[Position]]:
    contacts, pairs = _search(outlines, touching, outlines.index)
    if not outlines.name:
        _check_overlaps(outlines, contacts, pairs)
        _check_gap(outlines, touching, contacts, pairs)
    neighbors: dict[Position, list[Position]] = {cell: [] for cell in outlines}
    for cell, other in pairs:
        neighbors[cell].append(other)
        neighbors[other].append(cell)
    return neighbors


def _search(
    outlines: Outlines, touching: Touching, index: BoxIndex[Position]
) -> tuple[_Contacts, set[_Pair]]:
    """Where two polygons meet without crossing, a corner of one lies on the other."""
    cells, gap, owners = outlines.cells, index.margin, defaultdict(set)
    for cell, outline in cells.items():
        for corner in outline.corners:
            owners[corner].add(cell)
    contacts: _Contacts = defaultdict(dict)
    for corner, own in owners.items():
        for other in index.at(corner):
            if (inside := 0 if other in own else depth(cells[other].corners, corner)) >= -gap:
                for cell in own - {other}:
                    contacts[(cell, other) if cell < other else (other, cell)][corner] = inside
    return contacts, {
        (cell, other)
        for (cell, other), points in contacts.items()
        if touching is Touching.CORNER
        or _shared_length(cells[cell].corners, cells[other].corners, set(points), gap) > 2 * gap
    }


def _shared_length(one: Corners, other: Corners, contacts: set[complex], gap: float) -> float:
    """Add up the stretches between contacts on a side of `one` that also run along `other`."""
    total = 0.0
    for start, end in sides(one):
        side, stops = end - start, []
        for point in contacts:
            along = min(max(((point - start) / side).real, 0), 1)
            if abs(start + side * along - point) <= gap:
                stops.append(along)
        for first, last in pairwise(sorted(stops)):
            if depth(other, start + side * (first + last) / 2) >= -gap:
                total += (last - first) * abs(side)
    return total


def _check_gap(board: Outlines, touching: Touching, contacts: _Contacts, pairs: set[_Pair]) -> None:
    """Where most cells stand apart, most must have neighbours, and a wider search find no more."""
    joined = (pair for pair, points in contacts.items() if max(points.values()) >= -1 / GRAIN)
    apart = len(board.keys() - chain(*joined))
    if apart > max(len(board) / 2, 1) and (
        len(set(chain(*pairs))) < len(board) / 2
        or _search(board, touching, BoxIndex(board.cells, _WIDE_GAP))[1] - pairs
    ):
        raise ConfigurationError(
            f"{apart:,} of the {len(board):,} polygons share no point with another, and the gap "
            "hides which are neighbours: close the gap, or pass a mapping as neighbors="
        )


def _check_overlaps(board: Outlines, contacts: _Contacts, pairs: set[_Pair]) -> None:
    """Only neighbours may overlap by more than `GAP`."""
    for cell, one in board.cells.items():
        for near in board.index.near(bounds(one.corners)):
            if cell < near and (cell, near) not in pairs:
                points, other = contacts.get((cell, near)), board.cells[near]
                if max(points.values()) > GAP if points else cross(one.corners, other.corners):
                    raise ConfigurationError(
                        f"polygons {one.key} and {other.key} cross each other: "
                        "trim the overlap, or pass a mapping as neighbors="
                    )
