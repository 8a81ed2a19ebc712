"""A move stands whole or not at all, on whichever line it is interrupted."""

import itertools
import sys
from functools import partial
from pathlib import Path
from unittest import mock

import pytest

import sweeplib
from sweeplib import FirstClickSafePlacer, Game, ListenerError, SeededPlacer, SquareTopology
from sweeplib._game import _flood, _listeners, _rules
from sweeplib.formats import dumps, loads
from sweeplib.testing import check_game
from tests.boards import Clock, field_of, game_on, picture
from tests.game.mirror import Mirror
from tests.strategies import IS_QUICK

PACKAGE = str(Path(sweeplib.__file__).parent)


def interrupt(call, line, error):
    """Raise before the library's line of this number is run. Say whether there were that many."""
    lines = itertools.count()

    def trace(frame, event, _):
        if not frame.f_code.co_filename.startswith(PACKAGE):
            return None
        if event == "line" and next(lines) == line:
            raise error
        return trace

    other_tracer = sys.gettrace()
    sys.settrace(trace)
    try:
        call()
    except (error, ListenerError):  # while it is delivering, an Exception counts as a listener's
        return True
    finally:
        sys.settrace(other_tracer)
    assert next(lines) <= line, "the interruption was swallowed"
    return False


def after(board, *moves, **options):
    def make():
        game = game_on(board, clock=Clock(), **options)
        for name, *position in moves:
            getattr(game, name)(*position)
        return game

    return make


def fresh():
    placer = SeededPlacer(1, FirstClickSafePlacer())
    game = Game(SquareTopology(3, 4), 2, placer=placer, clock=Clock())
    game.question((0, 1))
    return game


def grouped(*calls):
    """A group that flags, costs a life and wins, after a move of its own."""

    def make():
        game = after("*.*", ("question", (0, 1)), lives=2)()
        with game.group():
            game.flag((0, 0))
            game.reveal((0, 2))
            game.reveal((0, 1))
        for name in calls:
            getattr(game, name)()
        return game

    return make


class Moving:
    def decide(self, request):
        return field_of("..**")


MARKED = ("flag", (0, 6)), ("question", (0, 2)), ("reveal", (0, 7))
CASES = {
    "first click": (fresh, "reveal", (0, 0)),
    "flood": (after("......*.*.", *MARKED), "reveal", (0, 0)),
    "win": (after("......*"), "reveal", (0, 0)),
    "loss": (after(".*.*", ("flag", (0, 0))), "reveal", (0, 1)),
    "survived hit": (after(".*.*", ("question", (0, 1)), lives=2), "reveal", (0, 1)),
    "chord": (after("*../...", ("reveal", (1, 1)), ("flag", (0, 1)), lives=2), "chord", (1, 1)),
    "moved mine": (after("*..*", revealed=[(0, 1)], referee=Moving()), "reveal", (0, 0)),
    "mark": (after(".*.", revealed=[(0, 0)]), "flag", (0, 1)),
    "undo": (after("......*.*.", *MARKED, ("reveal", (0, 0))), "undo"),
    "undo of a loss": (after("**.", ("reveal", (0, 0)), ("reveal", (0, 1)), lives=2), "undo"),
    "redo": (after("...*.", ("reveal", (0, 0)), ("flag", (0, 3)), ("undo",), ("undo",)), "redo"),
    "undo of a group": (grouped(), "undo"),
    "redo of a group": (grouped("undo"), "redo"),
    "restart": (after("......*.*.", *MARKED, revealed=[(0, 0)], exposed=[(0, 8)]), "restart"),
    "pause": (after(".*.", ("reveal", (0, 0))), "pause"),
}


def state(game):
    return dumps(game), list(game.grid), game.flags_left, game.lives_left


@pytest.mark.parametrize(
    ("case", "error"),
    [(case, KeyboardInterrupt) for case in CASES]
    + [(case, MemoryError) for case in (["mark"] if IS_QUICK else CASES)],
)
@mock.patch.object(_flood, "zeros_before_bulk", mock.Mock(return_value=2))
def test_an_interruption_on_any_line_leaves_the_game_before_or_after_the_move(case, error):
    make, name, *arguments = CASES[case]
    whole, outcomes = make(), set()
    before = state(whole)
    getattr(whole, name)(*arguments)
    for line in itertools.count():
        game = make()
        mirror, grid, heard = Mirror(game.copy()), game.grid, []
        game.subscribe(heard.append)
        if not interrupt(partial(getattr(game, name), *arguments), line, error):
            break
        assert state(game) in (before, state(whole)), line
        outcomes.add(stands := state(game) != before)
        assert list(grid) == list(game.grid)
        if not stands:
            getattr(game, name)(*arguments)
        assert state(game) == state(whole), line
        assert game.undo() or game.flag((0, 1))  # the next move brings what is pending
        for event in heard:
            mirror.paint(event)
        assert mirror.shows(game), line
    assert outcomes == {False, True}


@pytest.mark.parametrize("call", [Game.undo, Game.restart, lambda game: game.flag((0, 1))])
def test_a_step_that_falls_does_not_end_an_open_group(call):
    for line in itertools.count():
        game = game_on(".*..")
        with game.group():
            game.flag((0, 2))
            was = state(game)
            if not interrupt(partial(call, game), line, KeyboardInterrupt) or state(game) != was:
                break
            game.flag((0, 3))
        assert game.history[-1].joined, line
    assert line > 20


def test_an_interruption_on_any_line_closes_a_group():
    def play(game):
        with game.group(), game.group():
            game.flag((0, 0))

    for line in itertools.count():
        if not interrupt(partial(play, game := game_on(".*.")), line, KeyboardInterrupt):
            break
        game.flag((0, 1))
        game.flag((0, 2))
        assert not any(turn.joined for turn in game.history), line


def test_the_repair_outlasts_a_second_interrupt_and_needs_no_flood(monkeypatch):
    game = game_on("...*....*.")
    game.reveal((0, 0))
    rebuild, interrupts = _rules.Rules.rebuild, [KeyboardInterrupt]

    def rebuild_at_the_second_try(rules, setup, changes):
        if interrupts:
            raise interrupts.pop()
        rebuild(rules, setup, changes)

    with monkeypatch.context() as patch:
        patch.setattr(_rules.Rules, "rebuild", rebuild_at_the_second_try)
        patch.setattr(_rules, "flood", mock.Mock(side_effect=MemoryError))
        with pytest.raises(MemoryError):
            game.reveal((0, 5))
    assert picture(game) == picture(loads(dumps(game))) == "..1#######"
    check_game(game)


def test_the_events_of_a_move_that_falls_at_the_last_moment_are_never_heard(monkeypatch):
    game, heard, queue = game_on(".*."), [], _listeners.Listeners.queue
    game.subscribe(heard.append)

    def queue_and_fail(listeners, events):
        queue(listeners, events)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(_listeners.Listeners, "queue", queue_and_fail)
        with pytest.raises(KeyboardInterrupt):
            game.reveal((0, 0))
    assert list(game.flag((0, 1))) == heard
