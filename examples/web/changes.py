"""When each part of a game last changed, to tell whether a click was made too soon to know."""

import enum
import math
import time

import attrs

from stored_game import StoredGame
from sweeplib import CellsRevealed, Event, GameStarted, MineHit, MoveUndone, Position


class Topic(enum.Enum):
    ANYTHING = enum.auto()
    PROMISE = enum.auto()  # which guesses cannot lose


@attrs.frozen
class Change:
    """A move or an undo, and when the pages were told of it."""

    revision: int
    told_at: float = attrs.field(factory=time.monotonic)


Changes = dict[Position | Topic, Change]


def changes_so_far(stored: StoredGame) -> Changes:
    """These are not stored, so a page that is behind may have missed any of them."""
    return dict.fromkeys([*Topic, *stored.game.topology], Change(stored.revision, -math.inf))


def changes_by(events: tuple[Event, ...], stored: StoredGame) -> Changes:
    # Every game promises a safe first click. What a referee or a no-guess board promises
    # depends on which cells are open, but not on the flags.
    is_fair = stored.record.no_guess or stored.record.referee
    openings = (CellsRevealed, MineHit, MoveUndone) if is_fair else GameStarted
    affects_promise = any(isinstance(event, openings) for event in events)
    cells = [cell.position for event in events for cell in event.cells]
    topics = Topic if affects_promise else [Topic.ANYTHING]
    return dict.fromkeys([*topics, *cells], Change(stored.revision))
