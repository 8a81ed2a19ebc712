"""A user's `Grid` and `Cell`, plain classes with no base, go wherever the library's own do."""

import pytest
from hypothesis import given

from sweeplib import CellState, ConfigurationError, Position, SquareTopology
from sweeplib.formats import grid_to_dict
from sweeplib.render import to_svg, to_text
from sweeplib.solver import analyze, hint
from tests.solver.positions import OwnCell, OwnGrid
from tests.strategies import games


@given(games())
def test_an_own_grid_gives_the_same_results(game):
    cells = [OwnCell(cell.position, cell.state, cell.adjacent_mines) for cell in game.grid]
    own = OwnGrid(game.topology, game.mine_count, cells)
    for function in to_text, to_svg, grid_to_dict, analyze, hint:
        assert function(own) == function(game.grid)


@pytest.mark.parametrize(
    ("states", "message"),
    [
        ([], "has no cell for"),
        ([CellState.REVEALED], "must show a number"),
        (["open"], "CellState"),
    ],
)
def test_a_faulty_grid_is_refused_naming_the_cell(states, message):
    grid = OwnGrid(SquareTopology(1, 1), 0, [OwnCell(Position(0, 0), state) for state in states])
    with pytest.raises(ConfigurationError, match=message) as caught:
        to_text(grid)
    assert "(0, 0)" in str(caught.value)
