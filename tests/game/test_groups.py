"""Moves that are undone and redone together."""

import copy
import pickle

import pytest

from sweeplib import Game, MoveUndone
from sweeplib.formats import dumps, loads
from tests.boards import game_on, names, picture


def flag(game, *cols):
    for col in cols:
        game.flag((0, col))


def joined(game):
    return "".join("+" if turn.joined else "|" for turn in game.history)


def test_a_group_is_undone_in_one_step_with_an_event_for_each_move_the_latest_first():
    game = game_on(".*..")
    game.reveal((0, 0))
    with game.group():
        flag(game, 1, 2, 3)
    game.pause()
    resumed, *undone = game.undo()
    assert [(type(e), e.move.position.col) for e in undone] == [(MoveUndone, c) for c in (3, 2, 1)]
    assert (resumed.paused, picture(game), game.undo_count) == (False, "1###", 1)


def test_a_move_in_a_group_is_published_at_once_but_a_redone_group_afterwards():
    game, seen = game_on(".*."), []
    game.subscribe(lambda _: seen.append(picture(game)))
    with game.group():
        flag(game, 0, 1)
    game.undo()
    assert names(game.redo()) == ["MarkChanged"] * 2
    assert (seen, joined(game)) == (["F##", "FF#", "###", "###", "FF#", "FF#"], "|+")


def test_a_group_is_no_transaction_and_an_error_closes_it():
    game = game_on(".*.")
    with pytest.raises(IndexError), game.group():
        flag(game, 0, 1, 7)
    flag(game, 2)
    assert joined(game) == "|+|"


def test_the_outermost_group_counts_and_a_listeners_moves_join_it():
    game = game_on(".*....")
    game.subscribe(lambda _: flag(game, 5))
    with game.group():
        with game.group():
            flag(game, 0)
        flag(game, 1)
    with game.group():
        flag(game, 1, 2)  # the first changes nothing
    assert joined(game) == "|++|"


@pytest.mark.parametrize(
    ("calls", "turns"),
    [([Game.undo], "||+"), ([Game.undo, Game.redo], "||+|+"), ([Game.restart], "|+")],
)
def test_undo_redo_and_restart_end_what_a_group_has_so_far(calls, turns):
    game = game_on(".*...")
    flag(game, 0)
    with game.group():
        flag(game, 1, 2)
        for call in calls:
            call(game)
        flag(game, 3, 4)
    assert joined(game) == turns


@pytest.mark.parametrize(
    "clone",
    [Game.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g)), lambda g: loads(dumps(g))],
)
def test_a_copy_keeps_the_groups_but_has_none_open(clone):
    game = game_on(".*....")
    with game.group():
        flag(game, 0, 1)
        twin = clone(game)
        flag(game, 2)
    flag(twin, 4, 5)
    game.undo()
    (undone := clone(game)).redo()
    assert (joined(twin), joined(undone)) == ("|+||", "|++")
