"""Playing a known layout by logic alone, to see how far that goes.

Knowing the mines only makes the bookkeeping quick: a cell is settled just when a player
could settle it from the numbers in sight.
"""

from collections.abc import Iterable

from sweeplib._geometry._masks import members, pack, unpack
from sweeplib._geometry._mesh import Mesh
from sweeplib.solver._budget import Budget
from sweeplib.solver._clues import Clue, Clues
from sweeplib.solver._exact._combine_counts import LayoutCount
from sweeplib.solver._exact._count_parts import count_parts, safe_groups
from sweeplib.solver._no_guess._difficulty import Difficulty


class LogicPlayer:
    """Starts with the `given` cells known, open if they are safe, and follows single clues."""

    def __init__(self, mesh: Mesh, mines: bytearray, given: Iterable[int], budget: Budget) -> None:
        self.mesh, self.mines, self._budget = mesh, mines, budget
        self._safe_count = mesh.cell_count - mines.count(1)
        self.unknown = bytearray(mesh.present)
        self._is_open = bytearray(mesh.size)
        packed = pack(mines)
        # Around each cell, how many unknown cells are mines, and how many are safe.
        self._mines_near = list(unpack(mesh.count_neighbors(packed), mesh.size))
        self._safe_near = list(unpack(mesh.count_neighbors(mesh.packed_cells ^ packed), mesh.size))
        self._frontier: list[int] = []  # open cells that were in doubt when last looked at
        self._compared: dict[int, tuple[frozenset[int], int, int]] = {}  # cells, mines, safe
        self._compared_on: dict[int, list[int]] = {}
        self._settle(given)

    def frontier(self) -> list[int]:
        mines_near, is_open = self._mines_near, self._is_open
        self._frontier = [at for at in self._frontier if mines_near[at] and is_open[at]]
        return self._frontier

    def has_found_every_mine(self) -> bool:
        return not self._unknown_mines()

    def grade(self, limit: Difficulty = Difficulty.MINE_COUNT) -> Difficulty:
        """Return the weakest logic that clears the board, or `GUESS` if `limit` does not.

        To know more never hinders any logic, so each carries on where the weaker one stopped.
        """
        tried = (logic for logic in Difficulty if logic <= limit)
        return next(filter(self.clears_by, tried), Difficulty.GUESS)

    def clears_by(self, logic: Difficulty) -> bool:
        """Go as far as some logic leads, and say whether that opens every safe cell."""
        while logic is not Difficulty.ONE_CLUE:
            while cells := self._from_two_clues():
                self._settle(cells)
                self._budget.spend(len(self.frontier()) // 100)
            if logic is Difficulty.TWO_CLUES or self._is_clear():
                break
            if not (safe := self._from_counting(logic)):
                break
            self._settle(safe)
        return self._is_clear()

    def is_loose(self, cell: int) -> bool:
        """Say whether a cell is unknown and touches no clue."""
        return bool(self.unknown[cell]) and not any(
            map(self._is_open.__getitem__, self.mesh.neighbors(cell))
        )

    def move_mine(self, source: int, target: int) -> None:
        """Play on as if it had always been so, though earlier deductions may no longer hold."""
        reopened = [] if self.unknown[source] else [source]
        for cell, change in (source, -1), (target, 1):
            self.mines[cell] += change
            self._is_open[cell] = 0
            if self.unknown[cell]:
                for at in self.mesh.neighbors(cell):
                    self._mines_near[at] += change
                    self._safe_near[at] -= change
        for cell in reopened:
            self.unknown[cell] = 1
            for at in self.mesh.neighbors(cell):
                self._safe_near[at] += 1
        for at in self.mesh.neighbors(source) + self.mesh.neighbors(target):
            if self._is_open[at] and not (self._mines_near[at] and self._safe_near[at]):
                reopened += self._clue(at)[0]
        self._settle(reopened)

    def _is_clear(self) -> bool:
        return self._is_open.count(1) == self._safe_count

    def _unknown_mines(self) -> int:
        return self.unknown.count(1) - (self._safe_count - self._is_open.count(1))

    def _settle(self, cells: Iterable[int]) -> None:
        """Open or flag these cells, and all that single clues then give away."""
        steps, mines, unknown, is_open = self.mesh.steps, self.mines, self.unknown, self._is_open
        mines_near, safe_near = self._mines_near, self._safe_near
        settled_clues: list[int] = []
        around, at = cells, 0
        while True:
            for step in around:
                if not unknown[at + step]:
                    continue
                cell = at + step
                unknown[cell] = 0
                if mines[cell]:
                    alike, unlike = mines_near, safe_near
                else:
                    alike, unlike = safe_near, mines_near
                    is_open[cell] = 1
                    if mines_near[cell] and safe_near[cell]:
                        self._frontier.append(cell)
                    else:
                        settled_clues.append(cell)
                for onward in steps[cell]:
                    near = cell + onward
                    alike[near] = left = alike[near] - 1
                    if not left and is_open[near] and unlike[near]:
                        settled_clues.append(near)
            while settled_clues:
                at = settled_clues.pop()
                if mines_near[at] or safe_near[at]:
                    around = steps[at]
                    break
            else:
                return

    def _from_two_clues(self) -> frozenset[int]:
        """Compare each clue that has changed with those that have not. The newest come first."""
        compared, compared_on = self._compared, self._compared_on
        mines_near, safe_near = self._mines_near, self._safe_near
        for at in reversed(self._frontier):
            mines, safe = mines_near[at], safe_near[at]
            if not (mines and self._is_open[at]):
                continue
            if (last := compared.get(at)) and last[1] == mines and last[2] == safe:
                continue
            cells, _ = self._clue(at)
            partners = {other for cell in cells for other in compared_on.get(cell, ())}
            self._budget.spend_on_comparing(len(cells), len(partners))
            for other in partners:
                their_cells, their_mines, their_safe = compared[other]
                # If one's mines and the other's safe cells just fill what they share, the
                # rest of the one is safe and the rest of the other is mines.
                shared = len(cells & their_cells)
                if (
                    (shared == mines + their_safe or shared == their_mines + safe)
                    and their_mines == mines_near[other]
                    and their_safe == safe_near[other]
                    and cells != their_cells
                ):
                    return cells ^ their_cells
            if not last:
                for cell in cells:
                    compared_on.setdefault(cell, []).append(at)
            compared[at] = cells, mines, safe
        return frozenset()

    def _from_counting(self, logic: Difficulty) -> list[int]:
        """Return the cells that an exact count shows to be safe."""
        if logic is Difficulty.MINE_COUNT and self.has_found_every_mine():
            return list(members(self.unknown))
        clues: Clues = {at: self._clue(at) for at in self.frontier()}
        parts = count_parts(clues, self._budget)
        safe = [cell for cells in safe_groups(parts) for cell in cells]
        if safe or logic is not Difficulty.MINE_COUNT:
            return safe
        count = LayoutCount({}, self.unknown.count(1), self._unknown_mines(), self._budget, parts)
        safe = [cell for cells, mined, _ in count.odds() if not mined for cell in cells]
        if not count.loose_odds()[0]:
            safe += filter(self.is_loose, members(self.unknown))
        return safe

    def _clue(self, at: int) -> Clue:
        unknown = self.unknown
        cells = frozenset([at + step for step in self.mesh.steps[at] if unknown[at + step]])
        return cells, self._mines_near[at]
