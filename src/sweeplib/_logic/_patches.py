"""Settling cells by counting small patches of clues, where the whole would be too wide to count.

A game's clues lie along a line, but those of a puzzle cover an area, and counting an area is
exponential in its width. Whatever a few neighbouring clues force, they all force.
"""

from collections.abc import Iterator
from typing import NamedTuple

from sweeplib._logic._budget import Budget
from sweeplib._logic._clues import Clues, Counted
from sweeplib._logic._counting._combine_counts import rigid_odds
from sweeplib._logic._counting._count_parts import count_parts
from sweeplib._logic._deduction import Deducer, independent_parts

LARGE_PART = 60  # clues; a part with no more is quicker to count whole


class Patching(NamedTuple):
    """Which patches to try."""

    sizes: tuple[int, ...]  # in clues
    in_parts_over: int = 0  # so many clues
    budget_share: float = 1  # of what is left, for one search; the rest is kept for counting
    whole_parts: bool = True  # whether to count those too, once no patch forces a cell


def forced_by(clues: Clues, budget: Budget) -> Counted | None:
    """Return the cells on which all layouts of some clues agree, if there are any."""
    odds = [
        each for part in count_parts(clues, budget, has_total=False) for each in rigid_odds(part)
    ]
    safe = frozenset(cell for cells, mined, _ in odds if not mined for cell in cells)
    mines = frozenset(cell for cells, mined, of in odds if mined == of for cell in cells)
    return Counted(safe, mines, tuple(clues)) if safe or mines else None


class PatchSearch:
    """Counts a patch around each clue, the smallest patches first.

    A clue is tried again only once it has changed, which keeps the work in step with the board.
    """

    def __init__(self, deducer: Deducer, patching: Patching) -> None:
        self._deducer, self._share = deducer, patching.budget_share
        parts = independent_parts(deducer.clues)
        keys = [key for part in parts if len(part) > patching.in_parts_over for key in part]
        untried = dict.fromkeys(sorted(keys, reverse=True))
        self._untried = {size: untried.copy() for size in patching.sizes}
        deducer.changed.clear()

    def find(self, budget: Budget) -> Counted | None:
        """Return a patch that forces some cell. The deducer must have no step left to take."""
        for untried in self._untried.values():
            untried.update(dict.fromkeys(self._deducer.changed))
        self._deducer.changed.clear()
        with budget.attempt(int(budget.left * self._share)) as loan:
            for patch in self._patches():
                loan.spend(20 + sum(5 + len(clue.cells) for clue in patch.values()))
                if forced := forced_by(patch, loan):
                    return forced
        return None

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
