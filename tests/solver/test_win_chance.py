import inspect
import sys
import tracemalloc
from fractions import Fraction

import pytest
from hypothesis import assume, given

from sweeplib import EXPERT, ConfigurationError, Game, HexTopology, SquareTopology, ToroidalTopology
from sweeplib.solver import BudgetExceededError, ContradictionError, analyze, win_chance
from tests.boards import game_on
from tests.solver.perfect_play import PlainSearch
from tests.solver.positions import grid_of, small_positions


def test_the_published_figures():
    # Code Golf Stack Exchange, question 34276.
    assert win_chance(Game(SquareTopology(4, 4), 4).grid) == Fraction(961, 1820)
    assert win_chance(grid_of("#####/#1###/#3###/#####", 5)) == Fraction(285, 360)


def test_a_game_stands_for_its_grid_here_and_in_analyze():
    game = game_on("*../...", revealed=[(0, 2), (1, 2), (0, 1)])
    assert win_chance(game) == win_chance(game.grid) == Fraction(1, 2)
    assert analyze(game) == analyze(game.grid)


@given(small_positions())
def test_it_agrees_with_a_plain_search(grid):
    search = PlainSearch(grid)
    assume(len(search.layouts) <= 60)
    assert win_chance(grid) == Fraction(search.wins(search.layouts), len(search.layouts))


@pytest.mark.parametrize("topology", [SquareTopology, HexTopology, ToroidalTopology])
@pytest.mark.parametrize("mine_count", [2, 3, 4])
def test_it_agrees_where_the_search_is_deep_enough_to_prune(topology, mine_count):
    grid = Game(topology(2, 5), mine_count).grid
    search = PlainSearch(grid)
    assert win_chance(grid) == Fraction(search.wins(search.layouts), len(search.layouts))


def test_separate_fifty_fifties_multiply():
    assert win_chance(grid_of("#101#/#101#", 2)) == Fraction(1, 4)


def test_a_won_game_gives_one_and_a_lost_game_none():
    won, lost = game_on("..*"), game_on("..*")
    won.reveal((0, 0))
    lost.reveal((0, 2))
    assert (win_chance(won.grid), win_chance(lost.grid)) == (1, 0)


@pytest.mark.parametrize(
    ("mine_count", "chance"), [(0, 1), (1, Fraction(399, 400)), (399, Fraction(1, 400))]
)
def test_a_large_board_with_few_layouts(mine_count, chance):
    assert win_chance(Game(SquareTopology(20, 20), mine_count).grid) == chance


def test_a_long_line_of_play_needs_no_deep_recursion():
    grid, limit = Game(SquareTopology(1, 400), 1).grid, sys.getrecursionlimit()
    sys.setrecursionlimit(len(inspect.stack(0)) + 50)
    try:
        assert win_chance(grid) == Fraction(399, 400)
    finally:
        sys.setrecursionlimit(limit)


@pytest.mark.parametrize("board", [EXPERT, (SquareTopology(5, 5), 4), (SquareTopology(40, 40), 2)])
def test_the_budget_bounds_time_and_memory(board):
    grid = Game(*board).grid
    tracemalloc.start()
    try:
        with pytest.raises(BudgetExceededError, match="budget of 50,000"):
            win_chance(grid, budget=50_000)
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


def test_bad_input_is_named():
    with pytest.raises(ContradictionError):
        win_chance(grid_of("1#/##", 2))
    with pytest.raises(ConfigurationError, match="budget"):
        win_chance(grid_of("1#/##", 1), budget=0)
    with pytest.raises(TypeError, match=r"game\.grid"):
        win_chance(EXPERT.topology)
