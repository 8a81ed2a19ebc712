"""Exact counting of one independent part, by a sweep forward and a sweep back.

Ways are kept apart by how many mines they use, as a polynomial packed into one integer,
`width` bits a coefficient. Adding a mine is then a shift, and joining two halves a product.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate, combinations
from math import comb
from random import Random
from typing import NamedTuple, TypeAlias

from sweeplib.solver._budget import Budget
from sweeplib.solver._clues import Clues, Unsatisfiable
from sweeplib.solver._exact._plan_counts import Stage, plan

# Sizes at which handling a polynomial costs a unit of budget, in time and memory.
_BITS_PER_UNIT = 500
_PRODUCT_BITS_PER_UNIT = 2_000
_LARGE = 1 << _BITS_PER_UNIT


_Edge: TypeAlias = tuple[int, int, int, int, int]
"""From one state to another, by a stage that takes so many mines, in so many ways."""


class Part(NamedTuple):
    """The count of an independent part. Each list starts at `fewest` mines and goes up by one."""

    clues: Clues
    fewest: int
    ways: list[int]
    groups: list[tuple[list[int], tuple[int, ...]]]  # cells, and their mines summed over the ways
    stages: list[Stage]


def count_parts(clues: Clues, budget: Budget) -> list[Part]:
    return [_count_part(part, stages, budget) for part, stages in plan(clues)]


def safe_groups(parts: list[Part]) -> list[list[int]]:
    """Return the groups of cells where no layout of their part has a mine."""
    return [cells for part in parts for cells, tallies in part.groups if not any(tallies)]


def _count_part(clues: Clues, stages: list[Stage], budget: Budget) -> Part:
    edges, ways = _explore(stages, budget)
    width = ways[-1].bit_length() + 7  # room for up to 100 mines in a group
    endings = _ways_to_finish(edges, len(ways), width, budget)
    total = endings[0]
    fewest, most = ((total & -total).bit_length() - 1) // width, (total.bit_length() - 1) // width
    if product_cost := (most * width // _PRODUCT_BITS_PER_UNIT) ** 2:
        budget.spend(product_cost * sum(map(bool, endings)))

    beginnings, tallies = [1] + [0] * (len(ways) - 1), [0] * len(stages)
    for source, target, stage, mines, choices in edges:
        if ending := endings[target]:
            onward = beginnings[source] * choices << mines * width
            beginnings[target] += onward
            if mines:
                tallies[stage] += onward * ending * mines

    one = (1 << width) - 1
    shifts = range(fewest * width, most * width + 1, width)
    by_stage = zip(*([tally >> shift & one for tally in tallies] for shift in shifts), strict=True)
    groups = list(zip([stage.cells for stage in stages], by_stage, strict=True))
    return Part(clues, fewest, [total >> shift & one for shift in shifts], groups, stages)


def each_layout(stages: list[Stage], budget: Budget) -> list[tuple[int, ...]]:
    """Return the mines of every layout of one part."""
    edges, ways = _explore(stages, budget)
    endings = _ways_to_finish(edges, len(ways), 0, budget)
    partial: defaultdict[int, list[tuple[int, ...]]] = defaultdict(list, {0: [()]})
    for source, target, stage, mines, choices in edges:
        if endings[target]:
            budget.spend(len(partial[source]) * choices)
            for chosen in combinations(stages[stage].cells, mines):
                partial[target] += [before + chosen for before in partial[source]]
    return partial[len(ways) - 1]


class PartSampler:
    """Draws layouts of one part, by walking its states with each turn weighed by its endings."""

    def __init__(self, stages: list[Stage], budget: Budget) -> None:
        edges, ways = _explore(stages, budget)
        self._stages, self._width = stages, ways[-1].bit_length()
        self._endings = _ways_to_finish(edges, len(ways), self._width, budget)
        self._leaving: defaultdict[int, list[_Edge]] = defaultdict(list)
        for edge in edges:
            self._leaving[edge[0]].append(edge)

    def draw(self, mine_count: int, rng: Random) -> Iterator[int]:
        """Yield the mines of a layout with so many, each such layout equally likely."""
        state = 0
        for stage in self._stages:
            edges = self._leaving[state]
            weights = [n * self._ways(to, mine_count - mines) for _, to, _, mines, n in edges]
            _, state, _, mines, _ = edges[draw_index(weights, rng)]
            mine_count -= mines
            yield from rng.sample(stage.cells, mines)

    def _ways(self, state: int, mines: int) -> int:
        if mines < 0:
            return 0
        return self._endings[state] >> mines * self._width & (1 << self._width) - 1


def draw_index(weights: Iterable[int], rng: Random) -> int:
    """`rng.choices` goes through floats, which these weights overflow."""
    totals = list(accumulate(weights))
    return bisect(totals, rng.randrange(totals[-1]))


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


def _explore(stages: list[Stage], budget: Budget) -> tuple[list[_Edge], list[int]]:
    """Number every state that can be reached, from the start at 0 to the finish at the end.

    Return the edges between them, in order, and the ways to reach each.
    """
    edges: list[_Edge] = []
    ways, layer = [1], {0: 0}
    for stage, (cells, begin, unit, guard, headroom) in enumerate(stages):
        options = _choices(len(cells))
        budget.spend(2 * len(layer) * len(options) + 8)
        following: dict[int, int] = {}
        for state, source in layer.items():
            state += begin
            for mines, choices in options:
                # A clue that got too many mines borrows, which sets its top bit too.
                if not (state | state + headroom) & guard:
                    if state in following:
                        ways[target := following[state]] += ways[source] * choices
                    else:
                        following[state] = target = len(ways)
                        ways.append(ways[source] * choices)
                    edges.append((source, target, stage, mines, choices))
                state -= unit
        if not following:
            raise Unsatisfiable(cells[0])
        layer = following
    return edges, ways


def _ways_to_finish(edges: list[_Edge], state_count: int, width: int, budget: Budget) -> list[int]:
    """Return each state's polynomial, which is 0 at a dead end."""
    endings = [0] * (state_count - 1) + [1]
    for source, target, _, mines, choices in reversed(edges):
        if ending := endings[target]:
            endings[source] += ending * choices << mines * width
            if ending > _LARGE:
                budget.spend(ending.bit_length() // _BITS_PER_UNIT)
    return endings


@cache
def _choices(cell_count: int) -> list[tuple[int, int]]:
    """Return each number of mines that a group can hold, and in how many ways."""
    return [(mines, comb(cell_count, mines)) for mines in range(cell_count + 1)]
