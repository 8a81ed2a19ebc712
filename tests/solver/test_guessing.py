from hypothesis import assume, given

from sweeplib import EXPERT, Game, SquareTopology
from sweeplib.solver import analyze, hint
from sweeplib.solver._guess import _best_guess
from sweeplib.solver._guess._endgame import EVERY_CELL
from tests.solver.perfect_play import PlainSearch
from tests.solver.positions import grid_of, small_positions


@given(small_positions())
def test_in_a_small_endgame_the_guess_wins_as_often_as_any(grid):
    search = PlainSearch(grid)
    assume(len(search.layouts) <= 40 and not analyze(grid).safe)
    wins = search.wins_after(hint(grid).move.position, search.layouts)
    assert wins == search.wins(search.layouts)


def test_an_untouched_board_is_opened_in_a_corner():
    assert hint(Game(*EXPERT).grid).move.position == (0, 0)


def test_a_fifty_fifty_that_nothing_can_resolve_is_taken_first():
    # Only (0, 2) and (1, 2) could tell (0, 0) from (0, 1), and both are mines.
    grid = grid_of("##########/13###1####/012322####/0001#3####/0001######", 12)
    advice = hint(grid)
    assert min(analyze(grid).probabilities.values()) < 0.2 < advice.risk == 0.5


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
