import copy
import math
import pickle
import time

import attrs
import pytest
from hypothesis import given

from sweeplib import BEGINNER, ConfigurationError, Game, Status
from sweeplib.controls import Button, Clicks, Pointer
from sweeplib.formats import dumps, loads, parse_replay
from sweeplib.metrics import summarize
from sweeplib.replay import Mode, Replay
from sweeplib.solver import ForgivingReferee
from tests.boards import Clock, game_on, picture
from tests.formats.replays.builders import GAME, rawvf
from tests.strategies import games


@pytest.fixture
def game():
    """Moves at 0, 2 and 2 seconds, one of them on a mine, and then 3 seconds of thought."""
    game = game_on("*.*..*", flagged=[(0, 5)], lives=2, clock=(clock := Clock()))
    game.reveal((0, 1))
    clock.now += 2
    game.reveal((0, 2))
    game.flag((0, 0))
    clock.now += 3
    return game


@pytest.mark.parametrize(
    ("seconds", "board", "elapsed"),
    [(-math.inf, "#2###F", 0), (1.5, "#2###F", 1.5), (2, "F2@##F", 2), (math.inf, "F2@##F", 5)],
)
def test_the_game_at_a_time(game, seconds, board, elapsed):
    then = Replay.of(game).at(seconds)
    assert (picture(then), then.elapsed, then.is_paused) == (board, elapsed, True)
    assert picture(loads(dumps(then))) == board


def test_the_game_after_some_turns(game):
    replay = Replay.of(game)
    seen = [(picture(then), then.elapsed) for then in map(replay.after, (0, 1, 2, 99))]
    assert seen == [("#####F", 0), ("#2###F", 0), ("#2@##F", 2), ("F2@##F", 2)]


def test_a_game_can_be_played_on_from_any_moment_on_the_real_clock(game):
    replay = Replay.of(game)
    then = replay.at(1)
    then.reveal((0, 3))
    time.sleep(0.02)
    assert 1.01 < then.elapsed < 60
    assert then.undo()
    assert then.undo()
    assert replay == Replay.of(game)


def test_a_replay_and_its_game_leave_each_other_alone(game):
    game.subscribe((heard := []).append)
    replay, before = Replay.of(game), dumps(game)
    replay.at(3).restart()
    assert (dumps(game), heard) == (before, [])
    game.restart()
    assert (replay.status, replay.duration, picture(replay.at(9))) == (Status.PLAYING, 5, "F2@##F")


@given(games())
def test_every_position_of_any_game_comes_back(game):
    replay = Replay.of(game)
    assert (replay.minefield, replay.status) == (game.minefield, game.status)
    for turns in reversed(range(len(replay.turns) + 1)):
        if turns > len(game.history):
            continue  # inside a group, which was undone whole
        then = replay.after(turns)
        assert (list(then.grid), then.history) == (list(game.grid), game.history)
        assert (then.status, then.lives_left) == (game.status, game.lives_left)
        game.undo()


def test_what_a_game_does_not_know(game):
    replay = Replay.of(game)
    assert (replay.player, replay.program) == ("", "")
    assert (replay.clicks, replay.path_length, replay.pointer_at(1)) == (None, None, None)
    assert (replay.started, replay.mode, replay.click_log) == (None, Mode.STANDARD, None)
    assert repr(replay) == "<Replay playing: 3 turns in 5.000 s on SquareTopology(rows=1, cols=6)>"
    assert {pickle.loads(pickle.dumps(replay))} == {replay}


def test_a_refereed_game_is_replayed_on_its_last_layout_with_no_referee():
    game = game_on("*...", referee=ForgivingReferee())
    game.reveal((0, 0))
    replay = Replay.of(game)
    assert (replay.mode, replay.minefield) == (Mode.MOVING_MINES, game.minefield)
    assert (replay.after(0).referee, picture(replay.after(1))) == (None, picture(game))


def test_a_replay_is_summarized_as_its_game_is(game):
    clicks = Clicks(left=2, right=1, double=0, effective=2)
    assert summarize(Replay.of(game)) == summarize(game)
    assert summarize(Replay.of(game, clicks)) == summarize(game, clicks)
    assert summarize(Replay.of(game), clicks) == summarize(game, clicks)


def test_a_copy_of_a_files_replay_with_other_turns_has_their_summary():
    replay = parse_replay(rawvf(GAME))
    assert summarize(replay).solved_bbbv > 0
    assert summarize(attrs.evolve(replay, turns=())).solved_bbbv == 0


@pytest.mark.parametrize("twin_of", [copy.copy, copy.deepcopy, attrs.evolve])
def test_a_copy_of_a_replay_is_equal_and_behaves_alike(twin_of):
    replay, twin = parse_replay(rawvf(GAME)), twin_of(parse_replay(rawvf(GAME)))
    assert (replay.path_length, replay.click_log) == (twin.path_length, twin.click_log)
    assert summarize(replay) == summarize(twin)
    assert {twin} == {replay} != {attrs.evolve(twin, player="another")}


def test_a_replay_with_another_layout_plays_on_that_one():
    other = game_on("*..").minefield
    assert attrs.evolve(Replay.of(game_on("..*")), minefield=other).after(0).minefield is other


def test_the_clicks_of_an_unfinished_game_gain_its_flags_once():
    pointer = Pointer(game := game_on("*.*."))
    for col in 0, 1:
        pointer.press(Button.RIGHT, (0, col))
        pointer.release(Button.RIGHT, (0, col))
    clicks = Replay.of(game, pointer.clicks).clicks
    assert (pointer.clicks.effective, clicks.effective) == (0, 1)
    assert Replay.of(game, clicks).clicks == clicks


def test_wrong_arguments(game):
    with pytest.raises(ConfigurationError, match="needs the mines to be placed"):
        Replay.of(Game(*BEGINNER))
    with pytest.raises(TypeError, match="expected a Clicks, not 5"):
        Replay.of(game, 5)
    for seconds in math.nan, "1", None:
        with pytest.raises(ConfigurationError, match="seconds must be a number"):
            Replay.of(game).at(seconds)
    with pytest.raises(ConfigurationError, match="turns must be at least 0, not -1"):
        Replay.of(game).after(-1)
