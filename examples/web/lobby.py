"""Starts games, and keeps in memory those that somebody has open."""

import asyncio
import re
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

import limits
from limits import RefusedError
from new_game import Form, first_record
from room import Room
from store import NextGameExistsError, Store

SITE_ADDRESS = r"(https?://[^/?#]+|[\w.-]+(\.\w+|:\d+))(/games)?/?"


class Lobby:
    def __init__(self, store: Store) -> None:
        self._store = store
        # Tasks, so that two who arrive together wait for one room rather than open two.
        self._rooms: dict[str, asyncio.Task[Room]] = {}
        self._visitors: Counter[str] = Counter()

    async def start(self, form: Form) -> str:
        """Return the id of the game that a form asks for, and offer it to friends if it says to."""
        if pasted := re.search(r"/games/([\w-]+)", form.get("code", "")):
            await asyncio.to_thread(self._store.read, pasted[1])
            return pasted[1]
        if re.fullmatch(SITE_ADDRESS, form.get("code", "").strip()):
            raise RefusedError("That is the address of a site. Ask your friend for the game's own.")
        record = await first_record(form, self._store)
        after = form.get("previous", "") if "rematch" in form or "offer" in form else ""
        despite = form.get("despite", "")
        try:
            game_id = await asyncio.to_thread(self._store.add, record, after, despite)
        except NextGameExistsError as error:
            if "rematch" in form:
                return error.game_id
            raise  # the player chose other rules, so let them decide
        await self._update_offers(game_id)
        return game_id

    @asynccontextmanager
    async def visit(self, game_id: str) -> AsyncIterator[Room]:
        if self._visitors[game_id] >= limits.MAX_PLAYERS:
            raise RefusedError(f"This game is full: it takes {limits.MAX_PLAYERS} players.", 503)
        if self._visitors.total() >= limits.MAX_CONNECTIONS:
            raise RefusedError(
                f"The server is full: it takes {limits.MAX_CONNECTIONS} players.", 503
            )
        if game_id not in self._rooms:
            on_end_or_reopen = partial(self._update_offers, game_id)
            opening = asyncio.to_thread(Room, self._store, game_id, on_end_or_reopen)
            self._rooms[game_id] = asyncio.create_task(opening)
        self._visitors[game_id] += 1
        try:
            yield await self._rooms[game_id]
        finally:
            self._visitors[game_id] -= 1
            if not self._visitors[game_id]:
                del self._visitors[game_id], self._rooms[game_id]

    async def _update_offers(self, game_id: str) -> None:
        """Tell the pages of earlier games that this one has begun, ended or been reopened."""
        for earlier in await asyncio.to_thread(self._store.series_up_to, game_id):
            if opening := self._rooms.get(earlier):
                with suppress(RefusedError):  # it is damaged
                    await (await opening).offer_next_game()
