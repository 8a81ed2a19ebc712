"""The census of a position, read cell by cell."""

import math
from collections.abc import Iterator
from typing import Self

from sweeplib._geometry._masks import members
from sweeplib.solver._census import Census, Odds
from sweeplib.solver._constraints import Clues, Unsatisfiable, View
from sweeplib.solver._errors import Budget

ROUNDING = 1e-9
"""The chances of suppositions come from logarithms, and are only this close."""


class Chances:
    def __init__(self, view: View, census: Census) -> None:
        self.view, self.census = view, census
        self._odds, self._loose_odds = list(census.odds()), census.loose_odds()
        self.loose_risk = self._loose_odds.mined / self._loose_odds.of
        self.risks: dict[int, float] = {}  # of the cells that touch a clue
        for cells, mined, of in self._odds:
            self.risks.update(dict.fromkeys(cells, mined / of))

    @classmethod
    def of(cls, view: View, budget: Budget) -> Self:
        with view.naming_contradictions():
            return cls(view, Census(view.clues(), view.unknown_count, view.mines_left, budget))

    def risk(self, cell: int) -> float:
        if self.view.unknown[cell]:
            return self.risks.get(cell, self.loose_risk)
        return float(self.view.known_mines[cell])

    def in_doubt(self, cell: int) -> bool:
        return bool(self.view.unknown[cell]) and 0 < self.risks.get(cell, self.loose_risk) < 1

    def suppose(self, suppositions: Clues, budget: Budget) -> tuple[float, Census | None]:
        """Return the chance that some statements all hold, and the census if they do."""
        try:
            census = self.census.supposing(suppositions, budget)
        except Unsatisfiable:
            return 0.0, None
        return math.exp(census.log_layouts - self.census.log_layouts), census

    def loose(self) -> Iterator[int]:
        return (cell for cell in members(self.view.unknown) if cell not in self.risks)

    def safe(self) -> list[int]:
        """Return the unknown cells where no layout has a mine."""
        return [cell for odds in self._all_odds() if not odds.mined for cell in self._cells(odds)]

    def mines(self) -> list[int]:
        """Return the unknown cells where every layout has one."""
        certain = (odds for odds in self._all_odds() if odds.mined == odds.of)
        return [cell for odds in certain for cell in self._cells(odds)]

    def _all_odds(self) -> list[Odds]:
        return [*self._odds, self._loose_odds]

    def _cells(self, odds: Odds) -> list[int]:
        return odds.cells or list(self.loose())
