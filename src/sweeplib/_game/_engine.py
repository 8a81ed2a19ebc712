"""The inside of a `Game`. Every change to its board, history or clock is made here."""

import copy
from collections.abc import Sequence
from typing import Self, TypeAlias

from sweeplib._board._cell_list import snapshot
from sweeplib._events import Event, GameRestarted, MoveUndone, PauseChanged
from sweeplib._game._build_events import events_for
from sweeplib._game._checkpoint import Checkpoint
from sweeplib._game._history import History
from sweeplib._game._listeners import Listeners
from sweeplib._game._rules import PLAYING, REVEAL, Change, Rules
from sweeplib._game._setup import Setup
from sweeplib._game._stopwatch import Stopwatch
from sweeplib._geometry._position import Position, PositionLike
from sweeplib._moves import Action, Move, Turn
from sweeplib._placement._request import MinePlacer, ask, new_request

Events: TypeAlias = tuple[Event, ...]


class Engine:
    def __init__(self, setup: Setup, stopwatch: Stopwatch) -> None:
        self.rules = Rules(setup)
        self.history = History()
        self.stopwatch = stopwatch
        self.listeners = Listeners()

    @property
    def is_paused(self) -> bool:
        return self.rules.status is PLAYING and not self.stopwatch.running

    def play(self, action: Action, position: PositionLike) -> Events:
        targets = self.rules.targets(action, position)
        if not targets:
            return ()
        move = Move(action, position)
        with self._checkpoint():
            if action is REVEAL and self.rules.setup.placer is not None:
                self._lay_mines(self.rules.setup.placer, move.position)
                targets = self.rules.targets(action, position)  # a user's placer may have played
                if not targets:
                    return ()
            self.history.drop_undone()
            events = self._apply(move, targets)
        return self.listeners.deliver(events)

    def redo(self) -> Events:
        if not self.history.undone:
            return ()
        with self._checkpoint():
            move = self.history.undone.pop()
            events = self._apply(move, self.rules.targets(move.action, move.position))
        return self.listeners.deliver(events)

    def undo(self) -> Events:
        if not self.history.played:
            return ()
        rules, was_paused = self.rules, self.is_paused
        with self._checkpoint():
            turn, change = self.history.step_back()
            cells = snapshot(rules.mesh, rules.take_back(change), rules.looks)
            self.stopwatch.switch(running=rules.status is PLAYING)
            undone = MoveUndone(status=rules.status, cells=cells, move=turn.move)
            events = self._queue((undone,), was_paused)
        return self.listeners.deliver(events)

    def restart(self) -> Events:
        has_moved = self.history.played or self.history.undo_count
        if not (has_moved or self.stopwatch.running or self.stopwatch.read()):
            return ()
        rules, was_paused = self.rules, self.is_paused
        with self._checkpoint():
            self.history.restart()
            self.stopwatch.stop_at(0.0)
            cells = snapshot(rules.mesh, rules.restart(), rules.looks)
            events = self._queue((GameRestarted(status=rules.status, cells=cells),), was_paused)
        return self.listeners.deliver(events)

    def switch_clock(self, *, running: bool) -> Events:
        was_paused = self.is_paused
        with self._checkpoint():
            self.stopwatch.switch(running=running and self.rules.status is PLAYING)
            events = self._queue((), was_paused)
        return self.listeners.deliver(events)

    def start_from(self, setup: Setup) -> None:
        """Replace the setup of a game that has no moves yet."""
        self.rules.rebuild(setup, ())

    def replay(self, turn: Turn) -> Change | None:
        """Play a recorded turn on the mines as they lie. Return `None` if it changes nothing.

        This rebuilds a game that nobody is watching yet, so it makes no events.
        """
        targets = self.rules.targets(turn.move.action, turn.move.position)
        if not targets:
            return None
        change = self.rules.apply(turn.move.action, targets)
        self.history.record(turn, change)
        return change

    def set_time(self, elapsed: float) -> None:
        self.stopwatch.stop_at(elapsed)

    def set_counts(self, undo_count: int, restart_count: int) -> None:
        self.history.reset(self.history.played, self.history.undone, undo_count, restart_count)

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.rules, twin.history = self.rules.copy(), self.history.copy()
        twin.stopwatch, twin.listeners = self.stopwatch.copy(), Listeners()
        return twin

    def _checkpoint(self) -> Checkpoint:
        return Checkpoint(self.rules, self.history, self.stopwatch, self.listeners)

    def _lay_mines(self, placer: MinePlacer, click: Position) -> None:
        setup = self.rules.setup
        minefield = ask(placer, new_request(setup.topology, setup.mine_count, click))
        self.rules.lay(setup._replace(placer=None, minefield=minefield, first_click=click))

    def _apply(self, move: Move, targets: Sequence[int]) -> Events:
        rules, was_paused = self.rules, self.is_paused
        status_before, turn = rules.status, Turn(move=move, elapsed=self.stopwatch.read())
        change = rules.apply(move.action, targets)
        self.history.record(turn, change)
        self.stopwatch.running = rules.status is PLAYING
        return self._queue(events_for(turn, change, rules, status_before), was_paused)

    def _queue(self, events: Events, was_paused: bool) -> Events:
        """Queue the events of a change, after a `PauseChanged` if it paused or resumed the game."""
        if self.is_paused is not was_paused:
            pause = PauseChanged(status=self.rules.status, cells=(), paused=not was_paused)
            events = (pause, *events)
        self.listeners.queue(events)
        return events
