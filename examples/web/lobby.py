"""Which games are in memory: those that somebody has open."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import limits
from limits import RefusedError
from room import Room
from store import Store


class Lobby:
    def __init__(self, store: Store) -> None:
        self._store = store
        # Tasks, so that two who arrive together wait for one room rather than open two.
        self._rooms: dict[str, asyncio.Task[Room]] = {}
        self._visitors: Counter[str] = Counter()

    @asynccontextmanager
    async def visit(self, game_id: str) -> AsyncIterator[Room]:
        if self._visitors[game_id] >= limits.MAX_PLAYERS:
            raise RefusedError(f"This game is full: it takes {limits.MAX_PLAYERS} players.", 503)
        if self._visitors.total() >= limits.MAX_CONNECTIONS:
            raise RefusedError(
                f"The server is full: it takes {limits.MAX_CONNECTIONS} players.", 503
            )
        if game_id not in self._rooms:
            opening = asyncio.to_thread(Room, self._store, game_id)
            self._rooms[game_id] = asyncio.create_task(opening)
        self._visitors[game_id] += 1
        try:
            yield await self._rooms[game_id]
        finally:
            self._visitors[game_id] -= 1
            if not self._visitors[game_id]:
                del self._visitors[game_id], self._rooms[game_id]
