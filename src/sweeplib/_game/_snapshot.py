"""A game as plain data, and back again by replaying it."""

from collections.abc import Callable, Sequence

import attrs

from sweeplib._board._minefield import Minefield, mine_map
from sweeplib._errors import ConfigurationError
from sweeplib._events import Status
from sweeplib._game._game import Game, engine_of
from sweeplib._game._start import NO_START, Start, checked_start
from sweeplib._game._stopwatch import Stopwatch
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._position import Position
from sweeplib._geometry._topology import Topology
from sweeplib._moves import Action, Move
from sweeplib._placement._request import MinePlacer


@attrs.frozen(kw_only=True)
class Setup:
    """A game before its first move."""

    topology: Topology
    mesh: Mesh
    mine_count: int
    layout: Minefield | MinePlacer  # the mines, or what will place them
    first_click: Position | None = None
    start: Start = NO_START
    lives: int = 1


@attrs.frozen(kw_only=True)
class Snapshot:
    setup: Setup
    history: Sequence[tuple[Move, float]]
    redo: Sequence[Move]  # the next comes first
    undo_count: int
    restart_count: int
    status: Status
    elapsed: float
    paused: bool


def setup_of(game: Game) -> Setup:
    engine = engine_of(game)
    layout = engine.minefield if engine.placer is None else engine.placer
    assert layout is not None
    return Setup(
        topology=engine.topology,
        mesh=engine.rules.mesh,
        mine_count=engine.rules.mine_count,
        layout=layout,
        first_click=engine.first_click,
        start=engine.rules.start,
        lives=engine.rules.lives,
    )


def snapshot_of(game: Game) -> Snapshot:
    engine = engine_of(game)
    return Snapshot(
        setup=setup_of(game),
        history=[(move, elapsed) for move, elapsed, _ in engine.played.items()],
        redo=engine.rewinds.undone.items()[::-1],
        undo_count=game.undo_count,
        restart_count=engine.rewinds.restart_count,
        status=game.status,
        elapsed=game.elapsed,
        paused=game.is_paused,
    )


def set_up(setup: Setup, clock: Callable[[], float]) -> Game:
    """Make a game with no move, or raise a `ConfigurationError` that names the wrong field."""
    layout, has_start = setup.layout, any(setup.start)
    if not isinstance(layout, Minefield):
        if has_start or setup.first_click:
            raise ConfigurationError("first_click, revealed, flagged and exposed need mines")
        return Game(setup.topology, setup.mine_count, placer=layout, clock=clock, lives=setup.lives)
    if has_start and setup.first_click:
        raise ConfigurationError("first_click cannot go with revealed, flagged or exposed")
    if layout.mine_count != setup.mine_count:
        raise ConfigurationError(
            f"mine_count is {setup.mine_count:,}, but mines holds {layout.mine_count:,}"
        )
    engine = engine_of(game := Game.from_minefield(layout, clock=clock, lives=setup.lives))
    engine.rules.begin_at(checked_start(mine_map(layout), *setup.start))
    engine.first_click = setup.first_click
    return game


def play_at(game: Game, move: Move, elapsed: float) -> bool:
    """Play a move as if at that time, and say whether it changed anything.

    The clock is left stopped there, and the listeners are not told so.
    """
    engine = engine_of(game)
    clock, engine.stopwatch = engine.stopwatch.clock, Stopwatch(_no_time, elapsed, running=True)
    changed = bool(game.play(move))
    engine.stopwatch = Stopwatch(clock, elapsed)
    return changed


def restore(snapshot: Snapshot, clock: Callable[[], float]) -> Game:
    """Replay a snapshot, or raise a `ConfigurationError` that names the field which is wrong."""
    engine = engine_of(game := set_up(snapshot.setup, _no_time))
    time = 0.0
    for number, (move, elapsed) in enumerate(snapshot.history):
        if not time <= elapsed <= snapshot.elapsed:
            raise ConfigurationError(f"history[{number}] has a time that is out of order")
        time = elapsed
        _replay(game, move, time, f"history[{number}]")
    if game.status is not snapshot.status:
        raise ConfigurationError(
            f"status is {snapshot.status.value}, but the history ends {game.status.value}"
        )
    for number, move in enumerate(snapshot.redo):
        _replay(game, move, time, f"redo[{number}]")
    for _ in snapshot.redo:
        game.undo()
    if snapshot.undo_count < len(snapshot.redo):
        raise ConfigurationError("undo_count is less than the number of moves to redo")
    if snapshot.paused and game.status is not Status.PLAYING:
        raise ConfigurationError(f"paused is true, but the game is {game.status.value}")
    engine.rewinds = engine.rewinds._replace(
        undo_count=snapshot.undo_count, restart_count=snapshot.restart_count
    )
    running = game.status is Status.PLAYING and not snapshot.paused
    engine.stopwatch = Stopwatch(clock, snapshot.elapsed, running)
    return game


def _replay(game: Game, move: Move, elapsed: float, name: str) -> None:
    would_place = move.action is Action.REVEAL and game.minefield is None
    if would_place or not play_at(game, move, elapsed):
        raise ConfigurationError(
            f"{name} does not replay: {move.action.value} at {move.position} "
            + ("comes before any mines" if would_place else "changes nothing")
        )


def _no_time() -> float:
    return 0.0
