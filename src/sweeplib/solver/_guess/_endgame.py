"""Perfect play, found by playing out every layout. `win_chance` makes it public."""

import sys
from collections.abc import Generator
from fractions import Fraction
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from sweeplib._board._grid import Grid
from sweeplib._game._game import Game
from sweeplib._logic import DEFAULT_BUDGET, Budget, Chances, View
from sweeplib.solver._guess._list_layouts import Probe, list_layouts

_LAYOUTS_PER_UNIT = 4_000  # from here on, a set of layouts takes noticeable time and memory


class Breadth(NamedTuple):
    """How many of the safest cells a search tries."""

    at_first: int
    later: int


EVERY_CELL = Breadth(sys.maxsize, sys.maxsize)  # which makes the play perfect


class BestPlay(NamedTuple):
    wins: int
    layouts: int
    cell: int | None  # to open first, or None if no cell can tell the layouts apart


def win_chance(grid: Grid | Game, *, budget: int = DEFAULT_BUDGET) -> Fraction:
    """Return the exact chance that perfect play wins from here, without hitting a mine.

    Every layout that fits is taken as equally likely, so on an untouched board the first click
    can lose: of a game, only the grid is read. A won game gives 1 and a lost one 0. The work grows
    quickly with the number of layouts: the default budget suits a thousand or two.

    :raises ContradictionError: if no layout fits.
    :raises BudgetExceededError: if it takes more than ``budget`` units of work.
    """
    work, view = Budget(budget), View.of(grid.grid if isinstance(grid, Game) else grid)
    chances = Chances.of(view, work)
    if view.game_is_lost:
        return Fraction(0)
    wins, layouts, _ = best_play(chances, work, EVERY_CELL)
    return Fraction(wins, layouts)


def best_play(chances: Chances, budget: Budget, breadth: Breadth) -> BestPlay:
    every, probes = list_layouts(chances, budget)
    wins, cell = _Search(budget, every, breadth).run(probes)
    return BestPlay(wins, every.bit_count(), cell)


_Choice: TypeAlias = tuple[int, int | None]
_Step: TypeAlias = Generator["_Step", int, _Choice]
"""The search of one grid. It yields that of a later one, and is sent the wins there."""


class _Search:
    def __init__(self, budget: Budget, every: int, breadth: Breadth) -> None:
        self._budget, self._every, self._breadth = budget, every, breadth
        self._cost = 1 + every.bit_length() // _LAYOUTS_PER_UNIT
        self._exactly: dict[int, int] = {}  # the wins in a set of layouts
        self._at_most: dict[int, int] = {}

    def run(self, probes: list[Probe]) -> _Choice:
        """Keep a stack of our own, since a line of play can be as long as the board."""
        stack = [self._best(self._every, probes, 0)]
        wins = None
        while True:
            try:
                stack.append(next(stack[-1]) if wins is None else stack[-1].send(wins))
                wins = None
            except StopIteration as finished:
                stack.pop()
                wins, cell = finished.value
                if not stack:
                    return wins, cell

    def _best(self, layouts: int, probes: list[Probe], to_beat: int) -> _Step:
        """Find how many of these layouts can be won, and by which cell.

        If that is no more than `to_beat`, the answer is only an upper bound, itself no more.
        """
        self._budget.spend(8 + len(probes) * self._cost // 2)
        size, exactly, at_most = layouts.bit_count(), self._exactly, self._at_most
        ranked = [(safe, p) for p in probes if (safe := (p.safe_in & layouts).bit_count()) > 1]
        ranked.sort(key=itemgetter(0), reverse=True)
        later = [probe for safe, probe in ranked if safe < size]
        # Opening a safe cell can never hurt, so if one gives information, try no other move.
        if free_move := self._open_all(layouts, [probe for safe, probe in ranked if safe == size]):
            ranked = [(size, free_move)]
        most, choice = max(to_beat, 1), None  # where nothing can be learnt, one layout is won
        tries = self._breadth.at_first if layouts == self._every else self._breadth.later
        for upper_bound, probe in ranked:
            if upper_bound <= most or not tries:
                break
            self._budget.spend(3 * self._cost)
            outcomes = [part for outcome in probe.outcomes if (part := outcome & layouts)]
            if len(outcomes) < 2:
                continue
            tries -= 1
            unknown = []
            for outcome in outcomes:
                if (count := outcome.bit_count()) > 1:
                    if (bound := exactly.get(outcome)) is None:
                        unknown.append((bound := at_most.get(outcome, count), outcome))
                    upper_bound -= count - bound
            for bound, outcome in sorted(unknown, reverse=True):
                if upper_bound <= most:
                    break
                upper_bound -= bound
                upper_bound += yield self._best(outcome, later, most - upper_bound)
            if upper_bound > most:
                most, choice = upper_bound, probe.cell
        (exactly if most > to_beat or most == 1 else at_most)[layouts] = most
        return most, choice

    def _open_all(self, layouts: int, safe: list[Probe]) -> Probe | None:
        """Make one probe of all these safe cells, if they tell anything."""
        parts, first = [layouts], None
        for cell, _, outcomes in safe:
            self._budget.spend(len(parts) * self._cost)
            parts = [piece for part in parts for shown in outcomes if (piece := part & shown)]
            if first is None and len(parts) > 1:
                first = cell
        return None if first is None else Probe(first, layouts, parts)
