"""One WebSocket, from its first message to its last."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

import limits
from commands import Command, Kind, parse
from heartbeat import Heartbeat
from limits import RateLimit, RefusedError
from lobby import Lobby
from player import Player
from room import Room
from sweeplib import SweeplibError

Inbox = asyncio.Queue[Command | None]  # None ends it


async def serve(socket: WebSocket, lobby: Lobby, game_id: str) -> None:
    """A refusal closes the socket with its reason, and with 4000 + its HTTP status."""
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            async with lobby.visit(game_id) as room:
                await _play(socket, room)
        except RefusedError as error:
            with suppress(RuntimeError):  # the page may have closed it meanwhile
                await socket.close(4000 + error.status, str(error))


async def _play(socket: WebSocket, room: Room) -> None:
    player, inbox = await room.join(), Inbox()
    heartbeat = Heartbeat(player)
    # Reading has its own task, so that pongs are heard while a move waits for a referee.
    reading = asyncio.create_task(_read(socket, player, heartbeat, inbox))
    sending = asyncio.create_task(_send(socket, player))
    hints: set[asyncio.Task[None]] = set()
    try:
        await room.offer_next_game()
        while command := await inbox.get():
            if command.kind is Kind.HINT:
                hints.add(task := asyncio.create_task(_hint(room, player)))
                task.add_done_callback(hints.discard)
            else:
                with _reporting_to(player):
                    await room.play(player, command)
        await reading  # it raises the reason to close, if there is one
    finally:
        room.leave(player)
        reading.cancel()
        sending.cancel()
        await asyncio.gather(*hints)  # a hint is stored too, so the room must outlast it


async def _read(socket: WebSocket, player: Player, heartbeat: Heartbeat, inbox: Inbox) -> None:
    rate = RateLimit(limits.MESSAGES_PER_SECOND, "messages")
    try:
        while (received := await heartbeat.receive(socket))["type"] == "websocket.receive":
            rate.spend()
            if inbox.qsize() >= limits.MAX_WAITING_MESSAGES:
                raise RefusedError("Too many messages are waiting to be played.", 429)
            with _reporting_to(player):
                command = parse(received.get("text") or "")
                if command.kind is Kind.PONG:
                    heartbeat.hear_pong()
                else:
                    inbox.put_nowait(command)
    finally:
        inbox.put_nowait(None)


async def _send(socket: WebSocket, player: Player) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # the second is a socket that is closing
        while True:
            await socket.send_text(await player.outbox.take())


async def _hint(room: Room, player: Player) -> None:
    with _reporting_to(player):
        await room.hint(player)


@contextmanager
def _reporting_to(player: Player) -> Iterator[None]:
    try:
        yield
    except (RefusedError, SweeplibError) as error:
        player.tell({"type": "error", "text": str(error)})
