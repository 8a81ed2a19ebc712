"""Quick deductions: what one clue settles, and what two that overlap do.

`Deducer` takes any fixed set of clues, and yields steps that a hint can put in words. For a
board whose numbers appear as it is played, see `LogicPlayer`.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from sweeplib._logic._budget import Budget
from sweeplib._logic._clues import Clue, Clues, Unsatisfiable

_NONE: frozenset[int] = frozenset()
_LARGE_CLUE = 24  # cells; a row of a puzzle overlaps many clues, and changes with each of them
_CELLS_COPIED_PER_UNIT = 50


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
    return giver.mines - taker.mines == len(giver.cells) - len(giver.cells & taker.cells)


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


def nearest_first(
    start: Iterable[int],
    clues_on: Callable[[int], list[int]],
    cells_of: Callable[[int], frozenset[int]],
) -> Iterator[int]:
    """Yield the clues that are linked to some cells through shared cells."""
    cells, seen = list(start), set()
    for reached in cells:
        for key in clues_on(reached):
            if key not in seen:
                seen.add(key)
                cells += sorted(cells_of(key))
                yield key


class Deducer:
    """Moves settled cells out of `clues`, into `safe` and `mines`."""

    def __init__(self, clues: Clues) -> None:
        self.clues = dict(clues)
        self.safe: set[int] = set()
        self.mines: set[int] = set()
        self.changed: set[int] = set()  # the clues that have lost cells; a caller may clear it
        self._settling = deque(key for key, (cells, n) in clues.items() if not 0 < n < len(cells))
        self._touching: dict[int, list[int]] = {}
        self._uncompared = dict.fromkeys(reversed(clues))
        self._postponed: dict[int, None] = {}  # large clues, to compare when no other is waiting

    def settle(self) -> "Deducer":
        """Take every step that one clue allows."""
        deque(self.single_steps(), maxlen=0)
        return self

    def settle_by_pairs(self, budget: Budget) -> None:
        """Take every step that one clue or two allow."""
        deque(self.steps(budget), maxlen=0)

    def single_steps(self, budget: Budget | None = None) -> Iterator[Step]:
        while self._settling:
            key = self._settling.popleft()
            if key in self.clues:
                cells, mines = self.clues[key]
                if mines not in (0, len(cells)):
                    raise Unsatisfiable(key)
                step = Step(key, _NONE, cells) if mines else Step(key, cells, _NONE)
                self.take(step.safe, step.mines, budget)
                del self.clues[key]
                if cells:
                    yield step

    def steps(self, budget: Budget | None = None) -> Iterator[Step]:
        """Take and yield every step, turning to two clues only when one settles nothing.

        Only clues that are known to be few may go without a budget.
        """
        yield from self.single_steps(budget)
        while waiting := self._uncompared or self._postponed:
            key, _ = waiting.popitem()
            if key not in self.clues:
                continue
            if waiting is self._uncompared and len(self.clues[key].cells) > _LARGE_CLUE:
                self._postponed[key] = None
            elif step := self._pair_step(key, budget):
                self._uncompared[key] = None
                self.take(step.safe, step.mines, budget)
                yield step
                yield from self.single_steps(budget)

    def take(self, safe: frozenset[int], mines: frozenset[int], budget: Budget | None) -> None:
        """Record what some cells are, and take them out of their clues."""
        self.safe |= safe
        self.mines |= mines
        settled = safe | mines
        for key in {key for cell in settled for key in self._clues_on(cell)}:
            if key in self.clues:
                cells, needs = self.clues[key]
                if budget and len(cells) > _CELLS_COPIED_PER_UNIT:
                    budget.spend(len(cells) // _CELLS_COPIED_PER_UNIT)
                cells, needs = cells - settled, needs - len(cells & mines)
                self.clues[key] = Clue(cells, needs)
                self._uncompared[key] = None
                self.changed.add(key)
                if not 0 < needs < len(cells):
                    self._settling.append(key)

    def linked_to(self, cells: Iterable[int]) -> Iterator[int]:
        """Yield the clues that are linked to some unsettled cells, the nearest first."""
        return nearest_first(cells, self._clues_on, lambda key: self.clues[key].cells)

    def patch_around(self, key: int, size: int) -> Clues:
        """Return up to so many linked clues, adding each time the one with the fewest new cells.

        That keeps a patch narrow, even where a clue is a whole row and links to all the others.
        """
        patch: Clues = {}
        covered: set[int] = set()
        new_cells = {key: 0}  # for each clue that could come next
        while new_cells and len(patch) < size:
            key = min(new_cells, key=new_cells.__getitem__)
            patch[key] = self.clues[key]
            for cell in sorted(patch[key].cells - covered):
                covered.add(cell)
                for other in self._clues_on(cell):
                    new_cells[other] = new_cells.get(other, len(self.clues[other].cells)) - 1
            del new_cells[key]
        return patch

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

    def _clues_on(self, cell: int) -> list[int]:
        if not self._touching:  # often nothing settles, and this is never needed
            self._touching = clues_by_cell(self.clues)
        return self._touching.get(cell, [])
