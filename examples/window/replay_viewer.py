"""A window that plays a replay, and marks the moves that took a risk."""

import gc
import math
import threading
import time
import tkinter as tk
from bisect import bisect_right
from collections.abc import Sequence
from queue import SimpleQueue
from tkinter import ttk

from common.advice import statistics
from sweeplib import Game, Status, SweeplibError
from sweeplib.replay import Replay
from sweeplib.solver import ReviewedMove, review
from tkinter_board import BACKGROUND, INK, OVERLAY, BoardView
from window import verdicts
from window.footer import Footer
from window.marks import GREEN, SLATE, Mark, Marks
from window.scroll import Scroller, bring_into_sight
from window.timeline import Timeline

FRAME_MS = 20
ARROW = (0, 0), (0, 17), (4, 13), (7, 20), (10, 19), (7, 12), (12, 12)


class ReplayViewer(tk.Toplevel):
    """It opens just before the last move of a lost game, and plays any other from the start."""

    def __init__(self, parent: tk.Misc, replay: Replay) -> None:
        super().__init__(parent, background=BACKGROUND)
        self.replay, self.seconds, self.played = replay, 0.0, 0
        self.risky: list[ReviewedMove] = []
        self._times = [turn.elapsed for turn in replay.turns]
        self._started: float | None = None  # while it plays, the clock's reading at 0 seconds
        finished = replay.at(math.inf)
        self._build(finished)
        self._review: SimpleQueue[Sequence[ReviewedMove] | SweeplibError] = SimpleQueue()
        gc.collect()  # what is left of closed windows must be freed in this thread, not the next
        threading.Thread(target=_review_into, args=(self._review, finished), daemon=True).start()
        if replay.status is Status.LOST:
            self.stop_before(len(replay.turns) - 1)
        else:
            self.toggle()
        self._tick()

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
        self._started, turn = None, min(max(turn, 0), len(self._times))
        self._go([*self._times, self.replay.duration][turn], turn)

    def next_risk(self) -> None:
        later = (m.turn for m in self.risky if (m.turn, self._times[m.turn]) > self._moment)
        self.stop_before(next(later, len(self._times)))

    def previous_risk(self) -> None:
        self.stop_before(max((m.turn for m in self.risky if m.turn < self.played), default=0))

    def destroy(self) -> None:
        self.after_cancel(self._next_tick)
        super().destroy()

    @property
    def _moment(self) -> tuple[int, float]:
        return self.played, self.seconds

    def _tick(self) -> None:
        self._next_tick: str = self.after(FRAME_MS, self._tick)
        if not self._review.empty():
            self._show_review(self._review.get())
        if self._started is not None:
            seconds = time.monotonic() - self._started
            (self._go if seconds < self.replay.duration else self.seek)(seconds)

    def _go(self, seconds: float, turns: int | None = None) -> None:
        """Play or undo up to there, so that only the cells that change are painted."""
        self.seconds = min(max(seconds, 0), self.replay.duration)
        turns = bisect_right(self._times, self.seconds) if turns is None else turns
        for turn in self.replay.turns[self.played : turns]:
            self.board.game.play(turn.move)
        for _ in range(self.played - turns):
            self.board.game.undo()
        if turns != self.played:
            self.marks.show({})  # a letter is drawn otherwise once its cell is open
            upcoming = self.replay.turns[min(turns, len(self._times) - 1)]
            bring_into_sight(self.board, upcoming.move.position)
        self.played = turns
        self.play_button["text"] = "Play" if self._started is None else "Pause"
        self.clock["text"] = f"{self.seconds:.2f} / {self.replay.duration:.2f}"
        self.timeline.show(self.seconds)
        self._show_verdicts()
        self._draw_pointer()

    def _show_review(self, moves: Sequence[ReviewedMove] | SweeplibError) -> None:
        if isinstance(moves, SweeplibError):
            self.conclusion["text"] = "This game is too hard to review."
            return
        text, color = verdicts.conclusion(self.replay.status, moves)
        self.conclusion.configure(text=text, foreground=color)
        for text, color in verdicts.legend(moves):
            ttk.Label(self._legend, text=text, foreground=color).pack(side="left", padx=6)
        self.risky = [move for move in moves if move.verdict in verdicts.COLORS]
        self.timeline.marks = [
            (self._times[m.turn], verdicts.COLORS[m.verdict]) for m in self.risky
        ]
        self._go(self.seconds, self.played)

    def _show_verdicts(self) -> None:
        """Ring every risk so far, and explain the latest."""
        so_far = [m for m in self.risky if (m.turn, self._times[m.turn]) <= self._moment]
        marks = {m.move.position: Mark(verdicts.COLORS[m.verdict]) for m in so_far}
        if so_far:
            last, color = so_far[-1], verdicts.COLORS[so_far[-1].verdict]
            marks[last.move.position] = Mark(color, "A")
            if last.safe_cell:
                marks[last.safe_cell] = Mark(GREEN, "B")
            message = f"{verdicts.NAMES[last.verdict]} at {self._times[last.turn]:.2f} s"
            self.footer.say(message, color, verdicts.reason(last))
        else:
            self.footer.say("")
        self.marks.show(marks)

    def _draw_pointer(self) -> None:
        board = self.board
        board.delete("pointer")
        if point := self.replay.pointer_at(self.seconds):
            x, y = (
                at + cells * board.layout.cell_size
                for at, cells in zip(board.origin, point, strict=True)
            )
        elif so_far := bisect_right(self._times, self.seconds):  # none was recorded
            x, y = board.center(self.replay.turns[min(self.played, so_far - 1)].move.position)
            x, y = x + board.layout.cell_size / 4, y + board.layout.cell_size / 8
        else:
            return
        arrow = [(x + dx, y + dy) for dx, dy in ARROW]
        board.create_polygon(arrow, fill="white", outline=INK, tags=("pointer", OVERLAY))

    def _build(self, finished: Game) -> None:
        replay, player = self.replay, as_text(self.replay.player)
        self.title(f"Replay: {player}" if player else "Replay")
        self.conclusion = ttk.Label(self, text="Reviewing…", font=("Helvetica", 14, "bold"))
        self.conclusion.pack(pady=(8, 0))
        about = filter(None, [player, statistics(finished, replay.clicks)])
        self.about = ttk.Label(self, text="\n".join(about), justify="center", foreground=SLATE)
        self.about.pack(padx=8)
        self.footer = Footer(self, height=52)
        self.footer.pack(side="bottom", fill="x")
        self._build_controls()
        scroller = Scroller(self, BoardView, replay.after(0))
        scroller.pack(fill="both", expand=True)
        self.board, self.marks = scroller.board, Marks(scroller.board, "verdict")
        self.board.bind("<<Viewed>>", lambda _: self._draw_pointer(), add=True)
        self.minsize(440, 340)

    def _build_controls(self) -> None:
        bar = ttk.Frame(self, padding=(8, 0, 8, 6))
        bar.pack(side="bottom", fill="x")
        self._legend = ttk.Frame(bar)
        self._legend.pack()
        self.timeline = Timeline(bar, self.replay.duration, self.seek)
        self.timeline.pack(fill="x")
        self.play_button = ttk.Button(bar, width=6, command=self.toggle, takefocus=False)
        self.play_button.pack(side="left")
        for text, command in ("◂ Risk", self.previous_risk), ("Risk ▸", self.next_risk):
            button = ttk.Button(bar, text=text, width=0, command=command, takefocus=False)
            button.pack(side="left", padx=(4, 0))
        self.clock = ttk.Label(bar, font=("Helvetica", 12, "bold"))
        self.clock.pack(side="right")
        self.bind("<space>", lambda _: self.toggle())
        self.bind("<Left>", lambda _: self.stop_before(self.played - 1))
        self.bind("<Right>", lambda _: self.stop_before(self.played + 1))
        self.bind("<Up>", lambda _: self.previous_risk())
        self.bind("<Down>", lambda _: self.next_risk())
        self.bind("<Escape>", lambda _: self.destroy())
        self.focus_set()


def as_text(name: str) -> str:
    """A name comes from a stranger's file, so keep it to one short line of printable text."""
    printable = "".join(c if c.isprintable() else " " for c in name[:200]).strip()
    return printable if len(printable) <= 40 else f"{printable[:39]}…"


def _review_into(result: SimpleQueue[Sequence[ReviewedMove] | SweeplibError], game: Game) -> None:
    try:
        result.put(review(game))
    except SweeplibError as error:
        result.put(error)
