"""Rooms without a network, where a test can stall a worker, a page or the disk."""

import asyncio
import functools
import json
import time

import pytest

pytest.importorskip("anyio", reason="the extra `web` is not installed")

from commands import Command, Kind
from room import Room
from store import Record
from sweeplib import BEGINNER, Game, Position
from sweeplib.controls import Button
from sweeplib.formats import dumps


def add(store, game=None, *, no_guess=False, referee=None, age=0):
    save = dumps(game or Game(*BEGINNER))
    return store.add(Record(time.time() - age, no_guess, 0, save, referee))


def room_of(store, game_id):
    return Room(store, game_id, on_end_or_reopen=lambda: asyncio.sleep(0))


async def seated(store, game_id):
    room = room_of(store, game_id)
    return room, await seat_in(room)


async def seat_in(room):
    player = await room.join()
    await mail(player)
    return player


async def click(room, player, cell, button=Button.RIGHT, **fields):
    for kind in (Kind.PRESS, Kind.RELEASE):
        await room.play(player, Command(kind, button, Position(*cell), **fields))


async def mail(player):
    """What is waiting for a player, by type."""
    player.tell({"type": "end"})
    messages = []
    while (message := json.loads(await player.outbox.take()))["type"] != "end":
        messages.append(message)
    by_type = {message["type"]: message for message in messages}
    assert len(by_type) == len(messages)
    return by_type


def in_a_loop(test):
    @functools.wraps(test)
    def run(**fixtures):
        asyncio.run(asyncio.wait_for(test(**fixtures), 60))

    return run
