"""A game as plain data, and back again by replaying it."""

from collections.abc import Callable, Sequence

import attrs

from sweeplib._errors import ConfigurationError
from sweeplib._events import Status
from sweeplib._game._from_setup import set_up
from sweeplib._game._game import Game, engine_of, setup_of
from sweeplib._game._setup import Setup
from sweeplib._moves import Action, Move, Turn


@attrs.frozen(kw_only=True)
class Snapshot:
    setup: Setup
    history: Sequence[Turn]
    redo: Sequence[Move]  # the next comes first
    undo_count: int
    restart_count: int
    status: Status
    elapsed: float
    paused: bool


def snapshot_of(game: Game) -> Snapshot:
    history = engine_of(game).history
    return Snapshot(
        setup=setup_of(game),
        history=history.turns(),
        redo=history.undone[::-1],
        undo_count=history.undo_count,
        restart_count=history.restart_count,
        status=game.status,
        elapsed=game.elapsed,
        paused=game.is_paused,
    )


def restore(snapshot: Snapshot, clock: Callable[[], float]) -> Game:
    """Replay a snapshot, or raise a `ConfigurationError` that names the field which is wrong."""
    game, time = set_up(snapshot.setup, clock), 0.0
    for number, turn in enumerate(snapshot.history):
        if not time <= turn.elapsed <= snapshot.elapsed:
            raise ConfigurationError(f"history[{number}] has a time that is out of order")
        time = turn.elapsed
        _replay(game, turn, f"history[{number}]")
    if game.status is not snapshot.status:
        raise ConfigurationError(
            f"status is {snapshot.status.value}, but the history ends {game.status.value}"
        )
    for number, move in enumerate(snapshot.redo):
        _replay(game, Turn(move=move, elapsed=time), f"redo[{number}]")
    for _ in snapshot.redo:
        game.undo()
    if snapshot.undo_count < len(snapshot.redo):
        raise ConfigurationError("undo_count is less than the number of moves to redo")
    if snapshot.paused and game.status is not Status.PLAYING:
        raise ConfigurationError(f"paused is true, but the game is {game.status.value}")
    engine_of(game).set_counts(snapshot.undo_count, snapshot.restart_count)
    engine_of(game).stop_clock_at(snapshot.elapsed)
    if not snapshot.paused:
        game.resume()
    return game


def _replay(game: Game, turn: Turn, name: str) -> None:
    move = turn.move
    would_place = move.action is Action.REVEAL and game.minefield is None
    if would_place or engine_of(game).replay(turn) is None:
        raise ConfigurationError(
            f"{name} does not replay: {move.action.value} at {move.position} "
            + ("comes before any mines" if would_place else "changes nothing")
        )
