"""Driving a window with real events, and reading what it shows."""

import contextlib
import itertools
import time
from unittest import mock

from sweeplib.controls import Button

_TIMES = itertools.count(10_000, 10_000)  # so that Tk takes no two separate clicks for a double


def send(board, sequence, position, now=None):
    x, y = board.center(position)
    x, y = round(x - board.canvasx(0)), round(y - board.canvasy(0))
    board.event_generate(sequence, x=x, y=y, time=now or next(_TIMES))


def number_of(button, widget):
    """On macOS, Tk 8.6 swaps the numbers of the middle and right buttons."""
    system, version = widget.tk.call("tk", "windowingsystem"), widget.tk.getvar("tk_version")
    middle, right = (3, 2) if (system, str(version)) == ("aqua", "8.6") else (2, 3)
    return {Button.LEFT: 1, Button.MIDDLE: middle, Button.RIGHT: right}[button]


@contextlib.contextmanager
def windowing_system(root, name):
    """Make `root`, and the widgets that are made in it meanwhile, report another system."""
    real = root.tk

    def call(*words):
        return name if words == ("tk", "windowingsystem") else real.call(*words)

    with mock.patch.object(root, "tk", mock.Mock(wraps=real, call=call)):
        yield


def click(board, position, button=Button.LEFT, times=1):
    now, number = next(_TIMES), number_of(button, board)
    for _ in range(times):
        send(board, f"<ButtonPress-{number}>", position, now)
        send(board, f"<ButtonRelease-{number}>", position, now)
    board.update()  # only now: a test in another process may have taken the focus, which cancels


def type_keys(widget, *keys):
    for key in keys:
        widget.focus_force()
        widget.event_generate(f"<{key}>")
    widget.update()


def drawn(board, position):
    """What is on the canvas at a cell: the type, colour and text of each item."""
    x, y = board.center(position)
    reach = board.layout.cell_size * 0.2
    return [
        (kind, board.itemcget(item, "fill"), board.itemcget(item, "text") if kind == "text" else "")
        for item in board.find_overlapping(x - reach, y - reach, x + reach, y + reach)
        for kind in [board.type(item)]
    ]


def choose(app, menu, label):
    app.menus[menu].invoke(label)
    app.update()


def wait_until(widget, condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        widget.tk.dooneevent()  # the windows' timers keep events coming
