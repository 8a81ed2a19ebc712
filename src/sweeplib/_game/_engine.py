"""The inside of a `Game`. Every change to its board, history or clock is made here."""

import copy
from collections.abc import Sequence
from typing import Self, TypeAlias

from sweeplib._board._cell_list import snapshot
from sweeplib._events import Event, GameRestarted, MoveUndone, PauseChanged, Status
from sweeplib._game._build_events import events_for
from sweeplib._game._history import History
from sweeplib._game._listeners import Listeners
from sweeplib._game._recovery import run_atomically
from sweeplib._game._referee import RevealRequest, check_answer
from sweeplib._game._rules import CHORD, PLAYING, REVEAL, Change, Rules
from sweeplib._game._setup import Setup
from sweeplib._game._stopwatch import Stopwatch
from sweeplib._geometry._position import Position, PositionLike
from sweeplib._moves import Action, Move, Turn, move_at
from sweeplib._placement._request import ask, new_request

Events: TypeAlias = tuple[Event, ...]

_OPENS_CELLS = REVEAL, CHORD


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
        """Find a move's targets, play it whole or not at all, and tell the listeners."""
        index = self.rules.mesh.index(position)
        targets = self.rules.targets(action, index)
        if not targets:
            return ()
        move = move_at(action, index, self.rules.mesh.cols)
        return self.listeners.deliver(run_atomically(self, self._play, move, targets))

    def redo(self) -> Events:
        if not self.history.undone:
            return ()
        return self.listeners.deliver(run_atomically(self, self._redo))

    def undo(self) -> Events:
        if not self.history.played:
            return ()
        return self.listeners.deliver(run_atomically(self, self._undo))

    def restart(self) -> Events:
        has_moved = self.history.played or self.history.undo_count
        if not (has_moved or self.stopwatch.running or self.stopwatch.read()):
            return ()
        return self.listeners.deliver(run_atomically(self, self._restart))

    def switch_clock(self, *, running: bool) -> Events:
        return self.listeners.deliver(run_atomically(self, self._switch_clock, running))

    def start_from(self, setup: Setup) -> None:
        """Replace the setup of a game that has no moves yet."""
        self.rules.rebuild(setup, ())

    def replay(self, turn: Turn) -> Change | None:
        """Play a recorded turn on the mines as they lie. Return `None` if it changes nothing.

        This rebuilds a game that nobody is watching yet, so it makes no events and asks no referee.
        """
        targets = self.targets(turn.move)
        if not targets:
            return None
        change = self.rules.apply(turn.move.action, targets)
        self.history.record(turn.move, turn.elapsed, change)
        return change

    def stop_clock_at(self, elapsed: float) -> None:
        self.stopwatch.running = False
        self.stopwatch.set_to(elapsed)

    def set_counts(self, undo_count: int, restart_count: int) -> None:
        self.history.reset(self.history.played, self.history.undone, undo_count, restart_count)

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.rules, twin.history = self.rules.copy(), self.history.copy()
        twin.stopwatch, twin.listeners = self.stopwatch.copy(), Listeners()
        return twin

    def targets(self, move: Move) -> Sequence[int]:
        return self.rules.targets(move.action, self.rules.mesh.index(move.position))

    def _play(self, move: Move, targets: Sequence[int]) -> Events:
        """Settle where the mines are, if this move opens a cell, and then apply it."""
        setup = self.rules.setup
        if (setup.placer is not None or setup.referee is not None) and move.action in _OPENS_CELLS:
            self._lay_mines(move.position)
            self._ask_referee(targets)
            targets = self.targets(move)  # a user's placer or referee may have played
            if not targets:
                return ()
        if self.history.undone:
            self.history.drop_undone()
        return self._apply(move, targets)

    def _lay_mines(self, click: Position) -> None:
        setup = self.rules.setup
        if setup.placer is not None:
            mesh = setup.mesh
            request = new_request(setup.topology, setup.mine_count, mesh, mesh.index(click))
            minefield = ask(setup.placer, request)
            self.rules.lay(setup._replace(placer=None, minefield=minefield, first_click=click))

    def _ask_referee(self, targets: Sequence[int]) -> None:
        rules, referee, minefield = self.rules, self.rules.setup.referee, self.rules.setup.minefield
        if referee is not None and minefield is not None:
            request = RevealRequest(rules.grid(), minefield, map(rules.mesh.position, targets))
            answer = referee.decide(request)
            if answer is not rules.setup.minefield:
                check_answer(referee, answer, request.grid)
                rules.lay(rules.setup._replace(minefield=answer))

    def _apply(self, move: Move, targets: Sequence[int]) -> Events:
        """Change the board, record the move, and publish its events."""
        rules, status_before, elapsed = self.rules, self.rules.status, self.stopwatch.read()
        change = rules.apply(move.action, targets)
        self.history.record(move, elapsed, change)
        events = events_for(move, elapsed, change, rules, status_before)
        return self._publish(events, status_before, running=True)

    def _redo(self) -> Events:
        move = self.history.take_undone()
        return self._apply(move, self.targets(move))

    def _undo(self) -> Events:
        rules, status_before = self.rules, self.rules.status
        self.stopwatch.read()  # the time so far counts, even if this stops the clock
        move, _, change = self.history.step_back()
        cells = snapshot(rules.mesh, rules.take_back(change), rules.looks)
        event = MoveUndone(status=rules.status, cells=cells, move=move)
        return self._publish((event,), status_before, running=True)

    def _restart(self) -> Events:
        rules, status_before = self.rules, self.rules.status
        self.history.restart()
        self.stopwatch.set_to(0.0)
        cells = snapshot(rules.mesh, rules.restart(), rules.looks)
        event = GameRestarted(status=rules.status, cells=cells)
        return self._publish((event,), status_before, running=False)

    def _switch_clock(self, running: bool) -> Events:
        self.stopwatch.read()
        return self._publish((), self.rules.status, running=running)

    def _publish(self, events: Events, status_before: Status, *, running: bool) -> Events:
        """Start or stop the clock, and queue the events, after a `PauseChanged` if one is due."""
        status = self.rules.status
        was_paused = status_before is PLAYING and not self.stopwatch.running
        self.stopwatch.running = status is PLAYING and running
        if was_paused is not (status is PLAYING and not running):
            events = (PauseChanged(status=status, cells=(), paused=not was_paused), *events)
        if self.listeners.subscriptions:
            self.listeners.queue(events)
        return events
