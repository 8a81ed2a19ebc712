"""`ChordGraph`: the numbers that may be worth chording, and what a chord on each would touch.

A *lone* number touches no zero, so no opening opens it.
"""

from typing import NamedTuple

from sweeplib._board._minefield import MineMap
from sweeplib._geometry._mesh import MINED
from sweeplib.metrics._openings import find_openings


class Candidate(NamedTuple):
    mines: list[int]  # those that must be flagged first
    lone: list[int]  # the lone numbers that are open afterwards, its own cell included
    links: list[int]  # the openings and the other candidates that it touches


class ChordGraph:
    """Cells are flat indices, and an opening goes by the index of its first zero."""

    def __init__(self, mines: MineMap) -> None:
        self._mesh, numbers = mines.mesh, mines.numbers
        self._rivals: dict[int, list[int]] = {}
        self.size = mines.mesh.size
        self.openings: list[int] = []
        openings_at: dict[int, list[int]] = {
            cell: [] for cell in self._mesh.cells() if 0 < numbers[cell] < MINED
        }
        for zeros, edge in find_openings(mines):
            self.openings.append(zeros[0])
            for cell in edge:
                openings_at[cell].append(zeros[0])
        self.lone_count = sum(not openings for openings in openings_at.values())
        near = {
            cell: [other for other in self._mesh.neighbors(cell) if other in openings_at]
            for cell in openings_at
        }
        useful = {cell for cell in near if _may_pay(cell, near[cell], openings_at)}
        self.candidates = {
            cell: Candidate(
                mines=[other for other in self._mesh.neighbors(cell) if numbers[other] >= MINED],
                lone=[other for other in (cell, *near[cell]) if not openings_at[other]],
                links=[*openings_at[cell], *(other for other in near[cell] if other in useful)],
            )
            for cell in sorted(useful)
        }

    def rivals(self, cell: int) -> list[int]:
        """Return the candidates that share a mine or a lone number with this one."""
        if cell not in self._rivals:
            mines, lone, _ = self.candidates[cell]
            sharing = set(lone).union(*map(self._mesh.neighbors, mines + lone)) - {cell}
            self._rivals[cell] = sorted(filter(self.candidates.__contains__, sharing))
        return self._rivals[cell]


def _may_pay(cell: int, near: list[int], openings_at: dict[int, list[int]]) -> bool:
    """Say whether a chord can ever save a click. Dropping any other never lengthens a plan.

    The chord and the reveal of its cell cost two clicks. Together they spare at most one for each
    lone number in reach, and one for each opening that is beside the cell or a number near it.
    """
    own = set(openings_at[cell])
    lone = sum(not openings_at[other] for other in (cell, *near))
    # The openings at one number count once: they matter only if it is chorded, which joins them.
    others = {at[0] for other in near if (at := openings_at[other]) and own.isdisjoint(at)}
    return lone + len(own) + len(others) > 2
