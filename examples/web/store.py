"""The games, in SQLite. Its methods block, so call them in a thread."""

import logging
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import limits
from limits import RefusedError

SCHEMA = """
PRAGMA locking_mode = EXCLUSIVE;  -- a second server would overwrite this one's moves
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;        -- a move that was shown outlasts a power cut
CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY,
    saved_at REAL NOT NULL,
    no_guess INTEGER NOT NULL,
    clicks INTEGER NOT NULL,
    save TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS games_by_age ON games (saved_at);
"""
# The databases of earlier releases lack some of these, so they are added to any that does.
LATER_COLUMNS = {
    "referee": "TEXT",
    "hint_count": "INTEGER NOT NULL DEFAULT 0",
    "next_id": "TEXT",  # links a series of games, which the same friends play one after another
    "hint": "TEXT",
}
LATEST_IN_SERIES = """
WITH RECURSIVE later(id) AS (VALUES (?) UNION SELECT next_id FROM games JOIN later USING (id))
SELECT id, json_valid(save) AND json_extract(save, '$.status') IN ('ready', 'playing')
FROM games WHERE rowid = (SELECT max(games.rowid) FROM later JOIN games USING (id))
"""
EARLIER_IN_SERIES = """
WITH RECURSIVE earlier(id) AS (VALUES (?) UNION SELECT games.id FROM games, earlier
WHERE next_id = earlier.id) SELECT id FROM earlier
"""
NO_SUCH_GAME = "There is no game at this address. It may have expired."


class NextGameExistsError(RefusedError):
    def __init__(self, game_id: str) -> None:
        super().__init__("Your last game already has a next one.", 409)
        self.game_id = game_id


class Record(NamedTuple):
    saved_at: float
    no_guess: bool
    clicks: int
    save: str  # it holds the mines
    referee: str | None = None  # its name among the plugins
    hint_count: int = 0
    hint: str | None = None  # the one that stands, as JSON


COLUMNS = ", ".join(Record._fields)
VALUES = ", ".join("?" for _ in Record._fields)


class Store:
    def __init__(self, path: Path) -> None:
        self._lock = threading.Lock()
        self._db = sqlite3.connect(path, timeout=1, isolation_level=None, check_same_thread=False)
        self._db.executescript(SCHEMA)
        present = {name for _, name, *_ in self._db.execute("PRAGMA table_info(games)")}
        for name, declaration in LATER_COLUMNS.items():
            if name not in present:
                self._db.execute(f"ALTER TABLE games ADD COLUMN {name} {declaration}")
        self._db.execute("CREATE INDEX IF NOT EXISTS games_by_next ON games (next_id)")

    def add(self, record: Record, after: str = "", despite: str = "") -> str:
        """Return the new game's id: 128 random bits, since whoever knows it may play.

        It continues the series of the game `after`. If that has an unfinished next game, other
        than `despite`, this raises `NextGameExistsError`.
        """
        game_id = secrets.token_urlsafe(16)
        with self._turn():
            latest, unfinished = self._look_ahead(after)
            if unfinished not in (None, despite):
                raise NextGameExistsError(latest)
            if self._is_full():
                expired = time.time() - limits.KEEP_SECONDS
                self._db.execute("DELETE FROM games WHERE saved_at < ?", [expired])
            if self._is_full():
                raise RefusedError(
                    f"This server is full: it keeps {limits.MAX_GAMES:,} games.", 503
                )
            query = f"INSERT INTO games (id, {COLUMNS}) VALUES (?, {VALUES})"
            self._db.execute(query, [game_id, *record])
            self._db.execute("UPDATE games SET next_id = ? WHERE id = ?", [game_id, latest])
        return game_id

    def unfinished_after(self, game_id: str) -> str | None:
        with self._turn():
            return self._look_ahead(game_id)[1]

    def series_up_to(self, game_id: str) -> list[str]:
        with self._turn():
            return [earlier for (earlier,) in self._db.execute(EARLIER_IN_SERIES, [game_id])]

    def read(self, game_id: str) -> Record:
        query = f"SELECT {COLUMNS} FROM games WHERE id = ?"
        with self._turn():
            if row := self._db.execute(query, [game_id]).fetchone():
                return Record(*row)
        raise RefusedError(NO_SUCH_GAME, 404)

    def write(self, game_id: str, record: Record) -> None:
        query = f"UPDATE games SET ({COLUMNS}) = ({VALUES}) WHERE id = ?"
        with self._turn():
            if not self._db.execute(query, [*record, game_id]).rowcount:
                raise RefusedError(NO_SUCH_GAME, 404)

    def close(self) -> None:
        with self._lock:
            self._db.close()

    @contextmanager
    def _turn(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except sqlite3.Error as error:
            logging.error("The database failed: %s", error)
            raise RefusedError("The server's database failed: try again.", 503) from None

    def _look_ahead(self, game_id: str) -> tuple[str, str | None]:
        """Return the latest game of a series, and the same if it is an unfinished later one."""
        latest, is_unfinished = self._db.execute(LATEST_IN_SERIES, [game_id]).fetchone() or ("", 0)
        return latest, latest if is_unfinished and latest != game_id else None

    def _is_full(self) -> bool:
        count: int = self._db.execute("SELECT count(*) FROM games").fetchone()[0]
        return count >= limits.MAX_GAMES
