"""Hints and a heat map of the probabilities, drawn over a board."""

import re
import string
import tkinter as tk

from common.advice import Tip, starting_tip, tip_for
from sweeplib import Position
from sweeplib.solver import BudgetExceededError, analyze
from tkinter_board import BoardView
from window.footer import Footer
from window.marks import GREEN, ORANGE, PURPLE, RED, SLATE, Mark, Marks
from window.scroll import bring_into_sight


class Advice:
    def __init__(self, board: BoardView, heat_map: tk.BooleanVar, footer: Footer) -> None:
        self._board, self._heat_map, self._footer = board, heat_map, footer
        self.marks = Marks(board, "advice")

    def show_hint(self) -> Position | None:
        """Return the cell that it points to."""
        if tip := tip_for(self._board.game):
            self._show(tip)
        return tip.cell if tip else None

    def show_start(self) -> None:
        """A shared or restarted board is fair only from its first click, so point that out."""
        if tip := starting_tip(self._board.game):
            self._show(tip)

    def refresh(self) -> None:
        """Take the hint away, and bring the heat map up to date."""
        board, risks = self._board, {}
        self.marks.show({})
        if self._heat_map.get() and not board.game.status.is_over:
            try:
                risks = dict(analyze(board.game.grid).probabilities)
            except BudgetExceededError:
                self._footer.say("This position is too hard to count exactly.", RED)
        looks = {risk: (heat(risk), percent(risk)) for risk in set(risks.values())}
        before, board.tints = board.tints, {cell: looks[risk] for cell, risk in risks.items()}
        board.paint({cell for cell, _ in before.items() ^ board.tints.items()})

    def _show(self, tip: Tip) -> None:
        explanation, letters = with_letters(tip)
        color = PURPLE if tip.risk else GREEN
        colors = dict.fromkeys(letters, SLATE) | dict.fromkeys(tip.clues, ORANGE)
        colors[tip.cell] = color
        self.marks.show({cell: Mark(c, letters.get(cell, "")) for cell, c in colors.items()})
        verdict = f"the best guess: a {percent(tip.risk)}% risk" if tip.risk else "safe"
        self._footer.say(f"{letters[tip.cell]} is {verdict}.", color, explanation)
        bring_into_sight(self._board, tip.cell)


def with_letters(tip: Tip) -> tuple[str, dict[Position, str]]:
    """The board shows no coordinates, so name cells by letters. The one to open is always A."""
    letters = {tip.cell: "A"}

    def name(match: re.Match[str]) -> str:
        lap, index = divmod(len(letters), 26)
        cell = Position(int(match[1]), int(match[2]))
        return letters.setdefault(cell, f"{string.ascii_uppercase[index]}{lap or ''}")

    text = re.sub(r"\((\d+), (\d+)\)", name, tip.explanation)
    return re.sub(r"(\d) at ", "\\1\N{NO-BREAK SPACE}at\N{NO-BREAK SPACE}", text), letters


def heat(risk: float) -> str:
    red, green = 130 + 115 * min(1, 2 * risk), 120 + 100 * min(1, 2 - 2 * risk)
    return f"#{round(red):02x}{round(green):02x}82"


def percent(risk: float) -> str:
    """Only a certainty reads 0 or 100."""
    return str(min(max(round(100 * risk), 1), 99) if 0 < risk < 1 else round(100 * risk))
