"""What every reader needs: a place in the data, errors that name it, names, and the limits."""

import re
import reprlib
import struct
from collections.abc import Iterable, Iterator
from itertools import islice

from sweeplib._board._minefield import Minefield, minefield_from
from sweeplib._errors import ConfigurationError
from sweeplib._geometry._compiler import recompile_if_mutable
from sweeplib._geometry._lattices import SquareTopology
from sweeplib._geometry._masks import Bytes
from sweeplib._geometry._topology import MAX_CELLS
from sweeplib._wording import counted
from sweeplib.formats._errors import FormatError
from sweeplib.formats._replays._gestures import in_plain_presses
from sweeplib.formats._replays._modes import RECURSIVE_CHORDS
from sweeplib.formats._replays._records import Records
from sweeplib.replay._trace import STANDARD_CELL, Kind, Sample, Trace

MAX_BYTES = 2**26
MAX_EVENTS = 2_000_000
MAX_CLICKS = 500_000  # presses and releases, which cost far more than moves


class Source:
    """A file's bytes, read from front to back. Numbers are big-endian."""

    def __init__(self, name: str, data: bytes, at: int = 0, end: int | None = None) -> None:
        self.name, self.data, self.at = name, data, at
        self.end = len(data) if end is None else end

    def place(self, at: int) -> str:
        return f"byte {at}"

    def error(self, reason: str, at: int | None = None) -> FormatError:
        return FormatError(f"{self.name}, {self.place(self.at if at is None else at)}: {reason}")

    def cut_short(self, what: str) -> FormatError:
        return self.error(f"the data ends too soon, in {what}")

    def too_many_events(self) -> FormatError:
        return self.error(f"there are too many events: the limit is {MAX_EVENTS:,}")

    def take(self, count: int, what: str) -> bytes:
        if self.at + count > self.end:
            raise self.cut_short(what)
        self.at += count
        return self.data[self.at - count : self.at]

    def number(self, size: int, what: str) -> int:
        return int.from_bytes(self.take(size, what), "big")

    def fields(self, layout: str, what: str) -> tuple[int, ...]:
        """Read numbers as `struct` lays them out."""
        return struct.unpack(">" + layout, self.take(struct.calcsize(">" + layout), what))

    def sized(self, size: int, what: str) -> bytes:
        """Read a length of `size` bytes, and then that many bytes."""
        return self.take(self.number(size, what), what)

    def until_zero(self, what: str) -> bytes:
        if (zero := self.data.find(0, self.at, self.end)) < 0:
            raise self.cut_short(what)
        return self.take(zero + 1 - self.at, what)[:-1]

    def section(self, size: int, what: str) -> "Source":
        """Pass over a part, and return a source that is confined to it."""
        self.take(size, what)
        return Source(self.name, self.data, self.at - size, self.at)

    def codes(self) -> Iterator[int]:
        """Yield the first byte of what is next, until the data ends. The caller reads on."""
        for _ in range(MAX_EVENTS + 1):
            if self.at >= self.end:
                return
            yield self.data[self.at]
        raise self.too_many_events()

    def run(self, events: re.Pattern[bytes]) -> bytes:
        """Read events of the kind that is next, so that a failure means it is incomplete."""
        if not (match := events.match(self.data, self.at, self.end)):
            raise self.cut_short("an event")
        self.at = match.end()
        return match[0]

    def records(self, data: bytes | bytearray, size: int) -> Records:
        if len(data) > size * MAX_EVENTS:
            raise self.too_many_events()
        return Records(bytes(data), size)

    def unknown_event(self) -> FormatError:
        return self.error(f"{self.data[self.at]} is not the code of an event")

    def check_mode(self, mode: int, at: int) -> None:
        if mode in RECURSIVE_CHORDS:
            raise self.error(f"mode {mode} has recursive chords, which are other rules", at)

    def check_size(self, rows: int, cols: int) -> None:
        if not 0 < rows * cols <= MAX_CELLS:
            raise self.error(f"the board is {rows}×{cols}, but it has 1 to {MAX_CELLS:,} cells")

    def minefield(self, rows: int, cols: int, mask: Bytes, announced: int) -> Minefield:
        if (count := mask.count(1)) != announced:
            raise self.error(f"the board has {counted(count, 'mine')}, not {announced:,}")
        if count == rows * cols:
            raise self.error("every cell is a mine")
        topology = SquareTopology(rows, cols)
        return minefield_from(topology, recompile_if_mutable(topology), mask)

    def listed_mines(self, rows: int, cols: int, count: int, order: str, base: int) -> Minefield:
        """Read a byte for each mine's row and column, in the order "rc" or "cr", from `base` up."""
        self.check_size(rows, cols)
        start, mask = self.at, bytearray(rows * cols)
        pairs, row_at, col_at = self.take(2 * count, "the mines"), *map(order.index, "rc")
        for at in range(0, len(pairs), 2):
            row, col = mine = pairs[at + row_at] - base, pairs[at + col_at] - base
            if not (0 <= row < rows and 0 <= col < cols):
                raise self.error(f"the mine at {mine} is off the {rows}×{cols} board", start + at)
            if mask[row * cols + col]:
                raise self.error(f"the mine at {mine} is listed twice", start + at)
            mask[row * cols + col] = 1
        return self.minefield(rows, cols, mask, count)

    def cell_size(self, size: int, at: int) -> int:
        if size < 1:
            raise self.error(f"a cell cannot be {size} pixels wide", at)
        return size

    def trace(self, samples: Iterable[Sample], cell_size: int = STANDARD_CELL) -> Trace:
        return self.checked(Trace.of(islice(samples, MAX_EVENTS + 1), cell_size))

    def checked(self, trace: Trace) -> Trace:
        """Return a trace that is ready to be played, if it is within the limits."""
        if len(trace) > MAX_EVENTS:
            raise self.too_many_events()
        if len(trace) - trace.kinds.count(Kind.MOVE) > MAX_CLICKS:
            raise self.error(
                f"there are too many presses and releases: the limit is {MAX_CLICKS:,}"
            )
        return in_plain_presses(trace)


def check_encoding(encoding: str | None) -> None:
    try:
        b"a".decode("ascii" if encoding is None else encoding, "backslashreplace")
    except (LookupError, TypeError, ValueError):
        raise ConfigurationError(
            f"encoding must name a text encoding, such as 'cp1251', not {reprlib.repr(encoding)}"
        ) from None


def decode_name(data: bytes, encoding: str | None = None) -> str:
    """Bytes do not tell their encoding, so those that do not fit are kept as escapes."""
    return data.decode(encoding or "utf-8", "backslashreplace").strip("\0").strip()
