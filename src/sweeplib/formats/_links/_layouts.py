"""The `?b=43&m=860` links that ZiNi calculators share: a size, then five cells to a character."""

import re
import reprlib

from sweeplib._board._minefield import Minefield, minefield_from
from sweeplib._geometry._compiler import MakeTopology, make_topology
from sweeplib._geometry._masks import from_bitmap, members, pack, unpack
from sweeplib._geometry._topology import MAX_CELLS
from sweeplib.formats._errors import FormatError
from sweeplib.formats._links._recognize import Link, damaged
from sweeplib.formats._size_limit import check_cells

_LEVELS = {"1": (9, 9), "2": (16, 16), "3": (16, 30)}
_CELLS_PER_CHARACTER = 5


def read_layout(link: Link, make: MakeTopology) -> Minefield:
    rows, cols = _size(link.size)
    return minefield_on(make, rows, cols, _mines(link.value, rows * cols))


def minefield_on(make: MakeTopology, rows: int, cols: int, mines: bytes) -> Minefield:
    topology, mesh = make_topology(make, rows, cols)
    for index in members(unpack(pack(mines) & ~mesh.packed_cells, mesh.size)):
        raise FormatError(f"there is a mine at {mesh.position(index)}, a hole of the topology")
    return minefield_from(topology, mesh, mines)


def _size(digits: str) -> tuple[int, int]:
    """The first half of the digits is the width. With an odd count, the height has one more."""
    if digits in _LEVELS:
        return _LEVELS[digits]
    half, rows, cols = len(digits) // 2, 0, 0
    if re.fullmatch("[0-9]{2,40}", digits):
        rows, cols = int(digits[half:]), int(digits[:half])
    if not (rows and cols):
        raise damaged(f"b is 1, 2, 3, or a width and then a height, not {reprlib.repr(digits)}")
    check_cells(rows, cols, MAX_CELLS)
    return rows, cols


def _mines(digits: str, cells: int) -> bytes:
    if stray := re.search("[^0-9a-vA-V]", digits):
        raise damaged(f"m has a {stray[0]!r}, but its characters are 0 to 9 and a to v")
    if len(digits) != (due := -(-cells // _CELLS_PER_CHARACTER)):
        raise damaged(f"m has a length of {len(digits):,}, but this board takes {due:,}")
    bits = _CELLS_PER_CHARACTER * due
    mask = from_bitmap(int(digits, 32).to_bytes(bits // 8 + 1, "big"))[-bits:]
    if 1 in mask[cells:]:
        raise damaged("the last character of m marks a cell off the board")
    return mask[:cells]
