"""`Game`: the rules, a history, a stopwatch and listeners behind one object."""

import reprlib
import time
from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from typing import Any, Self, TypeVar, overload

from sweeplib._arguments import whole_number
from sweeplib._board._cell_list import snapshot
from sweeplib._board._grid import GridView
from sweeplib._board._looks import FLAGGED, OPENABLE
from sweeplib._board._minefield import Minefield, mine_map
from sweeplib._errors import ConfigurationError
from sweeplib._events import Event, GameRestarted, MoveUndone, PauseChanged, Status
from sweeplib._game._build_events import events_for
from sweeplib._game._history import History
from sweeplib._game._listeners import Listeners
from sweeplib._game._lone_number import lone_number
from sweeplib._game._rules import PLAYING, REVEAL, Rules
from sweeplib._game._stopwatch import Stopwatch, checked_clock
from sweeplib._geometry._compiler import recompile_if_mutable
from sweeplib._geometry._position import Position, PositionLike
from sweeplib._geometry._topology import Topology
from sweeplib._moves import Action, Move, Turn, move_at
from sweeplib._placement._placers import FirstClickSafePlacer
from sweeplib._placement._request import MinePlacer, PlacementRequest, ask, checked_placer
from sweeplib._wording import counted
from sweeplib.render import to_svg, to_text

_E = TypeVar("_E", bound=Event)


class Game:
    """One game of Minesweeper, for one thread at a time.

    Every method that plays returns the events that it caused: ``()`` if nothing changed.

    :param mine_count: at least 0, and less than the number of cells.
    :param placer: lays the mines, at the first reveal.
    :param clock: returns the time in seconds.
    """

    def __init__(
        self,
        topology: Topology,
        mine_count: int,
        *,
        placer: MinePlacer = FirstClickSafePlacer(),
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._topology = topology
        self._mine_count = whole_number("mine_count", mine_count, 0)
        self._rules = Rules(recompile_if_mutable(topology), self._mine_count)
        self._placer: MinePlacer | None = checked_placer(placer)  # None once it has done its job
        self._first_click: Position | None = None
        self._history = History()
        self._stopwatch = Stopwatch(checked_clock(clock))
        self._listeners = Listeners()

    @classmethod
    def from_minefield(
        cls,
        minefield: Minefield,
        *,
        revealed: Iterable[PositionLike] = (),
        flagged: Iterable[PositionLike] = (),
        clock: Callable[[], float] = time.monotonic,
    ) -> Self:
        """Start on a known layout.

        ``revealed`` and ``flagged`` set a starting position: exactly those cells, with no
        flood. If a cell is open, the game is ``PLAYING``, but paused until the first move.
        """
        if not isinstance(minefield, Minefield):
            raise ConfigurationError(
                f"minefield must be a Minefield, not {reprlib.repr(minefield)}"
            )
        game = cls(minefield.topology, minefield.mine_count, clock=clock)
        if not game._rules.mesh.same_board(mine_map(minefield).mesh):
            raise ConfigurationError("the topology has changed: make the Minefield again")
        game._lay(minefield, None)
        game._rules.set_start(set(map(game._index, revealed)), set(map(game._index, flagged)))
        return game

    @property
    def topology(self) -> Topology:
        """The shape of the board."""
        return self._topology

    @property
    def mine_count(self) -> int:
        """How many mines the board hides."""
        return self._mine_count

    @property
    def status(self) -> Status:
        """How the game stands."""
        return self._rules.status

    @property
    def grid(self) -> GridView:
        """A live view of what the player sees."""
        return GridView(self._topology, self._mine_count, self._rules.mesh, self._rules.looks)

    @property
    def flags_left(self) -> int:
        """Mines less flags, wrong ones included. It may be negative."""
        return self._rules.flags_left

    @property
    def minefield(self) -> Minefield | None:
        """The spoiler: ``None`` until the mines are placed."""
        return self._rules.minefield

    @property
    def first_click(self) -> Position | None:
        """The click that placed the mines, if one did. A placer's promises hold from it alone."""
        return self._first_click

    @property
    def history(self) -> Sequence[Turn]:
        """The moves so far that changed something, less those undone."""
        return self._history.turns()

    @property
    def can_undo(self) -> bool:
        """Whether there is a move to take back."""
        return bool(self._history.played)

    @property
    def can_redo(self) -> bool:
        """Whether there is an undone move to play again."""
        return bool(self._history.undone)

    @property
    def undo_count(self) -> int:
        """The undos made since the start or the last restart."""
        return self._history.undo_count

    @property
    def elapsed(self) -> float:
        """The seconds spent ``PLAYING`` and not paused."""
        return self._stopwatch.read()

    @property
    def is_paused(self) -> bool:
        """Whether the game is ``PLAYING`` with its clock stopped."""
        return self._rules.status is PLAYING and not self._stopwatch.running

    def reveal(self, position: PositionLike) -> tuple[Event, ...]:
        """Open a cell, and flood outward if it is a zero."""
        rules = self._rules
        index = rules.mesh.index(position)
        if rules.looks[index] < OPENABLE:
            return ()
        # Most moves open one number and change nothing else, so they can skip most of `_play`.
        if self._stopwatch.running:
            elapsed = self._stopwatch.read()
            if number := rules.open_number(index):
                move, change, events = lone_number(index, rules.mesh.cols, number)
                self._history.record(move, elapsed, change)
                return self._listeners.publish(events)
        return self._play(REVEAL, index)

    def chord(self, position: PositionLike) -> tuple[Event, ...]:
        """Open the unflagged neighbours of an open cell that has its number of flags around it."""
        return self._play(Action.CHORD, self._index(position))

    def flag(self, position: PositionLike) -> tuple[Event, ...]:
        """Put a flag on an unopened cell."""
        return self._play(Action.FLAG, self._index(position))

    def question(self, position: PositionLike) -> tuple[Event, ...]:
        """Put a question mark on an unopened cell."""
        return self._play(Action.QUESTION, self._index(position))

    def unmark(self, position: PositionLike) -> tuple[Event, ...]:
        """Take a flag or question mark off."""
        return self._play(Action.UNMARK, self._index(position))

    def toggle_flag(self, position: PositionLike) -> tuple[Event, ...]:
        """Unmark a flagged cell, or flag any other unopened one."""
        flagged = self._rules.looks[self._index(position)] == FLAGGED
        return self.unmark(position) if flagged else self.flag(position)

    def play(self, move: Move) -> tuple[Event, ...]:
        """Play a move that is given as data."""
        if not isinstance(move, Move):
            raise TypeError(f"play takes a Move(action, position), not {reprlib.repr(move)}")
        return self._play(move.action, self._index(move.position))

    def undo(self) -> tuple[Event, ...]:
        """Take back one move, even a losing or winning one. The layout stays."""
        if not self.can_undo:
            return ()
        was_paused = self.is_paused
        self._stopwatch.read()
        move, change = self._history.step_back()
        cells = snapshot(self._rules.mesh, self._rules.take_back(change), self._rules.looks)
        self._stopwatch.running = self.status is PLAYING
        return self._announce(was_paused, (MoveUndone(status=self.status, cells=cells, move=move),))

    def redo(self) -> tuple[Event, ...]:
        """Play the move that was last undone, with ordinary events and a fresh time."""
        if not self.can_redo:
            return ()
        move = self._history.undone[-1]
        return self._play(move.action, self._index(move.position), redoing=True)

    def restart(self) -> tuple[Event, ...]:
        """Go back to the starting position: same layout and listeners, no history or time."""
        if not (self.can_undo or self.undo_count or self._stopwatch.running or self.elapsed):
            return ()
        was_paused = self.is_paused
        cells = snapshot(self._rules.mesh, self._rules.restart(), self._rules.looks)
        self._history, self._stopwatch = History(), Stopwatch(self._stopwatch.clock)
        return self._announce(was_paused, (GameRestarted(status=self.status, cells=cells),))

    def pause(self) -> tuple[Event, ...]:
        """Stop the clock of a game that is ``PLAYING``. Any change to the board resumes it."""
        return self._set_clock(running=False)

    def resume(self) -> tuple[Event, ...]:
        """Start the clock of a paused game."""
        return self._set_clock(running=self.status is PLAYING)

    @overload
    def subscribe(self, listener: Callable[[Event], object]) -> Callable[[], None]: ...
    @overload
    def subscribe(
        self, listener: Callable[[_E], object], event_type: type[_E]
    ) -> Callable[[], None]: ...
    def subscribe(
        self, listener: Callable[[Any], object], event_type: type[Event] = Event
    ) -> Callable[[], None]:
        """Call ``listener`` with each later event of a type. Returns a function to unsubscribe."""
        return self._listeners.add(listener, event_type)

    def copy(self) -> Self:
        """Return an independent game in the same state, without the listeners."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._rules, twin._history = self._rules.copy(), self._history.copy()
        twin._stopwatch, twin._listeners = self._stopwatch.copy(), Listeners()
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        twin = memo[id(self)] = self.copy()
        # These are copied already, or never change. Whatever a user has added is not.
        own = ["_topology", "_placer", "_rules", "_history", "_stopwatch", "_listeners"]
        vars(twin).update(deepcopy({k: v for k, v in vars(self).items() if k not in own}, memo))
        return twin

    def __str__(self) -> str:
        return to_text(self.grid)

    def __repr__(self) -> str:
        mines = counted(self._mine_count, "mine")
        return f"<Game {self.status.value}: {mines} on {self._topology!r}>"

    def _repr_svg_(self) -> str:
        return to_svg(self.grid)

    def _play(self, action: Action, index: int, redoing: bool = False) -> tuple[Event, ...]:
        rules, stopwatch, mesh = self._rules, self._stopwatch, self._rules.mesh
        if self._placer is not None and action is REVEAL and rules.looks[index] >= OPENABLE:
            minefield = ask(
                self._placer,
                PlacementRequest(self._topology, self._mine_count, mesh.position(index)),
            )
            self._lay(minefield, mesh.position(index))
        status_before, was_paused, elapsed = rules.status, self.is_paused, stopwatch.read()
        change = rules.apply(action, index)
        if change is None:
            return ()
        move = move_at(action, index, mesh.cols)
        self._history.record(move, elapsed, change, redoing)
        stopwatch.running = rules.status is PLAYING
        return self._announce(was_paused, events_for(move, change, rules, status_before, elapsed))

    def _index(self, position: PositionLike) -> int:
        return self._rules.mesh.index(position)

    def _lay(self, minefield: Minefield, first_click: Position | None) -> None:
        self._rules.lay(minefield)
        self._placer, self._first_click = None, first_click

    def _set_clock(self, running: bool) -> tuple[Event, ...]:
        was_paused = self.is_paused
        self._stopwatch.read()
        self._stopwatch.running = running
        return self._announce(was_paused, ())

    def _announce(self, was_paused: bool, events: tuple[Event, ...]) -> tuple[Event, ...]:
        if self.is_paused != was_paused:
            events = (PauseChanged(status=self.status, cells=(), paused=not was_paused), *events)
        return self._listeners.publish(events) if events else ()
