"""A game in memory, kept in step with its record in the database."""

import json
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from limits import RefusedError
from outbox import Message
from rules import referee_named
from stand_in import StandIn
from store import Record, Store
from sweeplib import Game, SweeplibError
from sweeplib.formats import dumps, loads, to_code
from sweeplib.solver import NoGuessPlacer
from workers import Result, in_worker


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

    async def study(self, work: Callable[[Game], Result]) -> Result:
        """Do slow work on the game as it is stored, in another process. Play may go on."""
        return await in_worker(partial(_study, work), self.record)

    def save(self) -> None:
        record = self.record._replace(
            saved_at=time.time(),
            save=dumps(self.game),
            clicks=self.clicks,
            hint_count=self.hint_count,
            hint=json.dumps(self.hint) if self.hint else None,
        )
        self._store.write(self._id, record)
        self.record = record
        self._take_stock()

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
            self.hint: Message | None = json.loads(record.hint) if record.hint else None
        self._take_stock()

    def _take_stock(self) -> None:
        self.move_count = len(self.game.history)
        # A flag chord is one group of moves. Each group adds one, and so does undoing it.
        groups = sum(not turn.joined for turn in self.game.history)
        self.revision = groups + 2 * self.game.undo_count
        # A code of `self.game` would not name the referee, since a stand-in has its place.
        self.code = to_code(game_of(self.record)) if self.game.status.is_over else None


def _study(work: Callable[[Game], Result], record: Record) -> Result:
    return work(game_of(record))


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (SweeplibError, TypeError, ValueError, OverflowError) as error:
        logging.error("A stored game cannot be opened: %s", error)
        raise RefusedError("This game is damaged, and cannot be opened.", 500) from None
