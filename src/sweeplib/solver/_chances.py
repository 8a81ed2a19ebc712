"""The census of a position, read cell by cell."""

from collections.abc import Iterator
from typing import Self

from sweeplib._geometry._masks import members
from sweeplib.solver._census import Census, Odds
from sweeplib.solver._constraints import Unsatisfiable, View
from sweeplib.solver._errors import Budget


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
        try:
            return cls(view, Census(view.clues(), view.unknown_count, view.mines_left, budget))
        except Unsatisfiable as failure:
            raise view.contradiction(failure) from None

    def risk(self, cell: int) -> float:
        if self.view.unknown[cell]:
            return self.risks.get(cell, self.loose_risk)
        return float(self.view.known_mines[cell])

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
