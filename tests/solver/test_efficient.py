"""The player that saves clicks."""

import random
from types import SimpleNamespace

import pytest

from sweeplib import (
    Action,
    Game,
    HexTopology,
    SquareTopology,
    Status,
    ToroidalTopology,
    TriangleTopology,
    tilings,
)
from sweeplib.metrics import bbbv
from sweeplib.solver import (
    BudgetExceededError,
    FairReferee,
    analyze,
    autoplay,
    efficient_moves,
    hint,
    review,
)
from sweeplib.solver._efficient._plan import Plan
from tests.solver.test_autoplay import NoGuessing, no_guess_game


def finish(game, **options):
    """Play to the end, and return the number of clicks."""
    clicks = 0
    while moves := efficient_moves(game, **options):
        assert moves[-1].action in (Action.REVEAL, Action.CHORD)
        assert all(move.action in (Action.FLAG, Action.UNMARK) for move in moves[:-1])
        assert all(game.play(move) for move in moves)
        clicks += len(moves)
    return clicks


@pytest.mark.parametrize(
    "topology", [SquareTopology, HexTopology, ToroidalTopology, TriangleTopology, tilings.kagome]
)
def test_it_clears_a_no_guess_board_whatever_marks_it_is_handed(topology):
    for seed in range(4):
        game, rng = no_guess_game(topology(9, 10), 16, seed), random.Random(seed)
        for cell in game.topology:
            if rng.random() < seed / 3:
                rng.choice([game.flag, game.flag, game.question])(cell)
        finish(game, guesser=NoGuessing())
        assert game.status is Status.WON


def test_it_wins_the_games_that_autoplay_wins_in_fewer_clicks_than_the_3bv():
    clicks = least_reveals = 0
    for seed in range(12):
        ours, theirs = (Game(SquareTopology(10, 12), 24, seed=seed) for _ in range(2))
        for game in ours, theirs:
            game.reveal((0, 0))
        spent = 1 + finish(ours)
        assert ours.status is autoplay(theirs)
        if ours.status is Status.WON:
            clicks, least_reveals = clicks + spent, least_reveals + bbbv(ours.minefield)
    assert 0 < clicks < least_reveals


def test_a_chord_does_not_compete_with_itself():
    """Cell 0 is open. Its chord costs a click and a flag on 4, and saves revealing 1, 2 and 3."""
    board = SimpleNamespace(
        area=[0],
        covered={0: [1, 2, 3, 4]},
        risk=[0, 0, 0, 0, 1],
        flag_cost=[0, 0, 0, 0, 1],
        bbbv=[0, 1, 1, 1, 0],
        zero_chance=[0] * 5,
        is_open=lambda cell: cell == 0,
        gain_error=lambda cell: 0.4,
    )
    assert Plan(board).gain == {0: pytest.approx(1)}


def test_it_takes_no_risk_while_a_cell_is_safe_and_otherwise_guesses_as_hint_does():
    game, guesses = Game(SquareTopology(8, 8), 16, seed=3, referee=FairReferee()), 0
    game.reveal((0, 0))
    while moves := efficient_moves(game.grid):
        assert moves == efficient_moves(game)
        if not analyze(game.grid).safe:
            guesses += 1
            assert moves == (hint(game).move,)
        for move in moves:
            game.play(move)
    assert sum(move.risk > 0 for move in review(game)[1:]) == guesses > 0


def test_past_its_budget_it_follows_a_hint_that_needs_no_count():
    game = no_guess_game(SquareTopology(16, 30), 99, seed=0)
    with pytest.raises(BudgetExceededError):
        analyze(game.grid, budget=30)
    assert efficient_moves(game, budget=30) == (hint(game, budget=30).move,)
