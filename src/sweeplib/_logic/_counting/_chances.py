"""Each cell's chance of a mine, from the count of layouts."""

import math
from array import array
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from operator import truediv
from typing import Self

from sweeplib._geometry._masks import members
from sweeplib._logic._budget import DEFAULT_BUDGET, Budget
from sweeplib._logic._clues import Clue, Unsatisfiable
from sweeplib._logic._counting._combine_counts import LayoutCount
from sweeplib._logic._views import BaseView

ROUNDING = 1e-9
"""The error of `Chances.suppose`, which works with logarithms."""


class Chances:
    def __init__(
        self,
        view: BaseView,
        count: LayoutCount,
        budget_units: int = DEFAULT_BUDGET,
        given: tuple[Clue, ...] = (),
    ) -> None:
        self.view, self.count = view, count
        self.budget_units = budget_units  # the budget of each further question from a user
        self.given = given  # the clues that were counted besides those of the view
        self._odds, self._loose_odds = list(count.odds()), count.loose_odds()
        self.loose_risk: float = truediv(*self._loose_odds)
        # Only the cells that touch a clue; the other unknown ones are "loose".
        self.risks = {cell: mined / of for cells, mined, of in self._odds for cell in cells}

    @classmethod
    def of(cls, view: BaseView, budget: Budget, given: tuple[Clue, ...] = ()) -> Self:
        clues = view.clues()
        for key, (cells, mines) in enumerate(given, max(clues, default=0) + 1):
            known = sum(map(view.known_mines.__getitem__, cells))
            clues[key] = Clue(frozenset(filter(view.unknown.__getitem__, cells)), mines - known)
        mine_count = view.mines_left if view.has_total else None
        with view.naming_contradictions():
            count = LayoutCount(clues, view.unknown_count, mine_count, budget)
        return cls(view, count, budget.units, given)

    def risk(self, cell: int) -> float:
        if self.view.unknown[cell]:
            return self.risks.get(cell, self.loose_risk)
        return float(self.view.known_mines[cell])

    def exact_risk(self, cell: int) -> Fraction:
        if not self.view.unknown[cell]:
            return Fraction(self.view.known_mines[cell])
        return Fraction(*self._odds_by_cell.get(cell, self._loose_odds))

    @cached_property
    def _odds_by_cell(self) -> dict[int, tuple[int, int]]:
        return {cell: (mined, of) for cells, mined, of in self._odds for cell in cells}

    def least_risk(self) -> float:
        """Return the risk of the safest unknown cell."""
        has_loose = self.view.unknown_count > len(self.risks)
        return min([*self.risks.values(), self.loose_risk if has_loose else 1.0])

    def every_risk(self) -> "array[float]":
        """Return the risk at each flat index, which is 0 at open cells and holes."""
        zero, loose = (array("d", [risk]).tobytes() for risk in (0, self.loose_risk))
        risks = array("d", self.view.unknown.replace(b"\0", zero).replace(b"\1", loose))
        for cell in members(self.view.known_mines):
            risks[cell] = 1.0
        for cell, risk in self.risks.items():
            risks[cell] = risk
        return risks

    def share(self, suppositions: list[Clue], budget: Budget) -> Fraction:
        """Return the exact chance that some statements about unknown cells all hold."""
        try:
            return self.count.supposing(suppositions, budget).share_of(self.count)
        except Unsatisfiable:
            return Fraction(0)

    def risk_of_any(self, cells: Sequence[int], budget: Budget) -> Fraction:
        """Return the exact chance that some covered cells hold a mine between them."""
        if all(map(self.view.unknown.__getitem__, cells)):
            return 1 - self.share([Clue(frozenset(cells), 0)], budget)
        return Fraction(1)

    def numbers(self, cell: int, budget: Budget) -> dict[int, float]:
        """Return the exact chance of each number that a cell can show."""
        view, around = self.view, self.view.mesh.neighbors(cell)
        if view.known_mines[cell]:
            return {}
        unknown = frozenset(filter(view.unknown.__getitem__, around))
        known = sum(view.known_mines[neighbor] for neighbor in around)
        is_safe = Clue(frozenset([cell] if view.unknown[cell] else []), 0)
        shares = [self.share([is_safe, Clue(unknown, n)], budget) for n in range(len(unknown) + 1)]
        return {number: float(share) for number, share in enumerate(shares, known) if share}

    def in_doubt(self, cell: int) -> bool:
        return bool(self.view.unknown[cell]) and 0 < self.risks.get(cell, self.loose_risk) < 1

    def in_doubt_around(self, cell: int) -> frozenset[int]:
        return frozenset(filter(self.in_doubt, self.view.mesh.neighbors(cell)))

    def suppose(self, suppositions: list[Clue], budget: Budget) -> tuple[float, LayoutCount | None]:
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
