"""What a game tells its listeners."""

import enum
from collections.abc import Sequence

import attrs

from sweeplib._board._cell import Cell
from sweeplib._geometry._position import Position
from sweeplib._moves import Move


class Status(enum.Enum):
    """How a game stands."""

    READY = "ready"
    """No cell is open, and no mine has been hit."""
    PLAYING = "playing"
    """The game has begun, and some safe cell is still to open."""
    WON = "won"
    """Every safe cell is open."""
    LOST = "lost"
    """A mine has taken the last life."""

    @property
    def is_over(self) -> bool:
        """Whether the game is won or lost."""
        return self in (Status.WON, Status.LOST)


@attrs.frozen(kw_only=True, weakref_slot=False)
class Event:
    """Something that happened in a game. Repainting ``cells`` keeps any picture right."""

    status: Status
    """The game's status, as the move left it."""
    cells: Sequence[Cell]
    """The cells whose look changed, each once, as they were right then."""


@attrs.frozen(kw_only=True, weakref_slot=False)
class PauseChanged(Event):
    """The game was paused or resumed."""

    paused: bool
    """Whether it is paused now."""


@attrs.frozen(kw_only=True, weakref_slot=False)
class GameStarted(Event):
    """A move took the status out of ``READY``."""

    position: Position
    """Where that move was."""


@attrs.frozen(kw_only=True, weakref_slot=False)
class CellsRevealed(Event):
    """A reveal or a chord opened at least one safe cell."""

    move: Move
    """The move that opened them."""


@attrs.frozen(kw_only=True, weakref_slot=False)
class MarkChanged(Event):
    """A flag or question mark was set or taken off."""

    move: Move
    """The move that did it."""


@attrs.frozen(kw_only=True, weakref_slot=False)
class MineHit(Event):
    """A move opened mines, and a life is left. ``cells`` are those mines, now ``EXPOSED``."""

    move: Move
    """The move that opened them."""
    exploded: tuple[Position, ...]
    """Where they are, row by row. Each cost a life."""
    lives_left: int
    """How many lives remain: at least 1."""


@attrs.frozen(kw_only=True, weakref_slot=False)
class GameEnded(Event):
    """The base of :class:`GameWon` and :class:`GameLost`."""

    elapsed: float
    """The game's time, in seconds."""


@attrs.frozen(kw_only=True, weakref_slot=False)
class GameWon(GameEnded):
    """Every safe cell is open. ``cells`` are the mines that got a flag."""


@attrs.frozen(kw_only=True, weakref_slot=False)
class GameLost(GameEnded):
    """No life is left. ``cells`` are the exploded mines, the shown mines and the wrong flags."""

    exploded: tuple[Position, ...]
    """The mines that were hit, row by row."""


@attrs.frozen(kw_only=True, weakref_slot=False)
class MoveUndone(Event):
    """A move was taken back."""

    move: Move
    """That move."""


@attrs.frozen(kw_only=True, weakref_slot=False)
class GameRestarted(Event):
    """The game went back to its starting position."""
