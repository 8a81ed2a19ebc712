"""Clicks that are made a moment after a friend's, too soon to have taken it in."""

from contextlib import nullcontext, suppress

import pytest

from tests.examples.web.rooms import add, click, in_a_loop, mail, seat_in, seated

# isort: split
import limits
from changes import Topic
from commands import Command, Kind
from limits import RefusedError
from sweeplib import EXPERT, Game
from sweeplib.controls import Button
from tests.boards import game_on
from tests.strategies import IS_QUICK

LEFT = Button.LEFT
pytestmark = pytest.mark.usefixtures("local_workers")


@pytest.fixture(params=["stays", "comes back"])
def two_at(request, store):
    """Returns a room, Ann, and a function that gives Bob's seat once she has moved."""

    async def two_at(game, **rules):
        room, ann = await seated(store, add(store, game, **rules))
        bob = await seat_in(room)

        async def bobs_seat():
            return bob if request.param == "stays" else await seat_in(room)

        return room, ann, bobs_seat

    return two_at


def after(seconds, player):
    """The fields of a command that arrives so long after a friend's last change was sent."""
    change = player.changes[Topic.ANYTHING]
    return {"received_at": change.told_at + seconds, "seen": change.revision}


async def is_played(room, player, cell, button=LEFT, **fields):
    await mail(player)
    try:
        await click(room, player, cell, button, **fields)
    except RefusedError as error:
        assert "your click was dropped" in str(error)  # noqa: PT017
        assert "state" not in await mail(player)
        assert not player.pointer.depressed
        return False
    assert "state" in await mail(player)
    return True


@pytest.mark.parametrize("gap", [0.4] if IS_QUICK else [-0.2, 0, 0.05, 0.4])
@pytest.mark.parametrize(
    "rules", [{"referee": "cruel"}, {"referee": "fair"}, {"no_guess": True}, {}]
)
@in_a_loop
async def test_the_second_of_two_first_clicks_never_loses(two_at, rules, gap):
    room, ann, bobs_seat = await two_at(Game(*EXPERT), **rules)
    await click(room, ann, (2, 2), LEFT)
    bob = await bobs_seat()
    for col in range(0, 30, 2):
        with suppress(RefusedError):
            await click(room, bob, (13, col), LEFT, **after(gap, bob))
    assert (await mail(ann))["state"]["status"] == "playing"


# They look alike, and the open cell proves only that column 1 is a mine.
OPEN = {"revealed": [(0, 0)]}
BOARDS = ".*...*..*.", ".*...*...*"


@pytest.mark.parametrize("budget", [limits.QUICK_BUDGET, 1])
@pytest.mark.parametrize("board", BOARDS)
@in_a_loop
async def test_what_is_dropped_depends_only_on_what_is_shown(two_at, monkeypatch, board, budget):
    monkeypatch.setattr(limits, "QUICK_BUDGET", budget)
    played = []
    for col in 1, 3, 8, 9:
        room, ann, bobs_seat = await two_at(game_on(board, **OPEN), referee="cruel")
        await click(room, ann, (0, 2), LEFT)  # a forced guess, whose 1 proves the next cell safe
        bob = await bobs_seat()
        played.append(await is_played(room, bob, (0, col), **after(0.4, bob)))
    assert played == [False, True, False, False]


@pytest.mark.parametrize(
    ("rules", "friends_button", "gap", "fields", "played"),
    [
        ({"referee": "fair"}, LEFT, 0.5, {}, True),
        ({"referee": "fair"}, LEFT, 0.49, {}, False),
        ({"referee": "fair"}, LEFT, 3, {"seen": 0}, False),  # a slow line
        ({"no_guess": True}, LEFT, 0, {}, False),
        ({"referee": "fair"}, Button.RIGHT, 0, {}, True),  # a flag makes no guess needless
        ({}, LEFT, 0, {}, True),  # nothing was promised, so the guess is no worse for it
    ],
)
@in_a_loop
async def test_when_a_guess_is_dropped(two_at, rules, friends_button, gap, fields, played):
    room, ann, bobs_seat = await two_at(game_on(BOARDS[0], **OPEN), **rules)
    await click(room, ann, (0, 2), friends_button)
    bob = await bobs_seat()
    assert await is_played(room, bob, (0, 9), **after(gap, bob) | fields) == played


@pytest.mark.parametrize(("flag", "played"), [((0, 1), True), ((0, 3), False)])
@in_a_loop
async def test_a_friends_wrong_flag_sets_off_no_chord(two_at, flag, played):
    room, ann, bobs_seat = await two_at(game_on(BOARDS[0], revealed=[(0, 0), (0, 2)]))
    await click(room, ann, flag)
    bob = await bobs_seat()
    assert await is_played(room, bob, (0, 2), Button.MIDDLE, **after(0.1, bob)) == played


@pytest.mark.parametrize(("gap", "flags"), [(0, 1), (0.1, 1), (0.4, 1), (0.5, 0)])
@in_a_loop
async def test_two_flags_leave_one(two_at, gap, flags):
    room, ann, bobs_seat = await two_at(game_on("*.*.."))
    await click(room, ann, (0, 0))
    bob = await bobs_seat()
    await click(room, bob, (0, 0), **after(gap, bob))
    assert (await mail(ann))["state"]["flags_left"] == 2 - flags


@pytest.mark.parametrize(("gap", "flags"), [(0, 1), (0.05, 1), (0.4, 1), (0.5, 0)])
@in_a_loop
async def test_two_undos_take_back_one_move(two_at, gap, flags):
    room, ann, bobs_seat = await two_at(game_on("*.*.."))
    for col in 0, 2:
        await click(room, ann, (0, col))
    await room.play(ann, Command(Kind.UNDO))
    bob = await bobs_seat()
    with suppress(RefusedError):
        await room.play(bob, Command(Kind.UNDO, **after(gap, bob)))
    assert (await mail(ann))["state"]["flags_left"] == 2 - flags


@pytest.mark.parametrize(("seen", "played"), [(0, False), (1, True)])
@in_a_loop
async def test_after_a_restart_a_page_that_is_behind_has_missed_everything(store, seen, played):
    room, ann = await seated(store, game_id := add(store, game_on(BOARDS[0], **OPEN)))
    await click(room, ann, (0, 8))
    room, bob = await seated(store, game_id)
    await click(room, bob, (0, 8), seen=seen)
    assert ("state" in await mail(bob)) == played
    assert await is_played(room, bob, (0, 9), seen=seen) == played
    with nullcontext() if played else pytest.raises(RefusedError, match="undo was dropped"):
        await room.play(bob, Command(Kind.UNDO, seen=seen))
