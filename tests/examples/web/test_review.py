"""What the players are told of their guesses when a game ends."""

import asyncio

import pytest

from tests.examples.web.rooms import add, click, in_a_loop, mail, seated

# isort: split
import hints
from commands import Command, Kind
from sweeplib.controls import Button
from sweeplib.solver import review
from tests.boards import game_on

BOARD = ".*...*..*."


async def play(store, board, columns, **rules):
    room, ann = await seated(store, add(store, game_on(board), **rules))
    for col in columns:
        await click(room, ann, (0, col), Button.LEFT)
    return room, ann


async def review_for(player):
    await asyncio.sleep(0)
    return (await mail(player)).get("review")


@pytest.mark.parametrize(
    ("board", "columns", "words", "safe_cell"),
    [
        ("..*.", [0, 3], "Guesses: 0 forced, 0 needless.", None),
        (BOARD, [1], "Guesses: 0 forced, 0 needless.", None),
        (BOARD, [0, 1], "certain to open a mine. Guesses: 0 forced, 0 needless.", None),
        (BOARD, [0, 5], "no cell was provably safe. Guesses: 1 forced, 0 needless.", None),
        (BOARD, [0, 2, 8], "green cell was provably safe. Guesses: 1 forced, 1 needless.", [0, 3]),
        (BOARD, [0, 2, 3, 7, 6, 9], "Guesses: 2 forced, 1 needless.", None),
    ],
)
@in_a_loop
async def test_the_end_is_explained(store, local_workers, board, columns, words, safe_cell):
    room, ann = await play(store, board, columns)
    told = await review_for(ann)
    assert told["text"].endswith(words)
    assert told.get("safe_cell") == safe_cell
    assert await review_for(await room.join()) == told


@pytest.mark.parametrize(
    ("referee", "columns", "words"),
    [
        ("cruel", [0, 2, 9], "1 needless. With the cruel referee, a forced guess never loses, and"),
        ("fair", [0, 2, 8], "1 needless. With the fair referee, a forced guess never loses, but"),
        ("forgiving", [0, 2, 3, 7, 6, 9], "1 needless. With the forgiving referee, no guess ever"),
    ],
)
@in_a_loop
async def test_the_end_says_what_the_referee_does(store, local_workers, referee, columns, words):
    _, ann = await play(store, BOARD, columns, referee=referee)
    assert words in (await review_for(ann))["text"]


@in_a_loop
async def test_the_end_waits_for_no_review_and_an_undo_drops_it(store, stalled_workers):
    room, ann = await play(store, BOARD, [0, 2, 8])
    assert (await mail(ann))["state"]["status"] == "lost"
    await room.play(ann, Command(Kind.UNDO))
    stalled_workers.set()
    assert await review_for(ann) is None


@in_a_loop
async def test_a_game_that_is_too_hard_to_review_says_so(store, local_workers, monkeypatch):
    monkeypatch.setattr(hints, "review", lambda game: review(game, budget=1))
    _, ann = await play(store, BOARD, [0, 2, 8])
    assert (await review_for(ann))["text"] == "This game is too hard to review."
