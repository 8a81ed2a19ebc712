"""The one search for cells that can be settled. It always uses the cheapest means that works."""

from collections.abc import Callable, Iterator

from sweeplib._logic._budget import Budget
from sweeplib._logic._clues import TOTAL, Counted, Inference
from sweeplib._logic._counting._chances import Chances
from sweeplib._logic._deduction import Deducer, independent_parts
from sweeplib._logic._difficulty import Difficulty, logic_of
from sweeplib._logic._patches import LARGE_PART, Patching, PatchSearch, forced_by

_BEFORE_A_COUNT = Patching((10, 30), in_parts_over=LARGE_PART)


def climb(
    deducer: Deducer,
    budget: Budget,
    patching: Patching = _BEFORE_A_COUNT,
    *,
    up_to: Difficulty = Difficulty.MINE_COUNT,
    count_all: Callable[[], Chances] | None = None,
    shorten: Callable[[Counted], Inference] = lambda counted: counted,
) -> Iterator[Inference]:
    """Take and yield steps until no logic up to the given one settles another cell.

    :param count_all: counts the board with its total. Without it, the total is not used.
    :param shorten: returns the step to take for what a count found, which may settle less.
    """

    def take(counted: Counted) -> Inference:
        step = shorten(counted)
        deducer.take(step.safe, step.mines, None)  # the count has paid for going through them
        return step

    patches = None
    while True:
        yield from (deducer.single_steps if up_to is Difficulty.ONE_CLUE else deducer.steps)(budget)
        if up_to in (Difficulty.ONE_CLUE, Difficulty.TWO_CLUES):
            return
        patches = patches or PatchSearch(deducer, patching)
        if patch := patches.find(budget):
            yield take(patch)
            continue
        if not patching.whole_parts:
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
    steps = climb(deducer, budget, _BEFORE_A_COUNT._replace(whole_parts=False))
    return logic_of(max((len(step.keys) for step in steps), default=0))
