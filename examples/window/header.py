"""The counters and buttons above a board."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from sweeplib import Game
from tkinter_board import INK, RED, SMALLEST_CELL
from window.footer import HEIGHT

TICK_MS = 100
MOST_HEARTS = 5
FONT = "Helvetica", 14, "bold"


class Header(ttk.Frame):
    def __init__(self, parent: tk.Misc, run: Callable[[str], object]) -> None:
        """`run` is given the name of a button's command."""
        super().__init__(parent, padding=(12, 8, 12, 4))
        self._game: Game | None = None
        self.flags = ttk.Label(self, font=FONT, foreground=INK)
        self.lives = ttk.Label(self, font=FONT, foreground=RED)
        self.timer = ttk.Label(self, font=FONT, foreground=INK, width=-5, anchor="e")
        self.flags.pack(side="left")
        self.timer.pack(side="right")
        self.lives.pack(side="right", padx=(4, 0))
        buttons = ttk.Frame(self)
        buttons.pack(padx=6)

        def button(label: str, width: int = 0) -> ttk.Button:
            # Space opens a cell, so no button may take the focus from the board.
            made = ttk.Button(buttons, text=label.split()[0], width=width, takefocus=False)
            made["command"] = partial(run, label)
            made.pack(side="left", padx=2)
            return made

        for label in "New game", "Restart", "Undo":
            button(label)
        self.help = button("Hint", width=-6)
        self.help["command"] = lambda: run(self.help["text"])
        self._tick()

    def show(self, game: Game) -> None:
        self._game, left = game, game.lives_left
        self.flags.configure(
            text=f"Flags {game.flags_left}", width=-len(f"Flags {game.mine_count}")
        )
        hearts = "♥" * left + "♡" * (game.lives - left) if game.lives <= MOST_HEARTS else f"♥{left}"
        self.lives["text"] = hearts if game.lives > 1 else ""
        self.help["text"] = "Replay" if game.status.is_over else "Hint"

    def destroy(self) -> None:
        self.after_cancel(self._next_tick)
        super().destroy()

    def _tick(self) -> None:
        minutes, seconds = divmod(int(self._game.elapsed) if self._game else 0, 60)
        self.timer["text"] = f"{minutes}:{seconds:02}"
        # The counters grow and shrink, and the window may never be too small for them.
        least = self.winfo_reqwidth(), self.winfo_reqheight() + HEIGHT + 5 * SMALLEST_CELL
        if (window := self.winfo_toplevel()).minsize() != least:
            window.minsize(*least)
        self._next_tick = self.after(TICK_MS, self._tick)
