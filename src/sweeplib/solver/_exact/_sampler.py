"""Drawing whole layouts that fit a position, each of them equally likely."""

from random import Random

from sweeplib._geometry._masks import members
from sweeplib._placement._scatter import key_from, scatter
from sweeplib.solver._budget import Budget
from sweeplib.solver._exact._chances import Chances
from sweeplib.solver._exact._count_parts import PartSampler


class Sampler:
    """Shares the mines out among the parts, lays those of each part, and scatters the rest."""

    def __init__(self, chances: Chances, budget: Budget) -> None:
        view, self._count = chances.view, chances.count
        self._mine_count = view.mine_count
        self._certain = [*members(view.known_mines), *self._count.settled.mines]
        self._parts = [PartSampler(part.stages, budget) for part in self._count.parts]
        self._loose = bytearray(view.unknown)
        for cell in chances.risks:
            self._loose[cell] = 0

    def draw(self, rng: Random) -> bytearray:
        """Return the mask of a layout's mines."""
        placed = self._certain.copy()
        for part, mine_count in zip(self._parts, self._count.draw_mine_counts(rng), strict=True):
            placed += part.draw(mine_count, rng)
        mines = scatter(key_from(rng), self._loose, self._mine_count - len(placed))
        for cell in placed:
            mines[cell] = 1
        return mines
