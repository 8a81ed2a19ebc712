"""Play Minesweeper in a window."""

import sys
import tkinter as tk
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from tkinter import filedialog, ttk

from game_setup import PLACERS, PRESETS, TOPOLOGIES, Setup, from_command_line
from sweeplib import Game, Status, SweeplibError
from sweeplib.formats import save
from sweeplib.render import Layout
from tkinter_advice import Advice
from tkinter_board import BACKGROUND, INK, BoardWidget

FOOTER_HEIGHT = 84
TICK_MS = 100
SAVES = [("Saved games", "*.json"), ("All files", "*")]
MESSAGES = {
    Status.READY: ("Click to open, right click to flag, double click a number to chord.", INK),
    Status.PLAYING: ("", INK),
    Status.WON: ("You win! Every safe cell is open.", "#0a7a2f"),
    Status.LOST: ("Game over. Undo, restart, or deal a new game.", "#c0211a"),
}


class App(ttk.Frame):
    """The counters, buttons and menus around a board."""

    def __init__(self, root: tk.Tk, setup: Setup, game: Game | None = None) -> None:
        super().__init__(root)
        self.root, self.setup = root, setup
        self.menus: dict[str, tk.Menu] = {}
        self._choices: dict[str, tk.StringVar] = {}
        self._heat_map = tk.BooleanVar(self)
        root.title("Minesweeper")
        root.report_callback_exception = partial(self._report, root.report_callback_exception)
        self._build_bars()
        self._build_menus()
        self.pack(fill="both", expand=True)
        self._mount(game or setup.new_game())
        self._tick()

    @property
    def game(self) -> Game:
        return self.board.game

    def play(self, game: Game) -> None:
        self.board.destroy()
        self._mount(game)

    def new_game(self, setup: Setup | None = None) -> None:
        try:
            self.play((setup or self.setup).new_game())
            self.setup = setup or self.setup
        finally:
            self._mark_choices()

    def save(self) -> None:
        if path := filedialog.asksaveasfilename(defaultextension=".json", filetypes=SAVES):
            save(self.game, path)
            self.say(f"Saved to {path}.")

    def open(self) -> None:
        if path := filedialog.askopenfilename(filetypes=SAVES):
            self.play(self.setup.saved_game(Path(path)))

    def say(self, text: str, color: str = INK) -> None:
        self.message.configure(text=text, foreground=color)
        self._footer["height"] = max(FOOTER_HEIGHT, self.message.winfo_reqheight())

    def destroy(self) -> None:
        self.after_cancel(self._next_tick)
        super().destroy()

    def _mount(self, game: Game) -> None:
        unit = Layout(game.topology, 1)
        room = self.winfo_screenwidth() / unit.width, self.winfo_screenheight() / unit.height
        self.board = BoardWidget(self, game, cell_size=min(40, 0.7 * min(room)))
        self.board.pack(fill="both", expand=True)
        game.subscribe(lambda _: self._show_status())
        self._show_status()
        self.advice = Advice(self.board, self._heat_map, self.say)

    def _show_status(self) -> None:
        self.flags["text"] = f"Flags {self.game.flags_left}"
        self.say(*MESSAGES[self.game.status])

    def _tick(self) -> None:
        minutes, seconds = divmod(int(self.game.elapsed), 60)
        self.timer["text"] = f"{minutes}:{seconds:02}"
        self._next_tick = self.after(TICK_MS, self._tick)

    def _report(self, default: Callable[..., object], *failure: object) -> None:
        """Show what the library refused, such as a layout that cannot be had."""
        if isinstance(failure[1], SweeplibError | OSError):
            self.say(str(failure[1]), MESSAGES[Status.LOST][1])
        else:
            default(*failure)

    def _build_bars(self) -> None:
        style = ttk.Style(self)
        if style.theme_use() == "default":
            style.theme_use("clam")
            style.configure(".", background=BACKGROUND)
        bar = ttk.Frame(self, padding=(8, 8, 8, 0))
        bar.pack(fill="x")
        large = ("Helvetica", 14, "bold")
        self.flags = ttk.Label(bar, font=large, width=8)
        self.timer = ttk.Label(bar, font=large, width=6, anchor="e")
        self.flags.pack(side="left")
        self.timer.pack(side="right")
        buttons = ttk.Frame(bar)
        buttons.pack()
        for label in ("New game", "Restart", "Undo", "Hint"):
            press = partial(self._run, label)
            button = ttk.Button(buttons, text=label.split()[0], width=0, command=press)
            button.pack(side="left", padx=2)
        # Room for most messages keeps the board from jumping as they come and go.
        footer = self._footer = ttk.Frame(self, height=FOOTER_HEIGHT)
        footer.pack(side="bottom", fill="x")
        self.message = ttk.Label(footer, font=("Helvetica", 11), anchor="n", justify="center")
        self.message.place(relwidth=1, relheight=1)
        footer.bind("<Configure>", lambda event: self.message.config(wraplength=event.width - 16))

    def _run(self, label: str, _event: object = None) -> None:
        self._commands[label][1]()

    def _build_menus(self) -> None:
        self._commands: dict[str, tuple[str, Callable[[], object]]] = {
            "New game": ("n", self.new_game),
            "Restart": ("r", lambda: self.game.restart()),
            "Undo": ("z", lambda: self.game.undo()),
            "Redo": ("y", lambda: self.game.redo()),
            "Hint": ("t", lambda: self.advice.show_hint()),
            "Open…": ("o", self.open),
            "Save…": ("s", self.save),
            "Quit": ("q", self.root.destroy),
        }
        self._menubar = tk.Menu(self.root)
        self.root["menu"] = self._menubar
        menu, modifier = (
            self._add_menu("Game"),
            "Command" if sys.platform == "darwin" else "Control",
        )
        for label, (key, command) in self._commands.items():
            menu.add_command(label=label, command=command, accelerator=f"{modifier}+{key.upper()}")
            self.root.bind(f"<{modifier}-{key}>", partial(self._run, label))
        self._add_menu("View").add_checkbutton(
            label="Probabilities", variable=self._heat_map, command=lambda: self.advice.refresh()
        )
        self._add_choices("Preset", PRESETS, lambda name: self.setup.with_preset(name))
        self._add_choices("Topology", TOPOLOGIES, lambda name: self.setup.with_topology(name))
        self._add_choices("Placer", PLACERS, lambda name: self.setup.with_placer(name))
        self._mark_choices()

    def _add_menu(self, title: str) -> tk.Menu:
        self.menus[title] = tk.Menu(self._menubar, tearoff=False)
        self._menubar.add_cascade(label=title, menu=self.menus[title])
        return self.menus[title]

    def _add_choices(
        self, title: str, names: Iterable[str], change: Callable[[str], Setup]
    ) -> None:
        menu = self._add_menu(title)
        choice = self._choices[title] = tk.StringVar(self)
        for name in names:
            menu.add_radiobutton(
                label=name, variable=choice, command=lambda: self.new_game(change(choice.get()))
            )

    def _mark_choices(self) -> None:
        setup = self.setup
        self._choices["Preset"].set(
            next((n for n in PRESETS if setup.with_preset(n) == setup), "-")
        )
        self._choices["Topology"].set(setup.topology)
        self._choices["Placer"].set(setup.placer)


def main() -> None:
    setup, game = from_command_line(__doc__)
    try:
        root = tk.Tk()
    except tk.TclError as error:
        sys.exit(f"Cannot open a window ({error}). Try console.py.")
    App(root, setup, game).mainloop()


if __name__ == "__main__":
    main()
