"""The count of a position, read cell by cell."""

import math
from collections.abc import Callable, Iterable, Iterator
from operator import truediv
from typing import Self

from sweeplib._geometry._masks import members
from sweeplib.solver._budget import Budget
from sweeplib.solver._clues import Clues, Unsatisfiable, View
from sweeplib.solver._exact._combine_counts import LayoutCount

ROUNDING = 1e-9
"""The chances of suppositions come from logarithms, and are only this close."""


class Chances:
    def __init__(self, view: View, count: LayoutCount) -> None:
        self.view, self.count = view, count
        self._odds, self._loose_odds = list(count.odds()), count.loose_odds()
        self.loose_risk: float = truediv(*self._loose_odds)
        # Of the cells that touch a clue.
        self.risks = {cell: mined / of for cells, mined, of in self._odds for cell in cells}

    @classmethod
    def of(cls, view: View, budget: Budget) -> Self:
        with view.naming_contradictions():
            return cls(view, LayoutCount(view.clues(), view.unknown_count, view.mines_left, budget))

    def risk(self, cell: int) -> float:
        if self.view.unknown[cell]:
            return self.risks.get(cell, self.loose_risk)
        return float(self.view.known_mines[cell])

    def each_risk(self, cells: Iterable[int]) -> Iterator[float]:
        unknown, known_mines, get = self.view.unknown, self.view.known_mines, self.risks.get
        loose = self.loose_risk
        return iter([get(c, loose) if unknown[c] else known_mines[c] * 1.0 for c in cells])

    def in_doubt(self, cell: int) -> bool:
        return bool(self.view.unknown[cell]) and 0 < self.risks.get(cell, self.loose_risk) < 1

    def in_doubt_around(self, cell: int) -> frozenset[int]:
        return frozenset(filter(self.in_doubt, self.view.mesh.neighbors(cell)))

    def suppose(self, suppositions: Clues, budget: Budget) -> tuple[float, LayoutCount | None]:
        """Return the chance that some statements all hold, and the count if they do."""
        try:
            count = self.count.supposing(suppositions, budget)
        except Unsatisfiable:
            return 0.0, None
        return math.exp(count.log_layouts - self.count.log_layouts), count

    def loose(self) -> Iterator[int]:
        return (cell for cell in members(self.view.unknown) if cell not in self.risks)

    def safe(self) -> list[int]:
        """Return the unknown cells where no layout has a mine."""
        return self._where(lambda mined, of: mined == 0)

    def mines(self) -> list[int]:
        """Return the unknown cells where every layout has one."""
        return self._where(lambda mined, of: mined == of)

    def _where(self, holds: Callable[[int, int], bool]) -> list[int]:
        found = [cell for cells, mined, of in self._odds if holds(mined, of) for cell in cells]
        return [*found, *self.loose()] if holds(*self._loose_odds) else found
