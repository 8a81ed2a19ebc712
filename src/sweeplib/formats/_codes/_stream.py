"""The numbers and masks of a share code, as bytes. Released codes rest on every detail here."""

from itertools import chain, pairwise

from sweeplib._geometry._masks import Bytes, from_bitmap, runs, to_bitmap
from sweeplib.formats._errors import FormatError

_MAX_NUMBER_BYTES = 64


class Writer:
    def __init__(self) -> None:
        self.data = bytearray()

    def numbers(self, *numbers: int) -> None:
        """Write 7 bits to a byte, the lowest first. The top bit says that more follow."""
        for number in numbers:
            if number >> 7 * _MAX_NUMBER_BYTES:
                raise FormatError(f"a code holds numbers of up to {7 * _MAX_NUMBER_BYTES} bits")
            while number > 0x7F:
                self.data.append(number & 0x7F | 0x80)
                number >>= 7
            self.data.append(number)

    def signed(self, *numbers: int) -> None:
        self.numbers(*(2 * abs(number) - (number < 0) for number in numbers))

    def bitmap(self, mask: Bytes) -> None:
        self.data += to_bitmap(mask)

    def mask(self, mask: Bytes) -> None:
        """Write 0 and a bitmap, or else 1 + the count of runs and the gaps between their ends."""
        ends, as_runs = list(chain.from_iterable(runs(mask))), Writer()
        as_runs.numbers(1 + len(ends) // 2, *(b - a for a, b in pairwise([0, *ends])))
        if len(as_runs.data) <= 1 + len(mask) // 8:
            self.data += as_runs.data
        else:
            self.numbers(0)
            self.bitmap(mask)


class Reader:
    def __init__(self, data: bytes) -> None:
        self._data, self._at = data, 0

    def number(self) -> int:
        number = 0
        for place in range(_MAX_NUMBER_BYTES):
            (byte,) = self._take(1)
            number |= (byte & 0x7F) << 7 * place
            if byte <= 0x7F:
                return number
        raise FormatError("a number is too long")

    def count(self, most: int) -> int:
        if (count := self.number()) > most:
            raise FormatError(f"a list has {count:,} items, but the limit is {most:,}")
        return count

    def signed(self) -> int:
        half, is_negative = divmod(self.number(), 2)
        return -half - 1 if is_negative else half

    def bitmap(self, size: int) -> bytes:
        mask = from_bitmap(self._take((size + 7) // 8))
        if mask.find(1, size) >= 0:
            raise FormatError("a bitmap marks a cell that is off the board")
        return mask[:size]

    def mask(self, size: int) -> bytes:
        if not (count := self.number()):
            return self.bitmap(size)
        mask = bytearray()
        for end in range(2 * (count - 1)):
            if (length := self.number()) > size - len(mask):
                raise FormatError("a run of cells goes off the board")
            mask += bytes([end % 2]) * length
        return bytes(mask.ljust(size, b"\0"))

    def finish(self) -> None:
        if self._at < len(self._data):
            raise FormatError("it goes on after its end")

    def _take(self, count: int) -> bytes:
        if count > len(self._data) - self._at:
            raise FormatError("it is cut short")
        self._at += count
        return self._data[self._at - count : self._at]
