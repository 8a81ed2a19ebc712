"""Quick deductions: what one clue settles, and what two that overlap do.

`Deducer` takes any fixed set of clues, and yields each step with its reason. For a
board whose numbers appear as it is played, see `LogicPlayer`.
"""

from collections import deque
from collections.abc import Iterable, Iterator

from sweeplib._logic._budget import Budget
from sweeplib._logic._clues import NO_CELLS, Balanced, Clue, Clues, Unsatisfiable

_LARGE_CLUE = 24  # cells; a row of a puzzle overlaps many clues, and changes with each of them
_CELLS_COPIED_PER_UNIT = 50


def fills(giver: Clue, taker: Clue) -> bool:
    """Say whether `giver` must put all the mines of `taker` in the cells that they share.

    If so, the rest of the taker's cells are safe, and the rest of the giver's are mines.
    """
    return giver.mines - taker.mines == len(giver.cells) - len(giver.cells & taker.cells)


def clues_by_cell(clues: Clues) -> dict[int, list[int]]:
    touching: dict[int, list[int]] = {}
    for key, (cells, _) in clues.items():
        for cell in cells:
            touching.setdefault(cell, []).append(key)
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

    def __init__(self, clues: Clues, touching: dict[int, list[int]] | None = None) -> None:
        self.clues = dict(clues)
        self.safe: set[int] = set()
        self.mines: set[int] = set()
        self.changed: set[int] = set()  # the clues that have lost cells; a caller may clear it
        self._settling = deque(key for key, (cells, n) in clues.items() if not 0 < n < len(cells))
        self._touching = touching or {}  # the keys of the clues on each cell
        self._uncompared = dict.fromkeys(reversed(clues))
        self._postponed: dict[int, None] = {}  # large clues, to compare when no other is waiting

    def branch(self) -> "Deducer":
        """Return a copy to try a supposition on. It looks only at the clues that then change."""
        self._touching = self._touching or clues_by_cell(self.clues)
        branch = Deducer({}, self._touching)
        branch.clues.update(self.clues)
        return branch

    def settle(self) -> "Deducer":
        """Take every step that one clue allows."""
        deque(self.single_steps(), maxlen=0)
        return self

    def single_steps(self, budget: Budget | None = None) -> Iterator[Balanced]:
        for step in self.single_options():
            self.take(step.safe, step.mines, budget)
            yield step

    def steps(self, budget: Budget) -> Iterator[Balanced]:
        """Take and yield every step, turning to two clues only when one settles nothing."""
        yield from self.single_steps(budget)
        while waiting := self._uncompared or self._postponed:
            key, _ = waiting.popitem()
            if key not in self.clues:
                continue
            if waiting is self._uncompared and len(self.clues[key].cells) > _LARGE_CLUE:
                self._postponed[key] = None
            elif step := next(self._pair_steps(key, budget), None):
                self._uncompared[key] = None
                self.take(step.safe, step.mines, budget)
                yield step
                yield from self.single_steps(budget)

    def single_options(self) -> Iterator[Balanced]:
        """Yield the steps of one clue that are new since the last call, but take none."""
        while self._settling:
            if (key := self._settling.popleft()) not in self.clues:
                continue
            cells, mines = self.clues[key]
            if mines not in (0, len(cells)):
                raise Unsatisfiable(key)
            if not cells:
                del self.clues[key]
            elif mines:
                yield Balanced(NO_CELLS, cells, (key,))
            else:
                yield Balanced(cells, NO_CELLS, (), (key,))

    def pair_options(self, budget: Budget) -> Iterator[Balanced]:
        """Yield the steps of two clues that are new since the last call, but take none."""
        while self._uncompared:
            if (key := self._uncompared.popitem()[0]) in self.clues:
                yield from self._pair_steps(key, budget)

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
                if not cells and not needs:
                    del self.clues[key]
                    continue
                self.clues[key] = Clue(cells, needs)
                self._uncompared[key] = None
                self.changed.add(key)
                if not 0 < needs < len(cells):
                    self._settling.append(key)

    def linked_to(self, cells: Iterable[int]) -> Iterator[int]:
        """Yield the clues that are linked to some unsettled cells, the nearest first."""
        queue, seen = list(cells), set()
        for reached in queue:
            for key in self._clues_on(reached):
                if key not in seen:
                    seen.add(key)
                    queue += sorted(self.clues[key].cells)
                    yield key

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

    def _pair_steps(self, key: int, budget: Budget) -> Iterator[Balanced]:
        clues = self.clues
        partners = {other for cell in clues[key].cells for other in self._clues_on(cell)}
        budget.spend_on_comparing(len(clues[key].cells), len(partners))
        for partner in partners:
            if clues[partner].cells != clues[key].cells:
                for giver, taker in (key, partner), (partner, key):
                    if fills(clues[giver], clues[taker]) and clues[taker].mines:
                        given, taken = clues[giver].cells, clues[taker].cells
                        yield Balanced(taken - given, given - taken, (giver,), (taker,))

    def _clues_on(self, cell: int) -> list[int]:
        if not self._touching:  # often nothing settles, and this is never needed
            self._touching = clues_by_cell(self.clues)
        return self._touching.get(cell, [])
