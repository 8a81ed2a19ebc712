"""One WebSocket, from its first message to its last."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

import limits
from commands import Kind, parse
from limits import RateLimit, RefusedError
from lobby import Lobby
from player import Player
from room import Room
from sweeplib import SweeplibError


async def serve(socket: WebSocket, lobby: Lobby, game_id: str) -> None:
    """A refusal closes the socket with its reason, and with 4000 + its HTTP status."""
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            async with lobby.visit(game_id) as room:
                await _play(socket, room)
        except RefusedError as error:
            await socket.close(4000 + error.status, str(error))


async def _play(socket: WebSocket, room: Room) -> None:
    rate = RateLimit(limits.MESSAGES_PER_SECOND, "messages")
    player = await room.join()
    tasks = {asyncio.create_task(_send(socket, player))}
    try:
        while (received := await socket.receive())["type"] == "websocket.receive":
            rate.spend()
            with _reporting_to(player):
                command = parse(received.get("text") or "")
                if command.kind is Kind.HINT:
                    tasks.add(task := asyncio.create_task(_hint(room, player)))
                    task.add_done_callback(tasks.discard)
                else:
                    await room.play(player, command)
    finally:
        room.leave(player)
        for task in tasks:
            task.cancel()


async def _send(socket: WebSocket, player: Player) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # the second is a socket that is closing
        while True:
            await socket.send_text(await player.outbox.take())


async def _hint(room: Room, player: Player) -> None:
    with _reporting_to(player):
        await room.hint()


@contextmanager
def _reporting_to(player: Player) -> Iterator[None]:
    try:
        yield
    except (RefusedError, SweeplibError) as error:
        player.tell({"type": "error", "text": str(error)})
