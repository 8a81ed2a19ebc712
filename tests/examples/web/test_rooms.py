"""Rooms without a network, where a test can stall a worker, a page or the disk."""

import asyncio
import functools
import json
import operator
import os
import signal
import threading
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

pytest.importorskip("anyio", reason="the extra `web` is not installed")

import limits
import views
import workers
from commands import Command, Kind
from limits import RateLimit, RefusedError
from lobby import Lobby
from room import Room
from store import Record, Store
from sweeplib import BEGINNER, Game, Position
from sweeplib.controls import Button
from sweeplib.formats import dumps, loads
from tests.boards import game_on


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "games.sqlite3")) as store:
        yield store


@pytest.fixture
def stalled_workers(monkeypatch):
    """No work is done until this event is set."""
    go = asyncio.Event()

    async def in_worker(work, job):
        await go.wait()
        return work(job)

    monkeypatch.setattr(workers, "in_worker", in_worker)
    monkeypatch.setattr(views, "in_worker", in_worker)
    return go


def add(store, game=None, *, no_guess=False, age=0):
    return store.add(Record(time.time() - age, no_guess, 0, dumps(game or Game(*BEGINNER))))


async def seated(store, game_id):
    room = Room(store, game_id)
    player = await room.join()
    await mail(player)
    return room, player


async def click(room, player, cell, button=Button.RIGHT):
    for kind in (Kind.PRESS, Kind.RELEASE):
        await room.play(player, Command(kind, button, Position(*cell)))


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


@in_a_loop
async def test_nobody_sees_a_move_until_it_is_stored(store, monkeypatch):
    room, ann = await seated(store, game_id := add(store))
    begun, may_end, write = threading.Event(), threading.Event(), store.write

    def slow_write(*arguments):
        begun.set()
        may_end.wait(60)
        write(*arguments)

    monkeypatch.setattr(store, "write", slow_write)
    move = asyncio.create_task(click(room, ann, (0, 0)))
    await asyncio.to_thread(begun.wait, 60)
    joining = asyncio.create_task(room.join())
    await asyncio.sleep(0)
    seen, has_joined = await mail(ann), joining.done()
    may_end.set()
    await move
    assert (seen, has_joined) == ({}, False)
    assert (await mail(await joining))["state"]["flags_left"] == 9
    assert loads(store.read(game_id).save).flags_left == 9


@in_a_loop
async def test_a_move_that_cannot_be_stored_never_happened(store):
    room, ann = await seated(store, add(store))
    store._db.execute("PRAGMA query_only = ON")
    with pytest.raises(RefusedError, match="database failed"):
        await click(room, ann, (0, 0))
    assert await mail(ann) == {}
    store._db.execute("PRAGMA query_only = OFF")
    await click(room, ann, (0, 1))
    assert (await mail(ann))["state"]["codes"][0][:2] == [-1, -2]


@in_a_loop
async def test_a_stalled_page_is_owed_only_the_newest_board(store):
    room, ann = await seated(store, add(store))
    stalled = await room.join()
    for col in range(9):
        await click(room, ann, (0, col))
    owed = await mail(stalled)
    assert list(owed) == ["layout", "players", "state"]
    assert owed["state"]["flags_left"] == 1


@in_a_loop
async def test_a_slow_deal_holds_up_no_other_game(store, stalled_workers):
    slow, ann = await seated(store, add(store, no_guess=True))
    other, bob = await seated(store, add(store))
    deal = asyncio.create_task(click(slow, ann, (4, 4), Button.LEFT))
    await click(other, bob, (0, 0))
    assert "state" in await mail(bob)
    assert "state" not in await mail(ann)
    stalled_workers.set()
    await deal
    assert (await mail(ann))["state"]["codes"][4][4] == 0


@in_a_loop
async def test_play_goes_on_during_a_hint_and_a_stale_one_is_dropped(store, stalled_workers):
    room, ann = await seated(store, add(store, game_on("..*../..*..")))
    await click(room, ann, (0, 0), Button.LEFT)
    hint = asyncio.create_task(room.hint())
    await asyncio.sleep(0)
    await click(room, ann, (0, 2))
    stalled_workers.set()
    with pytest.raises(RefusedError, match="board changed"):
        await hint
    await room.hint()
    assert list(await mail(ann))[-1] == "hint"


@in_a_loop
async def test_slow_work_is_done_elsewhere_and_cut_short(monkeypatch):
    assert await workers.in_worker(operator.call, os.getpid) != os.getpid()
    assert await workers.in_worker(signal.getsignal, signal.SIGINT) == signal.SIG_IGN
    monkeypatch.setattr(limits, "WORKER_SECONDS", 0.05)
    with pytest.raises(RefusedError, match="in time"):
        await workers.in_worker(time.sleep, 600)


@in_a_loop
async def test_a_game_at_its_last_move_can_only_be_undone(store, monkeypatch):
    monkeypatch.setattr(limits, "MAX_MOVES", 1)
    room, ann = await seated(store, add(store))
    await click(room, ann, (0, 0), Button.LEFT)
    with pytest.raises(RefusedError, match="at most 1 moves"):
        await click(room, ann, (0, 1))
    await room.play(ann, Command(Kind.UNDO))
    assert (await mail(ann))["state"]["status"] == "ready"


@pytest.mark.parametrize("limit", ["MAX_PLAYERS", "MAX_CONNECTIONS"])
@in_a_loop
async def test_a_room_is_shared_while_it_is_open_and_has_limited_seats(store, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    lobby, game_id = Lobby(store), add(store)
    async with lobby.visit(game_id) as first, lobby.visit(game_id) as second:
        assert first is second
        with pytest.raises(RefusedError, match="takes 2 players"):
            await lobby.visit(game_id).__aenter__()
    async with lobby.visit(game_id) as later:
        assert later is not first


def test_a_full_store_gives_up_only_expired_games(store, monkeypatch):
    monkeypatch.setattr(limits, "MAX_GAMES", 2)
    old, recent = add(store, age=limits.KEEP_SECONDS + 60), add(store, age=3600)
    record = store.read(old)
    add(store)
    with pytest.raises(RefusedError, match="keeps 2 games"):
        add(store)
    with pytest.raises(RefusedError, match="expired"):
        store.write(old, record)
    assert store.read(recent).clicks == 0


def test_a_rate_limit_allows_a_burst_and_recovers(monkeypatch):
    monkeypatch.setattr(limits, "time", clock := SimpleNamespace(monotonic=lambda: 0))
    rate = RateLimit(2, "knocks")
    for now, allowed in [(0, 4), (0.5, 1), (100, 4)]:
        clock.monotonic = lambda now=now: now
        for _ in range(allowed):
            rate.spend()
        with pytest.raises(RefusedError, match="Too many knocks"):
            rate.spend()
