"""A slider over a span of time, with coloured marks along it."""

import tkinter as tk
from collections.abc import Callable, Sequence

from tkinter_board import BACKGROUND, INK, SHADOW, MouseEvent

HEIGHT, TRACK, KNOB = 36, 25, 8  # pixels: in all, down to the track, and the knob's radius


class Timeline(tk.Canvas):
    def __init__(self, parent: tk.Misc, duration: float, seek: Callable[[float], object]) -> None:
        super().__init__(parent, width=200, height=HEIGHT, bg=BACKGROUND, highlightthickness=0)
        self._duration, self._seek, self._now = duration, seek, 0.0
        self.marks: Sequence[tuple[float, str]] = ()  # times and colours, above the track
        self.ticks: Sequence[tuple[float, str]] = ()  # the same, across the track
        self.bind("<Configure>", lambda _: self.draw())
        self.bind("<Button-1>", self._drag)
        self.bind("<B1-Motion>", self._drag)

    def draw(self) -> None:
        self.delete("all")
        self._track(self.winfo_width() - KNOB, "#c3cbd8", "track")
        for seconds, color in self.marks:
            x = self.x_of(seconds)
            self.create_polygon(x - 6, 3, x + 6, 3, x, 16, fill=color, outline="white", tags="mark")
        for seconds, color in self.ticks:
            x = self.x_of(seconds)
            self.create_line(x, TRACK - 7, x, TRACK + 7, fill=color, width=2, tags="tick")
        self.show(self._now)

    def show(self, now: float) -> None:
        self._now, x = now, self.x_of(now)
        self.delete("now")
        self._track(x, SHADOW, "now")
        self.tag_raise("tick")
        self.create_oval(x - KNOB, TRACK - KNOB, x + KNOB - 1, TRACK + KNOB, fill=INK, tags="now")

    def x_of(self, seconds: float) -> float:
        return KNOB + (self.winfo_width() - 2 * KNOB) * seconds / (self._duration or 1)

    def _track(self, end: float, color: str, tag: str) -> None:
        self.create_line(KNOB, TRACK, end, TRACK, width=6, fill=color, capstyle="round", tags=tag)

    def _drag(self, event: MouseEvent) -> None:
        self._seek(self._duration * (event.x - KNOB) / (self.winfo_width() - 2 * KNOB))
