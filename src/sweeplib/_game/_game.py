"""`Game`: the rules, a history, a stopwatch and listeners behind one object."""

import time
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from copy import deepcopy
from typing import Any, Self, TypeVar, overload

from sweeplib._arguments import expect, shown, whole_number
from sweeplib._board._grid import GridView
from sweeplib._board._looks import FLAGGED
from sweeplib._board._minefield import Minefield, mine_map
from sweeplib._errors import ConfigurationError
from sweeplib._events import Event, Status
from sweeplib._game._engine import Engine
from sweeplib._game._listeners import EventTypes
from sweeplib._game._referee import Referee, checked_referee
from sweeplib._game._rules import REVEAL
from sweeplib._game._setup import Setup, check_unchanged, checked_start
from sweeplib._game._stopwatch import Stopwatch, checked_clock
from sweeplib._geometry._compiler import recompile_if_mutable
from sweeplib._geometry._position import Position, PositionLike
from sweeplib._geometry._topology import Topology
from sweeplib._moves import Action, Move, Turn
from sweeplib._placement._placers import FirstClickSafePlacer, SeededPlacer
from sweeplib._placement._request import MinePlacer, checked_placer
from sweeplib._wording import counted

_E = TypeVar("_E", bound=Event)
_F = TypeVar("_F", bound=Event)
_G = TypeVar("_G", bound=Event)


class Game:
    """One game of Minesweeper, for one thread at a time.

    Every method that plays returns the events that it caused: ``()`` if nothing changed.

    :param mine_count: at least 0, and less than the number of cells.
    :param placer: lays the mines, at the first reveal.
    :param clock: returns the time in seconds.
    :param lives: each mine that is opened costs one, and the last loses the game.
    :param seed: makes the layout repeat for the same first click, as
        ``placer=SeededPlacer(seed, placer)`` does.
    :param referee: may move the hidden mines before each reveal and chord.
    """

    def __init__(
        self,
        topology: Topology,
        mine_count: int,
        *,
        placer: MinePlacer = FirstClickSafePlacer(),
        clock: Callable[[], float] = time.monotonic,
        lives: int = 1,
        seed: int | str | None = None,
        referee: Referee | None = None,
    ) -> None:
        mine_count = whole_number("mine_count", mine_count, 0)
        lives = whole_number("lives", lives, 1)
        mesh = recompile_if_mutable(topology)
        placer = checked_placer(placer) if seed is None else SeededPlacer(seed, placer)
        referee = checked_referee(referee)
        setup = Setup(topology, mesh, mine_count, placer=placer, lives=lives, referee=referee)
        self._engine = Engine(setup, Stopwatch(checked_clock(clock)))

    @classmethod
    def from_minefield(
        cls,
        minefield: Minefield,
        *,
        revealed: Iterable[PositionLike] = (),
        flagged: Iterable[PositionLike] = (),
        exposed: Iterable[PositionLike] = (),
        clock: Callable[[], float] = time.monotonic,
        lives: int = 1,
        referee: Referee | None = None,
    ) -> Self:
        """Start on a known layout.

        ``revealed``, ``flagged`` and ``exposed`` (mines given away, at no cost) set a starting
        position: exactly those cells, with no flood. If a cell is open, the game is ``PLAYING``,
        but paused until the first move.
        """
        if not isinstance(minefield, Minefield):
            raise ConfigurationError(f"minefield must be a Minefield, not {shown(minefield)}")
        topology, mine_count = minefield.topology, minefield.mine_count
        game = cls(topology, mine_count, clock=clock, lives=lives, referee=referee)
        rules, mines = engine_of(game).rules, mine_map(minefield)
        check_unchanged(mines.mesh, rules.mesh)
        given = (map(mines.mesh.index, cells) for cells in (revealed, flagged, exposed))
        start = checked_start(mines, *given)
        rules.rebuild(rules.setup._replace(placer=None, minefield=minefield, start=start), ())
        return game

    @property
    def topology(self) -> Topology:
        """The shape of the board."""
        return self._engine.rules.setup.topology

    @property
    def mine_count(self) -> int:
        """How many mines the board hides."""
        return self._engine.rules.setup.mine_count

    @property
    def status(self) -> Status:
        """How the game stands."""
        return self._engine.rules.status

    @property
    def grid(self) -> GridView:
        """A live view of what the player sees."""
        return self._engine.rules.grid()

    @property
    def flags_left(self) -> int:
        """Mines less flags, wrong ones included, and less exposed mines. It may be negative."""
        return self._engine.rules.flags_left

    @property
    def lives(self) -> int:
        """How many lives the game began with."""
        return self._engine.rules.setup.lives

    @property
    def lives_left(self) -> int:
        """Lives less the mines that were opened, but never below 0."""
        return self._engine.rules.lives_left

    @property
    def referee(self) -> Referee | None:
        """The rule that may move the hidden mines, if there is one."""
        return self._engine.rules.setup.referee

    @property
    def minefield(self) -> Minefield | None:
        """Where the mines are, or ``None`` until they are placed."""
        return self._engine.rules.setup.minefield

    @property
    def first_click(self) -> Position | None:
        """The click that placed the mines, if one did. A placer's promises hold only for it."""
        return self._engine.rules.setup.first_click

    @property
    def history(self) -> tuple[Turn, ...]:
        """The moves so far that changed something, less those undone.

        The first read after a move copies it, which takes time in proportion to its length.
        """
        return self._engine.history.turns()

    @property
    def can_undo(self) -> bool:
        """Whether there is a move to take back."""
        return bool(self._engine.history.played)

    @property
    def can_redo(self) -> bool:
        """Whether there is an undone move to play again."""
        return bool(self._engine.history.undone)

    @property
    def undo_count(self) -> int:
        """The undos made since the start or the last restart."""
        return self._engine.history.undo_count

    @property
    def restart_count(self) -> int:
        """The restarts that changed something. It is never reset, so none goes unnoticed."""
        return self._engine.history.restart_count

    @property
    def elapsed(self) -> float:
        """The seconds spent ``PLAYING`` and not paused."""
        return self._engine.stopwatch.read()

    @property
    def is_paused(self) -> bool:
        """Whether the game is ``PLAYING`` with its clock stopped."""
        return self.status is Status.PLAYING and not self._engine.stopwatch.running

    def reveal(self, position: PositionLike) -> tuple[Event, ...]:
        """Open a cell, and flood outward if it is a zero."""
        return self._engine.play(REVEAL, position)

    def chord(self, position: PositionLike) -> tuple[Event, ...]:
        """Open the unflagged neighbours of an open cell that has its number of flags around it."""
        return self._engine.play(Action.CHORD, position)

    def flag(self, position: PositionLike) -> tuple[Event, ...]:
        """Put a flag on an unopened cell."""
        return self._engine.play(Action.FLAG, position)

    def question(self, position: PositionLike) -> tuple[Event, ...]:
        """Put a question mark on an unopened cell."""
        return self._engine.play(Action.QUESTION, position)

    def unmark(self, position: PositionLike) -> tuple[Event, ...]:
        """Take a flag or question mark off."""
        return self._engine.play(Action.UNMARK, position)

    def toggle_flag(self, position: PositionLike) -> tuple[Event, ...]:
        """Unmark a flagged cell, or flag any other unopened one."""
        rules = self._engine.rules
        flagged = rules.looks[rules.mesh.index(position)] == FLAGGED
        return self.unmark(position) if flagged else self.flag(position)

    def play(self, move: Move) -> tuple[Event, ...]:
        """Play a move that is given as data."""
        if not isinstance(move, Move):
            raise TypeError(f"play takes a Move(action, position), not {shown(move)}")
        return self._engine.play(move.action, move.position)

    def group(self) -> AbstractContextManager[None]:
        """Join the moves of a ``with`` block, so that they are undone and redone together.

        Each still stands, and is published, as it is played. Of nested groups, the outermost
        counts. An undo, redo or restart ends the group so far, and later moves begin another.
        """
        return self._engine.history.group()

    def undo(self) -> tuple[Event, ...]:
        """Take back one move or group, even a losing or winning one. The layout stays."""
        return self._engine.undo()

    def redo(self) -> tuple[Event, ...]:
        """Play the move or group that was last undone, with ordinary events and a fresh time."""
        return self._engine.redo()

    def restart(self) -> tuple[Event, ...]:
        """Go back to the starting position: same layout and listeners, no history or time."""
        return self._engine.restart()

    def pause(self) -> tuple[Event, ...]:
        """Stop the clock of a game that is ``PLAYING``. Any change to the board resumes it."""
        return self._engine.switch_clock(running=False)

    def resume(self) -> tuple[Event, ...]:
        """Start the clock of a paused game."""
        return self._engine.switch_clock(running=True)

    @overload
    def subscribe(self, listener: Callable[[Event], object]) -> Callable[[], None]: ...
    @overload  # mypy would take the types of any other tuple as their common base
    def subscribe(
        self, listener: Callable[[_E | _F], object], event_type: tuple[type[_E], type[_F]]
    ) -> Callable[[], None]: ...
    @overload
    def subscribe(
        self,
        listener: Callable[[_E | _F | _G], object],
        event_type: tuple[type[_E], type[_F], type[_G]],
    ) -> Callable[[], None]: ...
    @overload
    def subscribe(
        self, listener: Callable[[_E], object], event_type: type[_E] | tuple[type[_E], ...]
    ) -> Callable[[], None]: ...
    def subscribe(
        self, listener: Callable[[Any], object], event_type: EventTypes = Event
    ) -> Callable[[], None]:
        """Call ``listener`` with each later event of a type, or of any in a tuple of types.

        Returns a function to unsubscribe.
        """
        return self._engine.listeners.add(listener, event_type)

    def copy(self) -> Self:
        """Return an independent game in the same state, without the listeners."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _engine=self._engine.copy())
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        twin = memo[id(self)] = self.copy()
        added = {name: value for name, value in vars(self).items() if name != "_engine"}
        vars(twin).update(deepcopy(added, memo))  # whatever a user has put on the game
        return twin

    def __str__(self) -> str:
        from sweeplib.render import to_text  # here, to keep `import sweeplib` quick

        return to_text(self.grid)

    def __repr__(self) -> str:
        setup = self._engine.rules.setup
        mines = counted(setup.mine_count, "mine")
        return f"<Game {self.status.value}: {mines} on {setup.topology!r}>"

    def _repr_svg_(self) -> str:
        from sweeplib.render._svg import notebook_svg

        return notebook_svg(self.grid)


def engine_of(game: Game) -> Engine:
    """Return a game's engine. Outside this folder, use `GameView` or `restore`."""
    return expect(Game, game)._engine  # noqa: SLF001
