"""Exact counting of one independent part, by a sweep forward and a sweep back.

Ways are kept apart by how many mines they use, as a polynomial packed into one integer,
`width` bits a coefficient. Adding a mine is then a shift, and joining two halves a product.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from math import comb
from typing import NamedTuple

from sweeplib.solver._constraints import Clues, Unsatisfiable
from sweeplib.solver._errors import Budget
from sweeplib.solver._planning import Stage, plan

# Sizes at which handling a polynomial costs a unit of budget, in time and memory.
_BITS_PER_UNIT = 500
_PRODUCT_BITS_PER_UNIT = 2_000


class Part(NamedTuple):
    """The count of an independent part. Each list starts at `fewest` mines and goes up by one."""

    clues: Clues
    fewest: int
    ways: list[int]
    groups: list[tuple[list[int], list[int]]]  # cells, and their mines summed over the ways


def count_parts(clues: Clues, budget: Budget) -> list[Part]:
    return [count_part(part, stages, budget) for part, stages in plan(clues)]


def count_part(clues: Clues, stages: list[Stage], budget: Budget) -> Part:
    layers = _reachable(stages, budget)
    width = layers[-1][0].bit_length() + 7  # room for up to 100 mines in a group
    endings = _ways_to_finish(stages, layers, width, budget)
    total = endings[0][0]
    fewest, most = ((total & -total).bit_length() - 1) // width, (total.bit_length() - 1) // width
    budget.spend(sum(map(len, endings)) * (most * width // _PRODUCT_BITS_PER_UNIT) ** 2)
    shifts, one = range(fewest * width, most * width + 1, width), (1 << width) - 1

    groups = []
    beginnings = {0: 1}
    for (cells, begin, unit, _, _), after in zip(stages, endings[1:], strict=True):
        following: dict[int, int] = {}
        tally, choices = 0, _choices(len(cells))
        for state, ways in beginnings.items():
            state += begin
            for mines, choice in choices:
                if state in after:
                    onward = ways * choice << mines * width
                    following[state] = following.get(state, 0) + onward
                    if mines:
                        tally += onward * after[state] * mines
                state -= unit
        groups.append((cells, [tally >> shift & one for shift in shifts]))
        beginnings = following
    return Part(clues, fewest, [total >> shift & one for shift in shifts], groups)


def each_layout(stages: list[Stage], budget: Budget) -> Iterator[tuple[int, ...]]:
    """Yield the mines of every layout of one part."""
    endings = _ways_to_finish(stages, _reachable(stages, budget), 0, budget)
    partial: list[tuple[int, tuple[int, ...]]] = [(0, ())]
    for (cells, begin, unit, _, _), after in zip(stages, endings[1:], strict=True):
        partial = [
            (onward, mines + chosen)
            for state, mines in partial
            for count in range(len(cells) + 1)
            if (onward := state + begin - count * unit) in after
            for chosen in combinations(cells, count)
        ]
        budget.spend(len(partial))
    return (mines for _, mines in partial)


def has_layout(stages: list[Stage], budget: Budget) -> bool:
    """Search depth first, which mostly finds one layout long before a count would end."""
    stack, tried = [(0, 0)], set()
    while stack:
        budget.spend(2)
        depth, state = stack.pop()
        if depth == len(stages):
            return True
        cells, begin, unit, guard, headroom = stages[depth]
        for mines in range(len(cells) + 1):
            onward = state + begin - mines * unit
            step = depth + 1, onward
            if not (onward | onward + headroom) & guard and step not in tried:
                tried.add(step)
                stack.append(step)
    return False


def _reachable(stages: list[Stage], budget: Budget) -> list[dict[int, int]]:
    """Return the states before each stage and after the last, with the ways to reach them."""
    layers = [layer := {0: 1}]
    for cells, begin, unit, guard, headroom in stages:
        choices = _choices(len(cells))
        budget.spend(len(layer) * len(choices) + 8)
        following: dict[int, int] = {}
        for state, ways in layer.items():
            state += begin
            for _, choice in choices:
                # A clue that got too many mines borrows, which sets its top bit too.
                if not (state | state + headroom) & guard:
                    following[state] = following.get(state, 0) + ways * choice
                state -= unit
        if not following:
            raise Unsatisfiable(cells[0])
        layers.append(layer := following)
    return layers


def _ways_to_finish(
    stages: list[Stage], layers: list[dict[int, int]], width: int, budget: Budget
) -> list[dict[int, int]]:
    """Return the polynomial of each state from which the end can be reached, layer by layer."""
    endings = [after := {0: 1}]
    for (cells, begin, unit, _, _), layer in zip(stages[::-1], layers[-2::-1], strict=True):
        before: dict[int, int] = {}
        choices = _choices(len(cells))
        for state, ways in after.items():
            state -= begin
            for mines, choice in choices:
                if state in layer:
                    before[state] = before.get(state, 0) + (ways * choice << mines * width)
                state += unit
        budget.spend(len(before) * (ways.bit_length() // _BITS_PER_UNIT))
        endings.append(after := before)
    return endings[::-1]


@cache
def _choices(cell_count: int) -> list[tuple[int, int]]:
    """Return each number of mines that a group can hold, and in how many ways."""
    return [(mines, comb(cell_count, mines)) for mines in range(cell_count + 1)]
