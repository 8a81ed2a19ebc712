"""Planning a count: grouping cells, splitting the clues into independent parts, and ordering.

A count decides one group of cells at a time. Its state is one integer, with a byte for each
clue that is begun but not finished: the mines which that clue still needs. The number of states
is exponential in the number of such clues, so the order must keep them few.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from sweeplib.solver._budget import Budget
from sweeplib.solver._clues import Clues
from sweeplib.solver._deduction import clues_by_cell

_NARROW_FRONT = 12  # unfinished clues; choosing among so few is part of a pass over the board

_Group: TypeAlias = tuple[int, ...]
"""The keys of some clues, standing for the cells that touch exactly those."""


class Stage(NamedTuple):
    """The decision of how many mines one group of interchangeable cells holds."""

    cells: list[int]
    begin: int  # add this to a state, for the needs of the clues that begin here
    unit: int  # then take this off for each mine
    guard: int  # the top bit of each byte concerned
    headroom: int  # added to a state, it sets that bit if a clue needs more than it has room for


def plan(clues: Clues, budget: Budget | None = None) -> Iterator[tuple[Clues, list[Stage]]]:
    """Yield each independent part of the clues, with the stages that count it.

    Only clues that are known to be few may go without a budget.
    """
    cells_of: dict[_Group, list[int]] = {}
    for cell, keys in clues_by_cell(clues).items():
        cells_of.setdefault(tuple(keys), []).append(cell)
    waiting: dict[int, list[_Group]] = {key: [] for key in clues}
    links = dict.fromkeys(clues, 0)
    for group in cells_of:
        for key in group:
            waiting[key].append(group)
            links[key] += len(group)
    # A clue with few links is likely to be at an end, where a sweep has only one front.
    for first in sorted(waiting, key=links.__getitem__):
        if waiting[first]:
            yield _plan_part(first, clues, cells_of, waiting, budget)


def _plan_part(
    first: int,
    clues: Clues,
    cells_of: dict[_Group, list[int]],
    waiting: dict[int, list[_Group]],
    budget: Budget | None,
) -> tuple[Clues, list[Stage]]:
    part: Clues = {}
    stages = []
    byte_of: dict[int, int] = {}  # for each unfinished clue, the value of a 1 in its byte
    room: dict[int, int] = {}
    spare_bytes: list[int] = []

    def widening(key: int) -> tuple[int, int]:
        groups = waiting[key]
        return len(set().union(*groups).difference(byte_of)), len(groups)

    key = first
    while True:
        for group in waiting[key].copy():
            size = len(cells := cells_of[group])
            begin = unit = most = 0
            finished: list[int] = []
            for other in group:
                if other in byte_of:
                    byte, left = byte_of[other], room[other] - size
                else:
                    around, mines = part[other] = clues[other]
                    used = len(byte_of) + len(finished)
                    byte = byte_of[other] = spare_bytes.pop() if spare_bytes else 1 << 8 * used
                    begin += mines * byte
                    left = len(around) - size
                unit += byte
                waiting[other].remove(group)
                if left:
                    room[other] = left
                    most += left * byte
                else:
                    finished.append(byte_of.pop(other))
            spare_bytes += finished
            stages.append(Stage(cells, begin, unit, unit << 7, 127 * unit - most))
        if not byte_of:
            return part, stages
        if budget and len(byte_of) > _NARROW_FRONT:
            links = sum(len(group) for key in byte_of for group in waiting[key])
            budget.spend(2 * len(byte_of) + links // 25)
        key = min(byte_of, key=widening) if len(byte_of) > 1 else next(iter(byte_of))
