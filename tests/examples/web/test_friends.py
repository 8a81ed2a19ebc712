"""Two players on one board: news, stale clicks, and how long a hint lasts."""

import asyncio

import pytest

from tests.examples.web.rooms import add, click, in_a_loop, mail, room_of, seat_in, seated

# isort: split
from commands import Command, Kind
from limits import RefusedError
from sweeplib import Position
from sweeplib.controls import Button
from tests.boards import game_on

LEFT = Button.LEFT
pytestmark = pytest.mark.usefixtures("instant_reactions")


async def two_at(store, board, *opened, **options):
    room, ann = await seated(store, add(store, game_on(board, **options)))
    for cell in opened:
        await click(room, ann, cell, LEFT)
    bob = await seat_in(room)
    await mail(ann)
    return room, ann, bob


@in_a_loop
async def test_a_mine_and_an_undo_are_news_to_the_others(store, stalled_workers):
    room, ann, bob = await two_at(store, "..*.*.")
    for step, what, cells in [
        (lambda: click(room, ann, (0, 0), LEFT), None, None),
        (lambda: click(room, ann, (0, 2), LEFT), "mine", [[0, 2]]),
        (lambda: room.play(ann, Command(Kind.UNDO)), "undo", [[0, 2]]),
        (lambda: room.play(ann, Command(Kind.UNDO)), "undo", [[0, 0], [0, 1]]),
    ]:
        await step()
        assert "news" not in await mail(ann)
        news = (await mail(bob)).get("news", {})
        assert (news.get("what"), news.get("cells")) == (what, cells)


@in_a_loop
async def test_the_news_of_an_undone_flag_chord_has_all_its_flags(store):
    room, ann, bob = await two_at(store, "*.*..", (0, 1))
    await click(room, ann, (0, 1), flag_chords=True)
    await room.play(ann, Command(Kind.UNDO))
    assert sorted((await mail(bob))["news"]["cells"]) == [[0, 0], [0, 2]]


@in_a_loop
async def test_two_undos_of_one_loss_take_back_one_move(store, stalled_workers):
    room, ann, bob = await two_at(store, "..*.*.", (0, 0))
    await click(room, ann, (0, 2), LEFT)
    undo = Command(Kind.UNDO, seen=(await mail(bob))["state"]["revision"])
    await room.play(ann, undo)
    with pytest.raises(RefusedError, match="undo was dropped"):
        await room.play(bob, undo)
    state = (await mail(bob))["state"]
    assert state["codes"] == [[0, 1, -1, -1, -1, -1]]
    await room.play(bob, Command(Kind.UNDO, seen=state["revision"]))
    assert (await mail(bob))["state"]["status"] == "ready"


@in_a_loop
async def test_two_flags_on_one_mine_leave_it_flagged(store):
    room, ann, bob = await two_at(store, "*.*..")
    await click(room, ann, (0, 0), seen=0)
    await click(room, bob, (0, 0), seen=0)
    await click(room, bob, (0, 2), seen=0)  # nobody else has changed this one
    assert (await mail(bob))["state"]["codes"] == [[-2, -1, -2, -1, -1]]
    await click(room, bob, (0, 0), seen=1)
    assert (await mail(bob))["state"]["codes"] == [[-1, -1, -2, -1, -1]]


@in_a_loop
async def test_a_players_own_quick_clicks_all_count(store):
    room, ann, _ = await two_at(store, "*.*..")
    for cell in (0, 0), (0, 0), (0, 2), (0, 3):
        await click(room, ann, cell, seen=0)
    await room.play(ann, Command(Kind.UNDO, seen=0))
    assert (await mail(ann))["state"]["codes"] == [[-1, -1, -2, -1, -1]]


@in_a_loop
async def test_a_stale_right_press_still_begins_a_chord(store):
    room, ann, bob = await two_at(store, ".*..*.", (0, 0))
    await click(room, ann, (0, 1))
    await click(room, ann, (0, 2), LEFT)
    await room.play(bob, Command(Kind.PRESS, Button.RIGHT, Position(0, 2), seen=0))
    await click(room, bob, (0, 2), LEFT, seen=0)
    assert (await mail(bob))["state"]["codes"] == [[1, -2, 1, 1, -1, -1]]


# The 0 at the left end is a starting position, so it has not flooded, and proves (0, 1) safe.
PROOF = {"board": "...*.*.*.", "revealed": [(0, 0)]}


@pytest.mark.parametrize(
    ("game", "before", "after", "holds"),
    [
        (PROOF, [], [("right", 3)], True),
        (PROOF, [], [("right", 1)], True),
        (PROOF, [("left", 6)], ["undo", ("left", 4)], True),
        (PROOF, [], [("left", 1)], False),
        (PROOF, [], [("left", 3)], False),  # the game is over
        ({"board": "..*.*."}, [("left", 0), ("left", 5)], ["undo"], False),  # a clue closes
        ({"board": ".*.*.*.."}, [("left", 2)], [("right", 1)], True),  # a guess
        ({"board": ".*.*.*.."}, [("left", 2)], [("left", 6)], False),
    ],
)
@in_a_loop
async def test_a_hint_stays_while_it_is_true(store, local_workers, game, before, after, holds):
    async def play(steps):
        for step in steps:
            if step == "undo":
                await room.play(ann, Command(Kind.UNDO))
            else:
                await click(room, ann, (0, step[1]), Button(step[0]))

    room, ann, bob = await two_at(store, **game)
    await play(before)
    await room.hint(ann)
    assert (await mail(bob))["news"]["what"] == "hint"
    await play(after)
    assert ("hint_over" not in await mail(bob)) == holds
    assert ("hint" in await mail(await room.join())) == holds


@in_a_loop
async def test_play_goes_on_during_a_hint_and_only_a_stale_one_is_dropped(store, stalled_workers):
    room, ann, _ = await two_at(store, **PROOF)
    for cell, button in ((0, 3), Button.RIGHT), ((0, 1), LEFT):
        stalled_workers.clear()
        hint = asyncio.create_task(room.hint(ann))
        await asyncio.sleep(0)
        await click(room, ann, cell, button)
        stalled_workers.set()
        await asyncio.wait([hint])
        assert ("hint" in await mail(ann)) == (button is not LEFT)
    with pytest.raises(RefusedError, match="board changed"):
        await hint


@in_a_loop
async def test_the_result_counts_hints_but_not_a_repeat(store, local_workers):
    room, ann = await seated(store, game_id := add(store, game_on(**PROOF)))
    await room.hint(ann)
    await room.hint(ann)
    room = room_of(store, game_id)  # as after a reload or a restart
    ann = await room.join()
    assert (await mail(ann))["hint"]["cell"] == [0, 1]
    await room.hint(ann)
    await click(room, ann, (0, 1), LEFT)
    await room.hint(ann)
    room, ann = await seated(store, game_id)
    await click(room, ann, (0, 3), LEFT)
    assert (await mail(ann))["state"]["result"]["hint_count"] == 2
