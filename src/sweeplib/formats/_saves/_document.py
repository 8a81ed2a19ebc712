"""Saves: a whole game as versioned JSON. Every version ever released must keep opening."""

import json
import math
import os
import time
from collections.abc import Callable
from typing import SupportsFloat

from sweeplib._arguments import expect
from sweeplib._board._minefield import Minefield, mine_map, minefield_from
from sweeplib._errors import ConfigurationError
from sweeplib._events import Status
from sweeplib._game._game import Game
from sweeplib._game._snapshot import Record, record_of, restore
from sweeplib._game._stopwatch import checked_clock
from sweeplib._geometry._compiler import compile_topology, recompile_if_mutable
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._topology import Topology
from sweeplib._moves import Action, Move
from sweeplib._placement._request import MinePlacer, checked_placer
from sweeplib.formats._decoding import checked_data, decode
from sweeplib.formats._errors import FormatError
from sweeplib.formats._saves._files import read_file, replace_file
from sweeplib.formats._saves._json import Field, bitmap
from sweeplib.formats._saves._placers import read_placer, write_placer
from sweeplib.formats._saves._topologies import read_topology, write_topology

_NAME, _VERSION = "sweeplib-game", 1
_MAX_BYTES = 2**28
_MAX_MOVES = 4_000_000


def dumps(game: Game) -> str:
    """Write all of a game but its listeners and clock. It holds the mines: keep it from players.

    :raises FormatError: if the game is past the limits of a save.
    """
    record = record_of(expect(Game, game))
    _check_move_count(len(record.history) + len(record.redo))
    layout = record.layout
    document = {
        "format": _NAME,
        "version": _VERSION,
        "topology": write_topology(record.topology, record.mesh),
        "mine_count": record.mine_count,
        "mines": bitmap(mine_map(layout).mask) if isinstance(layout, Minefield) else None,
        "placer": None if isinstance(layout, Minefield) else write_placer(layout),
        "first_click": record.first_click,
        "revealed": bitmap(record.revealed) if 1 in record.revealed else None,
        "flagged": bitmap(record.flagged) if 1 in record.flagged else None,
        "history": [[move.action.value, move.position, at] for move, at in record.history],
        "redo": [[move.action.value, move.position] for move in record.redo],
        "undo_count": record.undo_count,
        "status": record.status.value,
        "elapsed": record.elapsed,
        "paused": record.paused,
    }
    if not math.isfinite(record.elapsed):
        raise FormatError(f"elapsed is {record.elapsed}, which a save cannot hold: check the clock")
    text = json.dumps(document, separators=(",", ":"))
    checked_data(text, _MAX_BYTES)  # never write what could not be read
    return text


def loads(
    data: str | bytes,
    *,
    topology: Topology | None = None,
    placer: MinePlacer | None = None,
    clock: Callable[[], float] = time.monotonic,
    away: float = 0.0,
) -> Game:
    """Read a game that :func:`dumps` wrote. Nothing that the data names is imported or run.

    :param topology: your own topology, which must match the saved one. Without it, a
        user's topology opens as a :class:`~sweeplib.GraphTopology`.
    :param placer: replaces the saved placer, if the mines are not placed yet. A game
        with a user's placer needs it.
    :param away: seconds to add, if the game's clock was running.
    :raises FormatError: naming the field, if the data is not a whole save.
    """
    if not (isinstance(away, SupportsFloat) and 0 <= away < math.inf):
        raise ConfigurationError(f"away must be a number of seconds, 0 or more, not {away!r}")
    checked_clock(clock)
    text = decode(checked_data(data, _MAX_BYTES))
    if text is None:
        raise FormatError("this is not a save: it is binary data, and a save is JSON")
    document = Field.parse(text)
    _check_version(document)
    record = _read_record(document, topology, placer, float(away))
    try:
        return restore(record, clock)
    except ConfigurationError as error:
        raise FormatError(f"the save does not add up: {error}") from None


def save(game: Game, path: str | os.PathLike[str]) -> None:
    """Write :func:`dumps` to a file, atomically: on any failure the old file stays whole."""
    replace_file(path, f"{dumps(game)}\n".encode())


def load(
    path: str | os.PathLike[str],
    *,
    topology: Topology | None = None,
    placer: MinePlacer | None = None,
    clock: Callable[[], float] = time.monotonic,
    away: float = 0.0,
) -> Game:
    """Read a file with :func:`loads`."""
    data = read_file(path, _MAX_BYTES)
    return loads(data, topology=topology, placer=placer, clock=clock, away=away)


def _check_version(document: Field) -> None:
    if document["format"].value != _NAME:
        document["format"].refuse(repr(_NAME))
    if (version := document["version"].integer(1)) > _VERSION:
        raise FormatError(
            f"this save has version {version}, which is newer than this sweeplib reads "
            f"({_VERSION}): upgrade sweeplib"
        )


def _check_move_count(count: int) -> None:
    if count > _MAX_MOVES:
        raise FormatError(f"history and redo have {count:,} moves: the limit is {_MAX_MOVES:,}")


def _read_record(
    document: Field, own: Topology | None, placer: MinePlacer | None, away: float
) -> Record:
    history, redo = document["history"], document["redo"]
    _check_move_count(history.length() + redo.length())
    topology = read_topology(document["topology"])
    mesh = compile_topology(topology)
    if own is not None and not recompile_if_mutable(own).same_board(mesh):
        raise FormatError(
            f"topology: the saved {mesh.rows}×{mesh.cols} board has other cells, neighbours or "
            f"tiling than {own!r}"
        )
    topology = topology if own is None else own
    layout: Minefield | MinePlacer
    if document["mines"].value is not None:
        layout = minefield_from(topology, mesh, document["mines"].mask(mesh))
    else:
        layout = read_placer(document["placer"]) if placer is None else checked_placer(placer)
    status, paused = document["status"].member(Status), document["paused"].boolean()
    first_click, revealed, flagged = (
        document[key] for key in ("first_click", "revealed", "flagged")
    )
    return Record(
        topology=topology,
        mesh=mesh,
        mine_count=document["mine_count"].integer(0),
        layout=layout,
        first_click=None if first_click.value is None else first_click.cell(mesh),
        revealed=b"" if revealed.value is None else revealed.mask(mesh),
        flagged=b"" if flagged.value is None else flagged.mask(mesh),
        history=[_read_turn(turn, mesh) for turn in history.items(_MAX_MOVES)],
        redo=[_read_move(mesh, *move.parts(2)) for move in redo.items(_MAX_MOVES)],
        undo_count=document["undo_count"].integer(0),
        status=status,
        elapsed=document["elapsed"].seconds() + away * (status is Status.PLAYING and not paused),
        paused=paused,
    )


def _read_turn(turn: Field, mesh: Mesh) -> tuple[Move, float]:
    action, position, elapsed = turn.parts(3)
    return _read_move(mesh, action, position), elapsed.seconds()


def _read_move(mesh: Mesh, action: Field, position: Field) -> Move:
    return Move(action.member(Action), position.cell(mesh))
