"""One game and its players. Each move is played, then stored, and only then sent."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from functools import partial

import limits
from commands import Command, Kind
from hints import Advice, advise
from limits import RefusedError
from outbox import Protocol, broadcast
from player import Player
from stand_in import NotReadyError
from store import Store
from stored_game import StoredGame
from sweeplib import Event, Status
from views import Message, address_of, layout_message, news_message, state_message
from workers import in_worker


class Room:
    def __init__(self, store: Store, game_id: str) -> None:
        """This blocks, so call it in a thread."""
        self._stored = StoredGame(store, game_id)
        self._layout = layout_message(self._stored)
        self._players: set[Player] = set()
        self._lock = asyncio.Lock()  # held whenever the game may be ahead of its record
        self._is_thinking = False
        self._advice: Advice | None = None
        self._rematches: dict[str, str] = {}  # from the kind of rematch to its game's id

    async def join(self, protocol: Protocol) -> Player:
        async with self._lock:
            player = Player(self._stored.game, protocol)
            player.tell(self._layout)
            player.tell(state_message(self._stored))
            if self._advice and protocol is not Protocol.FIRST:
                player.tell(self._advice.message)
            self._tell_of_next_game([player])
            self._players.add(player)
            self._tell_all({"type": "players", "count": len(self._players)})
            return player

    def leave(self, player: Player) -> None:
        self._players.remove(player)
        self._tell_all({"type": "players", "count": len(self._players)})

    async def play(self, player: Player, command: Command) -> None:
        async with self._lock:
            try:
                status_before = self._stored.game.status
                if events := await self._apply(player, command):
                    self._stored.count_moves(events)
                    await self._save()
                    self._announce(player, events, status_before)
            finally:
                for each in self._players:
                    each.show_pressed()

    async def hint(self, asker: Player) -> None:
        """Work out one hint at a time, for everybody. Play goes on meanwhile."""
        if self._is_thinking:
            return
        self._is_thinking = True
        try:
            advice = await in_worker(advise, self._stored.record)
            await self._give(advice, asker)
        finally:
            self._is_thinking = False

    async def offer(self, game_id: str) -> None:
        """Offer the next game to all who are here, and to all who come back."""
        async with self._lock:
            await self._offer(game_id)

    async def rematch(self, kind: str, start: Callable[[], Awaitable[str]]) -> str:
        """Start the next game and offer it. Friends who ask for the same kind get the same game."""
        async with self._lock:
            if kind not in self._rematches:
                self._rematches[kind] = await start()
            await self._offer(self._rematches[kind])
            return self._rematches[kind]

    async def _apply(self, player: Player, command: Command) -> tuple[Event, ...]:
        stored = self._stored
        if stored.move_count >= limits.MAX_MOVES and command.kind is not Kind.UNDO:
            player.pointer.cancel()
            raise RefusedError(f"A game has at most {limits.MAX_MOVES:,} moves.")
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
        if self._advice and not self._advice.holds_in(self._stored.game):
            self._advice = None
            self._tell_all({"type": "hint_over"})
        if friends := self._players - {mover}:
            cells = [cell.position for event in events for cell in event.cells]
            for friend in friends:
                friend.note_friends_change(self._stored.revision, cells)
            if news := news_message(events, status_before):
                _tell(friends, news)

    async def _give(self, advice: Advice, asker: Player) -> None:
        async with self._lock:
            if not advice.holds_in(self._stored.game):
                raise RefusedError("The board changed before the hint was ready: ask again.")
            if self._advice is None or self._advice.cell != advice.cell:  # a repeat is free
                self._stored.hint_count += 1
                await self._save()
            self._advice = advice
            self._tell_all(advice.message)
            _tell(self._players - {asker}, {"type": "news", "what": "hint", "cells": [advice.cell]})

    async def _offer(self, game_id: str) -> None:
        self._stored.next_id = game_id
        await self._save()
        self._tell_of_next_game(self._players)

    def _tell_of_next_game(self, players: Iterable[Player]) -> None:
        if game_id := self._stored.next_id:
            _tell(players, {"type": "next_game", "address": address_of(game_id)})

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
        _tell(self._players, message)


def _tell(players: Iterable[Player], message: Message) -> None:
    broadcast(message, [player.outbox for player in players])
