"""Joining the counts of independent parts under the total mine count, in exact integers."""

import math
from collections.abc import Iterator
from functools import cached_property
from operator import mul
from random import Random
from typing import TypeAlias

from sweeplib.solver._budget import Budget
from sweeplib.solver._clues import Clues, Unsatisfiable
from sweeplib.solver._deduction import Deducer
from sweeplib.solver._exact._count_parts import Part, count_parts, draw_index

Odds: TypeAlias = tuple[list[int], int, int]
"""Some cells, each of which is a mine in so many out of so many layouts."""


class LayoutCount:
    """All the layouts of `mine_count` mines in `cell_count` cells that fit the clues.

    Cells that touch no clue are "loose". `counted` are further parts, counted before.
    """

    def __init__(
        self,
        clues: Clues,
        cell_count: int,
        mine_count: int,
        budget: Budget,
        counted: list[Part] | None = None,
    ) -> None:
        budget.spend(20 + 2 * len(clues))
        self._cell_count, self._mine_count = cell_count, mine_count
        self.settled = settled = Deducer(clues).settle()
        self.parts = (counted or []) + count_parts(settled.clues, budget)
        bound = sum(len(cells) for part in self.parts for cells, _ in part.groups)
        self.loose_count = cell_count - len(settled.safe) - len(settled.mines) - bound
        # The mines that are left once every part has its fewest.
        self._spare = mine_count - len(settled.mines) - sum(part.fewest for part in self.parts)
        self._flexible = [part for part in self.parts if len(part.ways) > 1]
        self._weigh(budget)

    def supposing(self, suppositions: Clues, budget: Budget) -> "LayoutCount":
        """Count again with more clues, redoing only the parts that they touch."""
        touched = frozenset().union(*(cells for cells, _ in suppositions.values()))
        clues, kept = {}, []
        for part in self.parts:
            if any(not touched.isdisjoint(cells) for cells, _ in part.clues.values()):
                clues.update(part.clues)
            else:
                kept.append(part)
        safe, mines = self.settled.safe, self.settled.mines
        for key, (cells, count) in suppositions.items():
            clues[key] = cells - safe - mines, count - len(cells & mines)
        cell_count = self._cell_count - len(safe) - len(mines)
        return LayoutCount(clues, cell_count, self._mine_count - len(mines), budget, kept)

    def odds(self) -> Iterator[Odds]:
        """Yield the odds of every cell that touches a clue."""
        if self.settled.safe:
            yield sorted(self.settled.safe), 0, 1
        if self.settled.mines:
            yield sorted(self.settled.mines), 1, 1
        for part in self.parts:
            if len(part.ways) == 1:
                for cells, (tally,) in part.groups:
                    yield cells, tally, part.ways[0] * len(cells)
        for part, before, after in zip(self._flexible, self._before, self._after, strict=False):
            outside = [sum(map(mul, before, after[extra:])) for extra in range(len(part.ways))]
            for cells, tallies in part.groups:
                yield cells, sum(map(mul, tallies, outside)), self._total * len(cells)

    def loose_odds(self) -> tuple[int, int]:
        """Return the odds of any loose cell."""
        weights = map(mul, self._before[-1], self._loose_weights)
        mined = sum(weight * (self._spare - extra) for extra, weight in enumerate(weights))
        return mined, self._total * (self.loose_count or 1)

    def layouts(self) -> int:
        """On a large board this number has many thousands of digits: see `log_layouts`."""
        ways, scale, cells, mines = self.factors()
        return ways * math.comb(cells, mines) // scale

    def factors(self) -> tuple[int, int, int, int]:
        """Return `a, b, n, k`, where the layouts number `a / b` times `n` choose `k`."""
        rigid = math.prod(part.ways[0] for part in self.parts if len(part.ways) == 1)
        scale = self._loose_weights[self._spare - self._fewest_loose]
        return rigid * self._total, scale, self.loose_count, self._fewest_loose

    def share_of(self, whole: "LayoutCount") -> float:
        """Divide by the layouts of a like count, exactly, without making either huge number."""
        (top, bottom, n, k), (ways, scale, m, j) = self.factors(), whole.factors()
        top, bottom = top * scale, bottom * ways
        for above, below in (n, m), (j, k), (m - j, n - k):  # factorials, which mostly cancel
            top *= math.perm(above, max(above - below, 0))
            bottom *= math.perm(below, max(below - above, 0))
        return top / bottom

    def draw_mine_counts(self, rng: Random) -> list[int]:
        """Return how many mines each part has in a layout that is drawn at random."""
        counts, used, afters = [], 0, iter(self._after)
        for part in self.parts:
            extra = 0
            if len(part.ways) > 1:
                extra = draw_index(map(mul, part.ways, next(afters)[used:]), rng)
            counts.append(part.fewest + extra)
            used += extra
        return counts

    @cached_property
    def log_layouts(self) -> float:
        cells, mines = self.loose_count, self._fewest_loose
        return (
            sum(math.log(part.ways[0]) for part in self.parts if len(part.ways) == 1)
            + math.log(self._total)
            - math.log(self._loose_weights[self._spare - mines])
            + (math.lgamma(cells + 1) - math.lgamma(mines + 1) - math.lgamma(cells - mines + 1))
        )

    def _weigh(self, budget: Budget) -> None:
        """Every list here is indexed by the mines that parts use beyond their fewest.

        `_before[i]` holds the ways of the parts before part i, and `_after[i]` the weight
        of those after it together with the loose cells.
        """
        spread = sum(len(part.ways) - 1 for part in self._flexible)
        budget.spend(len(self.parts) + spread**2 * (1 + (spread // 250) ** 2))
        self._fewest_loose = max(0, self._spare - spread)
        self._loose_weights = weights = self._weigh_loose(spread)
        self._after = []
        for part in reversed(self._flexible):
            self._after.append(weights)
            span = len(part.ways)
            weights = [
                sum(map(mul, part.ways, weights[extra : extra + span]))
                for extra in range(len(weights) - span + 1)
            ]
        self._after.reverse()
        self._total = weights[0]
        if not self._total:
            raise Unsatisfiable
        self._before = [[1]]
        for part in self._flexible:
            self._before.append(_product(self._before[-1], part.ways))

    def _weigh_loose(self, spread: int) -> list[int]:
        """Only the ratios of the binomials matter, and they are far smaller numbers."""
        weights = [0] * (spread + 1)
        most = min(self._spare, self.loose_count)
        weight = math.prod(range(self._fewest_loose + 1, most + 1))
        for mines in range(self._fewest_loose, most + 1):
            weights[self._spare - mines] = weight
            weight = weight * (self.loose_count - mines) // (mines + 1)
        return weights


def _product(one: list[int], other: list[int]) -> list[int]:
    product = [0] * (len(one) + len(other) - 1)
    for shift, factor in enumerate(other):
        for at, coefficient in enumerate(one, shift):
            product[at] += coefficient * factor
    return product
