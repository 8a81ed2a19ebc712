"""Dropping numbers from a layout that shows them all, for as long as some logic still solves it."""

import random
from collections.abc import Iterator, Set

from sweeplib._board._looks import all_covered
from sweeplib._geometry._mesh import Mesh
from sweeplib._logic import Budget, Clue, Clues, Deducer, Difficulty, LayoutCount, climb, simplify


class Draft:
    """A puzzle in the making. `logic` must solve it while every safe cell shows its number."""

    def __init__(self, mesh: Mesh, mines: bytearray, logic: Difficulty, budget: Budget) -> None:
        self._mesh, self._logic, self._budget = mesh, logic, budget
        self._mines = frozenset(cell for cell in mesh.cells() if mines[cell])
        self._unknown = set(self._mines)
        self._clues = {at: self._clue(at, self._unknown) for at in mesh.cells() if not mines[at]}

    def thinned(self, rng: random.Random) -> bytearray:
        """Return its looks, with no number to spare.

        One pass is enough: with fewer numbers left, one that was needed is needed all the more.
        """
        clues, unknown = self._clues, self._unknown
        for cell in rng.sample(list(clues), len(clues)):
            before = {at: clues[at] for at in [cell, *self._mesh.neighbors(cell)] if at in clues}
            unknown.add(cell)
            clues.update({at: Clue(cells | {cell}, mines) for at, (cells, mines) in before.items()})
            if not self._can_spare(cell, told=clues.pop(cell).cells):
                unknown.remove(cell)
                clues.update(before)
        looks = all_covered(self._mesh)
        for at, clue in clues.items():
            looks[at] = clue.mines
        return looks

    def _can_spare(self, dropped: int, told: Set[int]) -> bool:
        """Look at ever larger areas around a dropped number. A small one mostly decides it.

        :param told: the cells that the number told about: its own, and its unknown neighbours.
        """
        clues = self._clues
        for area in self._areas_around(dropped):
            # If the area's own numbers settle all those cells, the puzzle has lost nothing.
            if self._settles(told, {at: clues[at] for at in area if at in clues}):
                return True
            # If the area is stuck even with everything outside it known, so is the puzzle.
            inside = area & self._unknown
            numbers = {at for cell in inside for at in self._mesh.neighbors(cell) if at in clues}
            if not self._solves(inside, {at: self._clue(at, inside) for at in numbers}):
                return False
        if self._logic is Difficulty.MINE_COUNT:
            return self._solves(self._unknown, clues)
        return self._settles(told, clues)

    def _areas_around(self, centre: int) -> Iterator[set[int]]:
        """Yield the cells within 2, 4, 8... steps, while they are under a third of the board."""
        area, edge, radius = {centre}, {centre}, 0
        while edge and 3 * len(area) < self._mesh.cell_count:
            if radius > 1 and radius.bit_count() == 1:
                yield area
            edge = {near for cell in edge for near in self._mesh.neighbors(cell)} - area
            area, radius = area | edge, radius + 1

    def _clue(self, at: int, unknown: Set[int]) -> Clue:
        cells = frozenset([cell for cell in self._mesh.neighbors(at) if cell in unknown])
        return Clue(cells, len(cells & self._mines))

    def _solves(self, cells: Set[int], clues: Clues) -> bool:
        """Say whether the logic settles the only cells that are unknown."""
        if self._logic is not Difficulty.MINE_COUNT:
            return self._settles(cells, clues)
        simplify(deducer := self._deducer(clues), self._budget)
        rest = cells - deducer.safe - deducer.mines
        count = LayoutCount(deducer.clues, len(rest), len(rest & self._mines), self._budget)
        return count.is_one_layout()

    def _settles(self, cells: Set[int], clues: Clues) -> bool:
        """Say whether the logic settles some cells without the total. It stops once it has."""
        left = set(cells)
        for step in climb(self._deducer(clues), self._budget, up_to=self._logic):
            left.difference_update(step.safe, step.mines)
            if not left:
                break
        return not left

    def _deducer(self, clues: Clues) -> Deducer:
        self._budget.spend(30 + sum(10 + 2 * len(clue.cells) for clue in clues.values()))
        return Deducer(clues)
