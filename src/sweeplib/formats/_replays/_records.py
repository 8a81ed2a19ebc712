"""Events of one size, read a column at a time: a loop over them would cost ten times as much."""

import re
import sys
from array import array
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
        numbers = array(typecode)
        cells = bytearray(numbers.itemsize * (len(self.data) // self.size))
        for place, offset in enumerate(reversed(offsets)):
            cells[place :: numbers.itemsize] = self.column(offset)
        numbers.frombytes(cells)
        if sys.byteorder == "big":
            numbers.byteswap()
        return numbers
