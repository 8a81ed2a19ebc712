"""3BV and its parts: openings, and the lone numbers that touch none."""

from collections.abc import Callable

from sweeplib._board._looks import IS_OPEN
from sweeplib._board._minefield import Minefield, mine_map
from sweeplib._geometry._fill import fill_by_cells
from sweeplib._geometry._masks import Bytes, members, pack, to_bits, unpack
from sweeplib._geometry._mesh import Mesh
from sweeplib.metrics._bitboards import bitboards_of


def bbbv(minefield: Minefield) -> int:
    """Return the 3BV: the fewest reveals that clear a layout."""
    mines = mine_map(minefield)
    if bits := bitboards_of(mines.mesh):
        zeros, lone_numbers = _classify(bits.cells, to_bits(mines.mask), bits.touching)
        return bits.count_areas(zeros) + lone_numbers.bit_count()
    zeros, lone_numbers = _zeros_and_lone_numbers(minefield)
    return _count_areas(mines.mesh, zeros) + lone_numbers.bit_count()


def openings(minefield: Minefield) -> int:
    """Count the connected areas of zeros."""
    zeros, _ = _zeros_and_lone_numbers(minefield)
    return _count_areas(mine_map(minefield).mesh, zeros)


def islands(minefield: Minefield) -> int:
    """Count the connected areas of numbers that touch no zero."""
    _, lone_numbers = _zeros_and_lone_numbers(minefield)
    return _count_areas(mine_map(minefield).mesh, lone_numbers)


def solved_bbbv(minefield: Minefield, looks: Bytes) -> int:
    """Count the openings whose zeros are all open, and the open lone numbers."""
    mesh, is_open = mine_map(minefield).mesh, pack(looks.translate(IS_OPEN))
    zeros, lone_numbers = _zeros_and_lone_numbers(minefield)
    finished = bytearray(unpack(zeros, mesh.size))
    mesh.fill(finished, members(unpack(zeros & ~is_open, mesh.size)))
    return _count_areas(mesh, pack(finished)) + (lone_numbers & is_open).bit_count()


def _zeros_and_lone_numbers(field: Minefield) -> tuple[int, int]:
    mines = mine_map(field)
    return _classify(mines.mesh.packed_cells, pack(mines.mask), mines.mesh.touching)


def _classify(cells: int, mines: int, touching: Callable[[int], int]) -> tuple[int, int]:
    """Return the zeros, and the numbers that touch none, in bits or bytes as they were given."""
    safe = cells ^ mines
    numbers = safe & touching(mines)
    zeros = safe ^ numbers
    return zeros, numbers & ~touching(zeros)


def _count_areas(mesh: Mesh, packed_mask: int) -> int:
    left, areas, seed = bytearray(unpack(packed_mask, mesh.size)), 0, 0
    while (seed := left.find(1, seed)) >= 0:
        fill_by_cells(mesh.steps, left, [seed])
        areas += 1
    return areas
