"""`neighborhood`: what the player sees around one cell."""

from collections.abc import Iterable

import attrs

from sweeplib._arguments import expect
from sweeplib._board._cell import Cell, CellState
from sweeplib._board._grid import Grid, GridView, flatten
from sweeplib._geometry._position import Position, PositionLike, as_position, as_positions
from sweeplib._geometry._topology import off_board

_UNMARKED = CellState.COVERED, CellState.QUESTIONED
_TAKEN_AS_MINES = CellState.FLAGGED, CellState.WRONG_FLAG, CellState.EXPOSED


@attrs.frozen(kw_only=True)
class Neighborhood:
    """The surroundings of a cell, as they were when :func:`neighborhood` was called."""

    cells: tuple[Cell, ...]
    """The neighbours, row by row."""
    mines_left: int | None
    """The cell's number, less the flags (wrong ones too) and exposed mines around it. It may be
    negative, and is ``None`` unless the cell is open."""

    @property
    def unmarked(self) -> tuple[Position, ...]:
        """The covered and questioned neighbours."""
        return tuple(cell.position for cell in self.cells if cell.state in _UNMARKED)

    @property
    def is_finished(self) -> bool:
        """Whether the cell is open, with no mine left and nothing unmarked."""
        return self.mines_left == 0 and not self.unmarked


def neighborhood(grid: Grid, position: PositionLike) -> Neighborhood:
    """Look around one cell of any grid. Only that cell and its neighbours are read."""
    position = as_position(position)
    cells = tuple(grid[each] for each in sorted(_neighbors(grid, position)))
    number = grid[position].adjacent_mines
    marked = sum(cell.state in _TAKEN_AS_MINES for cell in cells)
    return Neighborhood(cells=cells, mines_left=None if number is None else number - marked)


def _neighbors(grid: Grid, position: Position) -> Iterable[Position]:
    if type(grid) is GridView:  # a game does not ask its topology during play
        mesh, _ = flatten(grid)
        return map(mesh.position, mesh.neighbors(mesh.index(position)))
    board = expect(Grid, grid, such_as="game.grid").topology  # type: ignore[type-abstract]
    is_inside = 0 <= position.row < board.rows and 0 <= position.col < board.cols
    if not is_inside or (hasattr(board, "has_cell") and not board.has_cell(position)):
        raise off_board(position, board.rows, board.cols)
    return as_positions(board.neighbors(position))
