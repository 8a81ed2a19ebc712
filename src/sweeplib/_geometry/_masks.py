"""Masks: sets of cells held as one byte a cell, 1 for a member and 0 for the rest.

Packed into one big integer, a mask lets a single shift, add or `&` treat every cell at once.
"""

from array import array
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import compress
from typing import Any, TypeAlias

Bytes: TypeAlias = bytes | bytearray


def pack(cells: Bytes) -> int:
    return int.from_bytes(cells, "little")


def unpack(packed: int, size: int) -> bytes:
    return packed.to_bytes(size, "little")


def only(values: int, packed_mask: int) -> int:
    """Keep the packed values of a mask's members, and make the rest 0."""
    return values & packed_mask * 0xFF


def to_bits(mask: Bytes) -> int:
    """Return a mask with one bit a cell, the first cell in the highest of `len(mask)` bits."""
    return int(mask.translate(_AS_DIGITS), 2)


def to_bitmap(mask: Bytes) -> bytes:
    """Return `to_bits` as whole bytes, padded at the end."""
    padded = mask + bytes(-len(mask) % 8)
    return to_bits(padded).to_bytes(len(padded) // 8, "big")


def from_bitmap(bitmap: bytes) -> bytes:
    """Return the mask of a bitmap, with its padding."""
    return f"{int.from_bytes(bitmap, 'big'):0{8 * len(bitmap)}b}".encode().translate(_FROM_DIGITS)


_AS_DIGITS, _FROM_DIGITS = bytes.maketrans(b"\0\1", b"01"), bytes.maketrans(b"01", b"\0\1")


def selector(values: Container[int]) -> bytes:
    """Make the `translate` table that turns bytes into the mask of those among `values`."""
    return bytes(value in values for value in range(256))


IS_ZERO = selector({0})
IS_NONZERO = selector(range(1, 256))


def differences(one: Bytes, other: Bytes) -> bytes:
    """Return the mask of the cells where two boards differ."""
    return unpack(pack(one) ^ pack(other), len(one)).translate(IS_NONZERO)


def mask_of(indices: Iterable[int], size: int) -> bytearray:
    mask = bytearray(size)
    for index in indices:
        mask[index] = 1
    return mask


def members(mask: Bytes) -> Iterator[int]:
    return compress(range(len(mask)), mask)


def runs(mask: Bytes) -> Iterator[tuple[int, int]]:
    """Yield the start and the stop of each unbroken run of members."""
    start = mask.find(1)
    while start >= 0:
        stop = mask.find(0, start)
        if stop < 0:
            stop = len(mask)
        yield start, stop
        start = mask.find(1, stop)


def spread(values: Bytes, mask: Bytes) -> bytearray:
    """Put one value at each member of a mask, in order, and 0 on the rest."""
    result, taken = bytearray(len(mask)), 0
    for start, stop in runs(mask):
        result[start:stop] = values[taken : (taken := taken + stop - start)]
    return result


class MaskIndices(Sequence[int]):
    """The members of a mask, which are listed only if one is read by index."""

    def __init__(self, mask: bytes) -> None:
        self._mask = mask
        self._count = mask.count(1)

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[int]:
        return members(self._mask)

    def __getitem__(self, at: Any, /) -> Any:
        return self._listed[at]

    @cached_property
    def _listed(self) -> "array[int]":
        return array("I", self)
