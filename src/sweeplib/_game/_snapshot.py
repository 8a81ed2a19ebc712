"""A game as plain data, and the one way from such data to a game."""

from collections.abc import Callable, Sequence

import attrs

from sweeplib._errors import ConfigurationError
from sweeplib._game._engine import Engine
from sweeplib._game._game import Game, engine_of
from sweeplib._game._setup import Setup, check_setup
from sweeplib._moves import Action, Turn


@attrs.frozen
class Snapshot:
    """With a setup alone, it is a game before its first move."""

    setup: Setup
    history: Sequence[Turn] = ()
    undone: Sequence[Turn] = ()  # the next to redo comes first; their times mean nothing
    undo_count: int = 0
    restart_count: int = 0
    elapsed: float = 0.0
    paused: bool = True  # it matters only to a game that is playing


def snapshot_of(game: Game) -> Snapshot:
    engine = engine_of(game)
    return Snapshot(
        setup=engine.rules.setup,
        history=engine.history.turns(),
        undone=[
            Turn(move=move, elapsed=0.0, joined=number > 0)
            for group in reversed(engine.history.undone)
            for number, move in enumerate(group)
        ],
        undo_count=game.undo_count,
        restart_count=game.restart_count,
        elapsed=game.elapsed,
        paused=game.is_paused,
    )


def restore(snapshot: Snapshot, clock: Callable[[], float]) -> Game:
    """Replay a snapshot, or raise a `ConfigurationError` that names the field which is wrong."""
    setup = snapshot.setup
    game = Game(setup.topology, setup.mine_count, clock=clock, lives=setup.lives)
    engine = engine_of(game)
    check_setup(setup, engine.rules.mesh)
    engine.rules.rebuild(setup, ())
    _replay(engine, snapshot.history, "history")
    _replay(engine, snapshot.undone, "redo")
    while len(engine.history.played) > len(snapshot.history):
        game.undo()
    if snapshot.undo_count < game.undo_count:
        raise ConfigurationError("undo_count is less than the number of moves or groups to redo")
    engine.history.undo_count = snapshot.undo_count
    engine.history.restart_count = snapshot.restart_count
    game.pause()
    engine.stopwatch.set_to(snapshot.elapsed)
    if not snapshot.paused:
        game.resume()
    return game


def _replay(engine: Engine, turns: Sequence[Turn], name: str) -> None:
    if turns and turns[0].joined:
        raise ConfigurationError(f"{name}[0] is joined, but no group has begun before it")
    has_mines = engine.rules.setup.minefield is not None
    for number, turn in enumerate(turns):
        would_place = not has_mines and turn.move.action is Action.REVEAL
        if would_place or not engine.replay(turn):
            move = f"{turn.move.action.value} at {turn.move.position}"
            fault = "comes before any mines" if would_place else "changes nothing"
            raise ConfigurationError(f"{name}[{number}] does not replay: {move} {fault}")
