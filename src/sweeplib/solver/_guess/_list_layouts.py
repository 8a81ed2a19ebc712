"""Listing every layout of a grid. A set of layouts is an integer, with one bit for each."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from sweeplib._logic import Budget, Chances, each_layout

_BITS_PER_UNIT = 200  # the memory that a unit of budget pays for


class Probe(NamedTuple):
    """What opening a cell would show."""

    cell: int
    safe_in: int
    outcomes: list[int]  # `safe_in`, split by the number that the cell shows


def list_layouts(chances: Chances, budget: Budget) -> tuple[int, list[Probe]]:
    """Return the set of all layouts, and a probe for each cell that can tell some apart."""
    view = chances.view
    if chances.count.log_layouts > math.log(budget.units):
        budget.spend(budget.units + 1)  # their exact number may be too long even to write
    count = chances.count.layouts()
    budget.spend(count + view.unknown_count * (10 + count // _BITS_PER_UNIT))
    bits: defaultdict[int, bytearray] = defaultdict(lambda: bytearray(count // 8 + 1))
    for number, mines in enumerate(_each_layout(chances, budget)):
        budget.spend(len(mines) // 8)
        byte, bit = number >> 3, 1 << (number & 7)
        for cell in mines:
            bits[cell][byte] |= bit
    mined_in = {cell: int.from_bytes(column, "little") for cell, column in bits.items()}
    every, probes = (1 << count) - 1, []
    for cell in sorted([*chances.risks, *chances.loose()]):
        if chances.risk(cell) < 1:
            safe_in = every ^ mined_in.get(cell, 0)
            around = [mined_in[n] for n in view.mesh.neighbors(cell) if n in mined_in]
            budget.spend(len(around) ** 2 * count // (50 * _BITS_PER_UNIT))
            if len(outcomes := _split_by_count(safe_in, around)) > 1:
                probes.append(Probe(cell, safe_in, outcomes))
    return every, probes


def _each_layout(chances: Chances, budget: Budget) -> Iterator[tuple[int, ...]]:
    """Yield the mines of each layout, less those that a single clue settles."""
    count, loose = chances.count, list(chances.loose())
    mines = chances.view.mines_left - len(count.settled.mines)
    fewest = sum(part.fewest for part in count.parts)
    most = sum(part.fewest + len(part.ways) - 1 for part in count.parts) + len(loose)
    beginnings: list[tuple[int, ...]] = [()]
    for part in count.parts:
        # From here on, these are the bounds of the cells that are still to come.
        fewest, most = fewest - part.fewest, most - (part.fewest + len(part.ways) - 1)
        own = each_layout(part.stages, budget)
        budget.spend(len(beginnings) * len(own) * (1 + mines // 8))
        beginnings = [
            before + chosen
            for before in beginnings
            for chosen in own
            if fewest <= mines - len(before) - len(chosen) <= most
        ]
    for before in beginnings:
        for chosen in combinations(loose, mines - len(before)):
            yield before + chosen


def _split_by_count(layouts: int, neighbors_mined_in: list[int]) -> list[int]:
    by_count = [layouts]
    for mined in neighbors_mined_in:
        pairs = zip([*by_count, 0], [0, *by_count], strict=True)
        by_count = [same & ~mined | one_fewer & mined for same, one_fewer in pairs]
    return [outcome for outcome in by_count if outcome]
