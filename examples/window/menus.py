"""A menu bar of commands with their keys, switches, and choices that change the setup."""

import sys
import tkinter as tk
from collections.abc import Callable, Iterable
from functools import partial

import attrs

from game_setup import (
    DIFFICULTIES,
    PLACERS,
    PRESETS,
    REFEREES,
    SHAPES,
    TILINGS,
    TOPOLOGIES,
    Setup,
)

MODIFIER, MODIFIER_NAME = (
    ("Command", "Command") if sys.platform == "darwin" else ("Control", "Ctrl")
)
LIVES = {"1 life": 1, "2 lives": 2, "3 lives": 3, "5 lives": 5}
NO_REFEREE = "no referee"
# A player's words for the library's names. Any other name, such as a plugin's, is only tidied.
LABELS = {
    "square": "Squares",
    "toroidal": "Squares, with edges that wrap round",
    "hex": "Hexagons",
    "knight": "Squares that count a knight's moves",
    "triangle": "Triangles",
    "kagome": "Kagome: hexagons and triangles",
    "rhombille": "Rhombille: stacked cubes",
    "octagons": "Octagons and squares",
    "tetrakis": "Tetrakis: right triangles",
    "snub-square": "Snub square: squares and triangles",
    "cairo": "Cairo: pentagons",
    "snub-hexagonal": "Snub hexagonal: hexagons among triangles",
    "floret": "Floret: flowers of pentagons",
    "great-hexagonal": "Great hexagonal: rings around hexagons",
    "penrose": "Penrose: a pattern that never repeats",
    "random": "The first click can lose",
    "first-click-safe": "The first click is safe",
    "no-guess": "No guessing needed",
    "one-clue": "Easy: one number at a time",
    "two-clues": "Medium: two numbers together",
    "many-clues": "Hard: several numbers together",
    "mine-count": "Hardest: counting the mines left",
    NO_REFEREE: "None: the mines stay where they are",
    "fair": "Fair: a forced guess never loses",
    "forgiving": "Forgiving: no guess ever loses",
    "cruel": "Cruel: a needless guess always loses",
}


@attrs.frozen
class Key:
    letter: str
    label: str
    sequence: str  # for Tk, with {} for the letter


def alone(letter: str) -> Key:
    return Key(letter, letter.upper(), "<{}>")


def ctrl(letter: str) -> Key:
    return Key(letter, f"{MODIFIER_NAME}+{letter.upper()}", f"<{MODIFIER}-{{}}>")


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

    def command(self, title: str, label: str, key: Key, run: Callable[[], object]) -> None:
        self[title].add_command(label=label, command=run, accelerator=key.label)
        for letter in key.letter, key.letter.upper():  # with Caps Lock too
            self._root.bind(key.sequence.format(letter), lambda _: run())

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
                label = LABELS.get(name) or name.replace("-", " ").capitalize()
                command = partial(choose, name)
                menu.add_radiobutton(label=label, value=name, variable=choice, command=command)

        offer(self.add("Level"), PRESETS, Setup.with_preset)
        plain = [name for name in TOPOLOGIES if name not in TILINGS]
        offer(self.add("Board"), plain, Setup.with_topology)
        offer(self.add("Other tilings", "Board"), TILINGS, Setup.with_topology)
        offer(self.add("Rules"), PLACERS, Setup.with_placer)
        for title in "Level", "Board", "Rules":
            self[title].add_separator()
        offer(self.add("Shape", "Board"), SHAPES, Setup.with_shape)
        offer(self.add("Logic needed", "Rules"), DIFFICULTIES, Setup.with_difficulty)
        offer(
            self.add("Lives", "Rules", underline=1),
            LIVES,
            lambda old, n: attrs.evolve(old, lives=LIVES[n]),
        )
        offer(
            self.add("Referee", underline=1),
            [NO_REFEREE, *REFEREES],
            lambda old, name: old.with_referee(None if name == NO_REFEREE else name),
        )

    def tick(self, setup: Setup) -> None:
        """In each menu, tick the choice that would change nothing."""
        plain = attrs.evolve(setup, difficulty=None)  # which leaves "no-guess" ticked too
        for choice, names, change in self._choices:
            choice.set(next((name for name in names if change(setup, name) in (setup, plain)), "-"))
