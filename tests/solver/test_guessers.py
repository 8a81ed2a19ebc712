"""The contract between `hint` or `autoplay` and any guesser."""

import pickle

import pytest
from hypothesis import assume, given

from sweeplib import ConfigurationError, Game, Minefield, SquareTopology, Status, plugins
from sweeplib.formats import dumps, parse_grid
from sweeplib.solver import Guesser, LookaheadGuesser, SafestGuesser, analyze, autoplay, hint
from tests.boards import game_on
from tests.solver.positions import grid_of, small_positions
from tests.strategies import games

BUILT_IN = [LookaheadGuesser(), SafestGuesser()]


class Always:
    def __init__(self, answer):
        self.answer = answer

    def guess(self, grid, analysis):
        return self.answer


class Last:
    def guess(self, grid, analysis):
        assert analysis == analyze(grid)
        assert not analysis.safe
        return list(max(set(analysis.probabilities) - analysis.mines))


def stuck_game():
    """(0, 2) is a mine, and the other is in one of the last three cells."""
    field = Minefield(SquareTopology(1, 6), [(0, 2), (0, 4)])
    return Game.from_minefield(field, revealed=[(0, 0), (0, 1)], clock=lambda: 0.0)


def test_a_hint_gives_the_guessers_cell_and_its_risk():
    advice = hint(stuck_game().grid, guesser=Always((0, 4)))
    assert (advice.move.position, advice.proved, advice.risk) == ((0, 4), False, 1 / 3)


def test_autoplay_opens_the_guessers_cell_though_it_has_a_flag():
    game = stuck_game()
    game.flag((0, 4))
    assert autoplay(game, guesser=Always((0, 4))) is Status.LOST


@given(games())
def test_a_guesser_is_asked_only_when_nothing_is_safe(game):
    twin = game.copy()
    while advice := hint(twin.grid, guesser=Last()):
        twin.play(advice.move)
    assert autoplay(game, guesser=Last()) is twin.status


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        ((0, 1), r"chose \(0, 1\), which is already open"),
        ((0, 2), r"chose \(0, 2\), which is certainly a mine"),
        ((0, 6), r"chose \(0, 6\), which is not on the board"),
        ((0, -1), r"chose \(0, -1\), which is not on the board"),
        (None, "returned None, which is not a position"),
        (3, "returned 3, which is not a position"),
        ((0, 3.0), r"returned \(0, 3.0\), which is not a position"),
        ((0, 3, 0), r"returned \(0, 3, 0\), which is not a position"),
    ],
)
def test_a_bad_answer_is_named_and_leaves_the_game_as_it_was(answer, fault):
    game = stuck_game()
    game.flag((0, 2))
    before = dumps(game)
    with pytest.raises(ConfigurationError, match=f"Always {fault}: a guesser must"):
        hint(game.grid, guesser=Always(answer))
    with pytest.raises(ConfigurationError, match=f"Always {fault}: a guesser must"):
        autoplay(game, guesser=Always(answer))
    assert dumps(game) == before


def test_a_mine_that_only_a_count_proves_is_refused_too():
    with pytest.raises(ConfigurationError, match="certainly a mine"):
        hint(grid_of("#1###", 3), guesser=Always((0, 4)))


def test_so_is_an_exposed_mine():
    with pytest.raises(ConfigurationError, match="certainly a mine"):
        hint(parse_grid("@###", mine_count=2), guesser=Always((0, 0)))


@pytest.mark.parametrize("guesser", [SafestGuesser, "safest", None, min])
def test_what_is_no_guesser_is_refused_before_any_move(guesser):
    game = game_on("..*..")
    with pytest.raises(ConfigurationError, match="is not a guesser"):
        autoplay(game, guesser=guesser)
    with pytest.raises(ConfigurationError, match="is not a guesser"):
        hint(game.grid, guesser=guesser)
    assert not game.history


@given(small_positions())
def test_the_safest_guesser_takes_the_first_of_the_safest(grid):
    analysis = analyze(grid)
    risks = analysis.probabilities
    assert SafestGuesser().guess(grid, analysis) == min(risks, key=risks.get)


@given(small_positions())
def test_the_lookahead_takes_a_safe_cell_if_it_is_asked_anyway(grid):
    assume((analysis := analyze(grid)).safe)
    assert LookaheadGuesser().guess(grid, analysis) in analysis.safe


@pytest.mark.parametrize("guesser", BUILT_IN)
def test_a_finished_game_has_no_guess(guesser):
    game = game_on("..*")
    game.reveal((0, 0))
    with pytest.raises(ConfigurationError, match="this game is over"):
        guesser.guess(game.grid, analyze(game.grid))


def test_the_built_in_guessers_are_plain_values_with_names():
    assert [plugins.guessers()[name]() for name in ("lookahead", "safest")] == BUILT_IN
    assert pickle.loads(pickle.dumps(BUILT_IN)) == BUILT_IN
    assert all(isinstance(guesser, Guesser) for guesser in [*BUILT_IN, Last()])
