"""Assists: the flags and chords that follow from a move, played for the player."""

import enum
from collections import OrderedDict, deque
from collections.abc import Iterable, Iterator

from sweeplib._arguments import expect
from sweeplib._board._looks import FLAGGED, MAY_BE_MINE, OPEN, OPENABLE
from sweeplib._events import Event
from sweeplib._game._game import Game
from sweeplib._game._listeners import ListenerError
from sweeplib._game._rules import Change, MarkResult
from sweeplib._game._view import GameView
from sweeplib._moves import Action, Move


class Assist(enum.Flag):
    """What is played for the player. Combine them with ``|``; ``Assist(0)`` is none."""

    FLAGS = enum.auto()
    """Flag a number's unopened neighbours when they must all be mines. This trusts no flag."""
    CHORDS = enum.auto()
    """Chord a number that has its flags. A wrong flag can lose the game, as with any chord."""


def play_assisted(game: Game, move: Move, assist: Assist) -> tuple[Event, ...]:
    """Play a move and all that follows from it, as one group, and return all their events.

    It looks only at the numbers on and beside cells that changed. It stops when any move opens a
    mine or takes a flag off, and at any undo, redo or restart.
    """
    return play_group(expect(Game, game), [move], expect(Assist, assist))


def play_group(game: Game, moves: Iterable[Move], assist: Assist) -> tuple[Event, ...]:
    events: list[Event] = []
    try:
        with game.group():
            for move in _with_follow_ups(game, deque(moves), assist):
                events += game.play(move)
    except ListenerError as error:
        error.events = (*events, *error.events)
        raise
    return tuple(events)


def flag_chord(view: GameView, cell: int) -> list[int]:
    """Return the neighbours that lack a flag, if the cell's number proves them all mines."""
    looks = view.looks
    unopened = [each for each in view.mesh.neighbors(cell) if looks[each] in MAY_BE_MINE]
    if len(unopened) != looks[cell]:
        return []
    return sorted(each for each in unopened if looks[each] in OPENABLE)


def _with_follow_ups(game: Game, due: deque[Move], assist: Assist) -> Iterator[Move]:
    """Yield the moves to play. Each must be played before the next is asked for."""
    view, numbers = GameView(game), OrderedDict[int, None]()  # a queue without repeats
    counts = game.undo_count, game.restart_count  # a redo can only come after an undo
    while due:
        start = view.move_count
        yield due.popleft()
        changes = view.changes(start)  # those of listeners' moves too
        is_rewound = (game.undo_count, game.restart_count) != counts
        if is_rewound or game.status.is_over or any(map(_stops_assists, changes)):
            return
        if assist:
            numbers.update(dict.fromkeys(_numbers_near(view, changes)))
        while numbers and not due:
            due += _follow_ups(view, numbers.popitem(last=False)[0], assist)


def _stops_assists(change: Change) -> bool:
    return change.previous == FLAGGED if isinstance(change, MarkResult) else bool(change.hit)


def _numbers_near(view: GameView, changes: list[Change]) -> Iterator[int]:
    looks, neighbors = view.looks, view.mesh.neighbors
    for change in changes:
        for cell in [change.cell] if isinstance(change, MarkResult) else change.opened:
            yield from (each for each in (cell, *neighbors(cell)) if looks[each] in OPEN)


def _follow_ups(view: GameView, cell: int, assist: Assist) -> list[Move]:
    if Assist.CHORDS in assist and view.targets(Action.CHORD, cell):
        return [Move(Action.CHORD, view.mesh.position(cell))]
    mines = flag_chord(view, cell) if Assist.FLAGS in assist else []
    return [Move(Action.FLAG, view.mesh.position(mine)) for mine in mines]
