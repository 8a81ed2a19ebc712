"""The table of best times."""

import tkinter as tk
from tkinter import ttk

from tkinter_board import BACKGROUND
from window.best_times import BestTimes

RULE = "A win counts if it had no hint, probabilities, replay, undo or restart."


class BestTimesDialog(tk.Toplevel):
    def __init__(self, parent: tk.Misc, best_times: BestTimes) -> None:
        times, is_damaged = best_times.read()
        super().__init__(parent, background=BACKGROUND)
        self.title("Best times")
        damage = f"\n{best_times.path} is damaged, so times may be missing." if is_damaged else ""
        self.note = ttk.Label(self, text=RULE + damage, padding=8, wraplength=520)
        self.note.pack(side="bottom")
        self.table = ttk.Treeview(self, columns=["time"], selectmode="none")
        self.table.heading("#0", text="Board and rules")
        self.table.heading("time", text="Seconds")
        self.table.column("#0", width=420)
        self.table.column("time", width=90, anchor="e", stretch=False)
        for category, seconds in sorted(times.items()):
            self.table.insert("", "end", text=category, values=[f"{seconds:.2f}"])
        bar = ttk.Scrollbar(self, command=self.table.yview)
        self.table["yscrollcommand"] = bar.set
        bar.pack(side="right", fill="y")
        self.table.pack(fill="both", expand=True)
        self.bind("<Escape>", lambda _: self.destroy())
        self.focus_set()
