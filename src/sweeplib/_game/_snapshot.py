"""A game as plain data, and back again by replaying it."""

from collections.abc import Callable, Sequence

import attrs

from sweeplib._board._looks import FLAGGED
from sweeplib._board._minefield import Minefield
from sweeplib._errors import ConfigurationError
from sweeplib._events import Status
from sweeplib._game._game import Game
from sweeplib._game._stopwatch import Stopwatch
from sweeplib._geometry._masks import mask_of, members
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._position import Position
from sweeplib._geometry._topology import Topology
from sweeplib._moves import Action, Move
from sweeplib._placement._request import MinePlacer


@attrs.frozen(kw_only=True)
class Record:
    topology: Topology
    mesh: Mesh
    mine_count: int
    layout: Minefield | MinePlacer  # the mines, or what will place them
    first_click: Position | None
    revealed: bytes  # masks of the starting position
    flagged: bytes
    history: Sequence[tuple[Move, float]]
    redo: Sequence[Move]  # the next comes first
    undo_count: int
    status: Status
    elapsed: float
    paused: bool


def record_of(game: Game) -> Record:
    mesh, start = game._rules.mesh, game._rules.start
    layout = game.minefield if game._placer is None else game._placer
    assert layout is not None
    return Record(
        topology=game.topology,
        mesh=mesh,
        mine_count=game.mine_count,
        layout=layout,
        first_click=game.first_click,
        revealed=bytes(mask_of((i for i, look in start.items() if look != FLAGGED), mesh.size)),
        flagged=bytes(mask_of((i for i, look in start.items() if look == FLAGGED), mesh.size)),
        history=[(move, elapsed) for move, elapsed, _ in game._history.played],
        redo=game._history.undone[::-1],
        undo_count=game.undo_count,
        status=game.status,
        elapsed=game.elapsed,
        paused=game.is_paused,
    )


def restore(record: Record, clock: Callable[[], float]) -> Game:
    """Replay a record, or raise a `ConfigurationError` that names the field which is wrong."""
    game = _at_start(record, clock)
    time = 0.0
    for number, (move, elapsed) in enumerate(record.history):
        if not time <= elapsed <= record.elapsed:
            raise ConfigurationError(f"history[{number}] has a time that is out of order")
        time = elapsed
        _replay(game, move, time, f"history[{number}]")
    if game.status is not record.status:
        raise ConfigurationError(
            f"status is {record.status.value}, but the history ends {game.status.value}"
        )
    for number, move in enumerate(record.redo):
        _replay(game, move, time, f"redo[{number}]")
    for _ in record.redo:
        game.undo()
    if record.undo_count < len(record.redo):
        raise ConfigurationError("undo_count is less than the number of moves to redo")
    if record.paused and game.status is not Status.PLAYING:
        raise ConfigurationError(f"paused is true, but the game is {game.status.value}")
    game._history.undo_count = record.undo_count
    running = game.status is Status.PLAYING and not record.paused
    game._stopwatch = Stopwatch(clock, record.elapsed, running)
    return game


def _at_start(record: Record, clock: Callable[[], float]) -> Game:
    has_start = 1 in record.revealed or 1 in record.flagged
    if not isinstance(record.layout, Minefield):
        if has_start or record.first_click:
            raise ConfigurationError("first_click, revealed and flagged need mines")
        return Game(record.topology, record.mine_count, placer=record.layout, clock=clock)
    if has_start and record.first_click:
        raise ConfigurationError("first_click cannot go with revealed or flagged")
    if record.layout.mine_count != record.mine_count:
        raise ConfigurationError(
            f"mine_count is {record.mine_count:,}, but mines holds {record.layout.mine_count:,}"
        )
    revealed, flagged = (
        map(record.mesh.position, members(m)) for m in (record.revealed, record.flagged)
    )
    game = Game.from_minefield(record.layout, revealed=revealed, flagged=flagged, clock=clock)
    game._first_click = record.first_click
    return game


def _replay(game: Game, move: Move, elapsed: float, name: str) -> None:
    game._stopwatch = Stopwatch(lambda: 0.0, elapsed)
    would_place = move.action is Action.REVEAL and game.minefield is None
    if would_place or not game.play(move):
        raise ConfigurationError(
            f"{name} does not replay: {move.action.value} at {move.position} "
            + ("comes before any mines" if would_place else "changes nothing")
        )
