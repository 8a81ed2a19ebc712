"""The dialog that asks for a size, the mines and the lives."""

import tkinter as tk
from tkinter import simpledialog, ttk

import attrs

from game_setup import Setup
from sweeplib import SweeplibError
from tkinter_board import BACKGROUND
from window.marks import RED


class CustomDialog(simpledialog.Dialog):
    """Stays open until its numbers make a game. Then `chosen` is the setup; if cancelled, None."""

    def __init__(self, parent: tk.Misc, setup: Setup) -> None:
        self.chosen: Setup | None = None
        self.fields: dict[str, ttk.Spinbox] = {}
        self._old = setup
        super().__init__(parent, "Custom game")

    def body(self, master: tk.Frame) -> tk.Misc:
        self["background"] = master["background"] = BACKGROUND
        old = self._old
        values = {
            "Rows": old.rows,
            "Columns": old.cols,
            "Mines": old.mine_count,
            "Lives": old.lives,
        }
        for row, (name, value) in enumerate(values.items()):
            field = self.fields[name] = ttk.Spinbox(master, from_=1, to=1_000_000, width=9)
            field.set(value)
            ttk.Label(master, text=name).grid(row=row, column=0, sticky="w", padx=12)
            field.grid(row=row, column=1, padx=12, pady=4)
        self.problem = ttk.Label(master, foreground=RED, wraplength=220)
        self.problem.grid(columnspan=2)
        self.fields["Rows"].selection_range(0, "end")
        return self.fields["Rows"]

    def buttonbox(self) -> None:
        box = ttk.Frame(self, padding=(8, 0, 8, 8))
        box.pack()
        ttk.Button(box, text="Play", command=self.ok, default="active").pack(side="left", padx=4)
        ttk.Button(box, text="Cancel", command=self.cancel).pack(side="left", padx=4)
        self.bind("<Return>", self.ok)
        self.bind("<Escape>", self.cancel)

    def validate(self) -> bool:
        try:
            rows, cols, mines, lives = map(self._number, self.fields)
            setup = attrs.evolve(self._old.with_size(rows, cols, mines), lives=lives)
            setup.new_game()
        except (SweeplibError, ValueError) as error:
            self.problem["text"] = str(error)
            return False
        self.chosen = setup
        return True

    def _number(self, name: str) -> int:
        if not (text := self.fields[name].get().strip()).isdecimal():
            raise ValueError(f"{name} must be a whole number, not {text!r}")
        return int(text)
