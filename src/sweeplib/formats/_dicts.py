"""Grids and events for a browser: ready for JSON, and without spoilers."""

import enum
from collections.abc import Sequence
from typing import Any

import attrs

from sweeplib._arguments import whole_number
from sweeplib._board._grid import Grid, flatten
from sweeplib._board._looks import cell_at
from sweeplib._events import Event


def grid_to_dict(grid: Grid) -> dict[str, Any]:
    """Return ``{rows, cols, tiling, mine_count, cells}``.

    A cell is ``{position: [row, col], state, adjacent_mines}``, and an enum its lower-case name.
    """
    mesh, looks = flatten(grid)
    return {
        "rows": mesh.rows,
        "cols": mesh.cols,
        "tiling": mesh.tiling.value,
        "mine_count": whole_number("mine_count", grid.mine_count, 0),
        "cells": [_plain(cell_at(mesh, index, looks[index])) for index in mesh.cells()],
    }


def event_to_dict(event: Event) -> dict[str, Any]:
    """Return ``{type, status, cells}`` and the event's other fields.

    A move is ``{action, position}``.
    """
    if not isinstance(event, Event):
        raise TypeError(f"expected one Event, not a {type(event).__name__}")
    return {"type": type(event).__name__, **_plain(event)}


def _plain(value: Any) -> Any:
    if isinstance(value, enum.Enum):
        return value.value
    if value is None or isinstance(value, int | float):
        return value
    if isinstance(value, Sequence):
        return [_plain(item) for item in value]
    return {field.name: _plain(getattr(value, field.name)) for field in attrs.fields(type(value))}
