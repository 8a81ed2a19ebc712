"""The board alone, under the mouse."""

import subprocess
import sys

import pytest

from sweeplib import HexTopology, SquareTopology, Status, TriangleTopology
from sweeplib.controls import Button
from tests.boards import ROOT, game_on, picture
from tests.examples.windows import click, drawn, number_of, send, windowing_system

pytest.importorskip("tkinter", reason="this Python has no tkinter")

from tkinter_board import SUNKEN, BoardWidget


def show(root, game):
    board = BoardWidget(root, game)
    board.pack(fill="both", expand=True)
    root.update()
    return board


def sunken(board):
    return {cell for cell in board.game.topology if drawn(board, cell)[0][1] == SUNKEN}


@pytest.mark.parametrize(
    ("topology", "corners"), [(SquareTopology, 4), (HexTopology, 6), (TriangleTopology, 3)]
)
def test_a_cell_sinks_when_pressed_and_opens_on_release(root, topology, corners):
    board = show(root, game_on("..*./....", topology))
    send(board, "<ButtonPress-1>", (0, 1))
    assert (picture(board.game), sunken(board)) == ("####/####", {(0, 1)})
    send(board, "<ButtonRelease-1>", (0, 1))
    assert (picture(board.game), sunken(board)) == ("#1##/####", set())
    assert drawn(board, (0, 1))[-1] == ("text", "#0000ff", "1")
    assert len(board.coords(board.find_all()[0])) == 2 * corners


def test_the_preview_follows_a_drag_and_leaving_the_board_cancels(root):
    board = show(root, game_on("..*."))
    send(board, "<ButtonPress-1>", (0, 0))
    send(board, "<Motion>", (0, 2))
    assert sunken(board) == {(0, 2)}
    board.event_generate("<Motion>", x=-5, y=20)
    assert not sunken(board)
    board.event_generate("<ButtonRelease-1>", x=-5, y=20)
    assert board.game.status is Status.READY


def test_losing_the_focus_lets_go(root):
    board = show(root, game_on("..*."))
    send(board, "<ButtonPress-1>", (0, 2))
    board.focus_force()
    root.update()
    root.focus_set()
    root.update()
    assert not sunken(board)
    send(board, "<ButtonRelease-1>", (0, 2))
    assert board.game.status is Status.READY


@pytest.mark.parametrize("system", ["x11", "aqua"])
def test_right_click_flags(root, system):
    with windowing_system(root, system):
        board = show(root, game_on(".*."))
    click(board, (0, 1), Button.RIGHT)
    assert picture(board.game) == "#F#"
    click(board, (0, 1), Button.RIGHT, times=2)
    assert picture(board.game) == "#F#"


def test_control_click_flags_even_if_the_key_is_let_go_first(root):
    board = show(root, game_on(".*."))
    for expected in "#F#", "###":
        send(board, "<Control-ButtonPress-1>", (0, 1), now=1)
        send(board, "<ButtonRelease-1>", (0, 1), now=1)
        assert picture(board.game) == expected


@pytest.fixture(params=["x11", "aqua"])
def chordable(root, request):
    with windowing_system(root, request.param):
        return show(root, game_on("*..*", revealed=[(0, 1)], flagged=[(0, 0)]))


@pytest.mark.parametrize("how", [{"button": Button.MIDDLE}, {"times": 2}])
def test_middle_or_double_click_chords(chordable, how):
    click(chordable, (0, 1), **how)
    assert chordable.game.status is Status.WON


def test_both_buttons_show_a_chord_and_play_it(chordable):
    right = number_of(Button.RIGHT, chordable)
    send(chordable, "<ButtonPress-1>", (0, 1))
    send(chordable, f"<ButtonPress-{right}>", (0, 1))
    assert sunken(chordable) == {(0, 2)}
    send(chordable, f"<ButtonRelease-{right}>", (0, 1))
    assert chordable.game.status is Status.WON


def test_one_click_chords_only_if_asked(chordable):
    click(chordable, (0, 1))
    assert chordable.game.status is Status.PLAYING
    chordable.click_chords = True
    click(chordable, (0, 1))
    assert chordable.game.status is Status.WON


@pytest.mark.parametrize("click_chords", [False, True])
def test_a_double_click_on_a_covered_cell_only_opens_it(root, click_chords):
    board = show(root, game_on("*..", flagged=[(0, 2)]))
    board.click_chords = click_chords
    click(board, (0, 1), times=2)
    assert picture(board.game) == "#1F"


def test_a_loss_shows_each_state_in_its_own_way(root):
    board = show(root, game_on("***..*", flagged=[(0, 1), (0, 3)], exposed=[(0, 5)]))
    click(board, (0, 0))
    assert picture(board.game) == "XF*!#@"
    assert len({tuple(drawn(board, cell)) for cell in board.game.topology}) == 6


def test_a_destroyed_board_stops_listening(root):
    board = show(root, game := game_on(".*."))
    board.destroy()
    assert game.reveal((0, 0))


def test_the_file_can_be_copied_alone(tmp_path):
    source = (ROOT / "examples" / "tkinter_board.py").read_bytes()
    (copy := tmp_path / "my_board.py").write_bytes(source)
    subprocess.run([sys.executable, copy], check=True)
