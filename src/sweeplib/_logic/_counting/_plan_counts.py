"""Planning a count: grouping cells, splitting the clues into independent parts, and ordering.

A count decides one group of cells at a time. Its state is one integer, with a bit field for each
clue that is begun but not finished: the mines which that clue still needs. The number of states
is exponential in the number of such clues, so the order must keep them few.
"""

from collections.abc import Iterator
from functools import cache
from math import comb
from typing import NamedTuple, TypeAlias

from sweeplib._logic._budget import Budget
from sweeplib._logic._clues import Clue, Clues
from sweeplib._logic._deduction import clues_by_cell

_NARROW_FRONT = 12  # unfinished clues; choosing among so few is part of a pass over the board
_MANY_GROUPS = 12  # deciding more groups of one clue in a row would begin too many other clues
_BYTE_SIZED = 127  # the most cells of a clue whose field is a byte

_Group: TypeAlias = tuple[int, ...]
"""The keys of some clues, standing for the cells that touch exactly those."""


class Stage(NamedTuple):
    """The decision of how many mines one group of interchangeable cells holds."""

    cells: list[int]
    fewest: int  # it holds this many mines, and some extra ones
    choices: list[int]  # the ways to place them, with 0, 1, 2... extra
    begin: int  # added to a state: the needs of the clues that begin here, less `fewest`
    unit: int  # then take this off for each extra mine
    guard: int  # the top bit of each field concerned
    headroom: int  # added to a state, it sets that bit if a clue needs more than it has room for


def plan(clues: Clues, budget: Budget) -> Iterator[tuple[Clues, list[Stage]]]:
    """Yield each independent part of the clues, with the stages that count it."""
    cells_of: dict[_Group, list[int]] = {}
    for cell, keys in clues_by_cell(clues).items():
        cells_of.setdefault(tuple(keys), []).append(cell)
    waiting: dict[int, list[_Group]] = {key: [] for key in clues}
    links = dict.fromkeys(clues, 0)
    for group in cells_of:
        for key in group:
            waiting[key].append(group)
            links[key] += len(group)
    largest = max([_BYTE_SIZED, *(len(clue.cells) for clue in clues.values())])
    # A clue with few links is likely to be at an end, where a sweep has only one front.
    for first in sorted(waiting, key=links.__getitem__):
        if waiting[first]:
            yield _plan_part(first, clues, cells_of, waiting, largest.bit_length() + 1, budget)


def _plan_part(
    first: int,
    clues: Clues,
    cells_of: dict[_Group, list[int]],
    waiting: dict[int, list[_Group]],
    field_bits: int,
    budget: Budget,
) -> tuple[Clues, list[Stage]]:
    part: Clues = {}
    stages = []
    field_of: dict[int, int] = {}  # for each unfinished clue, the value of a 1 in its field
    room: dict[int, int] = {}
    spare_fields: list[int] = []

    def widening(key: int) -> tuple[int, int]:
        groups = waiting[key]
        return len(set().union(*groups).difference(field_of)), len(groups)

    key = first
    while True:
        for group in waiting[key][: 1 if len(waiting[key]) > _MANY_GROUPS else None]:
            size = len(cells := cells_of[group])
            begin = unit = most = 0
            finished: list[int] = []
            for other in group:
                if other in field_of:
                    field, left = field_of[other], room[other] - size
                else:
                    around, mines = part[other] = clues[other]
                    used = len(field_of) + len(finished)
                    field = field_of[other] = (
                        spare_fields.pop() if spare_fields else 1 << field_bits * used
                    )
                    begin += mines * field
                    left = len(around) - size
                unit += field
                waiting[other].remove(group)
                if left:
                    room[other] = left
                    most += left * field
                else:
                    finished.append(field_of.pop(other))
            spare_fields += finished
            if size <= _BYTE_SIZED:
                fewest, choices = 0, _binomials(size)
            else:
                fewest, choices = _large_choices(size, [clues[key] for key in group], budget)
            guard = unit << field_bits - 1
            begin -= fewest * unit
            stages.append(Stage(cells, fewest, choices, begin, unit, guard, guard - unit - most))
        if not field_of:
            return part, stages
        if len(field_of) > _NARROW_FRONT or field_bits > 8:
            links = sum(len(group) for key in field_of for group in waiting[key])
            budget.spend(2 * len(field_of) + links // 25)
        key = min(field_of, key=widening) if len(field_of) > 1 else next(iter(field_of))


@cache
def _binomials(size: int) -> list[int]:
    return [comb(size, mines) for mines in range(size + 1)]


def _large_choices(size: int, clues: list[Clue], budget: Budget) -> tuple[int, list[int]]:
    """Return a large group's `fewest` and `choices`, for only the counts that its clues allow."""
    fewest = max(0, *(clue.mines - (len(clue.cells) - size) for clue in clues))
    most = min(size, *(clue.mines for clue in clues))
    budget.spend(size**2 // 50_000 + max(most - fewest, 0) * size // 200)
    choices = [comb(size, fewest)]
    for mines in range(fewest, most):
        choices.append(choices[-1] * (size - mines) // (mines + 1))
    return fewest, choices
