import pytest
from hypothesis import assume, given

from sweeplib import EXPERT, FirstClickSafePlacer, Game, SeededPlacer, SquareTopology, Status
from sweeplib._logic._budget import Budget
from sweeplib.formats import parse_grid
from sweeplib.solver import analyze, autoplay, hint
from sweeplib.solver._analysis import chances_of
from sweeplib.solver._guess import _best_guess
from sweeplib.solver._guess._endgame import EVERY_CELL, Breadth, best_play
from sweeplib.solver._guess._fifty_fifties import fifty_fifties
from tests.solver.perfect_play import PlainSearch
from tests.solver.positions import clues_of, grid_of, layouts, small_positions


@given(small_positions())
def test_in_a_small_endgame_the_guess_wins_as_often_as_any(grid):
    search = PlainSearch(grid)
    assume(len(search.layouts) <= 40 and not analyze(grid).safe)
    wins = search.wins_after(hint(grid).move.position, search.layouts)
    assert wins == search.wins(search.layouts)


def test_a_narrow_search_costs_less_and_wins_nearly_as_often():
    chances = chances_of(analyze(grid_of("#####/#1###/#3###/#####", 5)))
    full_work, narrow_work = Budget(10**6), Budget(10**6)
    full = best_play(chances, full_work, EVERY_CELL)
    narrow = best_play(chances, narrow_work, Breadth(2, 1))
    assert 0.95 * full.wins < narrow.wins <= full.wins
    assert narrow_work.left > full_work.left


@pytest.mark.volume
def test_looking_ahead_wins_more_games():
    # It wins 77 of these, and 62 if what the cells may show is left out of their scores.
    placer = FirstClickSafePlacer(opening=False)
    games = [Game(SquareTopology(8, 8), 15, placer=SeededPlacer(n, placer)) for n in range(150)]
    assert [autoplay(game) for game in games].count(Status.WON) >= 70


def test_an_untouched_board_is_opened_in_a_corner():
    assert hint(Game(*EXPERT).grid).move.position == (0, 0)


def test_a_fifty_fifty_that_nothing_can_resolve_is_taken_first():
    # Only (0, 2) and (1, 2) could tell (0, 0) from (0, 1), and both are mines.
    grid = grid_of("##########/13###1####/012322####/0001#3####/0001######", 12)
    advice = hint(grid)
    assert min(analyze(grid).probabilities.values()) < 0.2 < advice.risk == 0.5


def test_so_is_a_chain_of_them():
    grid = parse_grid("#4#4#4#@####\n@@@@@@@@####\n############\n############", mine_count=16)
    assert min(analyze(grid).probabilities.values()) < 0.2 < hint(grid).risk == 0.5


def test_a_likely_fifty_fifty_is_worth_more_risk():
    # More often than not, the four cells from (5, 2) to (6, 3) are one.
    grid = grid_of("######2##/12233####/0001#4###/22123####/##22#####/23##3####/01#######", 16)
    advice = hint(grid)
    assert advice.move.position in {(5, 2), (5, 3), (6, 2), (6, 3)}
    assert advice.risk > 2 * min(analyze(grid).probabilities.values())


@given(small_positions())
def test_the_chance_of_a_fifty_fifty_is_that_of_layouts_with_a_twin(grid):
    assume(not (analysis := analyze(grid)).safe)
    chances, fitting = chances_of(analysis), layouts(grid, clues_of(grid))
    for found in fifty_fifties(chances, Budget(10**6)):
        cells = set(map(chances.view.mesh.position, found.cells))

        def shown(mines, cells=cells):
            outside = [cell for cell in grid.topology if cell not in mines | cells]
            return [len(mines.intersection(grid.topology.neighbors(cell))) for cell in outside]

        twinned = [m for m in fitting if m ^ cells in fitting and shown(m) == shown(m ^ cells)]
        assert 2 * found.chance <= len(twinned) / len(fitting) + 1e-9


def test_a_cell_that_can_tell_nothing_is_not_guessed():
    def apart(rows, cols):
        class Apart(SquareTopology):
            def neighbors(self, position):
                return [] if position == (0, 0) else set(super().neighbors(position)) - {(0, 0)}

        return Apart(rows, cols)

    assert hint(Game(apart(9, 9), 10).grid).move.position != (0, 0)


def test_without_any_allowance_the_guess_is_the_safest_cell(monkeypatch):
    monkeypatch.setattr(_best_guess, "_ENDGAME_SEARCHES", [(500, EVERY_CELL, 1)])
    monkeypatch.setattr(_best_guess, "_LOOKAHEAD_WORK", 1)
    grid = grid_of("1###/####/##3#", 4)
    assert hint(grid).risk == min(analyze(grid).probabilities.values())
