import pickle

import attrs
import pytest

from sweeplib import (
    Action,
    CellsRevealed,
    CellState,
    GameEnded,
    GameLost,
    GameStarted,
    ListenerError,
    MarkChanged,
    MineHit,
    Move,
    Status,
    SweeplibError,
)
from tests.boards import game_on, names, picture


def positions(event):
    return sorted(cell.position for cell in event.cells)


def test_one_click_can_start_open_and_win():
    started, revealed, won = game_on("..*").reveal((0, 0))
    assert started == GameStarted(status=Status.WON, cells=(), position=(0, 0))
    assert (revealed.move, positions(revealed)) == (Move(Action.REVEAL, (0, 0)), [(0, 0), (0, 1)])
    assert (names([won]), won.elapsed, positions(won)) == (["GameWon"], 0, [(0, 2)])


def test_a_loss_reports_only_the_cells_whose_look_changed():
    game = game_on("***..", flagged=[(0, 1), (0, 3)])
    started, lost = game.reveal((0, 0))
    assert names([started, lost]) == ["GameStarted", "GameLost"]
    assert (lost.exploded, positions(lost)) == (((0, 0),), [(0, 0), (0, 2), (0, 3)])


def test_a_move_ends_a_pause_and_says_so_first():
    game = game_on(".*.", revealed=[(0, 0)])
    resumed, marked = game.flag((0, 1))
    assert (resumed.paused, resumed.cells, names([marked])) == (False, (), ["MarkChanged"])
    assert game.resume() == ()
    assert game.pause()[0].paused
    assert game.pause() == ()
    assert names(game.undo()) == ["PauseChanged", "MoveUndone"]


def test_cells_stay_as_they_were_however_late_they_are_read():
    game = game_on("." * 200 + "*.")
    (marked,) = game.flag((0, 200))
    _, revealed = game.reveal((0, 0))
    (undone,) = game.undo()
    game.redo()
    game.question((0, 200))
    (restarted,) = game.restart()
    game.reveal((0, 200))
    assert [cell.state for cell in marked.cells] == [CellState.FLAGGED]
    assert {cell.state for cell in revealed.cells} == {CellState.REVEALED}
    assert {cell.state for cell in (*undone.cells, *restarted.cells)} == {CellState.COVERED}


def test_events_are_immutable_values_whose_cells_act_as_a_tuple():
    event = game_on(".......*.").reveal((0, 0))[1]
    cells = tuple(event.cells)
    assert (event.cells[-1], event.cells[1:3], event.cells) == (cells[-1], cells[1:3], cells)
    assert {event} == {pickle.loads(pickle.dumps(event))}
    assert event.cells != cells[::-1]
    assert repr(event.cells).endswith("<Cell (0, 4) revealed 0>, and 2 more)")
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        event.status = Status.WON


def test_a_listener_hears_its_event_type_until_it_unsubscribes():
    game, heard = game_on(".*"), []
    unsubscribe = game.subscribe(heard.append, GameEnded)
    game.reveal((0, 0))
    unsubscribe()
    unsubscribe()
    game.undo()
    game.redo()
    assert names(heard) == ["GameWon"]


def test_unsubscribing_takes_effect_at_once_and_subscribing_from_the_next_move():
    game, old, new = game_on(".*."), [], []

    def swap(event):
        unsubscribe()
        game.subscribe(new.append)

    game.subscribe(swap, GameStarted)
    unsubscribe = game.subscribe(old.append)
    game.reveal((0, 0))
    game.flag((0, 1))
    assert (old, names(new)) == ([], ["MarkChanged"])


def test_a_listeners_move_is_delivered_after_the_pending_events():
    game, heard, returned = game_on(".*."), [], []
    game.subscribe(lambda event: returned.extend(game.flag((0, 1))), GameStarted)
    game.subscribe(heard.append)
    events = game.reveal((0, 0))
    assert heard == [*events, *returned]
    assert names(heard) == ["GameStarted", "CellsRevealed", "MarkChanged"]


def test_listeners_that_play_do_not_recurse():
    game = game_on("." * 5000 + "*")
    game.subscribe(lambda e: game.flag((0, min(e.move.position.col + 1, 5000))), MarkChanged)
    game.flag((0, 0))
    assert game.flags_left == -5000


def test_when_listeners_raise_delivery_finishes_and_the_move_stands():
    game, heard = game_on(".*."), []
    game.subscribe(lambda event: 1 / 0)
    game.subscribe(heard.append)
    with pytest.raises(ListenerError) as caught:
        game.reveal((0, 0))
    error = caught.value
    assert isinstance(error, SweeplibError)
    assert names(error.exceptions) == ["ZeroDivisionError"] * 2
    assert (picture(game), len(heard)) == ("1##", 2)
    for same in (error, error.subgroup(ZeroDivisionError), pickle.loads(pickle.dumps(error))):
        assert same.events == tuple(heard)


@pytest.mark.parametrize("interrupt", [KeyboardInterrupt, SystemExit])
def test_an_interrupt_passes_through_and_no_listener_misses_an_event(interrupt):
    game, heard = game_on(".*."), []

    def stop(event):
        raise interrupt

    game.subscribe(stop, CellsRevealed)
    game.subscribe(heard.append)
    with pytest.raises(interrupt):
        game.reveal((0, 0))
    assert (picture(game), names(heard)) == ("1##", ["GameStarted"])
    game.flag((0, 1))
    assert names(heard) == ["GameStarted", "CellsRevealed", "MarkChanged"]


@pytest.mark.parametrize(("listener", "event_type"), [(None, GameEnded), (print, int), (print, 3)])
def test_a_bad_subscription_is_refused(listener, event_type):
    with pytest.raises(TypeError, match="must be"):
        game_on(".*").subscribe(listener, event_type)


def test_a_coroutine_function_is_refused_since_nothing_would_await_it():
    async def listener(event): ...

    with pytest.raises(TypeError, match="put_nowait"):
        game_on(".*").subscribe(listener)


def test_the_grid_is_live_and_takes_any_pair():
    game = game_on(".*.")
    grid, covered = game.grid, game.grid[0, 0]
    game.reveal((0, 0))
    assert (covered.state, grid[[0, 0]].adjacent_mines, len(grid)) == (CellState.COVERED, 1, 3)
    assert [item in grid for item in (grid[0, 0], (0, 2), covered, "x")] == [1, 1, 0, 0]
    game.restart()
    assert grid[0, 0] == covered


def test_a_listener_may_take_a_tuple_of_types_and_hears_each_event_once():
    game, heard = game_on("*.*.", lives=2), []
    game.subscribe(heard.append, (MineHit, GameLost, GameEnded))
    for col in range(3):
        game.reveal((0, col))
    assert names(heard) == ["MineHit", "GameLost"]
    with pytest.raises(TypeError, match="or a tuple of them"):
        game.subscribe(heard.append, (MineHit, int))
