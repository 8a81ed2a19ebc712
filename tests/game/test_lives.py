"""Lives, and the exposed mines that they leave."""

import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeplib import (
    BEGINNER,
    Action,
    CellState,
    ConfigurationError,
    Game,
    MineHit,
    Move,
    Status,
    testing,
)
from sweeplib.formats import event_to_dict
from tests.boards import game_on, names, picture
from tests.strategies import games


def test_a_survived_hit_shows_that_mine_and_nothing_else():
    game = game_on("*.*.", lives=2, flagged=[(0, 1)])
    started, hit = game.reveal((0, 0))
    assert (picture(game), game.status, game.lives_left) == ("@F##", Status.PLAYING, 1)
    assert (names([started]), game.is_paused, game.flags_left) == (["GameStarted"], False, 0)
    assert hit == MineHit(
        status=Status.PLAYING,
        cells=(game.grid[0, 0],),
        move=Move(Action.REVEAL, (0, 0)),
        exploded=((0, 0),),
        lives_left=1,
    )
    assert pickle.loads(pickle.dumps(hit)) == hit
    assert event_to_dict(hit)["cells"] == [
        {"position": [0, 0], "state": "exposed", "adjacent_mines": None}
    ]


def test_the_last_life_loses_as_a_single_one_does():
    game = game_on("*.*.*", lives=2)
    game.reveal((0, 0))
    assert names(game.reveal((0, 2))) == ["GameLost"]
    assert (picture(game), game.lives, game.lives_left) == ("@#X#*", 2, 0)


@pytest.mark.parametrize(
    ("lives", "board", "left", "events"),
    [
        (1, "X2X/!2!", 0, ["CellsRevealed", "GameLost"]),
        (2, "X2X/!2!", 0, ["CellsRevealed", "GameLost"]),
        (3, "@2@/F2F", 1, ["CellsRevealed", "MineHit"]),
    ],
)
def test_each_mine_of_a_chord_costs_a_life(lives, board, left, events):
    game = game_on("*.*/...", lives=lives, revealed=[(1, 1)], flagged=[(1, 0), (1, 2)])
    assert names(game.chord((1, 1)))[1:] == events
    assert (picture(game), game.lives_left) == (board, left)


def test_a_game_is_won_with_its_exposed_mines_as_they_are():
    game = game_on("*.*/...", lives=2, exposed=[(0, 0)], revealed=[(0, 1)], flagged=[(1, 0)])
    assert names(game.chord((0, 1)))[1:] == ["CellsRevealed", "MineHit"]
    game.unmark((1, 0))
    assert names(game.reveal((1, 0))) == ["CellsRevealed", "GameWon"]
    assert (picture(game), game.flags_left, game.lives_left) == ("@2@/121", 0, 1)


def test_an_exposed_mine_takes_no_move_and_counts_as_a_flag():
    game = game_on("..*/...", exposed=[(0, 2)])
    assert (game.status, game.flags_left, game.lives_left) == (Status.READY, 0, 1)
    for move in game.reveal, game.flag, game.question, game.unmark, game.toggle_flag, game.chord:
        assert move((0, 2)) == ()
    game.reveal((1, 1))
    game.chord((1, 1))
    assert (picture(game), game.status) == (".1@/.11", Status.WON)
    game.restart()
    assert picture(game) == "##@/###"


def test_undo_gives_back_the_life_and_the_mark():
    game = game_on("*.", lives=3)
    game.question((0, 0))
    game.reveal((0, 0))
    game.undo()
    assert (picture(game), game.status, game.lives_left) == ("?#", Status.READY, 3)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"exposed": [(0, 1)]}, r"\(0, 1\) is safe, so it cannot start exposed"),
        ({"exposed": [(0, 0)], "flagged": [(0, 0)]}, "both exposed and flagged"),
        ({"lives": 0}, "lives must be at least 1"),
        ({"lives": True}, "lives must be an integer"),
    ],
)
def test_a_bad_start_is_refused(options, message):
    with pytest.raises(ConfigurationError, match=message):
        game_on("*..", **options)


def test_a_new_game_takes_lives():
    assert (Game(*BEGINNER).lives, Game(*BEGINNER, lives=3).lives_left) == (1, 3)


@pytest.mark.parametrize("name", ["lives", "lives_left", "referee", "restart_count"])
def test_the_rules_of_a_game_cannot_be_set(name):
    with pytest.raises(AttributeError, match=name):
        setattr(game_on("*."), name, 3)


@given(games(lives=st.integers(2, 4)))
def test_games_with_lives_pass_the_check(game):
    testing.check_game(game)


@given(testing.games())
def test_generated_games_have_one_life_by_default(game):
    assert game.lives == 1
    assert CellState.EXPOSED not in {cell.state for cell in game.grid}
