"""Fifty-fifties that no number can ever resolve.

Take two ways to put mines in a few cells, where every cell that would see the difference is a
mine. One of the two is lost whenever the guess is made, so making it now costs nothing, and
what it shows may save a guess elsewhere.
"""

from collections.abc import Iterator

from sweeplib._board._looks import MAX_NUMBER
from sweeplib.solver._budget import Budget
from sweeplib.solver._exact._chances import ROUNDING, Chances

_Side = frozenset[int]

_MOST_LOOKOUTS = 2  # more are hardly ever all mines


def unavoidable_guess(chances: Chances, budget: Budget) -> int | None:
    """Return a cell that holds a mine only as one side of such a fifty-fifty."""
    for one, other in _swaps(chances):
        lookouts = _lookouts(chances, one, other)
        if lookouts is None or len(lookouts) > _MOST_LOOKOUTS:
            continue
        mines = one | lookouts
        chance, _ = chances.suppose({-1: (mines, len(mines)), -2: (other, 0)}, budget)
        for cell in sorted(one | other):
            if chance > chances.risk(cell) * (1 - ROUNDING):
                return cell
    return None


def _swaps(chances: Chances) -> Iterator[tuple[_Side, _Side]]:
    """Yield neighbouring pairs, and the diagonals of 2×2 boxes, that touch a clue."""
    mesh, in_doubt = chances.view.mesh, chances.in_doubt
    corners = set()
    for cell in filter(in_doubt, chances.risks):
        for neighbor in mesh.neighbors(cell):
            if neighbor > cell and neighbor in chances.risks and in_doubt(neighbor):
                yield frozenset([cell]), frozenset([neighbor])
        corners |= {cell, cell - 1, cell - mesh.cols, cell - mesh.cols - 1}
    for corner in sorted(corners):
        one, other = (corner, corner + mesh.cols + 1), (corner + 1, corner + mesh.cols)
        if mesh.cols > 1 and corner >= 0 and one[1] < mesh.size and all(map(in_doubt, one + other)):
            yield frozenset(one), frozenset(other)


def _lookouts(chances: Chances, one: _Side, other: _Side) -> frozenset[int] | None:
    """Return the unknown cells that would see a difference, or `None` if an open one does."""
    view = chances.view
    difference: dict[int, int] = {}
    for side, sign in (one, 1), (other, -1):
        for cell in side:
            for neighbor in view.mesh.neighbors(cell):
                difference[neighbor] = difference.get(neighbor, 0) + sign
    seeing = {cell for cell, seen in difference.items() if seen} - one - other
    if any(view.looks[cell] <= MAX_NUMBER for cell in seeing):
        return None
    return frozenset(filter(chances.in_doubt, seeing))
