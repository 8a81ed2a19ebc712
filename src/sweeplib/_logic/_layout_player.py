"""Playing a known layout by logic alone, to see how far that goes."""

from collections.abc import Sequence

from sweeplib._geometry._masks import pack, unpack
from sweeplib._geometry._mesh import Mesh
from sweeplib._logic._budget import Budget
from sweeplib._logic._difficulty import Difficulty
from sweeplib._logic._logic_player import LogicPlayer


class LayoutPlayer(LogicPlayer):
    """Reads the number of each cell that it opens from `mines`. The `given` cells are known."""

    def __init__(self, mesh: Mesh, mines: bytearray, given: Sequence[int], budget: Budget) -> None:
        self.mines, self._budget = mines, budget
        self._numbers = list(unpack(mesh.count_neighbors(pack(mines)), mesh.size))
        super().__init__(mesh, mines.count(1), self._numbers.__getitem__)
        self.learn([cell for cell in given if not mines[cell]], filter(mines.__getitem__, given))

    def grade(self, limit: Difficulty = Difficulty.MINE_COUNT) -> Difficulty:
        """Return the weakest logic that clears the board, or `GUESS` if `limit` does not.

        Knowing more never hinders any logic, so each carries on where the weaker one stopped.
        """
        tried = (logic for logic in Difficulty if logic <= limit)
        return next(filter(self.clears_by, tried), Difficulty.GUESS)

    def clears_by(self, logic: Difficulty) -> bool:
        """Go as far as some logic leads, and say whether that opens every safe cell."""
        while self.deduce(logic, self._budget):
            pass
        return not self.safe_left

    def move_mine(self, source: int, target: int) -> None:
        """Change the layout and play on, though earlier deductions may no longer be provable."""
        mines_near, safe_near, is_open = self._mines_near, self._safe_near, self.is_open
        if is_open[target]:
            is_open[target] = 0
            mines_near[target] -= self._numbers[target]
            safe_near[target] -= len(self.mesh.steps[target]) - self._numbers[target]
        for cell, change in (source, -1), (target, 1):
            self.mines[cell] += change
            is_unknown = self.unknown[cell]
            self.mines_left += change * is_unknown
            self.safe_left -= change * is_unknown
            for at in self.mesh.neighbors(cell):
                self._numbers[at] += change
                # An open cell's counters include its number, and any cell's its known neighbours.
                counted = change * (is_open[at] - (not is_unknown))
                mines_near[at] += counted
                safe_near[at] -= counted
        for at in self.mesh.neighbors(source) + self.mesh.neighbors(target):
            if is_open[at] and mines_near[at] and safe_near[at]:
                self._uncompared[at] = None
            elif is_open[at]:
                self._decided.append(at)
        self.learn([] if self.unknown[source] else [source])
