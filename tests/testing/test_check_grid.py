import itertools

import numpy as np
import pytest
from hypothesis import given

from sweeplib import CellState, Position
from sweeplib.testing import check_grid
from tests.boards import game_on
from tests.solver.positions import OwnCell, OwnGrid, grid_of
from tests.strategies import games

FIRST, OPEN = Position(0, 0), CellState.REVEALED


@given(games())
def test_the_grids_of_games_pass(game):
    check_grid(game.grid)


def starting_with(cell):
    return {"__iter__": lambda grid: iter([cell, *list(grid.cells.values())[1:]])}


def changed(members):
    good = grid_of("1##", 1)
    return type("Changed", (OwnGrid,), members)(good.topology, good.mine_count, good)


def constant(value):
    return property(lambda _: value, lambda *_: None)


def used_up(grid):
    return vars(grid).setdefault("iterator", iter(grid.cells.values()))


def test_a_users_grid_passes_even_with_numbers_from_numpy():
    assert check_grid(changed(starting_with(OwnCell(FIRST, OPEN, np.int8(1))))) is None


@pytest.mark.parametrize(
    ("members", "message"),
    [
        ({"topology": constant((1, 3))}, "not a topology"),
        *(({"mine_count": constant(n)}, "mine_count is an integer") for n in (-1, 4, 1.0, None)),
        ({"__iter__": lambda g: reversed(g.cells.values())}, r"gave \(0, 2\) where \(0, 0\)"),
        ({"__iter__": lambda g: iter([g[FIRST]])}, r"gave no more where \(0, 1\)"),
        ({"__iter__": lambda g: itertools.cycle(g.cells.values())}, "where no more was due"),
        ({"__iter__": lambda g: iter(g.cells)}, "a cell has every member.*lacks position, state"),
        ({"__iter__": lambda g: (1 / 0 for _ in "x")}, "raised ZeroDivisionError"),
        ({"__iter__": used_up}, "same cells every time"),
        ({"__getitem__": lambda g, p: g.cells[p[::-1]]}, r"For \(0, 1\) it raised KeyError"),
        ({"__getitem__": lambda g, p: g.cells[FIRST]}, r"that iteration yields. For \(0, 1\)"),
        (starting_with(OwnCell((0, 0), OPEN, 1)), "position is a Position"),
        (starting_with(OwnCell(Position(1, 0), OPEN, 1)), "on the board"),
        (starting_with(OwnCell(FIRST, "revealed", 1)), "state is a CellState"),
        (starting_with(OwnCell(FIRST, CellState.FLAGGED, 0)), "is flagged, and gives away 0"),
        *(
            (starting_with(OwnCell(FIRST, OPEN, n)), f"has 1, and shows {n!r}")
            for n in (None, -1, 2, True, "1")
        ),
    ],
)
def test_a_broken_grid_is_caught(members, message):
    with pytest.raises(AssertionError, match=f"broken rule: .*{message}"):
        check_grid(changed(members))


def test_a_game_is_not_a_grid():
    with pytest.raises(AssertionError, match="lacks __getitem__, __iter__"):
        check_grid(game_on(".*"))
