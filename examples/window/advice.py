"""Hints and a heat map of the probabilities, drawn over a board."""

import string
import tkinter as tk

from common.advice import TOO_HARD, starting_hint
from sweeplib import Position
from sweeplib.render import Highlight
from sweeplib.solver import BudgetExceededError, Hint, analyze, hint
from tkinter_board import BoardView
from window.footer import Footer
from window.marks import GREEN, ORANGE, PURPLE, RED, SLATE, Mark, Marks
from window.scroll import bring_into_sight

COLORS = {
    Highlight.SAFE: GREEN,
    Highlight.GUESS: PURPLE,
    Highlight.CLUE: ORANGE,
    Highlight.MINE: RED,
}


class Advice:
    def __init__(self, board: BoardView, heat_map: tk.BooleanVar, footer: Footer) -> None:
        self._board, self._heat_map, self._footer = board, heat_map, footer
        self.marks = Marks(board, "advice")
        self.has_helped = False  # by a hint or the heat map, at any time in this game

    def show_hint(self) -> Position | None:
        """Return the cell that it points to."""
        try:
            advice = hint(self._board.game)
        except BudgetExceededError:
            self._footer.say(TOO_HARD, RED)
            return None
        if advice is None:
            return None
        self.has_helped = True
        self._show(advice)
        return advice.move.position

    def show_start(self) -> None:
        if advice := starting_hint(self._board.game):
            self._show(advice)

    def refresh(self) -> None:
        """Take the hint away, and bring the heat map up to date."""
        board, risks = self._board, {}
        self.marks.show({})
        if self._heat_map.get() and not board.game.status.is_over:
            self.has_helped = True
            try:
                risks = dict(analyze(board.game.grid).probabilities)
            except BudgetExceededError:
                self._footer.say(TOO_HARD, RED)
        looks = {risk: (heat(risk), percent(risk)) for risk in set(risks.values())}
        before, board.tints = board.tints, {cell: looks[risk] for cell, risk in risks.items()}
        board.paint({cell for cell, _ in before.items() ^ board.tints.items()})

    def _show(self, advice: Hint) -> None:
        cell, (explanation, letters) = advice.move.position, with_letters(advice)
        colors = dict.fromkeys(letters, SLATE)
        colors |= {at: COLORS[highlight] for at, highlight in advice.highlights.items()}
        self.marks.show({at: Mark(color, letters.get(at, "")) for at, color in colors.items()})
        verdict = "safe" if advice.proved else f"the best guess: a {percent(advice.risk)}% risk"
        self._footer.say(f"{letters[cell]} is {verdict}.", colors[cell], explanation)
        bring_into_sight(self._board, cell)


def with_letters(advice: Hint) -> tuple[str, dict[Position, str]]:
    """The board shows no coordinates, so name cells by letters. The one to open is always A."""
    letters = {advice.move.position: "A"}

    def name(cell: Position) -> str:
        lap, index = divmod(len(letters), 26)
        return letters.setdefault(cell, f"{string.ascii_uppercase[index]}{lap or ''}")

    return advice.explain(name), letters


def heat(risk: float) -> str:
    red, green = 130 + 115 * min(1, 2 * risk), 120 + 100 * min(1, 2 - 2 * risk)
    return f"#{round(red):02x}{round(green):02x}82"


def percent(risk: float) -> str:
    """Only a certainty reads 0 or 100."""
    return str(min(max(round(100 * risk), 1), 99) if 0 < risk < 1 else round(100 * risk))
