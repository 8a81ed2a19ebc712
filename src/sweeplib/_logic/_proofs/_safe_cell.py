"""The easiest proof that some cell of a game is safe.

Until a cell is safe, every step finds only mines. Flags never enter the search, so they cannot
change how hard the proof is. They only spare the player the steps that find flagged mines.
"""

from collections.abc import Callable, Iterator, Set
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from sweeplib._board._looks import EXPOSED, FLAGGED
from sweeplib._geometry._masks import members, selector
from sweeplib._logic._budget import Budget
from sweeplib._logic._climb import climb
from sweeplib._logic._clues import NO_CELLS, TOTAL, Balanced, Counted, Inference, Unsatisfiable
from sweeplib._logic._counting._chances import Chances
from sweeplib._logic._deduction import Deducer
from sweeplib._logic._difficulty import Difficulty
from sweeplib._logic._errors import BudgetExceededError
from sweeplib._logic._patches import LARGE_PART, Patching
from sweeplib._logic._proofs._derivation import Derivation
from sweeplib._logic._proofs._reasons import easiest_reason
from sweeplib._logic._views import View

_IS_MARKED = selector({FLAGGED, EXPOSED})
_PATCHING = Patching((10,), in_parts_over=LARGE_PART)
_MOST_COMPARED = 100  # of the easy steps that prove a cell safe
_MOST_TRACED = 100  # cells, to compare two proofs; all of a long chain would be quadratic


class Proof(NamedTuple):
    difficulty: Difficulty
    steps: list[Inference]  # the last proves some cells safe
    granted: Set[int]  # the mines that take no step: exposed, or flagged and proved
    clues: list[int]  # the numbers that prove it with no help from flags


class _Ending(NamedTuple):
    step: Inference
    premises: frozenset[int]


class SafeCellSearch:
    def __init__(self, view: View, budget: Budget) -> None:
        self._view, self._budget, self._deducer = view, budget, Deducer(view.clues())
        self._found = Derivation(view.stated, NO_CELLS, set(members(view.known_mines)))
        self._marked = frozenset(members(view.looks.translate(_IS_MARKED)))

    def find(self, count_all: Callable[[], Chances]) -> Proof | None:
        """Return `None` if no cell can be proved safe."""
        # The view has found every mine that one clue can, so this takes a single round.
        if ending := self._shortest(map(self._ending, self._deducer.single_options())):
            return self._proof(Difficulty.ONE_CLUE, ending)
        if ending := self._shortest(self._endings_by_pairs()):
            return self._proof(Difficulty.TWO_CLUES, ending)
        return self._by_counting(count_all)

    def _ending(self, step: Inference) -> _Ending:
        return _Ending(step, self._found.premises(step))

    def _endings_by_pairs(self) -> Iterator[_Ending]:
        """Take the mines of all the steps in a round at once, so that short chains come first."""
        deducer = self._deducer
        while True:
            finding_mines = []
            for step in chain(deducer.single_options(), deducer.pair_options(self._budget)):
                ending = self._ending(step)
                if step.safe:
                    yield ending
                if step.mines:
                    finding_mines.append(ending)
            if not finding_mines:
                return
            finding_mines.sort(key=lambda each: (self._length(each), -len(each.step.mines)))
            for each, premises in finding_mines:
                self._found.add(each._replace(safe=NO_CELLS), premises)
                deducer.take(NO_CELLS, each.mines - deducer.mines, self._budget)

    def _shortest(self, endings: Iterator[_Ending]) -> _Ending | None:
        seen = list(islice(endings, 1))
        with suppress(BudgetExceededError):  # one is enough
            seen.extend(islice(endings, _MOST_COMPARED))
        return min(seen, key=self._length, default=None)

    def _length(self, ending: _Ending) -> tuple[int, int]:
        steps, roots = self._found.trace(ending.premises, self._marked, _MOST_TRACED)
        return len(steps) + len(roots), sum(len(step.keys) for step in [*steps, ending.step])

    def _by_counting(self, count_all: Callable[[], Chances]) -> Proof | None:
        """Whatever counts it takes to find a safe cell, they become one step."""
        found, by_pairs = self._found, frozenset(self._found.mines)
        steps = climb(self._deducer, self._budget, _PATCHING, count_all=count_all)
        for step, premises in map(self._ending, steps):
            if step.safe:
                break
            found.add(step, premises)
        else:
            return None
        keys = {key for each in [*found.trace(premises, by_pairs).steps, step] for key in each.keys}
        if TOTAL not in keys:  # or else a flag could hide that the proof needs the total
            found.add(step._replace(safe=NO_CELLS), premises)
        known = by_pairs | self._marked & found.mines
        counted = Counted(
            step.safe, frozenset(found.mines | step.mines) - known, tuple(sorted(keys))
        )
        clues = {key: self._view.stated(key).without(NO_CELLS, known) for key in counted.keys}
        last = easiest_reason(counted, clues, step.safe, Budget(self._budget.units))
        if last is counted:
            last = counted._replace(mines=step.mines - known)
        cells = NO_CELLS.union(*(self._view.stated(key).cells for key in last.keys))
        logic = Difficulty.MINE_COUNT if TOTAL in keys else Difficulty.MANY_CLUES
        return self._proof(logic, _Ending(last, cells & known))

    def _proof(self, difficulty: Difficulty, ending: _Ending) -> Proof:
        view, (last, premises) = self._view, ending
        if clash := last.safe & self._found.mines:
            raise Unsatisfiable(min(clash))
        granted = self._marked & (self._found.mines | last.mines)
        shown = self._found.trace(premises, granted)
        steps = [*self._from_full_clues(shown.roots), *shown.steps, last]
        # `clues` must also prove the flagged mines.
        unaided = self._found.trace(premises)
        roots = {cell for cell in unaided.roots if view.looks[cell] != EXPOSED}
        more = self._from_full_clues(roots.difference(*(step.mines for step in steps[:-1])))
        keys = {key for step in [*steps, *unaided.steps, *more] for key in step.keys}
        return Proof(difficulty, steps, granted, sorted(keys - {TOTAL}))

    def _from_full_clues(self, mines: set[int]) -> list[Inference]:
        """Return few steps for some of the mines that the view found."""
        view, left = self._view, set(mines)
        steps: list[Inference] = []
        for mine in sorted(mines):
            if mine in left:
                clues = {key: view.stated(key).cells for key in view.full_clues_on(mine)}
                key = max(clues, key=lambda key: (len(clues[key] & left), -len(clues[key])))
                steps.append(Balanced(NO_CELLS, clues[key], demand=(key,)))
                left -= clues[key]
        return steps
