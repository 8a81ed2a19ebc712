"""Deducing cells while a board opens, at a cost that follows what opened, not the board's size."""

from collections.abc import Callable, Iterable

from sweeplib._board._looks import IS_EXPOSED, IS_OPEN
from sweeplib._geometry._masks import Bytes, members, pack, unpack
from sweeplib._geometry._mesh import Mesh
from sweeplib._logic._budget import Budget
from sweeplib._logic._clues import Clue, Clues
from sweeplib._logic._counting._combine_counts import LayoutCount
from sweeplib._logic._counting._count_parts import count_parts
from sweeplib._logic._deduction import fills
from sweeplib._logic._difficulty import Difficulty


class LogicPlayer:
    """Keeps track of what the numbers prove. It never sees the mines.

    It calls `open_cell` on each cell that it proves safe. That returns the cell's number, or
    `None` if the cell stays closed. What a single clue proves is always followed up at once.
    """

    def __init__(self, mesh: Mesh, mine_count: int, open_cell: Callable[[int], int | None]) -> None:
        self.mesh, self._open_cell = mesh, open_cell
        self.unknown = bytearray(mesh.present)
        self.is_open = bytearray(mesh.size)
        self.mines_left, self.safe_left = mine_count, mesh.cell_count - mine_count  # unknown ones
        # For an open cell: how many of its unknown neighbours are mines, and how many are safe.
        # For a closed cell they count down from 0, and its number is added when it opens.
        self._mines_near, self._safe_near = [0] * mesh.size, [0] * mesh.size
        self._decided: list[int] = []  # open cells whose unknown neighbours are all of one kind
        self._frontier: list[int] = []  # the other open cells; some may have been decided since
        # Clues that have changed since they were last compared in pairs, and last counted.
        self._uncompared: dict[int, None] = {}
        self._uncounted: set[int] = set()
        self._compared: Clues = {}
        self._compared_on: dict[int, dict[int, None]] = {}  # the compared clues on each cell

    def learn(self, safe: Iterable[int] = (), mines: Iterable[int] = ()) -> None:
        """Take in cells that are known by other means, or that have been opened since."""
        self._settle(mines, are_mines=True)
        for cell in safe:
            if not (self.unknown[cell] or self.is_open[cell]):
                # It was proved safe while closed. Forget that, so that `_settle` reads its number.
                self.unknown[cell] = 1
                self.safe_left += 1
                for near in self.mesh.neighbors(cell):
                    self._safe_near[near] += 1
            self._settle([cell], are_mines=False)

    def read(self, looks: Bytes) -> None:
        """Take in the open cells and exposed mines of a whole board."""
        size = self.mesh.size
        newly_open = pack(looks.translate(IS_OPEN)) & ~pack(self.is_open)
        exposed = pack(looks.translate(IS_EXPOSED)) & pack(self.unknown)
        self.learn(members(unpack(newly_open, size)), members(unpack(exposed, size)))

    def deduce(self, logic: Difficulty, budget: Budget) -> bool:
        """Settle some more cells, by the weakest logic up to `logic` that can. Say if any did."""
        if logic is Difficulty.ONE_CLUE or not self.safe_left:
            return False
        if self._compare_pairs(budget):
            return True
        if logic is Difficulty.TWO_CLUES:
            return False
        use_total = logic is Difficulty.MINE_COUNT
        safe = self._count_changed_parts(budget) or (self._count_all(budget) if use_total else [])
        self._settle(safe, are_mines=False)
        return bool(safe)

    def frontier(self) -> list[int]:
        """Return the open cells that touch an unknown one."""
        mines_near, is_open = self._mines_near, self.is_open
        self._frontier = [at for at in self._frontier if mines_near[at] and is_open[at]]
        return self._frontier

    def is_loose(self, cell: int) -> bool:
        """Say whether a cell is unknown and touches no clue."""
        return bool(self.unknown[cell]) and not any(
            map(self.is_open.__getitem__, self.mesh.neighbors(cell))
        )

    def _settle(self, cells: Iterable[int], *, are_mines: bool) -> None:
        """Record that some cells are mines or are safe, and all that single clues then prove."""
        steps, unknown, is_open = self.mesh.steps, self.unknown, self.is_open
        mines_near, safe_near = self._mines_near, self._safe_near
        decided, frontier, open_cell = self._decided, self._frontier, self._open_cell
        uncompared, compared_on = self._uncompared, self._compared_on
        offsets, origin = cells, 0  # adding these up saves a list for each clue
        while True:
            alike, unlike = (mines_near, safe_near) if are_mines else (safe_near, mines_near)
            for offset in offsets:
                if not unknown[origin + offset]:
                    continue
                cell = origin + offset
                unknown[cell], around = 0, steps[cell]
                for step in around:
                    near = cell + step
                    alike[near] = left = alike[near] - 1
                    if not left and is_open[near] and unlike[near]:
                        decided.append(near)
                if cell in compared_on:
                    uncompared.update(compared_on.pop(cell))
                if are_mines:
                    self.mines_left -= 1
                    continue
                self.safe_left -= 1
                if (number := open_cell(cell)) is not None:
                    is_open[cell] = 1
                    mines_near[cell] = mines = mines_near[cell] + number
                    safe_near[cell] = safe = safe_near[cell] + len(around) - number
                    if mines and safe:
                        frontier.append(cell)
                        uncompared[cell] = None
                    elif mines or safe:
                        decided.append(cell)
            while decided:
                origin = decided.pop()
                if mines_near[origin] or safe_near[origin]:
                    offsets, are_mines = steps[origin], mines_near[origin] > 0
                    break
            else:
                return

    def _compare_pairs(self, budget: Budget) -> bool:
        """Compare each changed clue with the unchanged ones, until a pair proves some cell."""
        uncompared, compared, compared_on = self._uncompared, self._compared, self._compared_on
        mines_near, is_open = self._mines_near, self.is_open
        while uncompared:
            at, _ = uncompared.popitem()
            if not (mines_near[at] and is_open[at]):
                continue
            clue = self._clue(at)
            partners = {other for cell in clue.cells for other in compared_on.get(cell, ())}
            budget.spend_on_comparing(len(clue.cells), len(partners))
            for other in partners:
                if other == at or other in uncompared or not (mines_near[other] and is_open[other]):
                    continue
                theirs = compared[other]
                # Only the clue with more mines, or as many in fewer cells, can fill the other.
                lead = clue.mines - theirs.mines or len(theirs.cells) - len(clue.cells)
                giver, taker = (clue, theirs) if lead > 0 else (theirs, clue)
                if fills(giver, taker) and giver != taker:
                    uncompared[at] = None
                    self._settle(giver.cells - taker.cells, are_mines=True)
                    self._settle(taker.cells - giver.cells, are_mines=False)
                    return True
            if at not in compared:
                for cell in clue.cells:
                    compared_on.setdefault(cell, {})[at] = None
            compared[at] = clue
            self._uncounted.add(at)
        return False

    def _count_changed_parts(self, budget: Budget) -> list[int]:
        """Return the cells that a count proves safe. An unchanged part has nothing new to give."""
        clues: Clues = {}
        reached, self._uncounted = sorted(self._uncounted), set()
        for at in reached:
            if at not in clues and self._mines_near[at] and self.is_open[at]:
                clues[at] = self._compared[at]
                reached += [other for cell in clues[at].cells for other in self._compared_on[cell]]
        groups = [group for part in count_parts(clues, budget) for group in part.groups]
        return [cell for cells, mines in groups if not any(mines) for cell in cells]

    def _count_all(self, budget: Budget) -> list[int]:
        """Return the cells that the numbers and the total of mines together prove safe."""
        clues = {at: self._compared[at] for at in self.frontier()}
        count = LayoutCount(clues, self.mines_left + self.safe_left, self.mines_left, budget)
        safe = [cell for cells, mined, _ in count.odds() if not mined for cell in cells]
        if not count.loose_odds()[0]:
            safe += filter(self.is_loose, members(self.unknown))
        return safe

    def _clue(self, at: int) -> Clue:
        unknown = self.unknown
        cells = frozenset([at + step for step in self.mesh.steps[at] if unknown[at + step]])
        return Clue(cells, self._mines_near[at])
