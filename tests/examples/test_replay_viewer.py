"""The window's replay viewer."""

from unittest import mock

import attrs
import pytest

from sweeplib import Status
from sweeplib.formats import parse_replay, replay_to_evf
from sweeplib.metrics import click_plan
from sweeplib.replay import Replay
from sweeplib.solver import BudgetExceededError
from tests.boards import Clock, game_on, outside_path, picture
from tests.examples.windows import choose, click, drawn, type_keys, wait_until

pytest.importorskip("tkinter", reason="this Python has no tkinter")

from window.replay_viewer import ReplayViewer


def played(board, *cells):
    """A game with a second between reveals."""
    game = game_on(board, clock=(clock := Clock()))
    for cell in cells:
        game.reveal(cell)
        clock.now += 1
    return game


def reviewed(viewer):
    wait_until(viewer, lambda: viewer.conclusion["text"] != "Reviewing…")
    viewer.update()
    return viewer


def newest_viewer(app):
    return reviewed([w for w in app.winfo_children() if isinstance(w, ReplayViewer)][-1])


@pytest.mark.parametrize(
    ("board", "cells", "conclusion", "reason"),
    [
        ("*..", [(0, 0)], "before anything was open", ""),
        (".*.", [(0, 0), (0, 1)], "could have been avoided", "certain to hit a mine"),
        (".*./...", [(0, 0), (0, 1)], "could have been avoided", "33% risk. B was provably"),
        (".*/..", [(0, 0), (0, 1)], "forced guess", "provably safe, and none was safer"),
        (
            "*....*/......",
            [(1, 1), (0, 0)],
            "forced guess",
            "20% risk. No cell was provably safe, but the safest had a 17% risk",
        ),
    ],
)
def test_a_loss_opens_before_its_last_move_and_is_judged(root, board, cells, conclusion, reason):
    viewer = reviewed(ReplayViewer(root, Replay.of(played(board, *cells))))
    assert viewer.board.game.status is not Status.LOST
    assert conclusion in viewer.conclusion["text"]
    assert reason in viewer.footer.details["text"]
    if reason:
        assert drawn(viewer.board, cells[-1]).count(("text", "white", "A")) == 1


def test_the_game_just_played_is_replayed_and_left_alone(app):
    choose(app, "Game", "Replay")
    assert "nothing to replay" in app.message["text"]
    click(app.board, (4, 4))
    click(app.board, min(app.game.minefield.mines))
    lost = picture(app.game)
    app.header.help.invoke()
    viewer = newest_viewer(app)
    assert "Clicks 2" in viewer.about["text"]
    type_keys(viewer, "Right")
    assert picture(viewer.board.game) == lost
    type_keys(viewer, "Left", "Left", "Left")
    assert viewer.board.game.status is Status.READY
    assert (picture(app.game), app.game.undo_count) == (lost, 0)


@pytest.fixture
def won():
    return Replay.of(played(".*./.*.", (0, 0), (0, 2), (1, 0), (1, 2)))


def test_play_pause_and_the_slider(root, won):
    with mock.patch("window.playback.time", mock.Mock(monotonic=(clock := Clock()))):
        viewer = reviewed(ReplayViewer(root, won))
        clock.now += 1.5
        wait_until(viewer, lambda: viewer.seconds == 1.5)
        assert (viewer.played, viewer.play_button["text"]) == (2, "Pause")
        viewer.play_button.invoke()
        clock.now += 100
        viewer.play_button.invoke()
        assert viewer.seconds == 1.5
        clock.now += 100
        wait_until(viewer, lambda: viewer.play_button["text"] == "Play")
    assert viewer.board.game.status is Status.WON
    for seconds in 2.5, 0.5, 9, 1.5, -1:
        viewer.timeline.event_generate("<Button-1>", x=round(viewer.timeline.x_of(seconds)), y=25)
        assert picture(viewer.board.game) == picture(won.at(seconds))


def test_the_risks_are_marked_on_the_slider_and_on_the_way(root):
    game = played(".*../..../...*", (0, 0), (1, 1), (1, 0))
    viewer = reviewed(ReplayViewer(root, Replay.of(game)))
    assert viewer.conclusion["text"] == "Unfinished, with 2 risky moves."
    assert len(viewer.timeline.find_withtag("mark")) == 2
    viewer.seek(0)
    assert not viewer.marks.shown
    viewer.next_risk()
    assert (viewer.played, viewer.marks.shown[1, 1].letter) == (1, "A")
    viewer.next_risk()
    assert [viewer.marks.shown[cell].letter for cell in [(1, 1), (1, 0)]] == ["", "A"]
    viewer.previous_risk()
    assert viewer.played == 1
    viewer.stop_before(2)
    viewer.seek(99)
    assert ("text", "white", "A") not in drawn(viewer.board, (1, 0))  # its number shows again


def test_a_file_shows_its_pointer_and_a_bad_one_is_reported(app, won, tmp_path):
    (path := tmp_path / "game.evf").write_bytes(replay_to_evf(won))
    (bad := tmp_path / "notes.txt").write_text("Buy milk.")
    with mock.patch("tkinter.filedialog.askopenfilename", side_effect=[str(path), str(bad)]):
        choose(app, "Game", "Open replay…")
        choose(app, "Game", "Open replay…")
    assert "replay" in app.message["text"]
    viewer = newest_viewer(app)
    viewer.seek(1)
    assert viewer.board.coords("pointer")[:2] == pytest.approx(viewer.board.center((0, 2)), abs=2)


WASTEFUL = """\
RawVF_Version: Rev6.1
Width: 4
Height: 1
Mines: 1
Board:
0*00
Events:
0.00 lc 1 1 (8 8)
0.00 lr 1 1 (8 8)
1.00 lc 1 1 (8 8)
1.00 lr 1 1 (8 8)
2.00 rc 3 1 (40 8)
2.00 rr 3 1 (40 8)
3.00 lc 4 1 (56 8)
3.00 lr 4 1 (56 8)
"""


def test_wasted_clicks_are_marked_and_can_be_stepped_through(root):
    viewer = reviewed(ReplayViewer(root, parse_replay(WASTEFUL.encode())))
    assert len(viewer.timeline.find_withtag("tick")) == 2
    viewer.seek(0)
    assert not viewer.marks.shown
    type_keys(viewer, "Shift-Down")
    assert (viewer.footer.message["text"], viewer.marks.shown[0, 0].letter) == (
        "Wasted click 1 at 1.00 s",
        "×",
    )
    type_keys(viewer, "Shift-Down", "Shift-Down")
    assert (viewer.seconds, list(viewer.marks.shown)) == (2, [(0, 0), (0, 2)])
    assert "right click" in viewer.footer.details["text"]
    type_keys(viewer, "Shift-Up")
    assert viewer.seconds == 1


def test_the_plan_for_the_same_layout_is_played(root, won):
    viewer = reviewed(ReplayViewer(root, won))
    viewer.plan_button.invoke()
    wait_until(viewer, lambda: viewer.plan_button["text"] == "Fewest clicks")
    player, plan = viewer.winfo_children()[-1], click_plan(won.minefield)
    assert player.conclusion["text"] == f"Fewest clicks found: {len(plan)}"
    player.stop_before(1)
    assert list(player.marks.shown) == [plan[1].position]
    player.seek(99)
    game = player.board.game
    assert ([turn.move for turn in game.history], game.status) == (list(plan), Status.WON)


def test_a_players_name_is_only_text(root, won):
    name = "[exit] $x {\x00\n\x1b\ud800" + "long " * 10_000
    viewer = reviewed(ReplayViewer(root, attrs.evolve(won, player=name)))
    first, _statistics = viewer.about["text"].splitlines()
    assert first.startswith("[exit] $x {    long")
    assert (len(first), viewer.title()) == (40, f"Replay: {first}")


def test_a_game_too_hard_to_review_still_plays(root, won):
    with mock.patch("window.replay_viewer.review", side_effect=BudgetExceededError("too hard")):
        viewer = reviewed(ReplayViewer(root, won))
    viewer.seek(99)
    assert "too hard" in viewer.conclusion["text"]
    assert viewer.board.game.status is Status.WON


def test_scrubbing_a_players_file(root):
    replay = parse_replay(outside_path("replays/rmv-1-beg-1.rmv").read_bytes())
    viewer = reviewed(ReplayViewer(root, replay))
    for part in 0.7, 0.2, 1, 0:
        viewer.seek(part * replay.duration)
        assert picture(viewer.board.game) == picture(replay.at(part * replay.duration))
