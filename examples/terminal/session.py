"""The console's loop: draw the board, read a command, and carry it out."""

import os
import sys
from pathlib import Path

from common.advice import TOO_HARD, referee_note, starting_hint, statistics
from game_setup import Setup, referee_name
from sweeplib import Action, CellState, Event, Game, MineHit, Move, Status, SweeplibError, Tiling
from sweeplib.formats import save, to_code
from sweeplib.render import CellNames, to_text
from sweeplib.solver import BudgetExceededError, hint
from terminal.commands import WORDING, move_in, words_in
from terminal.streams import switch_on_color

PROMPT_AT_THE_END = "undo, restart, new or quit > "
GAME_IS_OVER = "This game is over."
NEEDS_A_PICTURE = "A board of polygons needs a picture: play it in tkinter_app.py."
WHY_NOTHING_HAPPENED = {
    Action.REVEAL: "{} is already open, or has a flag.",
    Action.FLAG: "An open cell takes no flag.",
    Action.CHORD: "A chord needs an open number, as many flags around it, and cells to open.",
    Action.QUESTION: "{} is open, or has a question mark already.",
    Action.UNMARK: "{} has no mark to take off.",
}

NUMBER_COLORS = ["94", "32", "91", "34", "31", "36", "35", "90"]
STYLES: dict[CellState | int, tuple[str, str]] = {
    0: (".", "2"),
    **{n: (str(n), f"1;{color}") for n, color in enumerate(NUMBER_COLORS, start=1)},
    CellState.FLAGGED: ("F", "1;33"),
    CellState.MINE: ("*", "1"),
    CellState.EXPLODED: ("X", "1;97;41"),
    CellState.WRONG_FLAG: ("!", "1;35"),
    CellState.EXPOSED: ("@", "1;91"),
}
COLORED = {key: f"\x1b[{style}m{text}\x1b[0m" for key, (text, style) in STYLES.items()}


class Mistake(Exception):  # noqa: N818
    """The player gets one line of advice, and another turn."""


class Console:
    """On a terminal it stays open after a game. Piped, it ends there, and shows no running time."""

    def __init__(self, setup: Setup, game: Game, names: CellNames = CellNames.NUMBERS) -> None:
        self.setup, self.game = setup, game
        self.names, self.wording = names, WORDING[names]
        self.on_terminal = sys.stdin.isatty()
        self.symbols = COLORED if switch_on_color() else None

    def run(self, note: str = "") -> None:
        self.begin(self.game)
        if note:
            print(note)
        while self.on_terminal or not self.game.status.is_over:
            line = input(PROMPT_AT_THE_END if self.game.status.is_over else self.wording.prompt)
            if line.strip().lower() in ("q", "quit", "exit"):
                return
            try:
                self.obey(line)
            except (Mistake, SweeplibError, OSError) as error:
                print(error)

    def begin(self, game: Game) -> None:
        if game.topology.tiling is Tiling.POLYGON:
            raise Mistake(NEEDS_A_PICTURE)
        self.game = game
        self.draw()
        if game.topology.tiling is Tiling.TRIANGLE:
            print(self.wording.triangles)
        if self.on_terminal and (advice := starting_hint(game)):
            print(advice.explain(self.names))

    def draw(self) -> None:
        game, counters = self.game, [f"Flags left: {self.game.flags_left}"]
        if game.lives > 1:
            counters.append(f"Lives: {game.lives_left} of {game.lives}")
        if referee := referee_name(game):
            counters.append(f"Referee: {referee}")
        if self.on_terminal:
            counters.append("Time: {}:{:02}".format(*divmod(int(game.elapsed), 60)))
        board = to_text(game.grid, labels=self.names, symbols=self.symbols)
        print(f"\n{board}\n{'   '.join(counters)}")
        if game.status is Status.LOST:
            print("Game over.")
        elif game.status is Status.WON:
            print(f"You win, in {game.elapsed:.1f} seconds!")
            if self.on_terminal:
                print(statistics(game))
        if game.status.is_over and game.referee is not None:
            print(referee_note(game))

    def obey(self, line: str) -> None:
        match words_in(line):
            case []:
                self.draw()
            case ["h" | "help" | "?"]:
                print(self.wording.help)
            case ["u" | "undo"]:
                self.show(self.game.undo(), "Nothing to undo.")
            case ["redo"]:
                self.show(self.game.redo(), "Nothing to redo.")
            case ["restart"]:
                self.game.restart()
                self.begin(self.game)
            case ["n" | "new"] | ["new", "game"]:
                self.begin(self.setup.new_game())
            case ["code"]:
                print(to_code(self.game))
            case ["code", *_] if line.lower().split()[0] == "code":
                self.begin(self.setup.shared_game(line.split(maxsplit=1)[1]))
            case ["hint"]:
                self.advise()
            case ["save", *_]:
                save(self.game, path := path_in(line))
                print(f"Saved to {path}.")
            case _ if move := move_in(line, self.names, self.game.topology):
                self.play(move)
            case ["open" | "load", *_]:
                self.begin(self.setup.saved_game(path_in(line)))
            case _:
                raise Mistake(f"{self.wording.advice} For more, type help.")

    def play(self, move: Move) -> None:
        game, name = self.game, self.names.name_of(move.position)
        is_flag = move.action is Action.FLAG
        events = game.toggle_flag(move.position) if is_flag else game.play(move)
        self.show(events, WHY_NOTHING_HAPPENED[move.action].format(name))

    def advise(self) -> None:
        try:
            advice = hint(self.game)
        except BudgetExceededError:
            raise Mistake(TOO_HARD) from None
        if advice is None:
            raise Mistake(GAME_IS_OVER)
        print(advice.explain(self.names))
        if advice.clues:
            print("Clues:", *map(self.names.name_of, advice.clues))

    def show(self, events: tuple[Event, ...], if_none: str) -> None:
        if not events:
            raise Mistake(GAME_IS_OVER if self.game.status.is_over else if_none)
        self.draw()
        for event in events:
            if isinstance(event, MineHit):
                print(
                    "You hit a mine, now shown as @, at", *map(self.names.name_of, event.exploded)
                )


def path_in(line: str) -> Path:
    command, *name = line.split(maxsplit=1)
    if not name or not name[0].strip().isprintable():
        raise Mistake(f"Name the file too, as in: {command} game.json")
    return Path(os.path.expanduser(name[0].strip().strip("'\"")))
