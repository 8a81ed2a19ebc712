"""Building the events of a move from what it changed."""

from sweeplib._board._cell_list import CellList, snapshot
from sweeplib._events import (
    CellsRevealed,
    Event,
    GameLost,
    GameStarted,
    GameWon,
    MarkChanged,
    MineHit,
    Status,
)
from sweeplib._game._rules import LOST, PLAYING, READY, WON, Change, MarkResult, Rules
from sweeplib._moves import Move


def events_for(
    move: Move, elapsed: float, change: Change, rules: Rules, status_before: Status
) -> tuple[Event, ...]:
    status, mesh = rules.status, rules.mesh
    if isinstance(change, MarkResult):
        marked = snapshot(mesh, [change.cell], rules.looks)
        return (MarkChanged(status=status, cells=marked, move=move),)
    opened, hit, shown = change.opened, change.hit, change.shown
    events: tuple[Event, ...] = ()
    if status_before is READY:
        events += (GameStarted(status=status, cells=(), position=move.position),)
    if opened:
        cells = CellList(mesh, opened, rules.numbers)
        events += (CellsRevealed(status=status, cells=cells, move=move),)
    if status is PLAYING and not hit:
        return events
    exploded, ending = tuple(map(mesh.position, hit)), snapshot(mesh, shown, rules.looks)
    if status is LOST:
        return *events, GameLost(status=status, cells=ending, elapsed=elapsed, exploded=exploded)
    if hit:
        cells, lives = snapshot(mesh, hit, rules.looks), rules.lives_left
        events += (
            MineHit(status=status, cells=cells, move=move, exploded=exploded, lives_left=lives),
        )
    if status is WON:
        events += (GameWon(status=status, cells=ending, elapsed=elapsed),)
    return events
