"""Choosing the balance or trial that is easiest to follow, for something that a count found."""

from collections.abc import Iterable
from functools import partial

from sweeplib._logic._budget import Budget
from sweeplib._logic._clues import NO_CELLS, TOTAL, Balanced, Clues, Counted, Inference
from sweeplib._logic._deduction import Deducer, clues_by_cell
from sweeplib._logic._proofs._balances import BalanceSearch
from sweeplib._logic._proofs._trials import refute

_WORK_FOR_A_SEARCH = 200_000
_MOST_CELLS_TRIED = 12
_LARGEST_BALANCE = 100  # in clues
_DEEPEST_TRIAL = 2
# The effort of following a step is measured in clues.
_EFFORT_OF_A_CELL = 0.03
_EFFORT_OF_SUPPOSING = 0.5
_EFFORT_OF_COUNTING_TWICE = 2.25


def easiest_reason(
    counted: Counted, clues: Clues, cells: Iterable[int], budget: Budget
) -> Inference:
    """Return a step with a reason that settles one of some cells, or else the count itself.

    It never raises for want of budget.
    """
    key_of = {clue: key for key, clue in clues.items() if clue.cells}  # one of each that are alike
    clues = {key: clues[key] for key in sorted(key_of.values())}
    targets, start = _unlike(cells, clues), Deducer(clues)
    found: list[Inference] = []
    effort = partial(_effort, clues=clues)

    def try_trials(depth: int) -> None:
        with budget.attempt(_WORK_FOR_A_SEARCH) as loan:
            for cell in (frozenset([target]) for target in targets):
                wrongly = (NO_CELLS, cell) if cell <= counted.safe else (cell, NO_CELLS)
                found.extend(filter(None, [refute(start, *wrongly, depth, loan)]))

    try_trials(depth=0)
    with budget.attempt(_WORK_FOR_A_SEARCH) as loan:
        balances = BalanceSearch(clues, counted, loan)
        for size in range(1, min(len(clues), _LARGEST_BALANCE) + 1):
            if found and min(map(effort, found)) <= size:
                break
            found.extend(filter(None, (balances.find(cell, size) for cell in targets)))
    for depth in range(1, _DEEPEST_TRIAL + 1):
        if not found:
            try_trials(depth)
    return min(found, key=effort, default=counted)


def _unlike(cells: Iterable[int], clues: Clues) -> list[int]:
    """Cells that touch the same clues have the same proof. Those that touch few come first."""
    touching = clues_by_cell(clues)
    by_clues = {tuple(touching[cell]): cell for cell in sorted(cells, reverse=True)}
    return sorted(by_clues.values(), key=lambda cell: len(touching[cell]))[:_MOST_CELLS_TRIED]


def _effort(step: Inference, clues: Clues) -> float:
    """A balance is harder with several clues on both sides, or two on one that share a cell."""
    cells = sum(len(clues[key].cells) for key in step.keys if key != TOTAL)
    reading = len(step.keys) + _EFFORT_OF_A_CELL * cells
    if not isinstance(step, Balanced):
        return reading + _EFFORT_OF_SUPPOSING
    crossing = max(min(len(step.demand), len(step.room)) - 1, 0)
    sides = ([at for key in side for at in clues[key].cells] for side in (step.demand, step.room))
    overlapping = sum(len(cells) > len(set(cells)) for cells in sides)
    return reading + crossing + _EFFORT_OF_COUNTING_TWICE * overlapping
