"""The inside of a `Game`: the one path that every change takes, whole or not at all."""

import copy
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Self, TypeAlias, TypeVar

from sweeplib._board._cell_list import snapshot
from sweeplib._board._minefield import Minefield, mine_map
from sweeplib._events import Event, GameRestarted, MoveUndone, PauseChanged
from sweeplib._game._build_events import events_for
from sweeplib._game._chain import EMPTY, Chain
from sweeplib._game._history import Played, Rewinds
from sweeplib._game._listeners import Listeners
from sweeplib._game._rules import PLAYING, REVEAL, Rules
from sweeplib._game._stopwatch import Stopwatch
from sweeplib._geometry._position import Position, PositionLike
from sweeplib._geometry._topology import Topology
from sweeplib._moves import Action, Move, move_at
from sweeplib._placement._request import MinePlacer, ask, request_for

Events: TypeAlias = tuple[Event, ...]

_T = TypeVar("_T")
_NO_REWINDS = Rewinds()


class Engine:
    def __init__(
        self, topology: Topology, rules: Rules, placer: MinePlacer, stopwatch: Stopwatch
    ) -> None:
        self.topology, self.rules, self.stopwatch = topology, rules, stopwatch
        self.placer: MinePlacer | None = placer  # None once the mines are laid
        self.minefield: Minefield | None = None
        self.first_click: Position | None = None
        self.played: Played = EMPTY
        self.rewinds = _NO_REWINDS
        self.listeners = Listeners()

    @property
    def is_paused(self) -> bool:
        return self.rules.status is PLAYING and not self.stopwatch.running

    def lay(self, minefield: Minefield, first_click: Position | None = None) -> None:
        self.rules.lay(mine_map(minefield))
        self.placer, self.minefield, self.first_click = None, minefield, first_click

    def play(self, action: Action, at: PositionLike, still_undone: Chain[Move] = EMPTY) -> Events:
        index = self.rules.mesh.index(at)
        targets = self.rules.targets(action, index)
        return self._whole(Engine._play, (action, index, targets, still_undone)) if targets else ()

    def undo(self) -> Events:
        return self._whole(Engine._undo, self.played) if self.played.length else ()

    def redo(self) -> Events:
        undone = self.rewinds.undone
        if not undone.length:
            return ()
        return self.play(undone.last.action, undone.last.position, undone.before)

    def restart(self) -> Events:
        has_moved = self.played.length or self.rewinds.undo_count
        if not (has_moved or self.stopwatch.running or self.stopwatch.read()):
            return ()
        return self._whole(Engine._restart, self.rewinds.restart_count + 1)

    def set_clock(self, *, running: bool) -> Events:
        return self._whole(Engine._set_clock, running and self.rules.status is PLAYING)

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.rules, twin.stopwatch = self.rules.copy(), self.stopwatch.copy()
        twin.listeners = Listeners()
        return twin

    def _whole(self, step: Callable[["Engine", _T], Events], argument: _T) -> Events:
        """Take a step, and tell the listeners. If anything interrupts it, it never happened.

        The history never changes in place, so the old one is still there to go back to, and the
        board follows from it. That costs next to nothing until something goes wrong.
        """
        rules, stopwatch, listeners = self.rules, self.stopwatch, self.listeners
        played, rewinds, placer = self.played, self.rewinds, self.placer
        was_running, backlog = stopwatch.running, len(listeners.pending)
        was_paused = rules.status is PLAYING and not was_running
        try:
            events = step(self, argument)
            if was_paused is not (rules.status is PLAYING and not self.stopwatch.running):
                events = PauseChanged(status=rules.status, cells=(), paused=not was_paused), *events
            if listeners.subscriptions:
                listeners.queue(events)
        except BaseException:
            while True:
                with suppress(KeyboardInterrupt):  # a second Ctrl-C must not cut the repair short
                    listeners.withdraw(backlog)
                    self.played, self.rewinds, self.stopwatch = played, rewinds, stopwatch
                    stopwatch.running = was_running
                    if placer is not None:
                        self.placer, self.minefield, self.first_click = placer, None, None
                    rules.rebuild(change for _, _, change in played.items())
                    break
            raise
        if listeners.pending and events:
            listeners.deliver(events)
        return events

    def _play(self, plan: tuple[Action, int, Sequence[int], Chain[Move]]) -> Events:
        action, index, targets, still_undone = plan
        rules = self.rules
        move = move_at(action, index, rules.mesh.cols)
        if self.placer is not None and action is REVEAL:
            request = request_for(self.topology, rules.mine_count, rules.mesh, index)
            self.lay(ask(self.placer, request), move.position)
            targets = rules.targets(action, index)  # a placer is a user's code, and may have played
            if not targets:
                return ()
        status_before, elapsed = rules.status, self.stopwatch.read()
        change = rules.apply(action, targets)
        self.played = self.played.plus((move, elapsed, change))
        if self.rewinds.undone is not still_undone:
            self.rewinds = self.rewinds._replace(undone=still_undone)
        self.stopwatch.running = rules.status is PLAYING
        return events_for(move, change, rules, status_before, elapsed)

    def _undo(self, played: Played) -> Events:
        rules, (move, _, change) = self.rules, played.last
        undone, undo_count, restart_count = self.rewinds
        self.played = played.before
        self.rewinds = Rewinds(undone.plus(move), undo_count + 1, restart_count)
        cells = snapshot(rules.mesh, rules.take_back(change), rules.looks)
        self._set_clock(rules.status is PLAYING)
        return (MoveUndone(status=rules.status, cells=cells, move=move),)

    def _restart(self, restart_count: int) -> Events:
        rules = self.rules
        self.played, self.rewinds = EMPTY, Rewinds(restart_count=restart_count)
        self.stopwatch = Stopwatch(self.stopwatch.clock)
        cells = snapshot(rules.mesh, rules.restart(), rules.looks)
        return (GameRestarted(status=rules.status, cells=cells),)

    def _set_clock(self, running: bool) -> Events:
        self.stopwatch.read()
        self.stopwatch.running = running
        return ()
