"""Hints and a heat map of the probabilities, drawn over a board."""

import string
import tkinter as tk
from collections.abc import Sequence

from common.advice import TOO_HARD, starting_hint
from sweeplib import Action, Move, Position
from sweeplib.render import Highlight
from sweeplib.solver import BudgetExceededError, Hint, efficient_moves, hint
from tkinter_board import BoardView
from window.footer import Footer
from window.heat_map import HeatMap, percent
from window.marks import GREEN, ORANGE, PURPLE, RED, SLATE, Mark, Marks
from window.scroll import bring_into_sight

COLORS = {
    Highlight.SAFE: GREEN,
    Highlight.GUESS: PURPLE,
    Highlight.CLUE: ORANGE,
    Highlight.MINE: RED,
}
STEPS = {
    Action.UNMARK: (Mark(SLATE, "U"), "take the flag off each U"),
    Action.FLAG: (Mark(RED, "F"), "flag each F"),
    Action.CHORD: (Mark(GREEN, "A"), "chord on A"),
    Action.REVEAL: (Mark(GREEN, "A"), "open A"),
}


class Advice:
    def __init__(self, board: BoardView, heat_map: tk.BooleanVar, footer: Footer) -> None:
        self._board, self._footer = board, footer
        self._heat_map, self._wants_heat_map = HeatMap(board, footer), heat_map
        self.marks = Marks(board, "advice")
        self.has_helped = False  # by a hint or the heat map, at any time in this game
        self._plan: Sequence[Move] = ()  # what is left of the fewest clicks

    def show_hint(self, *, fewest_clicks: bool = False) -> Position | None:
        """Return the cell that it points to."""
        game = self._board.game
        try:
            if (advice := hint(game)) is None:
                return None
            plan = efficient_moves(game) if fewest_clicks and advice.proved else ()
        except BudgetExceededError:
            self._footer.say(TOO_HARD, RED)
            return None
        self.has_helped, self._plan = True, plan
        if plan:
            self._show_plan()
            return plan[-1].position
        self._show(advice)
        return advice.move.position

    def show_start(self) -> None:
        if advice := starting_hint(self._board.game):
            self._show(advice)

    def refresh(self, marked: Move | None = None) -> None:
        """Bring the heat map up to date, and take the hint away, unless `marked` followed it."""
        self.marks.show({})
        self._plan = [move for move in self._plan if move != marked] if marked in self._plan else ()
        if self._plan:
            self._show_plan()
        if self._wants_heat_map.get() and not self._board.game.status.is_over:
            self.has_helped = True
            self._heat_map.show()
        else:
            self._heat_map.hide()

    def _show_plan(self) -> None:
        self.marks.show({move.position: STEPS[move.action][0] for move in self._plan})
        steps = dict.fromkeys(STEPS[move.action][1] for move in self._plan)
        self._footer.say(f"Fewest clicks: {', then '.join(steps)}.", GREEN, "This takes no risk.")
        bring_into_sight(self._board, self._plan[-1].position)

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
