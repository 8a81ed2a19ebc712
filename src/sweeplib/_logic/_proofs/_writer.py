"""Turning what the search found into public steps, each with its reason and its words."""

from collections.abc import Iterable
from typing import NamedTuple

from sweeplib._geometry._position import Position
from sweeplib._logic._clues import NO_CELLS, TOTAL, Balanced, Clue, Inference, Refuted
from sweeplib._logic._difficulty import Difficulty, logic_of
from sweeplib._logic._proofs import _wording as words
from sweeplib._logic._proofs._records import Balance, Need, Step, Trial
from sweeplib._logic._views import BaseView


class Written(NamedTuple):
    step: Step
    argument: words.Argument  # its words, but for the conclusion
    clues: list[words.NamedNeed]
    found: Inference  # with the cells that the step settles


class StepWriter:
    """Writes steps in order. A need leaves out `mines`, and what the steps before it found.

    The search may have known more than that, so what a balance settles is worked out again.
    """

    def __init__(self, view: BaseView, mines: Iterable[int]) -> None:
        self._view, self._position = view, view.mesh.position
        self._safe: set[int] = set()
        self._mines = set(mines)

    def left_of(self, key: int) -> Clue:
        return self._view.stated(key).without(self._safe, self._mines)

    def write(self, found: Inference) -> Written:
        clues = {key: self.left_of(key) for key in sorted(found.keys, key=TOTAL.__eq__)}
        named = {key: self._named(key, clue) for key, clue in clues.items() if clue.cells}
        reason: Balance | Trial | None = None
        if isinstance(found, Balanced):
            sides = [[key for key in side if key in named] for side in (found.demand, found.room)]
            found = Balanced.of(sides[0], sides[1], clues.__getitem__)
            demand, room = ([named[key] for key in side] for side in sides)
            reason = Balance(tuple(n.need for n in demand), tuple(n.need for n in room))
            argument = words.by_balance(demand, room, self._positions(found.mines))
        elif isinstance(found, Refuted):
            reason, argument = self._trial(found, named.values())
        else:
            found = found._replace(mines=found.mines - self._mines)
            argument = words.by_count(list(named.values()))
        safe, mines = self._positions(found.safe), self._positions(found.mines)
        step = Step(
            safe=safe,
            mines=mines,
            clues=tuple(each.need.source for each in named.values()),
            difficulty=Difficulty.MINE_COUNT if TOTAL in named else logic_of(len(named)),
            reason=reason,
            _template=words.concluding(argument, words.finding(safe, mines)),
        )
        self._safe |= found.safe
        self._mines |= found.mines
        return Written(step, argument, list(named.values()), found)

    def _trial(
        self, found: Refuted, clues: Iterable[words.NamedNeed]
    ) -> tuple[Trial, words.Argument]:
        (cell,) = found.safe | found.mines
        (self._mines if found.safe else self._safe).add(cell)
        inside = [self.write(step) for step in found.steps]
        broken = self._named(found.broken, self.left_of(found.broken))
        consequences: list[words.Consequence] = []
        used = self._view.stated(found.broken).cells
        for _, argument, named, step in reversed(inside):
            safe, mines = self._positions(step.safe & used), self._positions(step.mines & used)
            told = words.Consequence(argument, named, safe, mines, isinstance(step, Refuted))
            consequences.insert(0, told)
            used = used.union(*(self._view.stated(key).cells for key in step.keys))
        supposed = NO_CELLS.union([cell], *(each.found.safe | each.found.mines for each in inside))
        self._safe -= supposed
        self._mines -= supposed
        steps = tuple(each.step for each in inside)
        trial = Trial(self._position(cell), bool(found.safe), steps, broken.need)
        return trial, words.by_trial(trial, consequences, broken, clues)

    def _named(self, key: int, clue: Clue) -> words.NamedNeed:
        view, stated = self._view, self._view.stated(key)
        source = view.count_at(key) or self._position(key)
        return words.NamedNeed(
            need=Need(source, self._positions(clue.cells), clue.mines),
            name=view.name(key),
            known_mines=self._positions(stated.cells & self._mines),
            is_total=key == TOTAL,
            unopened_word=view.unopened_word if clue == stated else None,
        )

    def _positions(self, cells: Iterable[int]) -> frozenset[Position]:
        return frozenset(map(self._position, cells))
