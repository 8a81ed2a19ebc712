"""A window that plays a replay, and marks the moves that took a risk and the wasted clicks."""

import gc
import math
import threading
import tkinter as tk
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from tkinter import ttk
from typing import TypeVar

from common.advice import statistics
from sweeplib import Move, Status, SweeplibError
from sweeplib.metrics import click_plan
from sweeplib.replay import Replay
from sweeplib.solver import ReviewedMove, review
from window import verdicts, wasted_clicks
from window.marks import GREEN, Mark
from window.plan_viewer import PlanViewer
from window.playback import Playback
from window.scroll import bring_into_sight

Result = TypeVar("Result")
PLAN = "Fewest clicks"
WASTED = Mark(wasted_clicks.COLOR, weight=2, halo=0)
LATEST_WASTED = Mark(wasted_clicks.COLOR, "×")


class ReplayViewer(Playback):
    """It opens just before the last move of a lost game, and plays any other from the start."""

    def __init__(self, parent: tk.Misc, replay: Replay) -> None:
        super().__init__(parent, replay)
        self.risky: list[ReviewedMove] = []
        self.wasted = wasted_clicks.of(replay)
        self._wasted_at = [min(max(click.elapsed, 0), replay.duration) for click in self.wasted]
        finished, player = replay.at(math.inf), as_text(replay.player)
        self.title(f"Replay: {player}" if player else "Replay")
        self.conclusion["text"] = "Reviewing…"
        self.about["text"] = "\n".join(filter(None, [player, statistics(finished, replay.clicks)]))
        self._add_controls()
        self._review: Future[Sequence[ReviewedMove]] | None = in_thread(partial(review, finished))
        self._plan: Future[Sequence[Move]] | None = None
        if replay.status is Status.LOST:
            self.stop_before(len(replay.turns) - 1)
        else:
            self.toggle()

    def next_risk(self) -> None:
        self.stop_before(next((m.turn for m in self.risky if not self._is_due(m)), len(self.times)))

    def previous_risk(self) -> None:
        self.stop_before(max((m.turn for m in self.risky if m.turn < self.played), default=0))

    def next_waste(self) -> None:
        self._stop_at_waste(bisect_right(self._wasted_at, self.seconds))

    def previous_waste(self) -> None:
        self._stop_at_waste(bisect_left(self._wasted_at, self.seconds) - 1)

    def find_plan(self) -> None:
        self.seek(self.seconds)
        self.plan_button.configure(text="Searching…", state="disabled")
        self._plan = in_thread(partial(click_plan, self.replay.minefield))

    def tick(self) -> None:
        super().tick()
        if (reviewed := self._review) and reviewed.done():
            self._review = None
            try:
                self._show_review(reviewed.result())
            except SweeplibError:
                self.conclusion["text"] = "This game is too hard to review."
        if (plan := self._plan) and plan.done():
            self._plan = None
            self.plan_button.configure(text=PLAN, state="normal")
            PlanViewer(self, self.replay, plan.result())

    def annotate(self) -> None:
        """Ring every risk and wasted click so far, and explain the latest."""
        risks = [move for move in self.risky if self._is_due(move)]
        wasted = self.wasted[: bisect_right(self._wasted_at, self.seconds)]
        marks = {click.position: WASTED for click in wasted if click.position}
        marks |= {move.move.position: Mark(verdicts.COLORS[move.verdict]) for move in risks}
        if wasted and not (risks and self.times[risks[-1].turn] >= wasted[-1].elapsed):
            click = wasted[-1]
            if click.position:
                marks[click.position] = LATEST_WASTED
            message = f"Wasted click {len(wasted)} at {click.elapsed:.2f} s"
            self.footer.say(message, wasted_clicks.COLOR, wasted_clicks.reason(click))
        elif risks:
            last, color = risks[-1], verdicts.COLORS[risks[-1].verdict]
            marks[last.move.position] = Mark(color, "A")
            if last.safe_cell:
                marks[last.safe_cell] = Mark(GREEN, "B")
            message = f"{verdicts.NAMES[last.verdict]} at {self.times[last.turn]:.2f} s"
            self.footer.say(message, color, verdicts.reason(last))
        else:
            self.footer.say("")
        self.marks.show(marks)

    def _is_due(self, move: ReviewedMove) -> bool:
        """Whether it has been played, or is just about to be."""
        return (move.turn, self.times[move.turn]) <= (self.played, self.seconds)

    def _stop_at_waste(self, index: int) -> None:
        if 0 <= index < len(self.wasted):
            self.seek(self._wasted_at[index])
            if position := self.wasted[index].position:
                bring_into_sight(self.board, position)

    def _show_review(self, moves: Sequence[ReviewedMove]) -> None:
        text, color = verdicts.conclusion(self.replay.status, moves)
        self.conclusion.configure(text=text, foreground=color)
        for text, color in verdicts.legend(moves):
            self._add_to_legend(text, color)
        self.risky = [move for move in moves if move.verdict in verdicts.COLORS]
        self.timeline.marks = [(self.times[m.turn], verdicts.COLORS[m.verdict]) for m in self.risky]
        self.timeline.draw()
        self.annotate()

    def _add_to_legend(self, text: str, color: str) -> None:
        ttk.Label(self.legend, text=text, foreground=color).pack(side="left", padx=6)

    def _add_controls(self) -> None:
        self.add_button("◂ Risk", self.previous_risk, "<Up>")
        self.add_button("Risk ▸", self.next_risk, "<Down>")
        if self.wasted:
            self.add_button("◂ Waste", self.previous_waste, "<Shift-Up>")
            self.add_button("Waste ▸", self.next_waste, "<Shift-Down>")
            self._add_to_legend(f"| Wasted clicks: {len(self.wasted)}", wasted_clicks.COLOR)
            self.timeline.ticks = [(seconds, wasted_clicks.COLOR) for seconds in self._wasted_at]
        self.plan_button = self.add_button(PLAN, self.find_plan, "<f>", "<F>")


def as_text(name: str) -> str:
    """A name comes from a stranger's file, so keep it to one short line of printable text."""
    printable = "".join(c if c.isprintable() else " " for c in name[:200]).strip()
    return printable if len(printable) <= 40 else f"{printable[:39]}…"


def in_thread(work: Callable[[], Result]) -> Future[Result]:
    """Unlike an executor's, this thread does not hold up the exit. `work` must not refer to Tk."""
    future: Future[Result] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    gc.collect()  # what is left of closed windows must be freed in this thread, not the next
    threading.Thread(target=run, daemon=True).start()
    return future
