"""The chance of a mine, as a colour and a percentage on each covered cell."""

from collections.abc import Mapping

from common.advice import TOO_HARD
from sweeplib import Position
from sweeplib.solver import BudgetExceededError, analyze
from tkinter_board import BoardView
from window.footer import Footer
from window.marks import RED


class HeatMap:
    def __init__(self, board: BoardView, footer: Footer) -> None:
        self._board, self._footer = board, footer
        self._job: str | None = None
        board.bind("<Destroy>", lambda _: self._cancel(), add=True)

    def show(self) -> None:
        """Wait until Tk is idle, since one assisted click can play a hundred moves."""
        self._cancel()
        self._job = self._board.after_idle(self._analyze)

    def hide(self) -> None:
        self._cancel()
        self._tint({})

    def _cancel(self) -> None:
        if self._job:
            self._board.after_cancel(self._job)
        self._job = None

    def _analyze(self) -> None:
        try:
            self._tint(analyze(self._board.game.grid).probabilities)
        except BudgetExceededError:
            self._tint({})
            self._footer.say(TOO_HARD, RED)

    def _tint(self, risks: Mapping[Position, float]) -> None:
        board = self._board
        looks = {risk: (heat(risk), percent(risk)) for risk in set(risks.values())}
        before, board.tints = board.tints, {cell: looks[risk] for cell, risk in risks.items()}
        board.paint({cell for cell, _ in before.items() ^ board.tints.items()})


def heat(risk: float) -> str:
    red, green = 130 + 115 * min(1, 2 * risk), 120 + 100 * min(1, 2 - 2 * risk)
    return f"#{round(red):02x}{round(green):02x}82"


def percent(risk: float) -> str:
    """Only a certainty reads 0 or 100."""
    return str(min(max(round(100 * risk), 1), 99) if 0 < risk < 1 else round(100 * risk))
