import json
import random
from itertools import combinations, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeplib import Game, Minefield, Status
from sweeplib.formats import event_to_dict, game_to_dict, grid_to_dict
from sweeplib.solver import analyze
from tests.boards import Clock, game_on
from tests.strategies import games


def test_a_grid_as_a_dict():
    game = game_on(".*.", revealed=[(0, 0)], flagged=[(0, 1)])
    assert grid_to_dict(game.grid) == {
        "rows": 1,
        "cols": 3,
        "tiling": "square",
        "mine_count": 1,
        "cells": [
            {"position": [0, 0], "state": "revealed", "adjacent_mines": 1},
            {"position": [0, 1], "state": "flagged", "adjacent_mines": None},
            {"position": [0, 2], "state": "covered", "adjacent_mines": None},
        ],
    }


def test_events_as_dicts():
    game = game_on(".*", clock=Clock())
    exploded = {"position": [0, 1], "state": "exploded", "adjacent_mines": None}
    assert list(map(event_to_dict, game.reveal((0, 1)))) == [
        {"type": "GameStarted", "status": "lost", "cells": [], "position": [0, 1]},
        {
            "type": "GameLost",
            "status": "lost",
            "cells": [exploded],
            "elapsed": 0,
            "exploded": [[0, 1]],
        },
    ]
    assert event_to_dict(*game.undo())["move"] == {"action": "reveal", "position": [0, 1]}
    with pytest.raises(TypeError, match="one Event"):
        event_to_dict(game.redo())


def watched(field, moves):
    """Return what a player sees after each move, and what a browser is sent."""
    game, seen, sent = Game.from_minefield(field, clock=Clock()), [], []
    game.subscribe(lambda event: sent.append(event_to_dict(event)))
    for move in moves:
        game.play(move)
        seen.append(str(game))
        sent.append(grid_to_dict(game.grid))
    game.undo()
    game.restart()
    return seen, json.dumps(sent)


@given(games(), st.randoms())
def test_games_that_look_the_same_give_the_same_dicts(game, rng):
    if game.status is Status.LOST:
        game.undo()
    moves, field = [turn.move for turn in game.history], game.minefield
    seen, sent = watched(field, moves)
    hidden = [cell.position for cell in game.grid if cell.adjacent_mines is None]
    rng.shuffle(hidden)
    for swap in islice((s for s in combinations(hidden, 2) if len(field.mines & set(s)) == 1), 10):
        other_seen, other_sent = watched(Minefield(field.topology, field.mines ^ set(swap)), moves)
        assert (other_seen == seen) == (other_sent == sent)


def test_a_game_as_a_page_needs_it():
    game = game_on("*../..*", lives=2, clock=(clock := Clock()))
    game.reveal((0, 0))
    clock.now += 1.5
    game.reveal((1, 1))
    game.flag((0, 2))
    assert json.loads(json.dumps(game_to_dict(game))) == {
        "rows": 2,
        "cols": 3,
        "tiling": "square",
        "mine_count": 2,
        "status": "playing",
        "flags_left": 0,
        "lives_left": 1,
        "elapsed": 1.5,
        "paused": False,
        "can_undo": True,
        "can_redo": False,
        "codes": [[-4, -1, -2], [-1, 2, -1]],
    }


@given(games(), st.integers())
def test_two_games_that_look_the_same_give_the_same_dict(game, seed):
    if game.status.is_over:
        game.undo()
    other_mines = analyze(game.grid).sample(random.Random(seed))
    twin = Game.from_minefield(other_mines, lives=game.lives, clock=lambda: 0.0)
    for turn in game.history:
        twin.play(turn.move)
    if game.is_paused:
        twin.pause()
    assert game_to_dict(twin) == game_to_dict(game) | {"can_redo": False}
