"""A connection that falls silent, with a socket and a clock that the test controls."""

import asyncio
import json

import pytest

from tests.examples.web.rooms import add, in_a_loop

pytest.importorskip("starlette", reason="the extra `web` is not installed")

import limits
from connection import serve
from lobby import Lobby
from sweeplib.formats import loads


class Socket:
    def __init__(self):
        self.closed_with = None
        self.incoming, self.outgoing = asyncio.Queue(), asyncio.Queue()
        self.receive, self.send_text = self.incoming.get, self.outgoing.put

    async def accept(self):
        pass

    async def close(self, code, reason):
        self.closed_with = code, reason

    def say(self, kind, **fields):
        text = json.dumps({"type": kind, **fields})
        self.incoming.put_nowait({"type": "websocket.receive", "text": text})

    async def hear(self, kind):
        while (message := json.loads(await self.outgoing.get()))["type"] != kind:
            pass
        return message


def skip_seconds(seconds):
    loop = asyncio.get_running_loop()
    loop.time = lambda time=loop.time: time() + seconds


@in_a_loop
async def test_a_click_that_arrives_after_the_silence_is_not_played(store):
    socket = Socket()
    serving = asyncio.create_task(serve(socket, Lobby(store), game_id := add(store)))
    await socket.hear("ping")
    socket.say("press", button="right", cell=[0, 0])
    skip_seconds(limits.SILENT_SECONDS)
    await serving
    assert socket.closed_with == (4408, "The connection went silent.")
    assert loads(store.read(game_id).save).flags_left == 10


@in_a_loop
async def test_pongs_are_heard_while_a_move_waits_for_a_worker(store, stalled_workers, monkeypatch):
    monkeypatch.setattr(limits, "PING_SECONDS", 0)
    socket = Socket()
    serving = asyncio.create_task(serve(socket, Lobby(store), add(store, no_guess=True)))
    for kind in "press", "release":
        socket.say(kind, cell=[4, 4])
    for _ in range(2 * int(limits.SILENT_SECONDS)):
        await socket.hear("ping")
        socket.say("pong")
        skip_seconds(1)
    stalled_workers.set()
    assert (await socket.hear("state"))["codes"][4][4] == 0
    serving.cancel()
