"""Starts games, and keeps in memory those that somebody has open."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

import limits
from limits import RefusedError
from new_game import Form, first_record
from room import Room
from store import Store


class Lobby:
    def __init__(self, store: Store) -> None:
        self._store = store
        # Tasks, so that two who arrive together wait for one room rather than open two.
        self._rooms: dict[str, asyncio.Task[Room]] = {}
        self._visitors: Counter[str] = Counter()

    async def start(self, form: Form) -> str:
        """Return the id of the game that a form asks for, and offer it to friends if it says to."""
        previous_id = form.get("previous", "")
        if "rematch" in form:
            async with self._open(previous_id) as room:
                return await room.rematch(form["rematch"], partial(self._add, form))
        game_id = await self._add(form)
        if "offer" in form:
            with suppress(RefusedError):  # the new game is good even if the old one is gone
                async with self._open(previous_id) as room:
                    await room.offer(game_id)
        return game_id

    @asynccontextmanager
    async def visit(self, game_id: str) -> AsyncIterator[Room]:
        if self._visitors[game_id] >= limits.MAX_PLAYERS:
            raise RefusedError(f"This game is full: it takes {limits.MAX_PLAYERS} players.", 503)
        if self._visitors.total() >= limits.MAX_CONNECTIONS:
            raise RefusedError(
                f"The server is full: it takes {limits.MAX_CONNECTIONS} players.", 503
            )
        async with self._open(game_id) as room:
            yield room

    async def _add(self, form: Form) -> str:
        return await asyncio.to_thread(self._store.add, await first_record(form, self._store))

    @asynccontextmanager
    async def _open(self, game_id: str) -> AsyncIterator[Room]:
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
