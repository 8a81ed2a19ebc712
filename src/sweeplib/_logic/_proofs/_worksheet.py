"""The steps of a puzzle, each by the weakest logic that settles a cell."""

from collections.abc import Callable, Iterator

from sweeplib._board._looks import IS_EXPOSED
from sweeplib._geometry._masks import Bytes, members
from sweeplib._logic._budget import Budget
from sweeplib._logic._climb import climb
from sweeplib._logic._clues import NO_CELLS, TOTAL, Counted, Inference, Unsatisfiable
from sweeplib._logic._counting._chances import Chances
from sweeplib._logic._deduction import Deducer
from sweeplib._logic._difficulty import Difficulty
from sweeplib._logic._patches import Patching
from sweeplib._logic._proofs._reasons import easiest_reason
from sweeplib._logic._proofs._records import Step
from sweeplib._logic._proofs._writer import StepWriter
from sweeplib._logic._puzzle_view import PuzzleView

# A puzzle's clues force nearly every cell, so small patches show which are easy to prove.
_PATCHING = Patching((4, 7, 10, 14, 20, 30), budget_share=0.5)


class Worksheet:
    def __init__(self, view: PuzzleView, budget: Budget) -> None:
        found = frozenset(members(view.looks.translate(IS_EXPOSED)))
        self._view, self._budget, self._reason_budget = view, budget, Budget(budget.units)
        self._deducer, self._writer = Deducer(view.stated_clues), StepWriter(view, found)
        self._deducer.take(NO_CELLS, found, None)
        # A mine too many for a clue is the usual mistake. No step may be built on that one.
        for key, clue in self._deducer.clues.items():
            if clue.is_broken:
                raise Unsatisfiable(key)
        if not len(found) <= view.mine_count <= view.unopened_count:
            raise Unsatisfiable

    def steps(self, count_all: Callable[[], Chances]) -> Iterator[Step]:
        by_total = count_all if self._view.has_total else None
        for found in climb(
            self._deducer, self._budget, _PATCHING, count_all=by_total, shorten=self._shorten
        ):
            yield self._writer.write(found).step

    def last_step(self, solution: Bytes, grade: Difficulty) -> Step:
        """Settle all that is left at once."""
        left, keys = self._writer.left_of(TOTAL).cells, [*self._view.stated_clues]
        mines = frozenset(filter(solution.__getitem__, left))
        total = [TOTAL] if grade is Difficulty.MINE_COUNT else []
        return self._writer.write(Counted(left - mines, mines, (*keys, *total))).step

    def _shorten(self, counted: Counted) -> Inference:
        clues = {key: self._writer.left_of(key) for key in counted.keys}
        return easiest_reason(counted, clues, counted.safe | counted.mines, self._reason_budget)
