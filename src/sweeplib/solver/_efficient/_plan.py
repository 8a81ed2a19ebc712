"""A plan of chords, in which each has a chance of being played instead of a yes or no.

Chords compete for the cells that they open and share the flags that they need, so the gain of
one depends on all the others. Each in turn is priced against the rest, and its chance is moved
to match. A few rounds of that settle them. (This is a mean-field approximation.)
"""

from collections import defaultdict
from math import tanh

from sweeplib.solver._efficient._estimates import Estimates

_ROUNDS = 4
_ALMOST_CERTAIN = 0.999  # below 1, so that a chord can be divided out of a product


class Plan:
    def __init__(self, board: Estimates) -> None:
        self._board = board
        self.gain: dict[int, float] = {}  # the clicks that a chord on each cell would save
        self._chance: dict[int, float] = defaultdict(float)  # that a cell is chorded, if a number
        # The chance that no chord reaches a covered cell, and that no earlier chord does.
        self._missed: dict[int, float] = defaultdict(lambda: 1.0)
        self._missed_so_far = self._missed.copy()
        # Chords have an order, or two covered cells could each count on the other to open it.
        order = sorted(filter(self._may_pay, board.area), key=self._priority)
        turns = {cell: turn for turn, cell in enumerate(order)}
        later = {c: [n for n in board.covered[c] if turns.get(n, -1) > turns[c]] for c in order}
        errors = {cell: board.gain_error(cell) for cell in order}
        for cell in order * _ROUNDS:
            self._revise(cell, later[cell], errors[cell])

    def needs_click(self, cell: int) -> float:
        """Return the chance that no chord opens a cell in time, so that it must be revealed."""
        chorded = self._chance[cell]
        return chorded * self._missed_so_far[cell] + (1 - chorded) * self._missed[cell]

    def _may_pay(self, cell: int) -> bool:
        board = self._board
        most_saved = sum([board.bbbv[n] for n in board.covered[cell]])
        return board.risk[cell] < 1 and round(most_saved, 9) > 1

    def _priority(self, cell: int) -> tuple[bool, bool, float, int]:
        """Put open cells first, then safe ones, and of each kind the best chord first."""
        board = self._board
        cost = sum([board.flag_cost[n] - board.bbbv[n] for n in board.covered[cell]])
        return not board.is_open(cell), board.risk[cell] > 0, round(cost, 9), cell

    def _revise(self, cell: int, later: list[int], error: float) -> None:
        """`later` has the neighbours whose own chords come after this one."""
        board, chance, missed = self._board, self._chance, self._missed
        around, bbbv, flag_cost = board.covered[cell], board.bbbv, board.flag_cost
        is_number = 1 - board.risk[cell] - board.zero_chance[cell]
        unplayed = 1 - chance[cell] * is_number
        saved = 0.0
        for n in around:  # neither the cell nor the flag counts if another chord has it too
            saved += (bbbv[n] * (1 - chance[n]) - flag_cost[n]) * missed[n]
        for n in later:  # a cell that is itself chorded must be open by its turn
            saved += bbbv[n] * chance[n] * self._missed_so_far[n]
        self.gain[cell] = gain = saved / unplayed - 1  # the products include this chord: undo that
        # The chance that the true gain is positive follows a logistic curve.
        chance[cell] = _ALMOST_CERTAIN * (1 + tanh(gain / error / 2)) / 2
        change = (1 - chance[cell] * is_number) / unplayed
        for n in around:
            missed[n] *= change
        for n in later:
            self._missed_so_far[n] *= change
