"""One game and its players. Each move is played, then stored, and only then sent."""

import asyncio
import time

import limits
from commands import Command, Kind
from limits import RefusedError
from player import Player, broadcast
from store import Store
from sweeplib import Event
from sweeplib.formats import dumps, loads
from views import Message, hint_message, layout_message, state_message
from workers import NoGuessDealer, NotDealtError


class Room:
    def __init__(self, store: Store, game_id: str) -> None:
        """This blocks, so call it in a thread."""
        self._store, self._id = store, game_id
        self._record = store.read(game_id)
        self._players: set[Player] = set()
        self._lock = asyncio.Lock()  # held whenever the game may be ahead of its record
        self._is_thinking = False
        self._load()
        self._layout = layout_message(self._game.topology)

    async def join(self) -> Player:
        async with self._lock:
            player = Player(self._game)
            player.tell(self._layout)
            player.tell(state_message(self._game, self._clicks))
            self._players.add(player)
            self._tell_all({"type": "players", "count": len(self._players)})
            return player

    def leave(self, player: Player) -> None:
        self._players.remove(player)
        self._tell_all({"type": "players", "count": len(self._players)})

    async def play(self, player: Player, command: Command) -> None:
        async with self._lock:
            try:
                if await self._apply(player, command):
                    await self._save()
                    self._tell_all(state_message(self._game, self._clicks))
            finally:
                for each in self._players:
                    each.show_pressed()

    async def hint(self) -> None:
        """Work out one hint at a time, for everybody. Play goes on meanwhile."""
        if self._is_thinking:
            return
        self._is_thinking = True
        try:
            async with self._lock:
                game, record = self._game.copy(), self._record
            message = await hint_message(game)
            if record is not self._record:
                raise RefusedError("The board changed before the hint was ready: ask again.")
            self._tell_all(message)
        finally:
            self._is_thinking = False

    async def _apply(self, player: Player, command: Command) -> tuple[Event, ...]:
        if len(self._game.history) >= limits.MAX_MOVES and command.kind is not Kind.UNDO:
            player.pointer.cancel()
            raise RefusedError(f"A game has at most {limits.MAX_MOVES:,} moves.")
        clicks_before = player.pointer.clicks.total
        try:
            events = player.play(command)
        except NotDealtError as first:
            await self._dealer.deal(first.request)
            events = self._game.reveal(first.request.first_click)
        # An undo back to the start resets a pointer's count, but those clicks were still made.
        self._clicks += max(0, player.pointer.clicks.total - clicks_before)
        return events

    async def _save(self) -> None:
        """Store the game, or else go back to the one that is stored."""
        try:
            await asyncio.to_thread(self._write)
        except RefusedError:
            await asyncio.to_thread(self._load)
            raise

    def _write(self) -> None:
        save = dumps(self._game)
        record = self._record._replace(saved_at=time.time(), clicks=self._clicks, save=save)
        self._store.write(self._id, record)
        self._record = record

    def _load(self) -> None:
        record, self._dealer = self._record, NoGuessDealer()
        placer = self._dealer if record.no_guess else None
        away = max(0, time.time() - record.saved_at)
        self._game, self._clicks = loads(record.save, placer=placer, away=away), record.clicks
        for player in list(self._players):
            player.sit_at(self._game)

    def _tell_all(self, message: Message) -> None:
        broadcast(message, self._players)
