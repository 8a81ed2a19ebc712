"""A trace: all that the mouse did during a game on square cells."""

import enum
from array import array
from collections.abc import Iterable, Iterator
from itertools import accumulate, chain, compress, count
from math import hypot
from operator import sub
from typing import Self, TypeAlias

import attrs

from sweeplib._geometry._masks import selector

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
    # No file has these two. Playing a game with other rules puts them in place of a release.
    LEFT_CHORD = 15  # a left release that chorded, even if the right button was up
    FLAGS_FLOODED = 16  # a release whose flood took flags off


_IS_NOT_MOVE = selector(set(Kind) - {Kind.MOVE})

Sample: TypeAlias = tuple[int, int, int, int]
"""The milliseconds, a `Kind`, and the pixel's x and y from the top left of the board."""


@attrs.frozen
class Trace:
    """Samples, by column: a game has thousands, nearly all of them moves."""

    times: "array[int]"
    kinds: bytes
    xs: "array[int]"
    ys: "array[int]"
    cell_size: int
    counted_from: int = 0
    """The first sample that the counts rest on: those before it were forgotten, or are presses."""
    timed_from: int = 0
    """The sample at which the game's clock started."""

    @classmethod
    def of(cls, samples: Iterable[Sample], cell_size: int) -> Self:
        flat = array("q", chain.from_iterable(samples))
        return cls(flat[0::4], bytes(flat[1::4].tolist()), flat[2::4], flat[3::4], cell_size)

    def __len__(self) -> int:
        return len(self.times)

    def __iter__(self) -> Iterator[Sample]:
        return zip(self.times, self.kinds, self.xs, self.ys, strict=True)

    def clicks(self) -> Iterator[int]:
        """Yield the number of each sample that is more than a move."""
        return compress(count(), self.kinds.translate(_IS_NOT_MOVE))

    def timed(self, first: int, last: int) -> "Trace":
        """End at the sample `last`, and count time from the sample `first`.

        Recorded times can step back a little. These never do, and the last one is kept exact.
        """
        stop = last + 1
        times = self.times[first:stop]
        start, end, listed = times[0], max(times[0], times[-1]), times.tolist()
        if listed != sorted(listed):
            times = array("q", [min(time, end) for time in accumulate(listed, max)])
        if start:
            times = array("q", [time - start for time in times])
        times = array("q", [0]) * first + times
        kinds, xs, ys = self.kinds[:stop], self.xs[:stop], self.ys[:stop]
        return Trace(times, kinds, xs, ys, self.cell_size, timed_from=first)

    def path_length(self, rows: int, cols: int) -> float:
        """Measure the way over the board since the clock started, as if on standard cells."""
        width, height = cols * self.cell_size, rows * self.cell_size
        xs, ys = self.xs[self.timed_from :].tolist(), self.ys[self.timed_from :].tolist()
        inside = [0 <= x < width and 0 <= y < height for x, y in zip(xs, ys, strict=True)]
        xs, ys = list(compress(xs, inside)), list(compress(ys, inside))
        pixels = sum(map(hypot, map(sub, xs, xs[1:]), map(sub, ys, ys[1:])))
        return pixels * STANDARD_CELL / self.cell_size
