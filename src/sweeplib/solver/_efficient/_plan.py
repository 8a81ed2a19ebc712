"""A soft plan: for each cell, the chance that it will be chorded."""

from collections import defaultdict
from math import sqrt, tanh

from sweeplib._board._looks import OPEN
from sweeplib.solver._efficient._estimates import Estimates


class Plan:
    def __init__(self, board: Estimates) -> None:
        self.board = board
        self.chance: dict[int, float] = defaultdict(float)
        self.gain: dict[int, float] = {}
        self.missed = dict.fromkeys(board.worth, 1.0)
        self.missed_before = self.missed.copy()
        self._order = self._candidates()
        for rounds_left in 4, 3, 2, 1:
            for cell in self._order:
                self._revise(cell, rounds_left * board.weights.softness)

    def _candidates(self) -> dict[int, int]:
        board, keys = self.board, []
        for cell in board.area:
            around = board.covered[cell]
            worth = sum(map(board.worth.__getitem__, around))
            if worth > board.weights.least_worth:
                flags = sum(map(board.flag.__getitem__, around))
                keys.append(
                    (board.looks[cell] not in OPEN, board.risk[cell] > 0, flags - worth, cell)
                )
        return {key[-1]: rank for rank, key in enumerate(sorted(keys))}

    def _revise(self, cell: int, softness: float) -> None:
        board, weights, chance, order = self.board, self.board.weights, self.chance, self._order
        around, is_open = board.covered[cell], board.looks[cell] in OPEN
        later = [n for n in around if order.get(n, -1) > order[cell]]
        possible = 1 - board.risk[cell] - board.zero.get(cell, 0.0)
        before = 1 - chance[cell] * possible
        saved = sum(
            [(board.worth[n] * (1 - chance[n]) - board.flag[n]) * self.missed[n] for n in around]
        ) + sum([board.worth[n] * chance[n] * self.missed_before[n] for n in later])
        self.gain[cell] = gain = saved / before - 1
        doubt = sqrt(sum([board.risk[n] * (1 - board.risk[n]) for n in board.doubtful[cell]]))
        margin = weights.open_margin if is_open else weights.covered_margin
        most = weights.resolved if doubt and (is_open or board.risk[cell]) else 0.999
        blur = softness + weights.softness_per_doubt * doubt
        chance[cell] = most * (1 + tanh((gain - margin) / blur / 2)) / 2
        change = (1 - chance[cell] * possible) / before
        for n in around:
            self.missed[n] *= change
        for n in later:
            self.missed_before[n] *= change
