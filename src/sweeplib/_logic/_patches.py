"""Settling cells by counting small patches of clues, where the whole would be too wide to count.

A game's clues lie along a line, but those of a puzzle cover an area, and counting an area is
exponential in its width. Whatever a few neighbouring clues force, they all force.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from sweeplib._logic._budget import Budget
from sweeplib._logic._clues import Clues
from sweeplib._logic._counting._combine_counts import Odds, rigid_odds
from sweeplib._logic._counting._count_parts import count_parts
from sweeplib._logic._deduction import Deducer, independent_parts
from sweeplib._logic._difficulty import Difficulty

_LARGE_PART = 60  # clues; a part with no more is quicker to count whole
_PATCH_SIZES = (10, 30)
NEARBY = (4, 7, 10, 14)
"""The sizes of patch to try where one short proof is wanted, and not all that can be settled."""


class Forced(NamedTuple):
    """The cells on which all layouts of some clues agree, and which of them are mines."""

    clues: Clues
    cells: frozenset[int]
    mines: frozenset[int]


def forced_from(clues: Clues, odds: Iterable[Odds]) -> Forced | None:
    certain = {cell: mined for cells, mined, of in odds if mined in (0, of) for cell in cells}
    mines = frozenset(filter(certain.__getitem__, certain))
    return Forced(clues, frozenset(certain), mines) if certain else None


def forced_by(clues: Clues, budget: Budget) -> Forced | None:
    budget.spend(20 + sum(5 + len(clue.cells) for clue in clues.values()))
    parts = count_parts(clues, budget, has_total=False)
    return forced_from(clues, (odds for part in parts for odds in rigid_odds(part)))


class PatchSearch:
    """Counts a patch around each clue, the smallest patches first.

    A clue is tried again only once it has changed, which keeps the work in step with the board.
    """

    def __init__(self, deducer: Deducer, sizes: Sequence[int], keys: Iterable[int]) -> None:
        self._deducer = deducer
        untried = dict.fromkeys(sorted(keys, reverse=True))
        self._untried = {size: untried.copy() for size in sizes}
        deducer.changed.clear()

    def find(self, budget: Budget) -> Forced | None:
        """Return a patch that forces some cell. The deducer must have no step left to take."""
        for untried in self._untried.values():
            untried.update(dict.fromkeys(self._deducer.changed))
        self._deducer.changed.clear()
        return next(filter(None, (forced_by(patch, budget) for patch in self._patches())), None)

    def settle(self, budget: Budget) -> Iterator[Forced]:
        """Take and yield each patch that forces a cell, and take the quick steps that follow."""
        while forced := self.find(budget):
            self._deducer.take(forced.cells - forced.mines, forced.mines, budget)
            self._deducer.settle_by_pairs(budget)
            yield forced

    def _patches(self) -> Iterator[Clues]:
        clues = self._deducer.clues
        for size, untried in self._untried.items():
            while untried:
                if (key := untried.popitem()[0]) not in clues:
                    continue
                patch = self._deducer.patch_around(key, size)
                untried[key] = None  # it may have more to give, if this patch forces a cell
                yield patch
                del untried[key]
                if len(patch) < size:  # a whole part, which forces nothing
                    for others in self._untried.values():
                        for at in patch:
                            others.pop(at, None)


def simplify(deducer: Deducer, budget: Budget) -> Difficulty:
    """Settle what is cheap to settle before a count. Return the strongest logic that did."""
    took_pairs = sum(step.other is not None for step in deducer.steps(budget))
    logic = Difficulty.TWO_CLUES if took_pairs else Difficulty.ONE_CLUE
    took_patches = sum(1 for _ in settle_large_parts(deducer, _PATCH_SIZES, budget))
    return Difficulty.MANY_CLUES if took_patches else logic


def settle_large_parts(deducer: Deducer, sizes: Sequence[int], budget: Budget) -> Iterator[Forced]:
    if len(deducer.clues) > _LARGE_PART:
        large = (part for part in independent_parts(deducer.clues) if len(part) > _LARGE_PART)
        search = PatchSearch(deducer, sizes, (key for part in large for key in part))
        yield from search.settle(budget)
