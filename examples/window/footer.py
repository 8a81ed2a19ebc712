"""The text under a board: a message to take in at a glance, and its details."""

import tkinter as tk
from tkinter import ttk

from tkinter_board import INK

HEIGHT = 112  # room for most messages, so that the board does not jump as they come and go
GAP = 4


class Footer(ttk.Frame):
    def __init__(self, parent: tk.Misc, height: int = HEIGHT) -> None:
        super().__init__(parent, height=height)
        self._least, self._room_for = height, ""
        self.message = ttk.Label(self, font=("Helvetica", 12, "bold"), justify="center")
        self.details = ttk.Label(self, font=("Helvetica", 10), justify="center", foreground=INK)
        self.message.pack(pady=(GAP, 0))
        self.details.pack()
        self.pack_propagate(False)
        self.bind("<Configure>", lambda _: self._wrap())

    def say(self, message: str, color: str = INK, details: str = "", room_for: str = "") -> None:
        """Leave room for longer details to come, so that no button moves from under the mouse."""
        self.message.configure(text=message, foreground=color)
        self.details["text"], self._room_for = details, room_for
        self._wrap()

    def _wrap(self) -> None:
        if (width := self.winfo_width()) > 1:
            self.message["wraplength"] = self.details["wraplength"] = width - 16
        details, heights = self.details["text"], [self._least]
        for text in self._room_for, details:
            self.details["text"] = text
            heights.append(GAP + sum(part.winfo_reqheight() for part in self.pack_slaves()))
        self["height"] = max(heights)
