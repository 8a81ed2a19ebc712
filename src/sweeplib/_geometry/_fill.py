"""Filling: take out of a mask every member that is connected to a seed."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import TypeAlias

Steps: TypeAlias = tuple[int, ...]
"""What to add to a cell's flat index to reach each of its neighbours, in rising order."""

# Below this mean length, finding a run costs more than visiting its cells.
_RUN_WORTH_FINDING = 5
_LONGEST_STRETCH = 4096  # each run scans its stretch, which on a long board would be quadratic


def fill_by_cells(steps: Sequence[Steps], mask: bytearray, seeds: Iterable[int]) -> None:
    stack = [seed for seed in seeds if mask[seed]]
    for seed in stack:
        mask[seed] = 0
    while stack:
        index = stack.pop()
        for step in steps[index]:
            if mask[index + step]:
                neighbor = index + step
                mask[neighbor] = 0
                stack.append(neighbor)


class RunFiller:
    """Fills a run of cells at a time, with `find` doing the walking.

    A stretch is a row of touching cells that all have the same steps. The neighbours
    of a run inside one are a few shifted copies of the run, whatever the topology.
    """

    def __init__(self, steps: Sequence[Steps]) -> None:
        self._steps = steps
        self._windows: dict[Steps, list[tuple[int, int]]] = {}
        self._stretch_starts = bytearray()
        for kind, cells in groupby(steps):
            starts = bytearray(len(list(cells)))
            stride = _LONGEST_STRETCH if 1 in kind else 1
            starts[::stride] = b"\1" * len(starts[::stride])
            self._stretch_starts += starts
            if kind not in self._windows:
                self._windows[kind] = _windows(kind)
        self._stretch_starts.append(1)

    def pays_off(self, mask: bytearray) -> bool:
        run_count = mask.count(b"\0\1") + self._stretch_starts.count(1)
        return mask.count(1) > _RUN_WORTH_FINDING * run_count

    def fill(self, mask: bytearray, seeds: Iterable[int]) -> None:
        find, stretch_starts = mask.find, self._stretch_starts
        stack = list(seeds)
        while stack:
            index = stack.pop()
            if not mask[index]:
                continue
            first, end = stretch_starts.rfind(1, 0, index + 1), stretch_starts.find(1, index + 1)
            start = mask.rfind(0, first, index) + 1 or first
            stop = find(0, index, end)
            if stop < 0:
                stop = end
            mask[start:stop] = bytes(stop - start)
            for low, high in self._windows[self._steps[index]]:
                limit = stop + high
                found = find(1, start + low, limit)
                while found >= 0:
                    stack.append(found)
                    # The next seed lies past a gap, or where another stretch begins.
                    after = stretch_starts.find(1, found + 1, limit)
                    gap = find(0, found, limit if after < 0 else after)
                    if gap >= 0:
                        after = gap
                    found = -1 if after < 0 else find(1, after, limit)


def _windows(steps: Steps) -> list[tuple[int, int]]:
    """Merge consecutive steps into (lowest, highest) ranges."""
    windows: list[tuple[int, int]] = []
    for step in sorted({0, *steps}):
        if windows and windows[-1][1] == step - 1:
            windows[-1] = windows[-1][0], step
        else:
            windows.append((step, step))
    return windows
