"""`Replay`: a game's layout and turns, and the game as it stood at any moment."""

import math
import time
from bisect import bisect_right
from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple, Self, SupportsFloat

import attrs

from sweeplib._arguments import expect, shown, whole_number
from sweeplib._board._minefield import Minefield, mine_map
from sweeplib._errors import ConfigurationError
from sweeplib._events import Status
from sweeplib._game._game import Game
from sweeplib._game._referee import BUILT_IN_REFEREES
from sweeplib._game._setup import Setup, Start
from sweeplib._game._snapshot import Snapshot, restore
from sweeplib._game._view import GameView
from sweeplib._geometry._position import Position
from sweeplib._moves import Turn
from sweeplib._wording import counted
from sweeplib.controls._clicks import Clicks, with_flags
from sweeplib.replay._click_log import Entry, LoggedClick
from sweeplib.replay._mode import Mode
from sweeplib.replay._trace import Trace


class Ending(NamedTuple):
    """What the cells show after some turns on a layout."""

    minefield: Minefield
    turns: tuple[Turn, ...]
    looks: bytes


@attrs.frozen(kw_only=True, slots=False, repr=False)
class Replay:
    """A recorded game, which never changes. Make one with :meth:`of` or ``parse_replay``."""

    minefield: Minefield
    """The layout."""
    turns: tuple[Turn, ...]
    """The moves that changed something. A file's times count from the first cell opened."""
    status: Status
    """How the game stood at the end of the recording."""
    duration: float
    """The game's time at the end, in seconds."""
    player: str = ""
    """Who played, or ``""``. It is whatever text the file holds: escape it wherever it is shown."""
    program: str = ""
    """What recorded the game, or ``""``."""
    clicks: Clicks | None = None
    """The clicks, if known. Flags on mines are in ``effective`` even if the game is unfinished."""
    started: datetime | None = None
    """When the game began, if known. It is naive: local time if the file has that, or else UTC."""
    mode: Mode = Mode.STANDARD
    """The kind of game that the file states. A refereed game is ``MOVING_MINES``."""
    _first_click: Position | None = attrs.field(alias="_first_click", default=None)
    _start: Start = attrs.field(alias="_start", default=Start())
    _lives: int = attrs.field(alias="_lives", default=1)
    _trace: Trace | None = attrs.field(alias="_trace", default=None, hash=False)
    _click_entries: tuple[Entry, ...] = attrs.field(alias="_click_entries", default=())
    # The file's own number for the mode, which says more than `mode` does.
    _evf_mode: int | None = attrs.field(alias="_evf_mode", default=None, eq=False)
    # Only a built-in referee's class is kept, since a user's might not pickle.
    _referee_class: type | None = attrs.field(alias="_referee_class", default=None, eq=False)
    # Reading a file plays the game, so this saves playing it again.
    _ending: Ending | None = attrs.field(alias="_ending", default=None, eq=False)

    @classmethod
    def of(cls, game: Game, clicks: Clicks | None = None) -> Self:
        """Record a game as it stands. Its mines must be placed.

        :param clicks: those of the ``Pointer`` that played it.
        """
        setup = GameView(game).setup
        if (minefield := setup.minefield) is None:
            raise ConfigurationError("a replay needs the mines to be placed: reveal a cell first")
        referee_class = type(setup.referee)
        return cls(
            minefield=minefield,
            turns=game.history,
            status=game.status,
            duration=game.elapsed,
            clicks=None if clicks is None else with_flags(expect(Clicks, clicks), minefield),
            mode=Mode.STANDARD if setup.referee is None else Mode.MOVING_MINES,
            _first_click=setup.first_click,
            _start=setup.start,
            _lives=setup.lives,
            _referee_class=referee_class if referee_class in BUILT_IN_REFEREES else None,
        )

    @cached_property
    def path_length(self) -> float | None:
        """How far the pointer went over the board, if known, in pixels at 16 to a cell."""
        board = self.minefield.topology
        return None if self._trace is None else self._trace.path_length(board.rows, board.cols)

    @cached_property
    def click_log(self) -> Sequence[LoggedClick] | None:
        """Every click that :attr:`clicks` counts, in order, or ``None`` without a pointer."""
        if self._trace is None:
            return None
        return tuple(
            LoggedClick(
                elapsed=self._trace.times[sample] / 1000,
                action=action,
                position=None if cell is None else Position(*cell),
                effective=effective,
            )
            for sample, action, cell, effective in self._click_entries
        )

    def at(self, seconds: float) -> Game:
        """Return a new game after every turn up to a time, paused there, on the real clock.

        The time is clamped to the replay's ends, so ``at(math.inf)`` is the finished game.
        """
        seconds = self._clamped(seconds)
        return self._game(bisect_right(self.turns, seconds, key=attrgetter("elapsed")), seconds)

    def after(self, turns: int) -> Game:
        """Return a new game after that many turns, or all there are, paused at the last of them."""
        turns = min(whole_number("turns", turns, 0), len(self.turns))
        return self._game(turns, self.turns[turns - 1].elapsed if turns else 0.0)

    def pointer_at(self, seconds: float) -> tuple[float, float] | None:
        """Return where the pointer was, as ``(x, y)`` in cell sizes from the top left.

        It may be off the board. Without a recorded pointer, the result is ``None``.
        """
        seconds, trace = self._clamped(seconds), self._trace
        if not trace:
            return None
        at = bisect_right(trace.times, seconds, key=lambda time: time / 1000) - 1
        return trace.xs[at] / trace.cell_size, trace.ys[at] / trace.cell_size

    def _repr_svg_(self) -> str:
        from sweeplib.render._svg import notebook_svg

        return notebook_svg(self.at(math.inf).grid)

    def __repr__(self) -> str:
        turns = counted(len(self.turns), "turn")
        return (
            f"<Replay {self.status.value}: {turns} in {self.duration:.3f} s "
            f"on {self.minefield.topology!r}>"
        )

    def _clamped(self, seconds: float) -> float:
        if not (isinstance(seconds, SupportsFloat) and -math.inf <= seconds <= math.inf):
            raise ConfigurationError(f"seconds must be a number, not {shown(seconds)}")
        return float(min(max(0.0, seconds), self.duration))

    def _game(self, turns: int, elapsed: float) -> Game:
        minefield = self.minefield
        setup = Setup(
            topology=minefield.topology,
            mesh=mine_map(minefield).mesh,
            mine_count=minefield.mine_count,
            minefield=minefield,
            first_click=self._first_click,
            start=self._start,
            lives=self._lives,
        )
        return restore(Snapshot(setup, self.turns[:turns], elapsed=elapsed), time.monotonic)


def trace_of(replay: Replay) -> Trace | None:
    """Return a replay's recorded pointer, or raise `TypeError` if it is not a replay."""
    return expect(Replay, replay)._trace  # noqa: SLF001


def evf_mode_of(replay: Replay) -> int | None:
    return replay._evf_mode  # noqa: SLF001


def referee_class_of(replay: Replay) -> type | None:
    return replay._referee_class  # noqa: SLF001


def last_looks_of(replay: Replay) -> bytes:
    """Return what each cell shows at the end."""
    ending = replay._ending  # noqa: SLF001
    if ending and ending.minefield is replay.minefield and ending.turns is replay.turns:
        return ending.looks
    return bytes(GameView(replay.at(math.inf)).looks)
