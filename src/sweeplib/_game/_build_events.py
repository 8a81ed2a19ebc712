"""From what the rules changed to the events that tell of it."""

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
from sweeplib._game._rules import LOST, PLAYING, READY, WON, Change, Marking, Rules
from sweeplib._moves import Move
from sweeplib._slots import slot_setters

_new = object.__new__
_set_status, _set_cells, _set_move = slot_setters(CellsRevealed, "status", "cells", "move")


def events_for(
    move: Move, change: Change, rules: Rules, status_before: Status, elapsed: float
) -> tuple[Event, ...]:
    status, mesh = rules.status, rules.mesh
    if isinstance(change, Marking):
        marked = snapshot(mesh, [change.cell], rules.looks)
        return (MarkChanged(status=status, cells=marked, move=move),)
    opened, hit, shown = change
    events: tuple[Event, ...] = ()
    if status_before is READY:
        events += (GameStarted(status=status, cells=(), position=move.position),)
    if opened:
        revealed = _new(CellsRevealed)
        _set_status(revealed, status)
        _set_cells(revealed, CellList(mesh, opened, rules.numbers))
        _set_move(revealed, move)
        events += (revealed,)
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
