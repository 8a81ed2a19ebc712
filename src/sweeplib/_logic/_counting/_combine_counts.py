"""Joining the counts of independent parts under the total mine count, in exact integers.

A list of ways is a polynomial, with a term for each number of mines beyond the fewest. The whole
board is the product of its parts and its loose cells; divide by one part, and the rest remains.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from operator import mul
from typing import TypeAlias

from sweeplib._logic._budget import Budget
from sweeplib._logic._clues import Clue, Clues, Unsatisfiable
from sweeplib._logic._counting._count_parts import Part, count_parts
from sweeplib._logic._deduction import Deducer

Odds: TypeAlias = tuple[list[int], int, int]
"""Some cells, each of which is a mine in so many out of so many layouts."""


class LayoutCount:
    """All the layouts of `mine_count` mines in `cell_count` cells that fit the clues.

    Cells that touch no clue are "loose". `counted` are further parts, counted before. With no
    `mine_count`, any will do: the parts are independent, and each loose cell doubles the layouts.
    """

    def __init__(
        self,
        clues: Clues,
        cell_count: int,
        mine_count: int | None,
        budget: Budget,
        counted: list[Part] | None = None,
    ) -> None:
        budget.spend(20 + 2 * len(clues))
        self._cell_count, self._mine_count = cell_count, mine_count
        self.settled = settled = Deducer(clues).settle()
        has_total = mine_count is not None
        self.parts = (counted or []) + count_parts(settled.clues, budget, has_total=has_total)
        bound = sum(len(cells) for part in self.parts for cells, _ in part.groups)
        self.loose_count = cell_count - len(settled.safe) - len(settled.mines) - bound
        # The mines that are left once every part has its fewest.
        fewest = len(settled.mines) + sum(part.fewest for part in self.parts)
        self._spare = 0 if mine_count is None else mine_count - fewest
        self._doublings = 0 if has_total else self.loose_count
        self._flexible = [part for part in self.parts if len(part.ways) > 1]
        self._weigh(budget)

    def supposing(self, suppositions: Sequence[Clue], budget: Budget) -> "LayoutCount":
        """Count again with more clues, redoing only the parts that they touch."""
        touched = frozenset().union(*(clue.cells for clue in suppositions))
        clues, kept = {}, []
        for part in self.parts:
            if any(not touched.isdisjoint(cells) for cells, _ in part.clues.values()):
                clues.update(part.clues)
            else:
                kept.append(part)
        safe, mines = self.settled.safe, self.settled.mines
        unused_id = 1 + max((max(part.clues) for part in self.parts), default=0)
        for key, (cells, count) in enumerate(suppositions, unused_id):
            clues[key] = Clue(cells - safe - mines, count - len(cells & mines))
        cell_count = self._cell_count - len(safe) - len(mines)
        mine_count = None if self._mine_count is None else self._mine_count - len(mines)
        return LayoutCount(clues, cell_count, mine_count, budget, kept)

    def odds(self) -> Iterator[Odds]:
        """Yield the odds of every cell that touches a clue."""
        if self.settled.safe:
            yield sorted(self.settled.safe), 0, 1
        if self.settled.mines:
            yield sorted(self.settled.mines), 1, 1
        for part in self.parts:
            if len(part.ways) == 1:
                yield from rigid_odds(part)
        for part, outside in zip(self._flexible, self._outsides, strict=True):
            for cells, tallies in part.groups:
                yield cells, sum(map(mul, tallies, outside)), self._total * len(cells)

    def loose_odds(self) -> tuple[int, int]:
        """Return the odds of any loose cell, which share the mines that the parts leave."""
        if self._doublings:
            return 1, 2
        mined = self._spare * self._total
        for part, outside in zip(self._flexible, self._outsides, strict=True):
            mined -= sum(map(mul, map(mul, part.ways, outside), range(len(outside))))
        return mined, self._total * (self.loose_count or 1)

    def layouts(self) -> int:
        """On a large board this number has many thousands of digits: see `log_layouts`."""
        ways, scale, cells, mines = self.factors()
        return ways * math.comb(cells, mines) // scale

    def is_one_layout(self) -> bool:
        odds = [(mined, of) for _, mined, of in self.odds()]
        return all(mined in (0, of) for mined, of in [*odds, self.loose_odds()])

    def factors(self) -> tuple[int, int, int, int]:
        """Return `a, b, n, k`, where the layouts number `a / b` times `n` choose `k`."""
        rigid = math.prod(part.ways[0] for part in self.parts if len(part.ways) == 1)
        return (
            rigid * self._total << self._doublings,
            self._scale,
            self.loose_count,
            self._fewest_loose,
        )

    def share_of(self, whole: "LayoutCount") -> Fraction:
        """Divide by the layouts of a like count, exactly, without making either huge number."""
        (top, bottom, n, k), (ways, scale, m, j) = self.factors(), whole.factors()
        top, bottom = top * scale, bottom * ways
        for above, below in (n, m), (j, k), (m - j, n - k):  # factorials, which mostly cancel
            top *= math.perm(above, max(above - below, 0))
            bottom *= math.perm(below, max(below - above, 0))
        return Fraction(top, bottom)

    def split_mines(self, choose: Callable[[Iterable[int]], int]) -> list[int]:
        """Return a number of mines for each part, where `choose` picks an index by its weight."""
        counts, rest = [], self._whole
        for part in self.parts:
            extra = 0
            if len(part.ways) > 1:
                rest = _quotient(rest, part.ways)
                extra = choose(map(mul, part.ways, reversed(rest)))
                del rest[len(rest) - extra :]
            counts.append(part.fewest + extra)
        return counts

    @cached_property
    def log_layouts(self) -> float:
        ways, scale, cells, mines = self.factors()
        log_comb = math.lgamma(cells + 1) - math.lgamma(mines + 1) - math.lgamma(cells - mines + 1)
        return math.log(ways) - math.log(scale) + log_comb

    @cached_property
    def _outsides(self) -> list[list[int]]:
        """For each flexible part, the weight of all else when it has 0, 1, 2... extra mines."""
        return [
            _quotient(self._whole, part.ways)[: -len(part.ways) - 1 : -1] for part in self._flexible
        ]

    def _weigh(self, budget: Budget) -> None:
        """Multiply out, up to the term that uses every mine."""
        spread = sum(len(part.ways) - 1 for part in self._flexible)
        budget.spend(len(self.parts) + spread**2 * (1 + (spread // 250) ** 2))
        self._fewest_loose = max(0, self._spare - spread)
        if self._spare < 0 or self._fewest_loose > self.loose_count:
            raise Unsatisfiable
        self._whole = self._weigh_loose()
        self._scale = self._whole[0]
        for part in self._flexible:
            self._whole = _product(self._whole, part.ways)
        self._total = self._whole[-1]
        if not self._total:
            raise Unsatisfiable

    def _weigh_loose(self) -> list[int]:
        """Only the ratios of the binomials matter, and they are far smaller numbers."""
        weights = [math.prod(range(self._fewest_loose + 1, self._spare + 1))]
        for mines in range(self._fewest_loose, self._spare):
            weights.append(weights[-1] * (self.loose_count - mines) // (mines + 1))
        return weights


def rigid_odds(part: Part) -> Iterator[Odds]:
    """Yield the odds in a part whose layouts all weigh the same."""
    return ((cells, tally, part.ways[0] * len(cells)) for cells, (tally,) in part.groups)


def _product(terms: list[int], factor: list[int]) -> list[int]:
    """Multiply, keeping only as many terms."""
    product = [term * factor[0] for term in terms]
    for shift in range(1, len(factor)):
        for at, term in enumerate(terms[:-shift], shift):
            product[at] += term * factor[shift]
    return product


def _quotient(terms: list[int], factor: list[int]) -> list[int]:
    """Undo `_product`, by long division from the lowest term."""
    lowest, *higher = factor
    quotient: list[int] = []
    for term in terms:
        quotient.append((term - sum(map(mul, higher, reversed(quotient)))) // lowest)
    return quotient
