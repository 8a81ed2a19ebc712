"""One game and its players. Each move is played, then stored, and only then sent."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import limits
from changes import changes_by, changes_so_far
from commands import Command, Kind
from hints import hint_message, review_message, still_holds
from limits import RefusedError
from outbox import Message
from player import Player, broadcast
from stand_in import NotReadyError, are_provably_safe
from store import Store
from stored_game import StoredGame
from sweeplib import Event, Status
from sweeplib.solver import BudgetExceededError
from views import layout_message, news_message, next_game_message, state_message


class Room:
    def __init__(
        self, store: Store, game_id: str, on_end_or_reopen: Callable[[], Awaitable[None]]
    ) -> None:
        """This blocks, so call it in a thread."""
        self._stored, self._on_end_or_reopen = StoredGame(store, game_id), on_end_or_reopen
        self._find_next_game = partial(next_game_message, store, game_id)
        self._layout = layout_message(self._stored)
        self._changes = changes_so_far(self._stored)  # for whoever joins or comes back
        self._players: set[Player] = set()
        self._lock = asyncio.Lock()  # held whenever the game may be ahead of its record
        self._offering = asyncio.Lock()  # so that an older offer never overtakes a newer one
        self._thinking = asyncio.Lock()
        self._review: asyncio.Task[None] | None = None

    async def join(self) -> Player:
        async with self._lock:
            player = Player(self._stored.game, self._changes)
            player.tell(self._layout)
            player.tell(state_message(self._stored))
            if self._stored.hint:
                player.tell(self._stored.hint)
            self._players.add(player)
            if self._review is None or self._review.done():
                self._restart_review()
            self._tell_all({"type": "players", "count": len(self._players)})
            return player

    def leave(self, player: Player) -> None:
        self._players.remove(player)
        self._tell_all({"type": "players", "count": len(self._players)})
        if not self._players:
            self._restart_review()

    async def play(self, player: Player, command: Command) -> None:
        async with self._lock:
            stored = self._stored
            status_before, hint_before = stored.game.status, stored.hint
            try:
                if events := await self._apply(player, command):
                    if stored.hint and not still_holds(stored.hint, stored.game):
                        stored.hint = None
                    await self._save()
                    self._announce(player, events, status_before)
                    if hint_before and not stored.hint:
                        self._tell_all({"type": "hint_over"})
            finally:
                for each in self._players:
                    each.show_pressed()
            if stored.game.status.is_over != status_before.is_over:
                self._restart_review()
                await self._on_end_or_reopen()

    async def hint(self, asker: Player) -> None:
        """Work out one hint at a time, for everybody. Play goes on meanwhile."""
        if not self._thinking.locked():
            async with self._thinking:
                await self._give(await self._stored.study(hint_message), asker)

    async def offer_next_game(self) -> None:
        """Tell everybody which unfinished game follows this one, or that none does."""
        async with self._offering:
            self._tell_all(await asyncio.to_thread(self._find_next_game))

    async def _apply(self, player: Player, command: Command) -> tuple[Event, ...]:
        stored = self._stored
        if stored.move_count >= limits.MAX_MOVES and command.kind is not Kind.UNDO:
            player.pointer.cancel()
            raise RefusedError(f"A game has at most {limits.MAX_MOVES:,} moves.")
        at_risk = player.cells_at_risk(command)
        if at_risk and not await are_provably_safe(at_risk, stored.game.grid):
            player.pointer.cancel()
            raise RefusedError("A friend changed the board first, so your click was dropped.")
        clicks_before = player.pointer.clicks.total
        try:
            events = player.play(command)
        except NotReadyError as error:
            assert command.cell is not None
            events = await stored.stand_in.finish(error.request, partial(player.open, command.cell))
        # An undo back to the start resets a pointer's count, but those clicks were still made.
        stored.clicks += max(0, player.pointer.clicks.total - clicks_before)
        return events

    def _announce(self, mover: Player, events: tuple[Event, ...], status_before: Status) -> None:
        self._tell_all(state_message(self._stored))
        friends, changes = self._players - {mover}, changes_by(events, self._stored)
        self._changes |= changes
        for friend in friends:
            friend.changes |= changes
        if news := news_message(events, status_before):
            broadcast(news, friends)

    async def _give(self, hint: Message, asker: Player) -> None:
        async with self._lock:
            stored, cell = self._stored, hint["cell"]
            if not still_holds(hint, stored.game):
                raise RefusedError("The board changed before the hint was ready: ask again.")
            if stored.hint is None or tuple(stored.hint["cell"]) != cell:  # a repeat is free
                stored.hint_count += 1
            stored.hint = hint
            await self._save()
            self._tell_all(hint)
            broadcast({"type": "news", "what": "hint", "cells": []}, self._players - {asker})

    def _restart_review(self) -> None:
        if self._review:
            self._review.cancel()
        is_wanted = self._stored.game.status.is_over and self._players
        self._review = asyncio.create_task(self._tell_review()) if is_wanted else None

    async def _tell_review(self) -> None:
        try:
            self._tell_all(await self._stored.study(review_message))
        except (RefusedError, BudgetExceededError):
            self._tell_all({"type": "review", "text": "This game is too hard to review."})

    async def _save(self) -> None:
        """Store the game, or else go back to the one that is stored."""
        try:
            await asyncio.to_thread(self._stored.save)
        except RefusedError:
            await asyncio.to_thread(self._stored.revert)
            for player in self._players:
                player.sit_at(self._stored.game)
            raise

    def _tell_all(self, message: Message) -> None:
        broadcast(message, self._players)
