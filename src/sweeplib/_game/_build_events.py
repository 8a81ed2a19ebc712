"""From what the rules changed to the events that tell of it."""

from sweeplib._board._cell_list import CellList, snapshot
from sweeplib._events import (
    CellsRevealed,
    Event,
    GameLost,
    GameStarted,
    GameWon,
    MarkChanged,
    Status,
)
from sweeplib._game._rules import PLAYING, READY, Change, Marking, Rules
from sweeplib._moves import Move


def events_for(
    move: Move, change: Change, rules: Rules, status_before: Status, elapsed: float
) -> tuple[Event, ...]:
    status, mesh = rules.status, rules.mesh
    if isinstance(change, Marking):
        marked = snapshot(mesh, [change.cell], rules.looks)
        return (MarkChanged(status=status, cells=marked, move=move),)
    events: list[Event] = []
    if status_before is READY:
        events.append(GameStarted(status=status, cells=(), position=move.position))
    if change.opened:
        opened = CellList(mesh, change.opened, rules.numbers)
        events.append(CellsRevealed(status=status, cells=opened, move=move))
    if status is not PLAYING:
        shown = snapshot(mesh, change.shown, rules.looks)
        if exploded := tuple(map(mesh.position, change.exploded)):
            events.append(GameLost(status=status, cells=shown, elapsed=elapsed, exploded=exploded))
        else:
            events.append(GameWon(status=status, cells=shown, elapsed=elapsed))
    return tuple(events)
