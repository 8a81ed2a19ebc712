"""Driving a window with real events, and reading what it shows."""

import itertools
import time

_TIMES = itertools.count(10_000, 10_000)  # so that Tk takes no two separate clicks for a double


def send(board, sequence, position, now=None):
    x, y = board.center(position)
    x, y = round(x - board.canvasx(0)), round(y - board.canvasy(0))
    board.event_generate(sequence, x=x, y=y, time=now or next(_TIMES))


def click(board, position, button=1, times=1):
    now = next(_TIMES)
    for _ in range(times):
        send(board, f"<ButtonPress-{button}>", position, now)
        send(board, f"<ButtonRelease-{button}>", position, now)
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
