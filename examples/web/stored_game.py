"""A game in memory, kept in step with its record in the database."""

import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from limits import RefusedError
from rules import referee_named
from stand_in import StandIn
from store import Record, Store
from sweeplib import Event, Game, MarkChanged, MoveUndone, SweeplibError
from sweeplib.formats import dumps, loads, to_code
from sweeplib.solver import NoGuessPlacer


def game_of(record: Record) -> Game:
    """Open a record with its real placer and referee, to read it rather than to play."""
    with _refusing_damage():
        placer = NoGuessPlacer() if record.no_guess else None
        return loads(record.save, placer=placer, referee=referee_named(record.referee))


class StoredGame:
    """Making one, `save` and `revert` block, so call them in a thread."""

    def __init__(self, store: Store, game_id: str) -> None:
        self._store, self._id = store, game_id
        self.record = store.read(game_id)
        self.revert()

    @property
    def revision(self) -> int:
        """A number that each move and each undo raises by one."""
        return self.move_count + 2 * self.game.undo_count

    def count_moves(self, events: Sequence[Event]) -> None:
        """Keep count from the events of a click, since reading `game.history` copies it."""
        if any(isinstance(event, MoveUndone) for event in events):
            self.move_count -= 1
        else:  # one move, or a flag chord's several
            self.move_count += sum(isinstance(event, MarkChanged) for event in events) or 1

    def save(self) -> None:
        record = self.record._replace(
            saved_at=time.time(),
            save=dumps(self.game),
            clicks=self.clicks,
            hint_count=self.hint_count,
            next_id=self.next_id,
        )
        self._store.write(self._id, record)
        self.record = record
        self._note_code()

    def revert(self) -> None:
        """Go back to what is stored."""
        record, self.stand_in = self.record, StandIn(self.record.referee)
        with _refusing_damage():
            self.game = loads(
                record.save,
                placer=self.stand_in if record.no_guess else None,
                referee=self.stand_in if referee_named(record.referee) else None,
                away=max(0, time.time() - record.saved_at),
            )
            self.clicks, self.hint_count = int(record.clicks), int(record.hint_count)
        self.next_id, self.move_count = record.next_id, len(self.game.history)
        self._note_code()

    def _note_code(self) -> None:
        # A code of `self.game` would not name the referee, since a stand-in has its place.
        self.code = to_code(game_of(self.record)) if self.game.status.is_over else None


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (SweeplibError, TypeError, ValueError, OverflowError) as error:
        logging.error("A stored game cannot be opened: %s", error)
        raise RefusedError("This game is damaged, and cannot be opened.", 500) from None
