"""Storing, sending and limits, without a network."""

import asyncio
import operator
import os
import signal
import threading
import time
from types import SimpleNamespace

import pytest

from tests.examples.web.rooms import add, click, in_a_loop, mail, seated

# isort: split
import limits
import workers
from commands import Command, Kind
from limits import RateLimit, RefusedError
from lobby import Lobby
from sweeplib.controls import Button
from sweeplib.formats import loads
from tests.boards import game_on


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


def test_every_write_is_synced(store):
    assert store._db.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL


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
async def test_slow_work_is_done_elsewhere_and_cut_short(monkeypatch):
    assert await workers.in_worker(operator.call, os.getpid) != os.getpid()
    assert await workers.in_worker(signal.getsignal, signal.SIGINT) == signal.SIG_IGN
    monkeypatch.setattr(limits, "WORKER_SECONDS", 0.05)
    with pytest.raises(RefusedError, match="in time"):
        await workers.in_worker(time.sleep, 600)
    await workers.in_worker(time.sleep, 0.1, timed=False)


@in_a_loop
async def test_a_game_at_its_last_move_can_only_be_undone(store, monkeypatch):
    monkeypatch.setattr(limits, "MAX_MOVES", 1)
    room, ann = await seated(store, add(store))
    await click(room, ann, (0, 0), Button.LEFT)
    with pytest.raises(RefusedError, match="at most 1 moves"):
        await click(room, ann, (0, 1))
    await room.play(ann, Command(Kind.UNDO))
    assert (await mail(ann))["state"]["status"] == "ready"


@in_a_loop
async def test_each_move_and_undo_raises_the_revision(store):
    room, ann = await seated(store, add(store, game_on("*.*..")))
    await click(room, ann, (0, 1), Button.LEFT)
    await click(room, ann, (0, 1), flag_chords=True)
    state = (await mail(ann))["state"]
    assert (state["codes"], state["revision"]) == ([[-2, 2, -2, -1, -1]], 2)
    await room.play(ann, Command(Kind.UNDO))
    assert (await mail(ann))["state"]["revision"] == 3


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


@in_a_loop
async def test_a_damaged_next_game_is_not_offered_and_harms_no_other(store):
    room, ann = await seated(store, game_id := add(store))
    store.add(store.read(game_id)._replace(save='{"status": "ready"}'), after=game_id)
    await room.offer_next_game()
    assert (await mail(ann))["next_game"]["address"] is None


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
