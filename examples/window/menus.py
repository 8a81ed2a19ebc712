"""A menu bar of commands with their keys, switches, and choices that change the setup."""

import sys
import tkinter as tk
from collections.abc import Callable, Iterable
from functools import partial

import attrs

from game_setup import DIFFICULTIES, PLACERS, PRESETS, SHAPES, TOPOLOGIES, Setup

MODIFIER, MODIFIER_NAME = (
    ("Command", "Command") if sys.platform == "darwin" else ("Control", "Ctrl")
)
LIVES = {"1 life": 1, "2 lives": 2, "3 lives": 3, "5 lives": 5}


class Menus(dict[str, tk.Menu]):
    """The menus, by title."""

    def __init__(self, root: tk.Tk) -> None:
        self._root, self._bar = root, tk.Menu(root, borderwidth=0)
        self._choices: list[tuple[tk.StringVar, list[str], Callable[[Setup, str], Setup]]] = []
        root["menu"] = self._bar

    def add(self, title: str, inside: str = "", underline: int = 0) -> tk.Menu:
        parent = self[inside] if inside else self._bar
        self[title] = tk.Menu(parent, tearoff=False)
        parent.add_cascade(label=title, menu=self[title], underline=underline)
        return self[title]

    def command(self, title: str, label: str, key: str, run: Callable[[], object]) -> None:
        accelerator = f"{MODIFIER_NAME}+{key.upper()}"
        self[title].add_command(label=label, command=run, accelerator=accelerator)
        for letter in key, key.upper():  # with Caps Lock too
            self._root.bind(f"<{MODIFIER}-{letter}>", lambda _: run())

    def switch(self, title: str, label: str, changed: Callable[[], object]) -> tk.BooleanVar:
        variable = tk.BooleanVar(self._root)
        self[title].add_checkbutton(label=label, variable=variable, command=changed)
        return variable

    def add_setups(self, current: Callable[[], Setup], deal: Callable[[Setup], object]) -> None:
        def offer(
            menu: tk.Menu, names: Iterable[str], change: Callable[[Setup, str], Setup]
        ) -> None:
            def choose(name: str) -> None:
                deal(change(current(), name))

            choice = tk.StringVar(menu)
            self._choices.append((choice, list(names), change))
            for name in names:
                menu.add_radiobutton(label=name, variable=choice, command=partial(choose, name))

        offer(self.add("Preset"), PRESETS, Setup.with_preset)
        offer(self.add("Topology"), TOPOLOGIES, Setup.with_topology)
        offer(self.add("Placer", underline=1), PLACERS, Setup.with_placer)
        for title in "Preset", "Topology", "Placer":
            self[title].add_separator()
        offer(self.add("Lives", "Preset"), LIVES, lambda old, n: attrs.evolve(old, lives=LIVES[n]))
        offer(self.add("Shape", "Topology"), SHAPES, Setup.with_shape)
        offer(self.add("Difficulty", "Placer"), DIFFICULTIES, Setup.with_difficulty)

    def tick(self, setup: Setup) -> None:
        """In each menu, tick the choice that would change nothing."""
        plain = attrs.evolve(setup, difficulty=None)  # which leaves "no-guess" ticked too
        for choice, names, change in self._choices:
            choice.set(next((name for name in names if change(setup, name) in (setup, plain)), "-"))
