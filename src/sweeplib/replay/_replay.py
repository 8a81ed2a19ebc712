"""`Replay`: a game's layout and turns, and the game as it stood at any moment."""

import math
import reprlib
import time
from bisect import bisect_right
from collections.abc import Callable, Sequence
from datetime import datetime
from operator import attrgetter
from typing import TYPE_CHECKING, Self, SupportsFloat

import attrs

from sweeplib._arguments import expect, whole_number
from sweeplib._board._minefield import Minefield
from sweeplib._errors import ConfigurationError
from sweeplib._events import Status
from sweeplib._game._from_setup import set_up
from sweeplib._game._game import Game, engine_of, setup_of
from sweeplib._game._setup import Setup
from sweeplib._moves import Turn
from sweeplib._wording import counted
from sweeplib.controls._clicks import Clicks, with_flags
from sweeplib.replay._click_log import LoggedClick
from sweeplib.replay._mode import Mode
from sweeplib.replay._trace import Trace


@attrs.frozen(kw_only=True, repr=False)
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
    path_length: float | None = None
    """How far the pointer went over the board, if known, in pixels at 16 to a cell."""
    _setup: Setup = attrs.field(alias="_setup", eq=attrgetter("first_click", "start", "lives"))
    _trace: Trace | None = attrs.field(alias="_trace", default=None, hash=False)
    started: datetime | None = None
    """When the game began, if known. It is naive: local time if the file has that, or else UTC."""
    mode: Mode = Mode.STANDARD
    """The kind of game that the file states. A refereed game is ``MOVING_MINES``."""
    click_log: Sequence[LoggedClick] | None = attrs.field(default=None, eq=False)
    """Every click that :attr:`clicks` counts, in order, or ``None`` without a recorded pointer."""
    # The file's own number for the mode, which says more than `mode` does.
    _evf_mode: int | None = attrs.field(alias="_evf_mode", default=None, eq=False)
    # The board at the end, if it is at hand. `attrs.evolve` drops it, so it is never out of date.
    _last_looks: bytes | None = attrs.field(default=None, init=False, eq=False)
    _deferred: dict[str, Callable[[], object]] = attrs.field(factory=dict, init=False, eq=False)

    @classmethod
    def of(cls, game: Game, clicks: Clicks | None = None) -> Self:
        """Record a game as it stands. Its mines must be placed.

        :param clicks: those of the ``Pointer`` that played it.
        """
        setup = setup_of(game)
        if (minefield := setup.minefield) is None:
            raise ConfigurationError("a replay needs the mines to be placed: reveal a cell first")
        return cls(
            minefield=minefield,
            turns=game.history,
            status=game.status,
            duration=game.elapsed,
            clicks=None if clicks is None else with_flags(expect(Clicks, clicks), minefield),
            mode=Mode.STANDARD if setup.referee is None else Mode.MOVING_MINES,
            _setup=setup._replace(referee=None),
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
        from sweeplib.render._notebook import notebook_svg

        return notebook_svg(self.at(math.inf).grid)

    def __repr__(self) -> str:
        turns = counted(len(self.turns), "turn")
        return (
            f"<Replay {self.status.value}: {turns} in {self.duration:.3f} s "
            f"on {self.minefield.topology!r}>"
        )

    if not TYPE_CHECKING:  # or a checker would accept any attribute

        def __getattr__(self, name):
            """Fill in a field that `defer` has left empty."""
            if name != "_deferred" and (compute := self._deferred.get(name)):
                object.__setattr__(self, name, compute())
                self._deferred.pop(name, None)
            return object.__getattribute__(self, name)

    def _clamped(self, seconds: float) -> float:
        if not (isinstance(seconds, SupportsFloat) and -math.inf <= seconds <= math.inf):
            raise ConfigurationError(f"seconds must be a number, not {reprlib.repr(seconds)}")
        return float(min(max(0.0, seconds), self.duration))

    def _game(self, turns: int, elapsed: float) -> Game:
        game = set_up(self._setup, time.monotonic)
        engine = engine_of(game)
        for turn in self.turns[:turns]:
            engine.replay(turn)
        engine.stop_clock_at(elapsed)
        return game


def trace_of(replay: Replay) -> Trace | None:
    """Return a replay's recorded pointer, or raise `TypeError` if it is not a replay."""
    return expect(Replay, replay)._trace  # noqa: SLF001


def evf_mode_of(replay: Replay) -> int | None:
    return replay._evf_mode  # noqa: SLF001


def defer(replay: Replay, **fields: Callable[[], object]) -> None:
    """Have these fields computed when they are first read, since many callers never read them."""
    replay._deferred.update(fields)  # noqa: SLF001
    for name in fields:
        object.__delattr__(replay, name)


def keep_last_looks(replay: Replay, game: Game) -> None:
    """Remember the board of the game that a replay was made from, to save playing it again."""
    object.__setattr__(replay, "_last_looks", bytes(engine_of(game).rules.looks))


def last_looks_of(replay: Replay) -> bytes:
    """Return what each cell shows at the end."""
    return replay._last_looks or bytes(engine_of(replay.at(math.inf)).rules.looks)  # noqa: SLF001
