"""What each covered cell near the safe ones is likely to cost, in clicks."""

from collections.abc import Iterable
from math import prod

from sweeplib._board._looks import FLAGGED, MARKABLE
from sweeplib.solver._efficient._weights import Weights
from sweeplib.solver._exact._chances import Chances


class Estimates:
    """Only cells within three steps of a safe one are read, since no others sway the next move."""

    def __init__(self, chances: Chances, weights: Weights) -> None:
        self.weights, self.looks = weights, chances.view.looks
        self._steps, self.risk = chances.view.mesh.steps, chances.every_risk()
        self.safe = sorted(chances.safe())
        self.covered: dict[int, list[int]] = {}
        self.doubtful: dict[int, list[int]] = {}
        steps, risk = self._steps, self.risk
        self.area = {cell + step for cell in self.safe for step in (0, *steps[cell])}
        self.area = {cell for cell in self.area if risk[cell] < 1}
        targets = self._read(self.area).union(c for c in self.area if self.looks[c] in MARKABLE)
        hidden = {cell for cell in targets if risk[cell] < 1}
        outer = self._read(hidden) | hidden
        self.zero = {cell: self._zero(cell) for cell in outer}
        for at in self.area:
            if self.looks[at] not in MARKABLE and (cells := self.doubtful[at]):
                for cell in set.intersection(*({n, *self.covered[n]} for n in cells)):
                    self.zero[cell] = 0.0
        self.worth = {cell: self._worth(cell) for cell in targets}
        self.flag = {cell: self._flag(cell) for cell in targets}

    def _read(self, cells: Iterable[int]) -> set[int]:
        looks, risk, found = self.looks, self.risk, set()
        for cell in cells:
            if cell not in self.covered:
                around = [cell + s for s in self._steps[cell] if looks[cell + s] in MARKABLE]
                self.covered[cell] = around
                self.doubtful[cell] = [n for n in around if 0 < risk[n] < 1]
            found.update(self.covered[cell])
        return found

    def _zero(self, cell: int) -> float:
        risk = self.risk
        return (1 - risk[cell]) * prod([1 - risk[cell + step] for step in self._steps[cell]])

    def _worth(self, cell: int) -> float:
        risk, own, weights = self.risk[cell], self.zero.get(cell, 0.0), self.weights
        if risk == 1:
            return 0.0
        zeros = [self.zero[n] for n in self.covered[cell]]
        alone = max(1 - risk - max([own, *zeros]), 0)
        share = weights.opening * own / (1 + weights.opening_shared * sum(zeros))
        return (alone + share) * (weights.doubtful_worth if risk else 1)

    def _flag(self, cell: int) -> float:
        if (risk := self.risk[cell]) < 1:
            return risk * self.weights.doubtful_flag
        return float(self.looks[cell] != FLAGGED)
