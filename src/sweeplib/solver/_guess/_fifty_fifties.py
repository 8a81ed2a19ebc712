"""Fifty-fifties that no number can ever resolve.

Take two ways to put mines in a few cells, where every cell that would see the difference is a
mine. One of the two is lost whenever the guess is made, so making it now costs nothing, and
what it shows may save a guess elsewhere. Where that is only likely, it costs less than it seems.
"""

import math
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple, TypeAlias

from sweeplib._board._looks import OPEN
from sweeplib._logic import ROUNDING, Budget, Chances, Clue

_Swap: TypeAlias = tuple[frozenset[int], frozenset[int]]

_NEGLIGIBLE = 0.002  # a rough chance below which a fifty-fifty is not worth a count


class FiftyFifty(NamedTuple):
    cells: frozenset[int]
    resolvers: frozenset[int]  # the cells in doubt that would resolve it, unless all are mines
    chance: float  # that they are, and that one given side holds the mines


def fifty_fifties(chances: Chances, budget: Budget) -> Iterator[FiftyFifty]:
    """Yield those that there may be at the clues."""
    swaps = [*_pairs(chances), *_chains(chances), *_boxes(chances)]
    for one, other in {one | other: (one, other) for one, other in swaps}.values():
        budget.spend(10)
        resolvers = _resolvers(chances, one, other)
        if resolvers is None or math.prod(map(chances.risk, [min(one), *resolvers])) < _NEGLIGIBLE:
            continue
        mines = one | resolvers
        chance, _ = chances.suppose([Clue(mines, len(mines)), Clue(other, 0)], budget)
        yield FiftyFifty(one | other, resolvers, chance)


def unavoidable_guess(chances: Chances, fifty_fifty: FiftyFifty) -> int | None:
    """Return a cell that holds a mine only as one side of this fifty-fifty."""
    cell = min(sorted(fifty_fifty.cells), key=chances.risk)
    return cell if fifty_fifty.chance > chances.risk(cell) * (1 - ROUNDING) else None


def _pairs(chances: Chances) -> Iterator[_Swap]:
    """Yield the neighbours that touch the same clues."""
    for part in chances.count.parts:
        for cells, _ in part.groups:
            for cell, other in combinations(cells, 2):
                if other - cell in chances.view.mesh.steps[cell] and chances.in_doubt(cell):
                    yield frozenset([cell]), frozenset([other])


def _chains(chances: Chances) -> Iterator[_Swap]:
    """Yield the alternate cells of each chain of clues that say "one of these two"."""
    links: dict[int, list[int]] = {}
    for part in chances.count.parts:
        for cells, mines in part.clues.values():
            if (len(cells), mines) == (2, 1) and chances.in_doubt(min(cells)):
                for cell in cells:
                    links.setdefault(cell, []).extend(cells - {cell})
    for first in sorted(links):
        sides: tuple[set[int], set[int]] = set(), set()
        reached = [(first, 0)]
        for cell, side in reached:
            if cell in links:
                sides[side].add(cell)
                reached += [(linked, 1 - side) for linked in links.pop(cell)]
        if len(sides[0]) == len(sides[1]) > 0:
            yield frozenset(sides[0]), frozenset(sides[1])


def _boxes(chances: Chances) -> Iterator[_Swap]:
    """Yield the diagonals of each 2×2 box that has two cells or more at the clues."""
    mesh, cols = chances.view.mesh, chances.view.mesh.cols
    at_clues = {cell for cell, risk in chances.risks.items() if 0 < risk < 1}
    corners = {cell - up for cell in at_clues if cell + 1 in at_clues for up in (0, cols)}
    corners |= {cell - left for cell in at_clues if cell + cols in at_clues for left in (0, 1)}
    for corner in sorted(corners):
        one, other = (corner, corner + cols + 1), (corner + 1, corner + cols)
        on_board = cols > 1 and corner >= 0 and one[1] < mesh.size
        if on_board and all(map(chances.in_doubt, one + other)):
            yield frozenset(one), frozenset(other)


def _resolvers(
    chances: Chances, one: frozenset[int], other: frozenset[int]
) -> frozenset[int] | None:
    """Return the unknown cells that would see a difference, or `None` if an open one does."""
    view = chances.view
    difference: dict[int, int] = {}
    for side, sign in (one, 1), (other, -1):
        for cell in side:
            for neighbor in view.mesh.neighbors(cell):
                difference[neighbor] = difference.get(neighbor, 0) + sign
    seeing = {cell for cell, seen in difference.items() if seen} - one - other
    if any(view.looks[cell] in OPEN for cell in seeing):
        return None
    return frozenset(filter(chances.in_doubt, seeing))
