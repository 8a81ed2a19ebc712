"""The buttons that turn the pages of a proof, and the legend of its colours, inside a footer."""

from collections.abc import Callable, Container
from functools import partial
from tkinter import ttk

from window.footer import Footer
from window.proof import LEGEND

KEYS = {"First": ["Home"], "Back": ["b", "B"], "Next": ["n", "N"], "Last": ["End"]}


class Stepper(ttk.Frame):
    def __init__(self, footer: Footer) -> None:
        super().__init__(footer)
        self.footer, self.legend = footer, ttk.Frame(footer)
        self._swatches = {
            shade: ttk.Label(self.legend, text=meaning, background=shade, padding=(6, 0))
            for shade, meaning in LEGEND.items()
        }
        self.show_legend(LEGEND)  # so that its height is known when the footer first asks
        self.counter = ttk.Label(self, width=21, anchor="center")
        self.counter.grid(row=0, column=2)
        self._turns: dict[str, Callable[[], object]] = {}  # of the buttons that lead anywhere
        self.buttons: dict[str, ttk.Button] = {}
        for column, (label, keys) in zip((0, 1, 3, 4), KEYS.items(), strict=True):
            button = ttk.Button(self, text=label, width=0, padding=(8, 1), takefocus=False)
            button["command"] = partial(self._press, label)
            button["underline"] = 0 if label[0] in keys else -1
            button.grid(row=0, column=column, padx=2)
            self.buttons[label] = button
            for key in keys:
                self.winfo_toplevel().bind(f"<{key}>", partial(self._press, label))

    def offer(self, counter: str, page: int, pages: int, turn_to: Callable[[int], object]) -> None:
        self.counter["text"] = counter
        targets = zip(KEYS, (0, page - 1, page + 1, pages - 1), strict=True)
        self._turns = {
            k: partial(turn_to, to) for k, to in targets if page != to and 0 <= to < pages
        }
        for label, button in self.buttons.items():
            button["state"] = "normal" if label in self._turns else "disabled"
        self.pack(before=self.footer.message)

    def show_legend(self, shades: Container[str]) -> None:
        for shade, swatch in self._swatches.items():
            swatch.pack_forget()
            if shade in shades:
                swatch.pack(side="left")
        self.legend.pack(side="bottom")

    def hide(self) -> None:
        self._turns = {}
        self.pack_forget()
        self.legend.pack_forget()

    def _press(self, label: str, *_event: object) -> None:
        if turn := self._turns.get(label):
            turn()
