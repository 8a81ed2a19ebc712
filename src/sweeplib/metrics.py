"""The measures that players compare boards and games by, on every topology."""

import attrs

from sweeplib._board._looks import IS_OPEN, MAX_NUMBER
from sweeplib._board._minefield import Minefield
from sweeplib._game._game import Game
from sweeplib._geometry._fill import fill_by_cells
from sweeplib._geometry._masks import IS_ZERO, pack, selector, unpack
from sweeplib._geometry._mesh import Mesh

__all__ = ["Summary", "bbbv", "islands", "openings", "summarize"]

_IS_NUMBER = selector(range(1, MAX_NUMBER + 1))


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
    zeros = _zeros(minefield)
    return _count_areas(minefield._mesh, zeros) + _lone_numbers(minefield, zeros).bit_count()


def openings(minefield: Minefield) -> int:
    """Count the connected areas of zeros."""
    return _count_areas(minefield._mesh, _zeros(minefield))


def islands(minefield: Minefield) -> int:
    """Count the connected areas of numbers that touch no zero."""
    return _count_areas(minefield._mesh, _lone_numbers(minefield, _zeros(minefield)))


def summarize(game: Game) -> Summary:
    """Measure a game, finished or not. Its 3BV tells something of the hidden layout."""
    total = solved = 0
    if (field := game.minefield) is not None:
        zeros, is_open = _zeros(field), pack(game.grid._looks.translate(IS_OPEN))
        total = bbbv(field)
        solved = total - _count_areas(field._mesh, zeros, zeros & ~is_open)
        solved -= (_lone_numbers(field, zeros) & ~is_open).bit_count()
    elapsed = game.elapsed
    return Summary(
        bbbv=total,
        solved_bbbv=solved,
        bbbv_per_second=solved / elapsed if elapsed else None,
        moves=len(game.history),
    )


def _zeros(field: Minefield) -> int:
    return pack(field._numbers.translate(IS_ZERO)) & pack(field._mesh.present)


def _lone_numbers(field: Minefield, zeros: int) -> int:
    mesh = field._mesh
    away_from_zeros = unpack(mesh.count_neighbors(zeros), mesh.size).translate(IS_ZERO)
    return pack(field._numbers.translate(_IS_NUMBER)) & pack(away_from_zeros)


def _count_areas(mesh: Mesh, cells: int, holding: int | None = None) -> int:
    """Count the connected areas of a packed mask: all, or those with a cell of `holding`."""
    left = bytearray(unpack(cells, mesh.size))
    seeds = left if holding is None else unpack(holding, mesh.size)
    count, seed = 0, seeds.find(1)
    while seed >= 0:
        if left[seed]:
            fill_by_cells(mesh.steps, left, [seed])
            count += 1
        seed = seeds.find(1, seed + 1)
    return count
