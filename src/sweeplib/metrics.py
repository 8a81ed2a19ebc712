"""The measures that players compare boards and games by, on every topology."""

from collections.abc import Callable

import attrs

from sweeplib._arguments import expect
from sweeplib._board._grid import flatten
from sweeplib._board._looks import IS_OPEN
from sweeplib._board._minefield import Minefield, mine_map
from sweeplib._game._game import Game
from sweeplib._geometry._fill import count_areas
from sweeplib._geometry._masks import members, pack, to_bits, unpack
from sweeplib._geometry._mesh import Mesh

__all__ = ["Summary", "bbbv", "islands", "openings", "summarize"]


@attrs.frozen(kw_only=True)
class Summary:
    """How far a game has come, and how fast."""

    bbbv: int
    """The 3BV of its layout, or 0 until the mines are placed."""
    solved_bbbv: int
    """The part of it that is done: openings whose zeros are all open, and open lone numbers."""
    bbbv_per_second: float | None
    """``solved_bbbv`` over the elapsed time, or ``None`` at zero time."""
    moves: int
    """The length of the game's history."""


def bbbv(minefield: Minefield) -> int:
    """Return the 3BV: the fewest reveals that clear a layout."""
    mines = mine_map(minefield)
    if bits := mines.mesh.bitboards:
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


def summarize(game: Game) -> Summary:
    """Measure a game, finished or not. Its 3BV tells something of the hidden layout."""
    total = solved = 0
    if (field := expect(Game, game).minefield) is not None:
        mesh, looks = flatten(game.grid)
        is_open = pack(looks.translate(IS_OPEN))
        zeros, lone_numbers = _zeros_and_lone_numbers(field)
        finished = bytearray(unpack(zeros, mesh.size))
        mesh.fill(finished, members(unpack(zeros & ~is_open, mesh.size)))
        total = bbbv(field)
        solved = _count_areas(mesh, pack(finished)) + (lone_numbers & is_open).bit_count()
    elapsed = game.elapsed
    return Summary(
        bbbv=total,
        solved_bbbv=solved,
        bbbv_per_second=solved / elapsed if elapsed else None,
        moves=len(game.history),
    )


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
    return count_areas(mesh.steps, unpack(packed_mask, mesh.size))
