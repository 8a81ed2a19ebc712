"""Finding the few clues of a puzzle that cannot all hold."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import islice

from sweeplib._logic._budget import Budget
from sweeplib._logic._clues import Clues, Unsatisfiable
from sweeplib._logic._counting._count_parts import count_parts
from sweeplib._logic._deduction import Deducer
from sweeplib._logic._errors import BudgetExceededError


def conflict(clues: Clues, near: list[int], budget: Budget) -> list[int]:
    """Return clues that cannot all hold, with none to spare, or none if that takes too long.

    `near` are those where solving failed. A wrong clue often shows only some steps away.
    """

    def fail(keys: list[int]) -> bool:
        budget.spend(sum(4 + len(clues[key].cells) for key in keys))
        deducer = Deducer({key: clues[key] for key in keys})
        try:
            deque(deducer.steps(budget), maxlen=0)
            count_parts(deducer.clues, budget, has_total=False)
        except Unsatisfiable:
            return True
        return False

    cells = sorted(cell for key in near for cell in clues[key].cells)
    nearest = Deducer(clues).linked_to(cells) if cells else iter(near)
    keys: list[int] = []
    with suppress(BudgetExceededError):
        while more := list(islice(nearest, len(keys) // 2 + 3)):
            if fail(keys := keys + more):
                return sorted(_minimize(keys, fail))
    return []


def _minimize(keys: list[int], fail: Callable[[list[int]], bool]) -> list[int]:
    """Drop each clue that the rest fail without, from the last."""
    needed: list[int] = []
    while keys:
        key = keys.pop()
        if not fail(keys + needed):
            needed.append(key)
    return needed
