"""The inside of a `Game`. Every change to its board, history or clock is made here."""

import copy
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Self, TypeAlias, TypeVarTuple

from sweeplib._board._cell_list import snapshot
from sweeplib._events import Event, GameRestarted, MoveUndone, PauseChanged, Status
from sweeplib._game._build_events import events_for
from sweeplib._game._history import History
from sweeplib._game._listeners import Listeners
from sweeplib._game._referee import RevealRequest, check_answer
from sweeplib._game._rules import CHORD, PLAYING, REVEAL, Rules
from sweeplib._game._setup import Setup
from sweeplib._game._stopwatch import Stopwatch
from sweeplib._geometry._position import Position, PositionLike
from sweeplib._moves import Action, Move, Turn, move_at
from sweeplib._placement._request import PlacementRequest, ask

Events: TypeAlias = tuple[Event, ...]

_Args = TypeVarTuple("_Args")

_OPENS_CELLS = REVEAL, CHORD


class Engine:
    def __init__(self, setup: Setup, stopwatch: Stopwatch) -> None:
        self.rules = Rules(setup)
        self.history = History()
        self.stopwatch = stopwatch
        self.listeners = Listeners()

    def play(self, action: Action, position: PositionLike) -> Events:
        """Find a move's targets, play it whole or not at all, and tell the listeners."""
        index = self.rules.mesh.index(position)
        targets = self.rules.targets(action, index)
        if not targets:
            return ()
        move = move_at(action, index, self.rules.mesh.cols)
        return self._run_atomically(self._play, move, targets)

    def redo(self) -> Events:
        if not self.history.undone:
            return ()
        return self._run_atomically(self._redo)

    def undo(self) -> Events:
        if not self.history.played:
            return ()
        length = self.history.undo_length()
        return self._run_atomically(self._undo, length, removes=length)

    def restart(self) -> Events:
        has_moved = self.history.played or self.history.undo_count
        if not (has_moved or self.stopwatch.running or self.stopwatch.read()):
            return ()
        return self._run_atomically(self._restart)

    def switch_clock(self, *, running: bool) -> Events:
        return self._run_atomically(self._switch_clock, running)

    def replay(self, turn: Turn) -> bool:
        """Play a recorded turn on the mines as they lie, and say whether it changed anything.

        This rebuilds a game that nobody is watching yet, so it makes no events and asks no referee.
        """
        if targets := self._targets(turn.move):
            change = self.rules.apply(turn.move.action, targets)
            self.history.played.append((turn.move, turn.joined, turn.elapsed, change))
        return bool(targets)

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.rules, twin.history = self.rules.copy(), self.history.copy()
        twin.stopwatch, twin.listeners = copy.copy(self.stopwatch), Listeners()
        return twin

    def _run_atomically(
        self, step: Callable[[*_Args], Events], *args: *_Args, removes: int = 1
    ) -> Events:
        """Run a step, and tell the listeners. If it raises, even by Ctrl-C, put the game back.

        The board is not copied, since it can be rebuilt from the history.
        """
        history, stopwatch, listeners = self.history, self.stopwatch, self.listeners
        setup, backlog = self.rules.setup, listeners.checkpoint()
        moves, time = history.checkpoint(removes), stopwatch.checkpoint()
        try:
            events = step(*args)
            listeners.queue(events)
        except BaseException:
            while True:
                with suppress(KeyboardInterrupt):  # a second Ctrl-C must not cut the repair short
                    listeners.roll_back(backlog)
                    stopwatch.roll_back(time)
                    history.roll_back(moves)
                    self.rules.rebuild(setup, history.changes())
                    break
            raise
        return listeners.deliver(events)

    def _targets(self, move: Move) -> Sequence[int]:
        return self.rules.targets(move.action, self.rules.mesh.index(move.position))

    def _play(self, move: Move, targets: Sequence[int]) -> Events:
        """Settle where the mines are, if this move opens a cell, and then apply it."""
        setup = self.rules.setup
        if (setup.placer is not None or setup.referee is not None) and move.action in _OPENS_CELLS:
            self._lay_mines(move.position)
            self._ask_referee(targets)
            targets = self._targets(move)  # a user's placer or referee may have played
            if not targets:
                return ()
        return self._apply(move, targets, self.history.begin_move())

    def _lay_mines(self, click: Position) -> None:
        setup = self.rules.setup
        if setup.placer is not None:
            compiled = setup.topology, setup.mesh
            request = PlacementRequest(setup.topology, setup.mine_count, click, _compiled=compiled)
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

    def _apply(self, move: Move, targets: Sequence[int], joined: bool) -> Events:
        """Change the board, record the move, and return its events."""
        rules, status_before, elapsed = self.rules, self.rules.status, self.stopwatch.read()
        change = rules.apply(move.action, targets)
        self.history.played.append((move, joined, elapsed, change))
        events = events_for(move, elapsed, change, rules, status_before)
        return self._run_clock(status_before, running=True) + events

    def _redo(self) -> Events:
        events: list[Event] = []
        for number, move in enumerate(self.history.undone.pop()):
            events += self._apply(move, self._targets(move), joined=number > 0)
        return tuple(events)

    def _undo(self, length: int) -> Events:
        rules, status_before = self.rules, self.rules.status
        self.stopwatch.read()  # the time so far counts, even if this stops the clock
        events = []
        for move, _, _, change in reversed(self.history.step_back(length)):
            cells = snapshot(rules.mesh, rules.take_back(change), rules.looks)
            events.append(MoveUndone(status=rules.status, cells=cells, move=move))
        return *self._run_clock(status_before, running=True), *events

    def _restart(self) -> Events:
        rules, status_before = self.rules, self.rules.status
        self.history.restart()
        self.stopwatch.set_to(0.0)
        cells = snapshot(rules.mesh, rules.restart(), rules.looks)
        event = GameRestarted(status=rules.status, cells=cells)
        return *self._run_clock(status_before, running=False), event

    def _switch_clock(self, running: bool) -> Events:
        self.stopwatch.read()
        return self._run_clock(self.rules.status, running=running)

    def _run_clock(self, status_before: Status, *, running: bool) -> Events:
        """Start or stop the clock. Return a `PauseChanged`, if that pauses or resumes the game."""
        status, stopwatch = self.rules.status, self.stopwatch
        was_paused = status_before is PLAYING and not stopwatch.running
        is_paused = status is PLAYING and not running
        stopwatch.running = status is PLAYING and running
        if is_paused == was_paused:
            return ()
        return (PauseChanged(status=status, cells=(), paused=is_paused),)
