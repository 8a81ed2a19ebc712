"""Events of one size, read a column at a time: a loop over them would cost ten times as much."""

import re
import sys
from array import array
from collections.abc import Mapping, Sequence
from typing import NamedTuple

_LONGEST_RUN = 4096  # a pattern takes memory for each repeat


def run_of(event: bytes) -> re.Pattern[bytes]:
    """Compile a pattern for events in a row."""
    return re.compile(b"(?:%b){1,%d}" % (event, _LONGEST_RUN), re.DOTALL)


class Records(NamedTuple):
    data: bytes
    size: int

    def column(self, offset: int) -> bytes:
        return self.data[offset :: self.size]

    def numbers(self, typecode: str, *offsets: int) -> "array[int]":
        """Read a number from each record, as `array` types it. Its highest byte is given first."""
        return _as_array(typecode, self._widened(array(typecode).itemsize, offsets))

    def weighted_sums(self, weights: Mapping[tuple[int, ...], int], *, less: int) -> "array[int]":
        """Add up numbers of each record, given by their offsets and weights, less a constant.

        Each record is eight bytes of one big integer, so one product serves a whole column.
        Every result must fit its bytes and not be negative, or it would change the next.
        """
        total = sum(
            weight * int.from_bytes(self._widened(8, offsets), "little")
            for offsets, weight in weights.items()
        )
        count = len(self.data) // self.size
        total -= int.from_bytes(less.to_bytes(8, "little") * count, "little")
        return _as_array("q", total.to_bytes(8 * count, "little"))

    def _widened(self, width: int, offsets: Sequence[int]) -> bytearray:
        """Return a little-endian number of `width` bytes for each record."""
        cells = bytearray(width * (len(self.data) // self.size))
        for place, offset in enumerate(reversed(offsets)):
            cells[place::width] = self.column(offset)
        return cells


def _as_array(typecode: str, little_endian: bytes | bytearray) -> "array[int]":
    numbers = array(typecode, little_endian)
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers
