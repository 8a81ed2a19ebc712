"""Moves as data."""

import enum
from functools import lru_cache

import attrs

from sweeplib._geometry._position import Position, PositionLike, as_position
from sweeplib._slots import slot_setters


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

    __hash__ = object.__hash__  # Enum's own is written in Python, and every move pays for it


@attrs.frozen(init=False)
class Move:
    """An action on a cell, for :meth:`Game.play`."""

    action: Action
    """What to do."""
    position: Position
    """Where to do it."""

    def __init__(self, action: Action, position: PositionLike) -> None:
        if type(action) is not Action:
            raise TypeError(f"action must be an Action, such as Action.REVEAL, not {action!r}")
        _set_action(self, action)
        _set_position(self, as_position(position))


_set_action, _set_position = slot_setters(Move, "action", "position")


@lru_cache(maxsize=4096)
def move_at(action: Action, index: int, cols: int) -> Move:
    """Moves are immutable, so games share them rather than make each anew."""
    return Move(action, divmod(index, cols))


@attrs.frozen(kw_only=True)
class Turn:
    """One entry of :attr:`Game.history`."""

    move: Move
    """The move, which changed something."""
    elapsed: float
    """The game's time when it was played, in seconds."""
