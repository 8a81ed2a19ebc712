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
from sweeplib._game._rules import PLAYING, READY, Change, Marking, Opening, Rules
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
        events.append(cells_revealed(move, change, rules))
    if status is not PLAYING:
        shown = snapshot(mesh, change.shown, rules.looks)
        if exploded := tuple(map(mesh.position, change.exploded)):
            events.append(GameLost(status=status, cells=shown, elapsed=elapsed, exploded=exploded))
        else:
            events.append(GameWon(status=status, cells=shown, elapsed=elapsed))
    return tuple(events)


def cells_revealed(move: Move, change: Opening, rules: Rules) -> CellsRevealed:
    """Fill the commonest event in directly, at half the cost of calling its class."""
    event = object.__new__(CellsRevealed)
    _set_status(event, rules.status)
    _set_cells(event, CellList(rules.mesh, change.opened, rules.numbers))
    _set_move(event, move)
    return event


_set_status, _set_cells, _set_move = (
    getattr(CellsRevealed, name).__set__ for name in ("status", "cells", "move")
)
