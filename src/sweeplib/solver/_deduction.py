"""Quick deductions: what one clue settles, and what two that overlap do.

`Deducer` takes any fixed set of clues, and yields steps that a hint can put in words. For a
board whose numbers appear as it is played, see `LogicPlayer`.
"""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from sweeplib.solver._budget import Budget
from sweeplib.solver._clues import Clue, Clues, Unsatisfiable

_NONE: frozenset[int] = frozenset()


class Step(NamedTuple):
    """One deduction. In one from two clues, `other` puts mines among the `shared` cells."""

    clue: int
    safe: frozenset[int]
    mines: frozenset[int]
    other: int | None = None
    shared: frozenset[int] = _NONE
    shared_mines: int = 0


def fills(giver: Clue, taker: Clue) -> bool:
    """Say whether `giver` must put all the mines of `taker` in the cells that they share.

    If so, the rest of the taker's cells are safe, and the rest of the giver's are mines.
    """
    return giver.mines - taker.mines == len(giver.cells - taker.cells)


def clues_by_cell(clues: Clues) -> dict[int, list[int]]:
    touching: dict[int, list[int]] = {}
    for key, (cells, _) in clues.items():
        for cell in cells:
            if cell in touching:
                touching[cell].append(key)
            else:
                touching[cell] = [key]
    return touching


def independent_parts(clues: Clues) -> Iterator[Clues]:
    """Split clues into the sets that shared cells link together."""
    touching, left = clues_by_cell(clues), dict(clues)
    for first in clues:
        part, reached = {}, [first]
        for key in reached:
            if key in left:
                part[key] = left.pop(key)
                reached += [other for cell in part[key].cells for other in touching.pop(cell, ())]
        if part:
            yield part


class Deducer:
    """Moves settled cells out of `clues`, into `safe` and `mines`."""

    def __init__(self, clues: Clues) -> None:
        self.clues = dict(clues)
        self.safe: set[int] = set()
        self.mines: set[int] = set()
        self._settling = deque(key for key, (cells, n) in clues.items() if not 0 < n < len(cells))
        self._touching: dict[int, list[int]] = {}
        self._uncompared = dict.fromkeys(reversed(clues))

    def settle(self) -> "Deducer":
        """Take every step that one clue allows."""
        deque(self.single_steps(), maxlen=0)
        return self

    def single_steps(self) -> Iterator[Step]:
        while self._settling:
            key = self._settling.popleft()
            if key in self.clues:
                cells, mines = self.clues[key]
                if mines not in (0, len(cells)):
                    raise Unsatisfiable(key)
                step = Step(key, _NONE, cells) if mines else Step(key, cells, _NONE)
                self._take(step)
                del self.clues[key]
                if cells:
                    yield step

    def steps(self, budget: Budget | None = None) -> Iterator[Step]:
        """Take and yield every step, turning to two clues only when one settles nothing.

        Only clues that are known to be few may go without a budget.
        """
        yield from self.single_steps()
        while self._uncompared:
            key, _ = self._uncompared.popitem()
            if key in self.clues and (step := self._pair_step(key, budget)):
                self._uncompared[key] = None
                self._take(step)
                yield step
                yield from self.single_steps()

    def _pair_step(self, key: int, budget: Budget | None) -> Step | None:
        clues = self.clues
        partners = {other for cell in clues[key].cells for other in self._clues_on(cell)}
        if budget:
            budget.spend_on_comparing(len(clues[key].cells), len(partners))
        for partner in partners:
            if partner in clues and clues[partner].cells != clues[key].cells:
                for giver, taker in (key, partner), (partner, key):
                    if fills(clues[giver], clues[taker]):
                        (given, _), (taken, mines) = clues[giver], clues[taker]
                        return Step(
                            taker, taken - given, given - taken, giver, given & taken, mines
                        )
        return None

    def _take(self, step: Step) -> None:
        self.safe |= step.safe
        self.mines |= step.mines
        settled = step.safe | step.mines
        for key in {key for cell in settled for key in self._clues_on(cell)}:
            if key in self.clues:
                cells, mines = self.clues[key]
                cells, mines = cells - settled, mines - len(cells & step.mines)
                self.clues[key] = Clue(cells, mines)
                self._uncompared[key] = None
                if not 0 < mines < len(cells):
                    self._settling.append(key)

    def _clues_on(self, cell: int) -> list[int]:
        if not self._touching:  # often nothing settles, and this is never needed
            self._touching = clues_by_cell(self.clues)
        return self._touching[cell]
