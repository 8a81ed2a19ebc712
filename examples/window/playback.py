"""A window that plays a replay's moves on a board, with a slider and buttons."""

import time
import tkinter as tk
from bisect import bisect_right
from collections.abc import Callable
from tkinter import ttk

from sweeplib.replay import Replay
from tkinter_board import BACKGROUND, INK, OVERLAY, BoardView
from window.footer import Footer
from window.marks import SLATE, Marks
from window.scroll import Scroller, bring_into_sight
from window.timeline import Timeline

FRAME_MS = 20
ARROW = (0, 0), (0, 17), (4, 13), (7, 20), (10, 19), (7, 12), (12, 12)


class Playback(tk.Toplevel):
    """A subclass fills in the headings, and says in `annotate` what to mark at each moment."""

    def __init__(self, parent: tk.Misc, replay: Replay) -> None:
        super().__init__(parent, background=BACKGROUND)
        self.replay, self.seconds, self.played = replay, 0.0, 0
        self.times = [turn.elapsed for turn in replay.turns]
        self._started: float | None = None  # while it plays, the clock's reading at 0 seconds
        self._build()
        self._next_tick = self.after(FRAME_MS, self.tick)

    def annotate(self) -> None:
        raise NotImplementedError

    def toggle(self) -> None:
        """Play or pause."""
        if self._started is None:
            start = self.seconds if self.seconds < self.replay.duration else 0
            self._started = time.monotonic() - start
            self._go(start)
        else:
            self.seek(self.seconds)

    def seek(self, seconds: float) -> None:
        self._started = None
        self._go(seconds)

    def stop_before(self, turn: int) -> None:
        """Go by turns, since several may have one time."""
        self._started, turn = None, min(max(turn, 0), len(self.times))
        self._go([*self.times, self.replay.duration][turn], turn)

    def add_button(self, text: str, command: Callable[[], object], *keys: str) -> ttk.Button:
        button = ttk.Button(self._buttons, text=text, width=-5, command=command, takefocus=False)
        button.pack(side="left", padx=2)
        for key in keys:
            self.bind(key, lambda _: button.invoke())
        return button

    def destroy(self) -> None:
        self.after_cancel(self._next_tick)
        super().destroy()

    def tick(self) -> None:
        self._next_tick = self.after(FRAME_MS, self.tick)
        if self._started is not None:
            seconds = time.monotonic() - self._started
            (self._go if seconds < self.replay.duration else self.seek)(seconds)

    def _go(self, seconds: float, turns: int | None = None) -> None:
        """Play or undo up to there, so that only the cells that change are painted."""
        self.seconds = min(max(seconds, 0), self.replay.duration)
        turns = bisect_right(self.times, self.seconds) if turns is None else turns
        for turn in self.replay.turns[self.played : turns]:
            self.board.game.play(turn.move)
        for _ in range(self.played - turns):
            self.board.game.undo()
        if turns != self.played:
            self.marks.show({})  # a letter is drawn otherwise once its cell is open
            upcoming = self.replay.turns[min(turns, len(self.times) - 1)]
            bring_into_sight(self.board, upcoming.move.position)
        self.played = turns
        self.play_button["text"] = "Play" if self._started is None else "Pause"
        self.clock["text"] = f"{self.seconds:.2f} / {self.replay.duration:.2f}"
        self.timeline.show(self.seconds)
        self.annotate()
        self._draw_pointer()

    def _draw_pointer(self) -> None:
        board = self.board
        board.delete("pointer")
        if point := self.replay.pointer_at(self.seconds):
            x, y = (
                at + cells * board.layout.cell_size
                for at, cells in zip(board.origin, point, strict=True)
            )
        elif so_far := bisect_right(self.times, self.seconds):  # none was recorded
            x, y = board.center(self.replay.turns[min(self.played, so_far - 1)].move.position)
            x, y = x + board.layout.cell_size / 4, y + board.layout.cell_size / 8
        else:
            return
        arrow = [(x + dx, y + dy) for dx, dy in ARROW]
        board.create_polygon(arrow, fill="white", outline=INK, tags=("pointer", OVERLAY))

    def _build(self) -> None:
        self.conclusion = ttk.Label(self, font=("Helvetica", 14, "bold"))
        self.conclusion.pack(padx=8, pady=(8, 0))
        self.about = ttk.Label(self, justify="center", foreground=SLATE)
        self.about.pack(padx=8)
        self.footer = Footer(self, height=52)
        self.footer.pack(side="bottom", fill="x")
        self._build_controls()
        scroller = Scroller(self, BoardView, self.replay.after(0))
        scroller.pack(fill="both", expand=True)
        self.board, self.marks = scroller.board, Marks(scroller.board, "verdict")
        self.board.bind("<<Viewed>>", lambda _: self._draw_pointer(), add=True)
        self.minsize(560, 380)

    def _build_controls(self) -> None:
        bar = ttk.Frame(self, padding=(8, 0, 8, 6))
        bar.pack(side="bottom", fill="x")
        self._buttons, self.legend = ttk.Frame(bar), ttk.Frame(bar)
        self.legend.pack()
        self._buttons.pack(side="bottom", pady=(4, 0))
        self.clock = ttk.Label(bar, font=("Helvetica", 12, "bold"), anchor="e")
        self.clock["width"] = 2 * len(f"{self.replay.duration:.2f}") + 1  # so the slider stays put
        self.clock.pack(side="right", anchor="s")
        self.timeline = Timeline(bar, self.replay.duration, self.seek)
        self.timeline.pack(fill="x")
        self.play_button = self.add_button("Play", self.toggle, "<space>")
        self.play_button["width"] = 6
        self.bind("<Left>", lambda _: self.stop_before(self.played - 1))
        self.bind("<Right>", lambda _: self.stop_before(self.played + 1))
        self.bind("<Escape>", lambda _: self.destroy())
        self.focus_set()
