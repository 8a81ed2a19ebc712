"""Undo, redo, restart, the clock, and copies."""

import copy
import json
import pickle

import pytest

from sweeplib import BEGINNER, Action, Game, Move, RandomPlacer, Status, Turn
from tests.boards import Clock, game_on, names, picture
from tests.shapes import HoledHex


def test_history_holds_the_moves_that_changed_something_with_their_times():
    clock = Clock()
    game = game_on(".*..", clock=clock)
    game.reveal((0, 0))
    before = game.history
    clock.now += 2
    game.reveal((0, 0))
    game.flag((0, 1))
    assert game.history == (
        Turn(move=Move(Action.REVEAL, (0, 0)), elapsed=0),
        Turn(move=Move(Action.FLAG, (0, 1)), elapsed=2),
    )
    assert len(before) == 1


def test_a_loss_can_be_undone_and_redone():
    game = game_on(".*.*")
    game.reveal((0, 0))
    game.reveal((0, 1))
    game.undo()
    assert (picture(game), game.status, game.undo_count) == ("1###", Status.PLAYING, 1)
    assert names(game.redo()) == ["GameLost"]
    assert (picture(game), game.can_redo, game.undo_count) == ("1X#*", False, 1)


def test_moves_are_undone_last_first_and_redone_in_their_order():
    game = game_on(".*.")
    moves = [Move(Action.FLAG, (0, col)) for col in range(3)]
    for move in moves:
        game.play(move)
    assert [game.undo()[-1].move for _ in moves] == moves[::-1]
    assert [game.redo()[-1].move for _ in moves] == moves


def test_only_a_move_that_changes_something_drops_the_redo_list():
    game = game_on(".*.")
    game.reveal((0, 0))
    game.undo()
    game.unmark((0, 1))
    assert (game.can_undo, game.can_redo) == (False, True)
    game.flag((0, 1))
    assert (game.can_undo, game.can_redo, game.redo()) == (True, False, ())


@pytest.mark.parametrize("go_back", [Game.undo, Game.restart])
def test_the_layout_stays_once_placed(go_back):
    game = Game(*BEGINNER)
    game.reveal((4, 4))
    field = game.minefield
    go_back(game)
    assert game.status is Status.READY
    game.reveal((0, 0))
    assert (game.minefield, game.first_click) == (field, (4, 4))


def test_restart_returns_to_the_starting_position():
    clock = Clock()
    game = game_on("..*.*", revealed=[(0, 0)], flagged=[(0, 2)], clock=clock)
    assert game.restart() == ()
    game.unmark((0, 2))
    clock.now += 5
    game.reveal((0, 4))
    game.undo()
    assert names(game.restart()) == ["PauseChanged", "GameRestarted"]
    assert (picture(game), game.is_paused, game.flags_left) == (".#F##", True, 1)
    assert (game.history, game.can_redo, game.undo_count, game.elapsed) == ((), False, 0, 0)


def test_restart_resets_a_clock_that_is_all_that_changed():
    clock = Clock()
    game = game_on(".*.", revealed=[(0, 0)], clock=clock)
    game.resume()
    assert names(game.restart()) == ["PauseChanged", "GameRestarted"]
    game.resume()
    clock.now += 5
    game.pause()
    assert (names(game.restart()), game.elapsed) == (["GameRestarted"], 0)


def test_the_clock_runs_only_while_playing_and_not_paused():
    clock = Clock()
    game = game_on(".*.", clock=clock)
    steps = [
        (game.pause, 0),
        (lambda: game.reveal((0, 0)), 1),
        (game.pause, 1),
        (lambda: game.reveal((0, 0)), 1),
        (game.resume, 2),
        (lambda: game.reveal((0, 2)), 2),
        (game.undo, 3),
        (game.undo, 3),
        (game.redo, 4),
    ]
    for step, elapsed in steps:
        step()
        clock.now += 1
        assert game.elapsed == elapsed


def test_elapsed_does_not_fall_with_the_clock():
    clock = Clock()
    game = game_on(".*.", clock=clock)
    game.reveal((0, 0))
    clock.now += 5
    assert game.elapsed == 5
    clock.now -= 60
    assert game.elapsed == 5
    clock.now += 1
    assert game.elapsed == 6


def test_placing_the_mines_takes_none_of_the_players_time():
    clock = Clock()

    class Slow:
        def place(self, request):
            clock.now += 9
            return game_on(".*.").minefield

    game = Game(game_on(".*.").topology, 1, placer=Slow(), clock=clock)
    game.reveal((0, 0))
    assert game.elapsed == 0


def test_a_placer_that_flags_the_click_leaves_it_flagged():
    class Meddling:
        def place(self, request):
            game.flag(request.first_click)
            return RandomPlacer().place(request)

    game = Game(*BEGINNER, placer=Meddling())
    assert game.reveal((0, 0)) == ()
    assert [turn.move.action for turn in game.history] == [Action.FLAG]


def test_a_failing_clock_leaves_the_game_as_it_was():
    game = game_on(".*.", clock=iter([]).__next__)
    with pytest.raises(StopIteration):
        game.reveal((0, 0))
    assert (picture(game), game.history) == ("###", ())


@pytest.mark.parametrize(
    "duplicate", [Game.copy, copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_is_independent_and_has_no_listeners(duplicate):
    game, heard = game_on(".*..*"), []
    game.reveal((0, 0))
    game.flag((0, 1))
    game.undo()
    game.subscribe(lambda event: heard.append(event))
    twin = duplicate(game)
    twin.redo()
    twin.reveal((0, 4))
    assert (picture(twin), len(twin.history)) == ("1F##X", 3)
    assert (picture(game), len(game.history), game.can_redo, heard) == ("1####", 1, True, [])


def test_a_deep_copy_copies_what_a_user_has_added():
    game = game_on(".*.")
    game.notes = [game]
    twin = copy.deepcopy(game)
    assert (twin.notes, game.notes) == ([twin], [game])


def test_a_deep_copy_shares_the_topology_the_placer_and_the_clock():
    class Uncopyable(HoledHex):
        def __deepcopy__(self, memo):
            raise AssertionError("copied")

        place = staticmethod(RandomPlacer().place)

        def __call__(self):
            return 0.0

    shared = Uncopyable(3, 3)
    twin = copy.deepcopy(Game(shared, 0, placer=shared, clock=shared))
    twin.reveal((0, 0))
    assert (twin.topology, twin.status) == (shared, Status.WON)


def test_a_pickled_game_counts_on_from_where_it_was(monkeypatch):
    monkeypatch.setattr(SharedClock, "now", 50.0)
    game = game_on(".*.", clock=SharedClock())
    game.reveal((0, 0))
    SharedClock.now += 3
    pickled = pickle.dumps(game)
    SharedClock.now = 9000.0  # another process, whose clock has another origin
    twin = pickle.loads(pickled)
    SharedClock.now += 1
    assert twin.elapsed == 4


class SharedClock:
    now = 0.0

    def __call__(self):
        return self.now


def long_game(moves):
    game = game_on(".*.", clock=Clock())
    for _ in range(moves):
        game.toggle_flag((0, 0))
    return game


def test_history_is_a_tuple_that_is_kept_until_it_changes():
    game = long_game(3)
    history = game.history
    assert type(history) is tuple
    assert len(json.loads(json.dumps(history, default=str))) == 3
    game.reveal((0, 0))  # it is flagged, so nothing changes
    game.pause()
    assert game.history is history
    game.undo()
    game.question((0, 0))
    assert [turn.move.action for turn in game.history] == [
        Action.FLAG,
        Action.UNMARK,
        Action.QUESTION,
    ]


def test_what_history_returned_is_unchanged_by_whatever_follows():
    game = long_game(5)
    history, plain = game.history, tuple(game.history)
    for step in game.undo, game.undo, lambda: game.reveal((0, 2)), game.restart:
        step()
        assert (history, history[4]) == (plain, plain[4])


def test_a_long_game_can_be_pickled_and_copied():
    game = long_game(5000)
    for twin in pickle.loads(pickle.dumps(game)), copy.deepcopy(game):
        assert twin.history == game.history
        assert twin.undo() == game.copy().undo()


def test_restart_count_never_falls_and_counts_only_real_restarts():
    game = game_on(".*.")
    game.restart()
    assert game.restart_count == 0
    for count in 1, 2:
        game.reveal((0, 0))
        game.restart()
        game.restart()
        assert (game.restart_count, game.copy().restart_count) == (count, count)
