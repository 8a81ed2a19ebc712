"""What one independent part allows: how many layouts, which ones, or whether any."""

from collections import defaultdict
from itertools import combinations
from typing import NamedTuple

from sweeplib._logic._budget import Budget
from sweeplib._logic._clues import Clues
from sweeplib._logic._counting._plan_counts import Stage, plan
from sweeplib._logic._counting._sweep import Sweep

_PRODUCT_BITS_PER_UNIT = 2_000  # of two polynomials, to multiply them


class Part(NamedTuple):
    """The count of an independent part. Each list starts at `fewest` mines and goes up by one."""

    clues: Clues
    fewest: int
    ways: list[int]
    groups: list[tuple[list[int], tuple[int, ...]]]  # cells, and their mines summed over the ways
    stages: list[Stage]


def count_parts(clues: Clues, budget: Budget, *, has_total: bool = True) -> list[Part]:
    """With no total to meet, layouts are not told apart by their mines: each list has one term."""
    count = _count_by_mines if has_total else _count_together
    return [count(part, stages, budget) for part, stages in plan(clues, budget)]


def _count_together(clues: Clues, stages: list[Stage], budget: Budget) -> Part:
    sweep = Sweep(stages, budget)
    tallies = _tallies(sweep, stages, sweep.endings(0), 0)
    groups = [(stage.cells, (tally,)) for stage, tally in zip(stages, tallies, strict=True)]
    return Part(clues, 0, [sweep.layouts], list(groups), stages)


def _count_by_mines(clues: Clues, stages: list[Stage], budget: Budget) -> Part:
    sweep = Sweep(stages, budget)
    # A tally is the number of layouts, times up to as many mines as a group has cells.
    width = (sweep.layouts * max([len(stage.cells) for stage in stages])).bit_length()
    endings = sweep.endings(width)
    total = endings[0]
    fewest, most = ((total & -total).bit_length() - 1) // width, (total.bit_length() - 1) // width
    if product_cost := (most * width // _PRODUCT_BITS_PER_UNIT) ** 2:
        budget.spend(product_cost * sum(map(bool, endings)))
    tallies = _tallies(sweep, stages, endings, width)
    one = (1 << width) - 1
    shifts = range(fewest * width, most * width + 1, width)
    by_stage = zip(*([tally >> shift & one for tally in tallies] for shift in shifts), strict=True)
    groups = list(zip([stage.cells for stage in stages], by_stage, strict=True))
    fewest += sum([stage.fewest for stage in stages])
    return Part(clues, fewest, [total >> shift & one for shift in shifts], groups, stages)


def _tallies(sweep: Sweep, stages: list[Stage], endings: list[int], width: int) -> list[int]:
    """Return the mines of each stage, summed over all layouts."""
    beginnings = [1] + [0] * (sweep.state_count - 1)
    tallies = [endings[0] * stage.fewest for stage in stages]
    for source, target, stage, mines, choices in sweep.edges():
        if ending := endings[target]:
            onward = beginnings[source] * choices << mines * width
            beginnings[target] += onward
            if mines:
                tallies[stage] += onward * ending * mines
    return tallies


def each_layout(stages: list[Stage], budget: Budget) -> list[tuple[int, ...]]:
    """Return the mines of every layout of one part."""
    sweep = Sweep(stages, budget)
    endings = sweep.endings(0)
    partial: defaultdict[int, list[tuple[int, ...]]] = defaultdict(list, {0: [()]})
    for source, target, stage, mines, choices in sweep.edges():
        if endings[target]:
            budget.spend(len(partial[source]) * choices)
            for chosen in combinations(stages[stage].cells, stages[stage].fewest + mines):
                partial[target] += [before + chosen for before in partial[source]]
    return partial[sweep.state_count - 1]
