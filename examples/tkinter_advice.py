"""Hints and a heat map of the probabilities, drawn over a board."""

import tkinter as tk
from collections.abc import Callable

from sweeplib import CellState, Position
from sweeplib.solver import BudgetExceededError, Hint, analyze, hint
from tkinter_board import INK, BoardWidget

TAG = "advice"
CLUE, SAFE, GUESS = "#f29d12", "#0a9a3c", "#9b30d9"


class Advice:
    def __init__(
        self, board: BoardWidget, heat_map: tk.BooleanVar, say: Callable[[str], None]
    ) -> None:
        self._board, self._heat_map, self._say = board, heat_map, say
        self._hint: Hint | None = None
        self._risks: dict[Position, float] = {}
        board.game.subscribe(lambda _: self.refresh())
        board.bind("<Configure>", lambda _: self._draw(), add=True)
        self.refresh()

    def show_hint(self) -> None:
        self._hint = hint(self._board.game.grid)
        if self._hint:
            self._say(self._hint.explanation)
        self._draw()

    def refresh(self) -> None:
        game = self._board.game
        self._hint, self._risks = None, {}
        if self._heat_map.get() and not game.status.is_over:
            try:
                self._risks = dict(analyze(game.grid).probabilities)
            except BudgetExceededError:
                self._say("This position is too hard to count exactly.")
        self._draw()

    def _draw(self) -> None:
        board = self._board
        board.delete(TAG)
        font = ("Helvetica", -max(1, round(board.layout.cell_size * 0.38)))
        for position, risk in self._risks.items():
            if board.game.grid[position].state is CellState.COVERED:
                board.create_polygon(board.outline(position, 0.92), fill=heat(risk), tags=TAG)
                x, y = board.center(position)
                board.create_text(x, y, text=percent(risk), fill=INK, font=font, tags=TAG)
        if self._hint:
            rings = dict.fromkeys(self._hint.clues, CLUE)
            rings[self._hint.move.position] = SAFE if self._hint.proved else GUESS
            for position, color in rings.items():
                ring = board.outline(position, 0.88)
                board.create_polygon(ring, fill="", outline=color, width=3, tags=TAG)


def heat(risk: float) -> str:
    red, green = 110 + 135 * min(1, 2 * risk), 100 + 115 * min(1, 2 - 2 * risk)
    return f"#{round(red):02x}{round(green):02x}6e"


def percent(risk: float) -> str:
    """Only a certainty reads 0 or 100."""
    return str(min(max(round(100 * risk), 1), 99) if 0 < risk < 1 else round(100 * risk))
