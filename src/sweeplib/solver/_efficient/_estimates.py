"""Estimates of what a covered cell will cost, in place of the layout that `click_plan` sees."""

from math import prod, sqrt

from sweeplib._board._looks import FLAGGED, MARKABLE, OPEN
from sweeplib._logic import Chances
from sweeplib.solver._efficient._weights import Weights

_MOST_SAFE_CELLS = 100  # more can wait, so that a plan takes no longer on a huge board


class Estimates:
    """Reads the board around the safe cells, as only moves there can be played next."""

    def __init__(self, chances: Chances, weights: Weights) -> None:
        self.weights, self.looks, self.risk = weights, chances.view.looks, chances.every_risk()
        self._neighbors, self._proved = chances.view.mesh.neighbors, set(chances.safe())
        self.safe = sorted(self._proved)[:_MOST_SAFE_CELLS]
        self.area = set(self.safe).union(*map(self._neighbors, self.safe))  # where to plan chords
        self.covered: dict[int, list[int]] = {}  # each cell's covered neighbours
        self.in_doubt: dict[int, list[int]] = {}  # those that are neither surely safe nor mines
        targets = self._read_around(self.area).union(self.safe)
        nearby = targets | self._read_around(targets - self.area) | self.area
        self.zero_chance = {cell: self._zero_chance(cell) for cell in nearby}
        for clue in filter(self.is_open, self.area):
            # A clue has a mine among its cells in doubt, so a cell beside them all is no zero.
            if beside := [{cell, *self.covered[cell]} for cell in self.in_doubt[clue]]:
                self.zero_chance.update(dict.fromkeys(set.intersection(*beside), 0.0))
        self.bbbv = {cell: self._bbbv(cell) for cell in targets}
        self.flag_cost = {cell: self._flag_cost(cell) for cell in targets}

    def is_open(self, cell: int) -> bool:
        return self.looks[cell] in OPEN

    def gain_error(self, cell: int) -> float:
        """Return how far off a chord's gain may be: the more, the less sure its mines are."""
        deviation = sqrt(sum([self.risk[n] * (1 - self.risk[n]) for n in self.in_doubt[cell]]))
        return self.weights.gain_error + self.weights.gain_error_per_mine * deviation

    def _read_around(self, cells: set[int]) -> set[int]:
        looks, risk, proved = self.looks, self.risk, self._proved
        for cell in cells:
            self.covered[cell] = around = [n for n in self._neighbors(cell) if looks[n] in MARKABLE]
            self.in_doubt[cell] = [n for n in around if risk[n] < 1 and n not in proved]
        return {n for cell in cells for n in self.covered[cell]}

    def _zero_chance(self, cell: int) -> float:
        if self.is_open(cell) or self.risk[cell] == 1:
            return 0.0
        return (1 - self.risk[cell]) * prod([1 - self.risk[n] for n in self._neighbors(cell)])

    def _flag_cost(self, cell: int) -> float:
        """Return the clicks that flagging a covered cell adds to a chord beside it."""
        if self.risk[cell] == 1:
            return float(self.looks[cell] != FLAGGED)
        return self.weights.doubtful_flag * self.risk[cell]

    def _bbbv(self, cell: int) -> float:
        """Return a covered cell's expected share of the 3BV: what opening it by a chord saves.

        A number counts only if no zero is beside it, or a flood would open it for nothing.
        Nearby zeros come together, so the likeliest stands for all, and they share one click.
        """
        own, nearby = self.zero_chance[cell], [self.zero_chance[n] for n in self.covered[cell]]
        lone_number = max(1 - self.risk[cell] - max([own, *nearby]), 0)
        return lone_number + own / (1 + sum(nearby))
