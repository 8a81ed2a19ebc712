"""The `analysis=` links of JSMinesweeper: a size and a total, then the cells in runs."""

import re
import string
from itertools import groupby

from sweeplib._board._grid import GridView
from sweeplib._board._looks import COVERED, FLAGGED, HOLE, IS_OPEN, IS_OVER_EIGHT
from sweeplib._geometry._compiler import MakeTopology, compile_topology, make_topology
from sweeplib._geometry._lattices import SquareTopology
from sweeplib._geometry._masks import IS_ZERO, members, only, pack, selector, unpack
from sweeplib._wording import counted
from sweeplib.formats._errors import FormatError
from sweeplib.formats._links._recognize import MAX_LINK_CELLS, Link, damaged
from sweeplib.formats._size_limit import check_cells

_ALPHABET = string.ascii_lowercase + string.ascii_uppercase + string.digits
# Each kind of cell writes the length of a run in digits of its own.
_DIGITS = {
    "0": "abcdefghij",
    "1": "klmnopq",
    "2": "rstuv",
    "3": "wxyzA",
    "4": "BCDE",
    "5": "FGH",
    "6": "IJK",
    "7": "L",
    "8": "M",
    "I": "NOPQ",  # covered, and taken for a mine
    "H": "RSTUVWXYZ0",  # covered
    "F": "12345678",  # flagged
    "O": "9",  # flagged, but not taken off the numbers around it
}
_KIND_OF_DIGIT = {digit: kind for kind, digits in _DIGITS.items() for digit in digits}
_LOOKS = bytes.maketrans(b"012345678IHFO", bytes([*range(9), COVERED, COVERED, FLAGGED, FLAGGED]))
_IS_TAKEN_OFF = selector(b"IF")


def read_position(link: Link, make: MakeTopology, mine_count: int | None) -> GridView:
    rows, cols, total = _header(link.value)
    if mine_count not in (None, total):
        raise FormatError(f"this link has {counted(total, 'mine')}, but mine_count is {mine_count}")
    looks = _looks(_cells(link.value[8:], rows * cols), rows, cols)
    topology, mesh = make_topology(make, rows, cols)
    for hole in members(mesh.present.translate(IS_ZERO)):
        if looks[hole] != COVERED:
            raise FormatError(
                f"this link shows a cell at {mesh.position(hole)}, a hole of the topology"
            )
        looks[hole] = HOLE
    if total > mesh.cell_count:
        raise damaged(f"its {total:,} mines do not fit in {counted(mesh.cell_count, 'cell')}")
    return GridView(topology, total, mesh, looks)


def _header(value: str) -> tuple[int, int, int]:
    if stray := re.search("[^a-zA-Z0-9]", value):
        raise damaged(f"analysis has a {stray[0]!r}, but its characters are letters and digits")
    cols, rows, total = (_number(part, _ALPHABET) for part in (value[:2], value[2:4], value[4:8]))
    if len(value) < 8 or not (rows and cols):
        raise damaged("analysis does not begin with a width, a height and a total of mines")
    check_cells(rows, cols, MAX_LINK_CELLS)
    return rows, cols, total


def _cells(runs: str, count: int) -> bytes:
    """Return the kind of each cell."""
    cells, too_many = bytearray(), f"analysis holds more cells than the {count:,} of its board"
    if len(runs) > count:  # no run has more digits than cells
        raise damaged(too_many)
    for kind, group in groupby(runs, _KIND_OF_DIGIT.__getitem__):
        run, digits = "".join(group), _DIGITS[kind]
        # Even in base 3, the first 20 digits are more cells than any board has.
        length = _number(run.lstrip(digits[0])[:20], digits) if len(digits) > 1 else len(run)
        if len(cells) + length > count:
            raise damaged(too_many)
        cells += kind.encode() * length
    if len(cells) < count:
        raise damaged(f"analysis stops after {len(cells):,} of its {count:,} cells")
    return bytes(cells)


def _looks(cells: bytes, rows: int, cols: int) -> bytearray:
    """Give the numbers back the mines that the writer took off. It knows only square boards."""
    mesh, stored = compile_topology(SquareTopology(rows, cols)), cells.translate(_LOOKS)
    taken_off = mesh.count_neighbors(pack(cells.translate(_IS_TAKEN_OFF)))
    looks = unpack(pack(stored) + only(taken_off, pack(stored.translate(IS_OPEN))), mesh.size)
    if (index := looks.translate(IS_OVER_EIGHT).find(1)) >= 0:
        raise damaged(f"the cell at {mesh.position(index)} shows {looks[index]}")
    return bytearray(looks)


def _number(text: str, digits: str) -> int:
    number = 0
    for digit in text:
        number = number * len(digits) + digits.index(digit)
    return number
