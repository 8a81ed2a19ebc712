"""The guess that wins most often, found by playing out every layout of a small endgame.

A set of layouts is an integer, with one bit for each.
"""

from typing import NamedTuple

from sweeplib._geometry._masks import members
from sweeplib.solver._budget import Budget
from sweeplib.solver._exact._chances import Chances
from sweeplib.solver._exact._count_parts import each_layout
from sweeplib.solver._exact._plan_counts import plan


class _Probe(NamedTuple):
    cell: int
    safe_in: int
    outcomes: list[int]  # `safe_in`, split by the number that the cell shows


def best_endgame_guess(chances: Chances, budget: Budget) -> int | None:
    """Return the best cell to open, or `None` if no cell can tell the layouts apart."""
    view = chances.view
    cells = frozenset(members(view.unknown))
    ((_, stages),) = plan({**view.clues(), -1: (cells, view.mines_left)})
    mined_in = dict.fromkeys(sorted(cells), 0)
    bit = 1
    for mines in each_layout(stages, budget):
        for cell in mines:
            mined_in[cell] |= bit
        bit <<= 1
    every = bit - 1
    probes = []
    for cell, mined in mined_in.items():
        around = [mined_in[n] for n in view.mesh.neighbors(cell) if n in cells]
        probes.append(_Probe(cell, every ^ mined, _split_by_count(every ^ mined, around)))
    return _Search(budget).best(every, probes)[1]


def _split_by_count(layouts: int, neighbors_mined_in: list[int]) -> list[int]:
    by_count = [layouts]
    for mined in neighbors_mined_in:
        pairs = zip([*by_count, 0], [0, *by_count], strict=True)
        by_count = [same & ~mined | one_fewer & mined for same, one_fewer in pairs]
    return [outcome for outcome in by_count if outcome]


class _Search:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._wins_in: dict[int, int] = {}

    def best(self, layouts: int, probes: list[_Probe]) -> tuple[int, int | None]:
        """Return how many of these layouts perfect play wins, and its first cell.

        Each level of recursion opens a cell, so the depth is at most the number of cells.
        """
        self._budget.spend(len(probes) + 4)
        telling = []
        for probe in probes:
            if safe := probe.safe_in & layouts:
                outcomes = [part for outcome in probe.outcomes if (part := outcome & layouts)]
                if len(outcomes) > 1:
                    telling.append(_Probe(probe.cell, safe, outcomes))
        telling.sort(key=lambda probe: -probe.safe_in.bit_count())
        most, choice = 1, None  # where nothing can be learnt, one layout is won
        for cell, safe, outcomes in telling:
            hope = safe.bit_count()
            if hope <= most:
                break
            for outcome in outcomes:
                hope -= outcome.bit_count() - self._wins(outcome, telling)
                if hope <= most:
                    break
            else:
                most, choice = hope, cell
            if safe == layouts:
                break  # what is learnt for nothing cannot hurt
        return most, choice

    def _wins(self, layouts: int, probes: list[_Probe]) -> int:
        if not layouts & layouts - 1:
            return 1
        if layouts not in self._wins_in:
            self._wins_in[layouts] = self.best(layouts, probes)[0]
        return self._wins_in[layouts]
