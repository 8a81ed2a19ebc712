"""The flood: spreading outward from each zero."""

from collections.abc import Sequence
from itertools import islice

from sweeplib._board._looks import IS_OPENABLE, OPENABLE
from sweeplib._geometry._masks import IS_ZERO, MaskIndices, only, pack, unpack
from sweeplib._geometry._mesh import Mesh


def flood(
    mesh: Mesh, numbers: bytes, looks: bytearray, opened: list[int], zeros: list[int]
) -> Sequence[int]:
    """Spread from the `zeros` among the cells just `opened`. Return all the opened cells."""
    steps, limit = mesh.steps, zeros_before_bulk(mesh)
    for zero in islice(zeros, limit):  # `zeros` is the queue: it grows as it is read
        for step in steps[zero]:
            if looks[zero + step] in OPENABLE:
                index = zero + step
                looks[index] = number = numbers[index]
                opened.append(index)
                if not number:
                    zeros.append(index)
    if len(zeros) <= limit:
        return opened
    return _finish_in_bulk(mesh, numbers, looks, opened, zeros[limit:])


def zeros_before_bulk(mesh: Mesh) -> int:
    """A bulk flood scans the whole board, so it pays only once this many zeros have been seen."""
    return 256 + mesh.size // 128


def _finish_in_bulk(
    mesh: Mesh, numbers: bytes, looks: bytearray, opened: list[int], pending: list[int]
) -> Sequence[int]:
    """Find the zeros that the flood reaches, then open them and their neighbours all at once."""
    size = mesh.size
    unopened = looks.translate(IS_OPENABLE)
    for index in pending:
        unopened[index] = 1
    openable = pack(unopened)
    zeros = openable & pack(numbers.translate(IS_ZERO))
    unreached = bytearray(unpack(zeros, size))
    mesh.fill(unreached, pending)
    reached = zeros ^ pack(unreached)
    opening, before = (reached | mesh.touching(reached)) & openable, pack(looks)
    looks[:] = unpack(before ^ only(before ^ pack(numbers), opening), size)
    mask = bytearray(unpack(opening, size))
    for index in opened:
        mask[index] = 1
    return MaskIndices(bytes(mask))
