"""Moves as data."""

import enum
from functools import lru_cache

import attrs

from sweeplib._geometry._position import Position, as_position


class Action(enum.Enum):
    """What a move does to its cell."""

    REVEAL = "reveal"
    """Open it."""
    CHORD = "chord"
    """Open its unflagged neighbours."""
    FLAG = "flag"
    """Put a flag on it."""
    QUESTION = "question"
    """Put a question mark on it."""
    UNMARK = "unmark"
    """Take its mark off."""

    __hash__ = object.__hash__  # for `move_at`: Enum's own is written in Python


def _as_action(action: Action) -> Action:
    if type(action) is not Action:
        raise TypeError(f"action must be an Action, such as Action.REVEAL, not {action!r}")
    return action


@attrs.frozen
class Move:
    """An action on a cell, for :meth:`Game.play`."""

    action: Action = attrs.field(converter=_as_action)
    """What to do."""
    position: Position = attrs.field(converter=as_position)
    """Where to do it."""


@lru_cache(maxsize=4096)
def move_at(action: Action, index: int, cols: int) -> Move:
    """Share moves between games: they are immutable, and making one is a sixth of playing it."""
    return Move(action, divmod(index, cols))


@attrs.frozen(kw_only=True)
class Turn:
    """One entry of :attr:`Game.history`."""

    move: Move
    """The move, which changed something."""
    elapsed: float
    """The game's time when it was played, in seconds."""
    joined: bool = False
    """Whether it is in a :meth:`~Game.group` with the turn before."""
