import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeplib import (
    INTERMEDIATE,
    Action,
    CellState,
    Game,
    ListenerError,
    MarkChanged,
    Move,
    Status,
    neighborhood,
)
from sweeplib.controls import Assist, Button, Pointer, play_assisted
from sweeplib.formats import parse_replay, replay_to_evf
from sweeplib.metrics import summarize
from sweeplib.replay import Replay
from sweeplib.solver import CruelReferee, Difficulty, NoGuessPlacer, Verdict, hint, review
from sweeplib.testing import minefields
from tests.boards import game_on, names, picture

BOTH = Assist.FLAGS | Assist.CHORDS


def play(game, action, col, assist=BOTH):
    return play_assisted(game, Move(Action(action), (0, col)), assist)


def click(pointer, button, position):
    return pointer.press(button, position) + pointer.release(button, position)


def follow_up_plainly(game, assist):
    """Go over the whole board until nothing changes."""
    length = None
    while length != (length := len(game.history)):
        for at in game.topology:
            around = neighborhood(game.grid, at)
            if Assist.FLAGS in assist and around.mines_left == len(around.unmarked):
                for mine in around.unmarked:
                    game.flag(mine)
            if Assist.CHORDS in assist:
                game.chord(at)


@given(minefields(), st.sampled_from([Assist(0), *Assist, BOTH]), st.randoms())
def test_it_does_what_a_plain_loop_does_and_one_undo_takes_it_back(field, assist, rng):
    game, plain, heard = Game.from_minefield(field), Game.from_minefield(field), []
    game.subscribe(heard.append)
    for cell in rng.sample(list(field.topology), len(field.topology)):
        move, before = Move(Action.FLAG if field.is_mine(cell) else Action.REVEAL, cell), str(game)
        if plain.play(move):
            follow_up_plainly(plain, assist)
            heard.clear()
            assert list(play_assisted(game, move, assist)) == heard
            game.undo()
            assert str(game) == before
            game.redo()
        assert list(game.grid) == list(plain.grid)


def test_flags_trust_no_flag_and_replace_question_marks():
    game = game_on("..*.*.", flagged=[(0, 0)])
    game.question((0, 4))
    play(game, "reveal", 1, Assist.FLAGS)
    assert picture(game) == "F1##?#"
    play(game, "reveal", 3, Assist.FLAGS)
    assert picture(game) == "F1F2F#"


@pytest.mark.parametrize(("lives", "board"), [(1, "X1!**"), (2, "@1F##")])
def test_a_chord_past_a_wrong_flag_opens_a_mine(lives, board):
    game = game_on("*..**", revealed=[(0, 1)], lives=lives)
    play(game, "flag", 2, Assist.CHORDS)
    assert picture(game) == board


def test_it_stops_when_its_own_chord_or_the_player_opens_a_mine():
    game = game_on("*....*.", revealed=[(0, 1), (0, 4)], lives=3)
    game.flag((0, 2))
    play(game, "reveal", 5)
    assert picture(game) == "#1F#1@#"
    game = game_on("*....*/.....*", revealed=[(0, 1)], lives=3)
    play(game, "flag", 2)
    assert (picture(game), game.lives_left) == ("@1F.2#/11..2#", 2)


def test_it_looks_only_beside_what_changed():
    game = game_on(".*...*.*", revealed=[(0, 0)])
    assert play(game, "reveal", 0) == ()
    play(game, "reveal", 6)
    assert picture(game) == "1####F2F"


@pytest.mark.parametrize(("action", "board"), [("unmark", "1###"), ("question", "1?##")])
def test_nothing_follows_when_a_flag_comes_off(action, board):
    play(game := game_on(".*.*", revealed=[(0, 0)], flagged=[(0, 1)]), action, 1)
    assert picture(game) == board


@pytest.mark.parametrize(
    ("meddle", "board"),
    [
        (Game.undo, "######"),
        (Game.restart, "######"),
        (lambda game: game.undo() + game.redo(), "F2####"),
        (lambda game: game.unmark((0, 0)), "#2####"),
        (lambda game: game.reveal((0, 4)), "F2##@#"),
        (lambda game: game.reveal((0, 3)), "F2F2F#"),
    ],
)
def test_a_listeners_moves_stop_it_or_are_followed_up_as_any_other(meddle, board):
    game = game_on("*.*.*.", lives=2)
    unsubscribe = game.subscribe(lambda _: (unsubscribe(), meddle(game)), MarkChanged)
    play(game, "reveal", 1)
    assert picture(game) == board


def test_a_listeners_error_has_all_the_events_so_far():
    game = game_on("*.*.")
    game.subscribe(lambda _: 1 / 0, MarkChanged)
    with pytest.raises(ListenerError) as caught:
        play(game, "reveal", 1)
    assert names(caught.value.events) == ["GameStarted", "CellsRevealed", "MarkChanged"]


def test_a_cruel_referee_punishes_the_chord_of_a_right_but_unproved_flag():
    game = game_on("*....", revealed=[(0, 1)], referee=CruelReferee())
    play(game, "flag", 0, Assist.CHORDS)
    assert game.grid[0, 2].state is CellState.EXPLODED


def test_an_assist_must_be_an_assist():
    with pytest.raises(TypeError, match=r"such as Assist\.FLAGS, not True"):
        Pointer(game_on(".*"), assist=True)
    with pytest.raises(TypeError, match=r"such as Assist\.FLAGS, not 'flags'"):
        play(game_on(".*"), "flag", 0, "flags")


@pytest.mark.parametrize(("assist", "board"), [(Assist(0), "F2F1##"), (Assist.CHORDS, "F2F11#")])
def test_a_pointers_flag_chord_is_one_group_with_what_follows(assist, board):
    game = game_on("*.*..*.", revealed=[(0, 1), (0, 3)])
    pointer = Pointer(game, flag_chords=True)
    pointer.assist = assist
    click(pointer, Button.RIGHT, (0, 1))
    assert picture(game) == f"{board}#"
    game.undo()
    assert not game.can_undo


def test_the_statistics_replay_review_and_evf_of_an_assisted_game_are_true():
    game = Game(*INTERMEDIATE, placer=NoGuessPlacer(difficulty=Difficulty.MANY_CLUES), seed=4)
    pointer, clicks = Pointer(game, assist=BOTH), 0
    while advice := hint(game):
        clicks += bool(click(pointer, Button.LEFT, advice.move.position))
    replay = Replay.of(game, pointer.clicks)
    assert 1 < clicks < len(game.history) / 4
    assert (pointer.clicks.total, pointer.clicks.effective) == (clicks, clicks)
    assert summarize(replay).efficiency == summarize(game).bbbv / clicks
    assert replay.at(math.inf).history == game.history
    assert {judged.verdict for judged in review(replay)[1:]} == {Verdict.SAFE}
    written = parse_replay(replay_to_evf(replay))
    assert [turn.move for turn in written.turns] == [turn.move for turn in game.history]
    assert (written.status, written.clicks.total) == (Status.WON, len(game.history))
