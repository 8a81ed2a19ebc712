"""Scrolling a large board, by what Tk 8.6 and Tk 9 send."""

from unittest import mock

import pytest

from sweeplib import Game, SquareTopology

pytest.importorskip("tkinter", reason="this Python has no tkinter")

from tkinter_board import SMALLEST_CELL, BoardView
from window.scroll import Scroller


@pytest.fixture
def scroller(root):
    with mock.patch.object(BoardView, "bind", autospec=True, side_effect=BoardView.bind) as bind:
        scroller = Scroller(root, BoardView, Game(SquareTopology(100, 100), 1))
    scroller.handlers = {call.args[1]: call.args[2] for call in bind.mock_calls}
    scroller.pack(fill="both", expand=True)
    root.geometry("300x300")
    root.update()
    scroller.board.xview_moveto(0.5)
    scroller.board.yview_moveto(0.5)
    return scroller


def moved_by(board, action):
    x, y = board.canvasx(0), board.canvasy(0)
    action()
    return board.canvasx(0) - x, board.canvasy(0) - y


@pytest.mark.parametrize(
    ("delta", "pixels"),
    [(5, (0, -5)), (0xFFFB, (0, 5)), (0x30000, (-3, 0)), (-0x30000, (3, 0)), (-1, (1, 1))],
)
def test_a_trackpad_scrolls_both_ways_by_pixels(scroller, delta, pixels):
    swipe = scroller.handlers["<TouchpadScroll>"]  # Tk 8.6 cannot generate this event
    assert moved_by(scroller.board, lambda: swipe(mock.Mock(delta=delta))) == pixels


@pytest.mark.parametrize(
    ("words", "pixels"),
    [
        ("scroll 3 units", 3 * SMALLEST_CELL),
        ("scroll 3.0 units", 3 * SMALLEST_CELL),
        ("scroll -0.25 units", -SMALLEST_CELL / 4),
        ("scroll 1.0 pages", pytest.approx(260, abs=30)),
        ("moveto 0.25", pytest.approx(-25 * SMALLEST_CELL, abs=10)),
    ],
)
def test_a_scroll_bar_may_ask_for_a_fraction(scroller, words, pixels):
    command = f"{scroller._down['command']} {words}"
    assert moved_by(scroller.board, lambda: scroller.tk.eval(command)) == (0, pixels)


def test_scroll_bars_never_resize_the_window_which_could_go_on_without_end(root):
    scroller = Scroller(root, BoardView, Game(SquareTopology(9, 9), 1))
    scroller.pack(fill="both", expand=True)
    root.update()
    wanted = root.winfo_reqwidth(), root.winfo_reqheight()
    root.geometry("150x150")
    root.update()
    assert all(bar.winfo_viewable() for bar in scroller.winfo_children())
    assert (root.winfo_reqwidth(), root.winfo_reqheight()) == wanted
