"""Drawing whole layouts that fit a grid, each of them equally likely."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import accumulate
from random import Random

from sweeplib._geometry._masks import members
from sweeplib._logic._budget import Budget
from sweeplib._logic._counting._chances import Chances
from sweeplib._logic._counting._plan_counts import Stage
from sweeplib._logic._counting._sweep import Edge, Sweep
from sweeplib._placement._scatter import key_from, scatter


class Sampler:
    """Shares the mines out among the parts, lays those of each part, and scatters the rest."""

    def __init__(self, chances: Chances, budget: Budget) -> None:
        view, self._count = chances.view, chances.count
        self._mine_count = view.mine_count if view.has_total else None
        self._certain = [*members(view.known_mines), *self._count.settled.mines]
        self._parts = [
            _PartSampler(part.stages, budget, has_total=view.has_total)
            for part in self._count.parts
        ]
        self._loose = bytearray(view.unknown)
        for cell in chances.risks:
            self._loose[cell] = 0

    def draw(self, rng: Random) -> bytearray:
        """Return the mask of a layout's mines."""
        placed = self._certain.copy()
        shares = self._count.split_mines(partial(draw_index, rng=rng))
        for part, mine_count in zip(self._parts, shares, strict=True):
            placed += part.draw(mine_count, rng)
        if self._mine_count is None:
            loose_mines = rng.getrandbits(self._count.loose_count).bit_count()
        else:
            loose_mines = self._mine_count - len(placed)
        mines = scatter(key_from(rng), self._loose, loose_mines)
        for cell in placed:
            mines[cell] = 1
        return mines


class _PartSampler:
    """Draws layouts of one part, by walking its states with each turn weighed by its endings."""

    def __init__(self, stages: list[Stage], budget: Budget, *, has_total: bool) -> None:
        sweep = Sweep(stages, budget)
        self._stages, self._width = stages, sweep.layouts.bit_length() if has_total else 0
        self._endings = sweep.endings(self._width)
        self._leaving: defaultdict[int, list[Edge]] = defaultdict(list)
        for edge in sweep.edges():
            if self._endings[edge[1]]:
                self._leaving[edge[0]].append(edge)

    def draw(self, mine_count: int, rng: Random) -> Iterator[int]:
        """Yield the mines of any layout, with so many if there is a total. All are as likely."""
        state, mine_count = 0, mine_count - sum(stage.fewest for stage in self._stages)
        for stage in self._stages:
            edges = self._leaving[state]
            weights = [n * self._ways(to, mine_count - mines) for _, to, _, mines, n in edges]
            _, state, _, mines, _ = edges[draw_index(weights, rng)]
            mine_count -= mines
            yield from rng.sample(stage.cells, stage.fewest + mines)

    def _ways(self, state: int, mines: int) -> int:
        if not self._width:
            return self._endings[state]
        if mines < 0:
            return 0
        return self._endings[state] >> mines * self._width & (1 << self._width) - 1


def draw_index(weights: Iterable[int], rng: Random) -> int:
    """`rng.choices` goes through floats, which these weights overflow."""
    totals = list(accumulate(weights))
    return bisect(totals, rng.randrange(totals[-1]))
