"""The main window, and the commands of its menus."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tkinter import filedialog, ttk

import attrs

from common.advice import referee_note, statistics
from game_setup import Setup, referee_name
from sweeplib import (
    Event,
    Game,
    GameEnded,
    GameWon,
    HexTopology,
    MarkChanged,
    MineHit,
    PauseChanged,
    SquareTopology,
    Status,
    SweeplibError,
)
from sweeplib.controls import Assist, Clicks
from sweeplib.formats import parse_replay, save, to_code
from sweeplib.replay import Replay
from tkinter_board import BACKGROUND, INK, BoardWidget
from window.advice import Advice
from window.best_times import BestTimes, category_of, with_assists
from window.best_times_dialog import BestTimesDialog
from window.cursor import Cursor
from window.custom_dialog import CustomDialog
from window.footer import Footer
from window.header import Header
from window.marks import GREEN, ORANGE, RED
from window.menus import Key, Menus, alone, ctrl
from window.options import Options
from window.pause import PauseScreen
from window.replay_viewer import ReplayViewer
from window.scroll import Scroller
from window.stepper import Stepper

SAVES = [("Saved games", "*.json"), ("All files", "*")]
REPLAYS = [("Replays", "*.avf *.evf *.mvf *.rmv *.rawvf *.txt"), ("All files", "*")]
HOW_TO_PLAY = (
    "Right click flags. Both buttons, or a double click, on a number open the cells around it. "
    "Or use the arrow keys, Space and F. P pauses."
)


class App(ttk.Frame):
    """A board, with the commands that act on its game."""

    def __init__(
        self, root: tk.Tk, setup: Setup, game: Game | None = None, dealt_from: Setup | None = None
    ) -> None:
        """With no game, it deals one. Otherwise `dealt_from` is the game's setup, if known."""
        super().__init__(root)
        self.root, self.setup = root, setup
        self.best_times = BestTimes()
        self._category: str | None = None  # what a best time would be kept under, if it counts
        root.report_callback_exception = partial(self._report, root.report_callback_exception)
        _choose_style(root)
        self._build_menus()
        self.header = Header(self, lambda label: self.menus["Game"].invoke(label))
        self.header.pack(fill="x")
        self.footer = Footer(self)
        self.footer.pack(side="bottom", fill="x")
        self.stepper = Stepper(self.footer)
        self.flags, self.timer = self.header.flags, self.header.timer
        self.message, self.say = self.footer.message, self.footer.say
        self.pack(fill="both", expand=True)
        self._mount(game or setup.new_game(), dealt_from if game else setup)
        self.menus.tick(setup)

    @property
    def game(self) -> Game:
        return self.board.game

    @property
    def clicks(self) -> Clicks | None:
        """Unknown for a game that came with moves, until it is restarted."""
        return None if self.game.restart_count == self._resumed else self.board.pointer.clicks

    def play(self, game: Game, dealt_from: Setup | None = None) -> None:
        old = self.game.topology
        self._unsubscribe()
        self._scroller.destroy()
        if game.topology != old:
            self.root.geometry("")  # forget the size that the player chose for another board
        self._mount(game, dealt_from, keep_switches=game.topology == old)

    def new_game(self, setup: Setup | None = None) -> None:
        setup = setup or self.setup
        try:
            self.play(setup.new_game(), setup)
            self.setup = setup
        finally:
            self.menus.tick(self.setup)

    def ask_for_size(self) -> None:
        if setup := CustomDialog(self.root, self.setup).chosen:
            self.new_game(setup)
        self.board.focus_set()

    def restart(self) -> None:
        self.game.restart()
        self.advice.show_start()

    def hint(self, *, fewest_clicks: bool = False) -> None:
        self.pause_screen.resume()
        if cell := self.advice.show_hint(fewest_clicks=fewest_clicks):
            self.cursor.point_at(cell)  # so that Space opens it

    def save(self) -> None:
        if path := filedialog.asksaveasfilename(defaultextension=".json", filetypes=SAVES):
            save(self.game, path)
            self.say(f"Saved to {path}.")

    def open(self) -> None:
        if path := filedialog.askopenfilename(filetypes=SAVES):
            self.play(self.setup.saved_game(Path(path)))

    def open_layout(self) -> None:
        if path := filedialog.askopenfilename():
            self.new_game(attrs.evolve(self.setup, board=Path(path)))

    def open_replay(self) -> None:
        if path := filedialog.askopenfilename(filetypes=REPLAYS):
            ReplayViewer(self, parse_replay(Path(path).read_bytes()))

    def review(self) -> None:
        if self.game.history and self.game.minefield is not None:
            self.pause_screen.resume()
            self._category = None  # a replay shows safe cells
            ReplayViewer(self, Replay.of(self.game, self.clicks))
        else:
            self.say("There is nothing to replay yet.")

    def show_best_times(self) -> None:
        BestTimesDialog(self, self.best_times)

    def copy_code(self) -> None:
        code = to_code(self.game)
        self.clipboard_clear()
        self.clipboard_append(code)
        self.say("Copied this board's code.", details="Whoever pastes it plays this board.")

    def paste_code(self) -> None:
        try:
            code = self.clipboard_get()
        except tk.TclError:
            self.say("The clipboard holds no code.", RED)
        else:
            self.play(self.setup.shared_game(code))

    def _mount(self, game: Game, dealt_from: Setup | None, *, keep_switches: bool = False) -> None:
        referee = referee_name(game)
        self.root.title(f"Minesweeper, with the {referee} referee" if referee else "Minesweeper")
        self._category = category_of(game, dealt_from)
        self._assisted = Assist(0)  # all that were on at any move
        self._scroller = Scroller(self, BoardWidget, game)
        self._scroller.pack(fill="both", expand=True)
        self.board = self._scroller.board
        self._resumed = game.restart_count if game.history else None
        if not keep_switches:  # only on these two does every player know which cells touch
            base = getattr(game.topology, "base", game.topology)
            self._neighbors.set(type(base) not in (SquareTopology, HexTopology))
        self.cursor = Cursor(self.board, self._neighbors)
        self.advice = Advice(self.board, self._heat_map, self.stepper)
        self.pause_screen: PauseScreen = PauseScreen(self.board)
        self._unsubscribe = game.subscribe(self._show)
        self.options.apply(self.board)
        self._show()
        self.advice.show_start()

    def _show(self, event: Event | None = None) -> None:
        if isinstance(event, PauseChanged):
            return  # a move on a resumed game sends one, which must not take a proof away
        game, say = self.game, self.say
        if event:
            self._assisted |= self.board.pointer.assist
        self.header.show(game)
        if game.status.is_over:
            self.cursor.hide()
            if event is None or isinstance(event, GameEnded):  # once, though a move has several
                self._show_ending(event)
        elif isinstance(event, MineHit):
            say("That was a mine.", ORANGE, f"Lives left: {game.lives_left}")
        elif game.status is Status.READY:
            say("Click a cell to open it.", INK, HOW_TO_PLAY)
        else:
            say("")
        self.advice.refresh(event.move if isinstance(event, MarkChanged) else None)

    def _show_ending(self, event: GameEnded | None) -> None:
        game = self.game
        if game.status is Status.WON:
            message, color, details = "You win!", GREEN, [statistics(game, self.clicks)]
        else:
            message, color = "Game over.", RED
            details = ["Replay shows whether it could have been avoided."]
        if game.referee is not None:
            details.append(referee_note(game))
        if isinstance(event, GameWon):
            details.append(self._record_time())
        self.say(message, color, "\n".join(filter(None, details)))

    def _record_time(self) -> str:
        game = self.game
        if not self._category or self.advice.has_helped or game.undo_count or game.restart_count:
            return ""
        try:
            best = self.best_times.record(
                with_assists(self._category, self._assisted), game.elapsed
            )
        except OSError as error:
            return f"This time could not be kept: {error}"
        if best is None or game.elapsed < best:
            return "That is your best time on this board."
        return f"Your best time on this board is {best:.2f} s."

    def _apply_heat_map(self) -> None:
        if not self.game.status.is_over:
            self._show()

    def _report(self, default: Callable[..., object], *failure: object) -> None:
        """Show what the library refused, such as a layout that cannot be had."""
        if isinstance(failure[1], SweeplibError | OSError):
            self.say(str(failure[1]), RED)
        else:
            default(*failure)

    def _build_menus(self) -> None:
        menus = self.menus = Menus(self.root)
        groups: list[list[tuple[str, Key, Callable[[], object]]]] = [
            [("New game", ctrl("n"), self.new_game), ("Restart", ctrl("r"), self.restart)],
            [
                ("Undo", ctrl("z"), lambda: self.game.undo()),
                ("Redo", ctrl("y"), lambda: self.game.redo()),
            ],
            [
                ("Pause", alone("p"), lambda: self.pause_screen.toggle()),
                ("Hint", ctrl("t"), self.hint),
                ("Fewest clicks", ctrl("k"), partial(self.hint, fewest_clicks=True)),
            ],
            [("Replay", ctrl("e"), self.review), ("Best times", ctrl("b"), self.show_best_times)],
            [("Copy code", ctrl("c"), self.copy_code), ("Paste code", ctrl("v"), self.paste_code)],
            [
                ("Open…", ctrl("o"), self.open),
                ("Open layout…", ctrl("l"), self.open_layout),
                ("Open replay…", ctrl("p"), self.open_replay),
                ("Save…", ctrl("s"), self.save),
            ],
            [("Quit", ctrl("q"), self.root.destroy)],
        ]
        menus.add("Game")
        for group in groups:
            for command in group:
                menus.command("Game", *command)
            if group is not groups[-1]:
                menus["Game"].add_separator()
        menus.add("View")
        self._heat_map = menus.switch("View", "Probabilities", self._apply_heat_map)
        self._neighbors = menus.switch("View", "Neighbours", lambda: self.cursor.hide())
        self.options: Options = Options(menus, lambda: self.options.apply(self.board))
        menus.add_setups(lambda: self.setup, self.new_game)
        menus.command("Level", "Custom…", ctrl("u"), self.ask_for_size)


def _choose_style(root: tk.Tk) -> None:
    style = ttk.Style(root)
    if style.theme_use() == "default":  # X11's, which is the only one that is not native
        style.theme_use("clam")
        style.configure(".", background=BACKGROUND, troughcolor="#d3d9e3", bordercolor="#aab4c3")
        style.configure("TButton", background="white", padding=(8, 4), relief="solid")
        root.option_add("*Menu.background", "#f5f7fa")
        root.option_add("*Menu.activeBorderWidth", 0)
