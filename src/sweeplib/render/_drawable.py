"""The three kinds of board that can be drawn."""

import reprlib
from typing import TypeAlias

from sweeplib._board._grid import Grid, GridView, flatten
from sweeplib._board._looks import HOLE, MINE
from sweeplib._board._minefield import Minefield, mine_map
from sweeplib._board._puzzle import Puzzle, flatten_puzzle
from sweeplib._geometry._masks import IS_ZERO, Bytes, members
from sweeplib._geometry._mesh import MINED, Mesh

Drawable: TypeAlias = Grid | Minefield | Puzzle


def looks_of(board: Drawable) -> tuple[Mesh, Bytes]:
    """Return the mesh, and what each cell shows. A minefield shows every mine and number."""
    if isinstance(board, Puzzle):
        return flatten_puzzle(board)
    if isinstance(board, Minefield):
        mines = mine_map(board)
        looks = bytearray(mines.numbers).translate(bytes(range(MINED)).ljust(256, bytes([MINE])))
        for hole in members(mines.mesh.present.translate(IS_ZERO)):
            looks[hole] = HOLE
        return mines.mesh, looks
    if not isinstance(board, GridView | Grid):
        raise TypeError(
            f"expected a Grid, such as game.grid, a Minefield or a Puzzle, "
            f"not {reprlib.repr(board)}"
        )
    return flatten(board)
