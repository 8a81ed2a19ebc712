"""Playing a known layout by logic alone, to see how far that goes.

Knowing the mines only makes the bookkeeping quick: a cell is settled just when a player
could settle it from the numbers in sight.
"""

from collections.abc import Iterable

from sweeplib._board._minefield import Minefield, mine_map
from sweeplib._geometry._masks import members, pack, unpack
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._position import PositionLike
from sweeplib.solver._budget import DEFAULT_BUDGET, Budget
from sweeplib.solver._clues import Clue, Clues
from sweeplib.solver._exact._combine_counts import LayoutCount
from sweeplib.solver._exact._count_parts import count_parts, safe_groups


class LogicPlayer:
    def __init__(self, mesh: Mesh, mines: bytearray, start: int) -> None:
        self.mesh, self.mines = mesh, mines
        self.unknown = bytearray(mesh.present)
        self._is_open = bytearray(mesh.size)
        packed = pack(mines)
        # Around each cell, how many unknown cells are mines, and how many are safe.
        self._mines_near = list(unpack(mesh.count_neighbors(packed), mesh.size))
        self._safe_near = list(unpack(mesh.count_neighbors(mesh.packed_cells ^ packed), mesh.size))
        self._frontier: list[int] = []  # open cells that were in doubt when last looked at
        self._compared: dict[int, tuple[frozenset[int], int, int]] = {}  # cells, mines, safe
        self._compared_on: dict[int, list[int]] = {}
        self._settle([start])

    def _unknown_mines(self) -> int:
        return (pack(self.unknown) & pack(self.mines)).bit_count()

    def frontier(self) -> list[int]:
        mines_near, is_open = self._mines_near, self._is_open
        self._frontier = [at for at in self._frontier if mines_near[at] and is_open[at]]
        return self._frontier

    def advance(self) -> bool:
        """Go as far as one clue and two clues lead, and say whether that clears the board."""
        while cells := self._from_two_clues():
            self._settle(cells)
            self.frontier()
        # With only mines left, or none, the mine count does the rest.
        return self._unknown_mines() in (0, self.unknown.count(1))

    def advance_by_counting(self, budget: Budget) -> bool:
        """Open what an exact count shows to be safe, and say whether anything was."""
        clues: Clues = {at: self._clue(at) for at in self.frontier()}
        parts = count_parts(clues, budget)
        safe = [cell for cells in safe_groups(parts) for cell in cells]
        if not safe:
            count = LayoutCount({}, self.unknown.count(1), self._unknown_mines(), budget, parts)
            safe = [cell for cells, mined, _ in count.odds() if not mined for cell in cells]
            if not count.loose_odds()[0]:
                safe += filter(self.is_loose, members(self.unknown))
        self._settle(safe)
        return bool(safe)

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
            for other in {other for cell in cells for other in compared_on.get(cell, ())}:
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

    def _clue(self, at: int) -> Clue:
        unknown = self.unknown
        cells = frozenset([at + step for step in self.mesh.steps[at] if unknown[at + step]])
        return cells, self._mines_near[at]


def clears(mesh: Mesh, mines: bytearray, start: int, budget: Budget) -> bool:
    player = LogicPlayer(mesh, mines, start)
    while not player.advance():
        if not player.advance_by_counting(budget):
            return False
    return True


def is_solvable(minefield: Minefield, start: PositionLike, *, budget: int = DEFAULT_BUDGET) -> bool:
    """Say whether logic alone, the mine count included, clears a layout from ``start``.

    :raises BudgetExceededError: if it takes more than ``budget`` units of work.
    """
    work, mines = Budget(budget), mine_map(minefield)
    if minefield.is_mine(start):
        return False
    return clears(mines.mesh, bytearray(mines.mask), mines.mesh.index(start), work)
