"""Saves: a whole game as versioned JSON."""

import json
import math
import os
import re
import time
from collections.abc import Callable

from sweeplib._arguments import is_finite, shown
from sweeplib._board._minefield import mine_map, minefield_from
from sweeplib._errors import ConfigurationError
from sweeplib._events import Status
from sweeplib._game._game import Game
from sweeplib._game._referee import Referee, checked_referee
from sweeplib._game._setup import Setup, Start
from sweeplib._game._snapshot import Snapshot, restore, snapshot_of
from sweeplib._game._stopwatch import checked_clock
from sweeplib._geometry._compiler import compile_topology, recompile_if_mutable
from sweeplib._geometry._masks import from_bitmap, mask_of, members
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._topology import Topology
from sweeplib._moves import Action, Move, Turn
from sweeplib._placement._request import MinePlacer, checked_placer
from sweeplib.formats._decoding import checked_data, decode
from sweeplib.formats._errors import FormatError
from sweeplib.formats._saves._files import read_file, replace_file
from sweeplib.formats._saves._json import Field, bitmap
from sweeplib.formats._saves._placers import read_placer, write_placer
from sweeplib.formats._saves._referees import read_referee, write_referee
from sweeplib.formats._saves._topologies import read_topology, write_topology
from sweeplib.formats._saves._versions import NAME, VERSION, upgraded
from sweeplib.formats._signatures import recognize, refuse_unsupported
from sweeplib.formats._size_limit import check_cells, checked_limit

MAX_BYTES = 2**28
_MAX_MOVES = 4_000_000
_MOVE = re.compile(r'\[\s*"[^"]*"\s*,\s*\[')  # how one begins: ["flag",[


def dumps(game: Game) -> str:
    """Write all of a game but its listeners and clock. It holds the mines: keep it from players.

    :raises FormatError: if the game is past the limits of a save.
    """
    snapshot = snapshot_of(game)
    joined = bytes(turn.joined for turn in (*snapshot.history, *snapshot.undone))
    _check_move_count(len(joined))
    setup, minefield = snapshot.setup, snapshot.setup.minefield
    document = {
        "format": NAME,
        "version": VERSION,
        "topology": write_topology(setup.topology, setup.mesh),
        "mine_count": setup.mine_count,
        "lives": setup.lives,
        "mines": None if minefield is None else bitmap(mine_map(minefield).mask),
        "placer": None if setup.placer is None else write_placer(setup.placer),
        "referee": write_referee(setup.referee),
        "first_click": setup.first_click,
        **{
            name: bitmap(mask_of(cells, setup.mesh.size)) if cells else None
            for name, cells in zip(Start._fields, setup.start, strict=True)
        },
        "history": [[*_write_move(turn.move), turn.elapsed] for turn in snapshot.history],
        "redo": [_write_move(turn.move) for turn in snapshot.undone],
        "joined": bitmap(joined) if any(joined) else None,
        "undo_count": snapshot.undo_count,
        "restart_count": snapshot.restart_count,
        "status": game.status.value,
        "elapsed": snapshot.elapsed,
        "paused": snapshot.paused,
    }
    if not math.isfinite(snapshot.elapsed):
        raise FormatError(
            f"elapsed is {snapshot.elapsed}, which a save cannot hold: check the clock"
        )
    text = json.dumps(document, separators=(",", ":"))
    checked_data(text, MAX_BYTES)  # never write what could not be read
    return text


def loads(
    data: str | bytes,
    *,
    topology: Topology | None = None,
    placer: MinePlacer | None = None,
    clock: Callable[[], float] = time.monotonic,
    away: float = 0.0,
    referee: Referee | None = None,
    max_cells: int | None = None,
) -> Game:
    """Read a game that :func:`dumps` wrote. Nothing that the data names is imported or run.

    :param topology: your own topology, which must match the saved one. Without it, a
        user's topology opens as a :class:`~sweeplib.GraphTopology`, or as the polygons it has.
    :param placer: replaces the saved placer, if the mines are not placed yet. A game
        with a user's placer needs it. A saved no-guess placer gets a budget of at most
        20,000,000, so pass this for more.
    :param away: seconds to add, if the game's clock was running.
    :param referee: replaces the saved referee. A game with a user's referee needs it. The budget
        of a saved one has the same limit as a placer's.
    :param max_cells: refuses a board with more ``rows * cols``, before it is built.
    :raises FormatError: naming the field, if the data is not a whole save.
    """
    if not (is_finite(away) and away >= 0):
        raise ConfigurationError(f"away must be a number of seconds, 0 or more, not {shown(away)}")
    checked_clock(clock)
    max_cells = checked_limit(max_cells)
    text = decode(checked_data(data, MAX_BYTES))
    if text is None:
        raise FormatError("this is not a save: it is binary data, and a save is JSON")
    if text.lstrip().startswith("{"):
        refuse_unsupported(text)
    else:
        recognize(text)  # to refuse a link or another format by its name
    _check_length(text)
    document = upgraded(Field.parse(text))
    _check_size(document, max_cells)
    setup = _read_setup(document, topology, placer, checked_referee(referee))
    status = document["status"].member(Status)
    snapshot = _read_snapshot(document, setup, float(away) if status is Status.PLAYING else 0.0)
    try:
        return _restored(snapshot, status, clock)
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
    referee: Referee | None = None,
    max_cells: int | None = None,
) -> Game:
    """Read a file with :func:`loads`."""
    return loads(
        read_file(path, MAX_BYTES),
        topology=topology,
        placer=placer,
        clock=clock,
        away=away,
        referee=referee,
        max_cells=max_cells,
    )


def _write_move(move: Move) -> list[object]:
    return [move.action.value, move.position]


def _check_length(text: str) -> None:
    """Count the moves before parsing, which takes ten times the memory of the text."""
    if text.count("[") > 2 * _MAX_MOVES:
        _check_move_count(sum(1 for _ in _MOVE.finditer(text)))


def _check_move_count(count: int) -> None:
    if count > _MAX_MOVES:
        raise FormatError(f"history and redo have {count:,} moves: the limit is {_MAX_MOVES:,}")


def _check_size(document: Field, max_cells: int | None) -> None:
    """Find a size that is too large, or damaged, before seconds are spent on making that board."""
    board = document["topology"]
    rows, cols = board["rows"].integer(1), board["cols"].integer(1)
    check_cells(rows, cols, max_cells)
    if board["kind"].value == "tiling" and document["mines"].value is not None:
        document["mines"].bitmap(rows * cols)


def _read_setup(
    document: Field, own: Topology | None, placer: MinePlacer | None, referee: Referee | None
) -> Setup:
    topology = read_topology(document["topology"])
    mesh = compile_topology(topology)
    if own is not None and not recompile_if_mutable(own).same_board(mesh):
        raise FormatError(
            f"topology: the saved {mesh.rows}×{mesh.cols} board has other cells, neighbours or "
            f"tiling than {own!r}"
        )
    topology = topology if own is None else own
    minefield = None
    if document["mines"].value is not None:
        minefield, placer = minefield_from(topology, mesh, document["mines"].mask(mesh)), None
    else:
        placer = read_placer(document["placer"]) if placer is None else checked_placer(placer)
    first_click, given = document["first_click"], (document[name] for name in Start._fields)
    return Setup(
        topology=topology,
        mesh=mesh,
        mine_count=document["mine_count"].integer(0),
        minefield=minefield,
        placer=placer,
        first_click=None if first_click.value is None else first_click.cell(mesh),
        start=Start(*(() if f.value is None else tuple(members(f.mask(mesh))) for f in given)),
        lives=document["lives"].integer(1),
        referee=read_referee(document["referee"]) if referee is None else referee,
    )


def _read_snapshot(document: Field, setup: Setup, away: float) -> Snapshot:
    history, redo, mesh = document["history"], document["redo"], setup.mesh
    _check_move_count(count := history.length() + redo.length())
    joined = map(bool, _read_joined(document["joined"], count))
    paused = document["paused"].boolean()
    return Snapshot(
        setup=setup,
        history=[
            Turn(move=_read_move(mesh, *move), elapsed=elapsed.seconds(), joined=next(joined))
            for *move, elapsed in (turn.parts(3) for turn in history.items(_MAX_MOVES))
        ],
        undone=[
            Turn(move=_read_move(mesh, *move.parts(2)), elapsed=0.0, joined=next(joined))
            for move in redo.items(_MAX_MOVES)
        ],
        undo_count=document["undo_count"].integer(0),
        restart_count=document["restart_count"].integer(0),
        elapsed=document["elapsed"].seconds() + (0.0 if paused else away),
        paused=paused,
    )


def _restored(snapshot: Snapshot, status: Status, clock: Callable[[], float]) -> Game:
    """Restore a game, and check that it is what the save says."""
    earliest = 0.0
    for number, turn in enumerate(snapshot.history):
        if not earliest <= turn.elapsed <= snapshot.elapsed:
            raise ConfigurationError(f"history[{number}] has a time that is out of order")
        earliest = turn.elapsed
    game = restore(snapshot, clock)
    if game.status is not status:
        raise ConfigurationError(
            f"status is {status.value}, but the history ends {game.status.value}"
        )
    if snapshot.paused and status is not Status.PLAYING:
        raise ConfigurationError(f"paused is true, but the game is {status.value}")
    return game


def _read_joined(field: Field, moves: int) -> bytes:
    joined = bytes(moves) if field.value is None else from_bitmap(field.bitmap(moves))
    if any(joined[moves:]):
        field.refuse(f"a bitmap of the {moves:,} moves in history and redo")
    return joined


def _read_move(mesh: Mesh, action: Field, position: Field) -> Move:
    return Move(action.member(Action), position.cell(mesh))
