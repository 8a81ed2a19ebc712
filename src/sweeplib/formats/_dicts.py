"""Games, grids and events for a browser: ready for JSON, and without spoilers."""

import enum
from collections.abc import Sequence
from typing import Any

import attrs

from sweeplib._arguments import expect, whole_number
from sweeplib._board._grid import Grid, flatten
from sweeplib._board._looks import cell_at
from sweeplib._events import Event
from sweeplib._game._game import Game
from sweeplib._geometry._mesh import Mesh
from sweeplib.arrays import grid_to_array


def game_to_dict(game: Game) -> dict[str, Any]:
    """Return all that a page shows of a game, compactly.

    The keys are ``rows``, ``cols``, ``tiling``, ``mine_count``, ``status``, ``flags_left``,
    ``lives_left``, ``elapsed``, ``paused``, ``can_undo``, ``can_redo``, and ``codes``: the rows of
    :func:`~sweeplib.arrays.grid_to_array`.
    """
    grid = expect(Game, game).grid
    return {
        **_board(flatten(grid)[0], game.mine_count),
        "status": game.status.value,
        "flags_left": game.flags_left,
        "lives_left": game.lives_left,
        "elapsed": float(game.elapsed),
        "paused": game.is_paused,
        "can_undo": game.can_undo,
        "can_redo": game.can_redo,
        "codes": grid_to_array(grid).tolist(),
    }


def grid_to_dict(grid: Grid) -> dict[str, Any]:
    """Return ``{rows, cols, tiling, mine_count, cells}``.

    A cell is ``{position: [row, col], state, adjacent_mines}``, and an enum its lower-case name.
    """
    mesh, looks = flatten(grid)
    return {
        **_board(mesh, whole_number("mine_count", grid.mine_count, 0)),
        "cells": [_plain(cell_at(mesh, index, looks[index])) for index in mesh.cells()],
    }


def event_to_dict(event: Event) -> dict[str, Any]:
    """Return ``{type, status, cells}`` and the event's other fields.

    A move is ``{action, position}``.
    """
    if not isinstance(event, Event):
        raise TypeError(f"expected one Event, not a {type(event).__name__}")
    return {"type": type(event).__name__, **_plain(event)}


def _board(mesh: Mesh, mine_count: int) -> dict[str, Any]:
    return {
        "rows": mesh.rows,
        "cols": mesh.cols,
        "tiling": mesh.tiling.value,
        "mine_count": mine_count,
    }


def _plain(value: Any) -> Any:
    if isinstance(value, enum.Enum):
        return value.value
    if value is None or isinstance(value, int | float):
        return value
    if isinstance(value, Sequence):
        return [_plain(item) for item in value]
    return {field.name: _plain(getattr(value, field.name)) for field in attrs.fields(type(value))}
