"""The one search for cells that can be settled. It always uses the cheapest means that works."""

import enum
from collections.abc import Callable, Iterator

from sweeplib._logic._budget import Budget
from sweeplib._logic._clues import TOTAL, Counted, Inference
from sweeplib._logic._counting._chances import Chances
from sweeplib._logic._deduction import Deducer, independent_parts
from sweeplib._logic._difficulty import Difficulty, logic_of
from sweeplib._logic._patches import LARGE_PART, Patching, PatchSearch, forced_by

_BEFORE_A_COUNT = Patching((10, 30), in_parts_over=LARGE_PART)


class Means(enum.IntEnum):
    """The ways to settle a cell, from the cheapest up."""

    ONE_CLUE = enum.auto()
    TWO_CLUES = enum.auto()
    PATCHES = enum.auto()
    FULL_COUNT = enum.auto()  # of each independent part, and then of the board with its total


def climb(
    deducer: Deducer,
    budget: Budget,
    up_to: Means,
    patching: Patching | None = None,
    *,
    count_all: Callable[[], Chances] | None = None,
    shorten: Callable[[Counted], Inference] = lambda counted: counted,
) -> Iterator[Inference]:
    """Take and yield steps until no means up to the given one settles another cell.

    :param count_all: counts the board with its total. Without it, the total is not used.
    :param shorten: returns the step to take for what a count found, which may settle less.
    """

    def take(counted: Counted) -> Inference:
        step = shorten(counted)
        deducer.take(step.safe, step.mines, None)  # the count has paid for going through them
        return step

    patches = None
    while True:
        yield from deducer.steps(budget) if up_to > Means.ONE_CLUE else deducer.single_steps(budget)
        if up_to < Means.PATCHES:
            return
        patches = patches or PatchSearch(deducer, patching or _BEFORE_A_COUNT)
        if patch := patches.find(budget):
            yield take(patch)
            continue
        if up_to < Means.FULL_COUNT:
            return
        for counted in _full_counts(deducer, budget, count_all):
            yield (step := take(counted))
            if step is not counted:  # some of it is left, and may now be easier to reach
                break
        else:
            return


def _full_counts(
    deducer: Deducer, budget: Budget, count_all: Callable[[], Chances] | None
) -> Iterator[Counted]:
    parts = sorted(independent_parts(deducer.clues), key=len)
    yield from filter(None, (forced_by(part, budget) for part in parts))
    if count_all:
        chances = count_all()
        safe = frozenset(chances.safe()) - deducer.safe
        mines = frozenset(chances.mines()) - deducer.mines
        if safe or mines:
            yield Counted(safe, mines, (*deducer.clues, TOTAL))


def simplify(deducer: Deducer, budget: Budget) -> Difficulty:
    """Settle what is cheap to settle before a count. Return the strongest logic that did."""
    most_clues = max((len(step.keys) for step in climb(deducer, budget, Means.PATCHES)), default=0)
    return logic_of(most_clues)
