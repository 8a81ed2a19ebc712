"""Games with a referee, whose slow work is done away from the server's own process."""

import asyncio
from functools import partial

import pytest

from tests.examples.web.rooms import add, click, in_a_loop, mail, room_of, seated

# isort: split
import limits
import rules
import stand_in
from sweeplib import BEGINNER, Game
from sweeplib.controls import Button
from sweeplib.formats import from_code, game_to_dict
from sweeplib.solver import CruelReferee, FairReferee, ForgivingReferee
from tests.boards import game_on

LEFT = Button.LEFT


@pytest.fixture
def every_move_is_slow(monkeypatch):
    monkeypatch.setattr(stand_in, "BUILT_IN_REFEREES", {})


def test_a_codes_referee_plays_and_is_in_the_code_at_the_end(site):
    with site.join(site.new_game(game_on("*..", referee=ForgivingReferee()))) as ann:
        assert ann.layout["rules"]["title"] == "1×3 squares, 1 mine, forgiving referee"
        state = ann.play([0, 0])
        assert state["codes"][0][0] >= 0
        if not state["result"]:
            state = ann.play([0, 2])
    assert state["status"] == "won"
    assert from_code(state["result"]["code"]).referee == ForgivingReferee()


def hard_game(**options):
    """So many lone numbers take more than the quick budget to count."""
    board = "/".join(["*." * 15, "." * 30, ".*" * 15, "." * 30] * 3)
    lone = [(row, col) for row in range(1, 11, 2) for col in range(1, 29, 3)]
    return game_on(board, revealed=lone, **options)


@pytest.mark.parametrize("make", [hard_game, partial(game_on, "*..../..*../....*")])
def test_the_answer_is_that_of_the_default_budget(site, make):
    with site.join(site.new_game(make(referee=ForgivingReferee(budget=1)))) as ann:
        codes = ann.play([0, 0])["codes"]
    game = make(referee=ForgivingReferee())
    game.reveal((0, 0))
    assert codes == game_to_dict(game)["codes"]


@in_a_loop
async def test_a_hard_position_goes_to_a_worker_and_has_no_time_limit(store, monkeypatch):
    """A timeout would come only on a mine, and so give it away."""
    monkeypatch.setattr(limits, "WORKER_SECONDS", 0)
    monkeypatch.setattr(ForgivingReferee, "decide", None)  # in this process
    room, ann = await seated(store, add(store, hard_game(), referee="forgiving"))
    await click(room, ann, (0, 0), LEFT)
    assert (await mail(ann))["state"]["codes"][0][0] >= 0


@pytest.mark.usefixtures("every_move_is_slow")
@in_a_loop
async def test_a_slow_referee_holds_up_no_other_game(store, stalled_workers):
    slow, ann = await seated(store, add(store, no_guess=True, referee="cruel"))
    other, bob = await seated(store, add(store))
    move = asyncio.create_task(click(slow, ann, (4, 4), LEFT))
    await click(other, bob, (0, 0), LEFT)
    assert "state" in await mail(bob)
    assert "state" not in await mail(ann)
    stalled_workers.set()
    await move
    assert (await mail(ann))["state"]["codes"][4][4] == 0


@pytest.mark.usefixtures("every_move_is_slow", "local_workers")
@in_a_loop
async def test_a_slow_chord_is_played_as_a_chord(store):
    game = game_on("*..*.", revealed=[(0, 1)], flagged=[(0, 2)], referee=FairReferee())
    room, ann = await seated(store, add(store, game, referee="forgiving"))
    await click(room, ann, (0, 1), Button.MIDDLE)
    assert (await mail(ann))["state"]["codes"][0][:3] == [0, 1, -2]


@pytest.mark.parametrize(("referee", "start"), [("cruel", [4, 4]), ("plugin", None)])
@in_a_loop
async def test_no_start_is_called_safe_under_a_referee_that_may_mine_it(
    store, monkeypatch, referee, start
):
    monkeypatch.setattr(rules, "REFEREES", {referee: CruelReferee})
    game = Game(*BEGINNER, seed=1)
    game.reveal((4, 4))
    game.undo()
    ann = await room_of(store, add(store, game, referee=referee)).join()
    assert (await mail(ann))["state"]["start"] == start
