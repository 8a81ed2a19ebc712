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
PRAGMA synchronous = NORMAL;      -- outlives the process; FULL also outlives a power cut
CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY,
    saved_at REAL NOT NULL,
    no_guess INTEGER NOT NULL,
    clicks INTEGER NOT NULL,
    save TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS games_by_age ON games (saved_at);
"""
# A database of sweeplib 0.2 lacks these, so they are added to any that does.
LATER_COLUMNS = {"referee": "TEXT", "hint_count": "INTEGER NOT NULL DEFAULT 0", "next_id": "TEXT"}
NO_SUCH_GAME = "There is no game at this address. It may have expired."


class Record(NamedTuple):
    saved_at: float
    no_guess: bool
    clicks: int
    save: str  # it holds the mines
    referee: str | None = None  # its name among the plugins
    hint_count: int = 0
    next_id: str | None = None  # of the game that its players are offered next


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

    def add(self, record: Record) -> str:
        """Return the new game's id: 128 random bits, since whoever knows it may play."""
        game_id = secrets.token_urlsafe(16)
        with self._turn():
            if self._is_full():
                expired = time.time() - limits.KEEP_SECONDS
                self._db.execute("DELETE FROM games WHERE saved_at < ?", [expired])
            if self._is_full():
                raise RefusedError(
                    f"This server is full: it keeps {limits.MAX_GAMES:,} games.", 503
                )
            query = f"INSERT INTO games (id, {COLUMNS}) VALUES (?, {VALUES})"
            self._db.execute(query, [game_id, *record])
        return game_id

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

    def _is_full(self) -> bool:
        count: int = self._db.execute("SELECT count(*) FROM games").fetchone()[0]
        return count >= limits.MAX_GAMES
