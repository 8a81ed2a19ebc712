"""Noticing that a page's traffic has stopped, which TCP takes minutes to do."""

import asyncio
from contextlib import suppress

from starlette.types import Message
from starlette.websockets import WebSocket

import limits
from limits import RefusedError
from player import Player


class Heartbeat:
    """Pings a page, and gives it up some seconds after sending the last ping that it answered.

    The page waits as long after it receives a ping, so the server always gives up first. Once a
    page has said that its connection is silent, no click that is still on its way is played.
    """

    def __init__(self, player: Player) -> None:
        self._player, self._loop = player, asyncio.get_running_loop()
        self._sent_at: float | None = None  # of the ping that awaits its answer
        self._deadline = self._loop.time() + limits.SILENT_SECONDS
        self._ping()

    def hear_pong(self) -> None:
        if self._sent_at is not None:
            self._deadline, self._sent_at = self._sent_at + limits.SILENT_SECONDS, None
            self._loop.call_later(limits.PING_SECONDS, self._ping)

    async def receive(self, socket: WebSocket) -> Message:
        with suppress(TimeoutError):
            async with asyncio.timeout_at(self._deadline):
                received = await socket.receive()
            # If the server itself was stopped, a late message is ready before the timeout fires.
            if self._loop.time() < self._deadline:
                return received
        raise RefusedError("The connection went silent.", 408)

    def _ping(self) -> None:
        self._sent_at = self._loop.time()
        self._player.tell({"type": "ping"})
