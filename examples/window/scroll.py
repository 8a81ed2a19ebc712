"""Room for a board of any size: scroll bars where it does not fit, the wheel and the trackpad."""

import struct
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from tkinter import ttk
from typing import Generic, TypeVar

from sweeplib import Game, Position
from sweeplib.render import Layout
from tkinter_board import MARGIN, SMALLEST_CELL, BoardView, windowing_system

Board = TypeVar("Board", bound=BoardView)
LARGEST_CELL = 40  # at first; the cells grow with the window
WHEEL_STEP = 3 * SMALLEST_CELL
SHIFT = 1  # in an event's state


class Scroller(ttk.Frame, Generic[Board]):
    def __init__(
        self, parent: tk.Misc, make: Callable[[tk.Misc, Game, float], Board], game: Game
    ) -> None:
        super().__init__(parent)
        width, height = 0.9 * self.winfo_screenwidth(), 0.9 * self.winfo_screenheight() - 245
        size = int(min(LARGEST_CELL, Layout.fitted(game.topology, width, height).cell_size))
        board = self.board = make(self, game, max(size, SMALLEST_CELL))
        board.configure(xscrollincrement=1, yscrollincrement=1)
        self._across = ttk.Scrollbar(self, orient="horizontal", command=partial(_drag, board.xview))
        self._down = ttk.Scrollbar(self, orient="vertical", command=partial(_drag, board.yview))
        # A pixel to spare, or rounding would shrink the cells.
        spare = 1 + (self._down.winfo_reqwidth() if size < SMALLEST_CELL else 0)
        self["width"] = min(board.winfo_reqwidth(), width + 2 * MARGIN) + spare
        self["height"] = min(board.winfo_reqheight(), height + 2 * MARGIN) + spare
        self.grid_propagate(False)  # or a bar could grow the window, and then hide, without end
        board.grid(row=0, column=0, sticky="nsew")
        self._down.grid(row=0, column=1, sticky="ns")
        self._across.grid(row=1, column=0, sticky="ew")
        self._down.grid_remove()
        self._across.grid_remove()
        self.rowconfigure(0, weight=1)
        self.columnconfigure(0, weight=1)
        board.bind("<<Viewed>>", lambda _: self._follow(), add=True)
        wheel = ["<Button-4>", "<Button-5>"] if windowing_system(self) == "x11" else []
        for sequence in "<MouseWheel>", *wheel:
            board.bind(sequence, self._roll)
        with suppress(tk.TclError):  # before Tk 9, a trackpad sends <MouseWheel> instead
            board.bind("<TouchpadScroll>", self._swipe)

    def _follow(self) -> None:
        for bar, view in (self._across, self.board.xview()), (self._down, self.board.yview()):
            bar.set(*view)
            if view == (0, 1):
                bar.grid_remove()
            else:
                bar.grid()

    def _roll(self, event: "tk.Event[tk.Misc]") -> None:
        notches = {4: 1, 5: -1}.get(event.num) or event.delta / 120
        if windowing_system(self) == "aqua" and tk.TkVersion < 8.7:
            notches = event.delta / 6
        scroll = self.board.xview_scroll if int(event.state) & SHIFT else self.board.yview_scroll
        scroll(round(-notches * WHEEL_STEP), "units")

    def _swipe(self, event: "tk.Event[tk.Misc]") -> None:
        """`delta` packs two signed 16-bit distances in pixels: x in its high half, y in its low."""
        x, y = struct.unpack(">hh", struct.pack(">I", event.delta & 0xFFFFFFFF))
        self.board.xview_scroll(-x, "units")
        self.board.yview_scroll(-y, "units")


def bring_into_sight(board: BoardView, *cells: Position) -> None:
    """Scroll some cells to the middle, unless they show already."""
    if not cells or not (region := board.tk.splitlist(board["scrollregion"])):
        return
    xs, ys = zip(*map(board.center, cells), strict=True)
    _, _, width, height = map(board.winfo_fpixels, region)
    for places, whole, (first, last), move_to in (
        (xs, width, board.xview(), board.xview_moveto),
        (ys, height, board.yview(), board.yview_moveto),
    ):
        low, high, edge = min(places) / whole, max(places) / whole, board.room(cells[0]) / whole
        if not first + edge <= low <= high <= last - edge:
            move_to((low + high - (last - first)) / 2)


def _drag(view: Callable[..., object], how: str, amount: str, unit: str = "") -> None:
    """The canvas scrolls by pixels, but a scroll bar's arrow should move it by a cell."""
    if how == "moveto":
        view(how, amount)
    else:  # Tk 9 sends amounts such as "3.0" and "-0.25"
        view(how, round(float(amount) * (SMALLEST_CELL if unit == "units" else 1)), unit)
