import pytest
from hypothesis import given

from sweeplib import CellState, Game, OutOfBoundsError, Position, SquareTopology, neighborhood
from tests.boards import game_on
from tests.shapes import HoledHex, PlainRows
from tests.solver.positions import OwnCell, OwnGrid
from tests.strategies import games


def summary(game, position):
    around = neighborhood(game.grid, position)
    return around.mines_left, [col for _, col in around.unmarked], around.is_finished


def own(grid):
    return OwnGrid(grid.topology, grid.mine_count, list(grid))


def test_flags_and_exposed_mines_count_and_a_question_mark_is_no_mark():
    game = game_on("*.*.", revealed=[(0, 1)], exposed=[(0, 0)])
    game.question((0, 2))
    assert summary(game, (0, 1)) == (1, [2], False)
    game.flag((0, 2))
    assert summary(game, (0, 1)) == (0, [], True)
    assert summary(game, (0, 0)) == (None, [], False)


def test_too_many_flags_are_counted_after_a_loss_too():
    game = game_on("*...*", revealed=[(0, 1)], flagged=[(0, 0), (0, 2)])
    assert summary(game, (0, 1)) == (-1, [], False)
    game.reveal((0, 4))
    assert summary(game, (0, 1)) == (-1, [], False)


@given(games())
def test_the_cells_are_the_topologys_neighbours_on_any_grid(game):
    users = own(game.grid)
    for at in game.topology:
        around = neighborhood(game.grid, at)
        assert around.cells == tuple(game.grid[n] for n in sorted(game.topology.neighbors(at)))
        assert around == neighborhood(users, list(at))


def test_no_other_cell_is_read():
    cells = [OwnCell(Position(*at), CellState.COVERED) for at in [(0, 0), (0, 1), (1, 0), (1, 1)]]
    grid = OwnGrid(SquareTopology(4000, 4000), 1, cells)
    assert neighborhood(grid, (0, 0)).cells == tuple(cells[1:])


@pytest.mark.parametrize("board", [HoledHex(4, 5), PlainRows(4, 5)])
def test_a_position_that_is_no_cell_is_refused(board):
    grid = Game(board, 1).grid
    places = {(row, col) for row in range(-1, 5) for col in range(-1, 6)}
    for position in places - {cell.position for cell in grid}:
        for each in grid, own(grid):
            with pytest.raises(OutOfBoundsError):
                neighborhood(each, position)
    assert neighborhood(own(grid), (3, 3)) == neighborhood(grid, (3, 3))


def test_a_game_is_no_grid():
    with pytest.raises(TypeError, match=r"such as game\.grid, not <Game"):
        neighborhood(game_on(".*"), (0, 0))
