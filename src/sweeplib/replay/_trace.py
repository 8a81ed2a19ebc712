"""A trace: all that the mouse did during a game on square cells."""

import enum
import math
from array import array
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Self, TypeAlias

import attrs

STANDARD_CELL = 16
"""The pixels to a side of the original game's cells."""


class Kind(enum.IntEnum):
    """What happened. Up to `BOTH_PRESS`, the numbers are EVF's."""

    MOVE = 1
    LEFT_PRESS = 2
    LEFT_RELEASE = 3
    RIGHT_PRESS = 4
    RIGHT_RELEASE = 5
    MIDDLE_PRESS = 6
    MIDDLE_RELEASE = 7
    PREFLAG = 8  # a flag that was set before the recording began
    BOTH_PRESS = 9
    SWITCH_MARKS = 13  # question marks are turned on or off


Sample: TypeAlias = tuple[int, int, int, int]
"""The milliseconds, a `Kind`, and the pixel's x and y from the top left of the board."""


@attrs.frozen
class Trace:
    """Samples, by column: a game has thousands."""

    times: "array[int]"
    kinds: "array[int]"
    xs: "array[int]"
    ys: "array[int]"
    cell_size: int

    @classmethod
    def of(cls, samples: Iterable[Sample], cell_size: int) -> Self:
        flat = array("q", chain.from_iterable(samples))
        return cls(flat[0::4], flat[1::4], flat[2::4], flat[3::4], cell_size)

    def __len__(self) -> int:
        return len(self.times)

    def __iter__(self) -> Iterator[Sample]:
        return zip(self.times, self.kinds, self.xs, self.ys, strict=True)

    def timed(self, first: int, last: int) -> "Trace":
        """End at the sample `last`, and count time from the sample `first`.

        Recorded times can step back a little. These never do, and the last one is kept exact.
        """
        start, stop = self.times[first], last + 1
        latest, total = 0, max(self.times[last] - start, 0)
        times = array("q", [0]) * first
        for time in self.times[first:stop]:
            if time - start > latest:
                latest = time - start if time - start < total else total
            times.append(latest)
        return Trace(times, self.kinds[:stop], self.xs[:stop], self.ys[:stop], self.cell_size)

    def path_length(self, first: int, rows: int, cols: int) -> float:
        """Measure the way over the board from the sample `first` on, as if on standard cells."""
        width, height = cols * self.cell_size, rows * self.cell_size
        points = zip(self.xs[first:], self.ys[first:], strict=True)
        inside = [(x, y) for x, y in points if 0 <= x < width and 0 <= y < height]
        return sum(map(math.dist, inside, inside[1:])) * STANDARD_CELL / self.cell_size
