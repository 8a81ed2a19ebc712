"""The console's loop: draw the board, read a command, and carry it out."""

import os
import re
import sys
from pathlib import Path

from common.advice import starting_tip, statistics, tip_for
from game_setup import Setup
from sweeplib import CellState, Event, Game, MineHit, Position, Status, SweeplibError, Tiling
from sweeplib.formats import from_code, save, to_code
from sweeplib.render import to_text
from terminal.streams import switch_on_color

HELP = """\
  3 4  or  r 3 4   clear the cell in row 3, column 4
  f 3 4            put a flag on it, or take the flag off
  c 3 4            chord: clear around a number that has all its flags
  hint             show a safe cell and why, or the best guess
  undo, redo       take back a move, or play it again
  restart, new     play this board from the start, or deal another
  code             show a code of this board; a friend plays it by: code CODE
  save FILE        save the game; go on with it by: open FILE
  help, quit"""
PROMPT = "Row and column to clear, or f and the cell to flag > "
PROMPT_AT_THE_END = "undo, restart, new or quit > "
GAME_IS_OVER = "This game is over."
TRIANGLES = "A cell points up where row + column is even, and touches all that share a corner."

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

    def __init__(self, setup: Setup, game: Game) -> None:
        self.setup, self.game = setup, game
        self.on_terminal = sys.stdin.isatty()
        self.symbols = COLORED if switch_on_color() else None

    def run(self, note: str = "") -> None:
        self.begin(self.game)
        if note:
            print(note)
        while self.on_terminal or not self.game.status.is_over:
            line = input(PROMPT_AT_THE_END if self.game.status.is_over else PROMPT)
            if line.strip().lower() in ("q", "quit", "exit"):
                return
            try:
                self.obey(line)
            except (Mistake, SweeplibError, OSError) as error:
                print(error)

    def begin(self, game: Game) -> None:
        self.game = game
        self.draw()
        if game.topology.tiling is Tiling.TRIANGLE:
            print(TRIANGLES)
        if self.on_terminal and (tip := starting_tip(game)):
            print(tip.explanation)

    def draw(self) -> None:
        game, counters = self.game, [f"Flags left: {self.game.flags_left}"]
        if game.lives > 1:
            counters.append(f"Lives: {game.lives_left} of {game.lives}")
        if self.on_terminal:
            counters.append("Time: {}:{:02}".format(*divmod(int(game.elapsed), 60)))
        print(f"\n{to_text(game.grid, labels=True, symbols=self.symbols)}\n{'   '.join(counters)}")
        if game.status is Status.LOST:
            print("Game over.")
        elif game.status is Status.WON:
            print(f"You win, in {game.elapsed:.1f} seconds!")
            if self.on_terminal:
                print(statistics(game))

    def obey(self, line: str) -> None:
        match split(line):
            case [], []:
                self.draw()
            case ["h" | "help" | "?"], []:
                print(HELP)
            case ["u" | "undo"], []:
                self.show(self.game.undo(), "Nothing to undo.")
            case ["redo"], []:
                self.show(self.game.redo(), "Nothing to redo.")
            case ["restart"], []:
                self.game.restart()
                self.begin(self.game)
            case ["n" | "new"] | ["new", "game"], []:
                self.begin(self.setup.new_game())
            case ["code"], []:
                print(to_code(self.game))
            case ["code", *_], _ if line.lower().split()[0] == "code":
                self.begin(from_code(line.split(maxsplit=1)[1]))
            case ["hint"], []:
                self.advise()
            case [] | ["r" | "reveal" | "clear" | "open"], [row, col]:
                cell = Position(row, col)
                self.show(self.game.reveal(cell), f"{cell} is already open, or has a flag.")
            case ["f" | "flag"], [row, col]:
                self.show(self.game.toggle_flag((row, col)), "An open cell takes no flag.")
            case ["c" | "chord"], [row, col]:
                advice = "A chord needs an open number, as many flags around it, and cells to open."
                self.show(self.game.chord((row, col)), advice)
            case ["save", *_], _ if line.lstrip()[0].isalpha():
                save(self.game, path := path_in(line))
                print(f"Saved to {path}.")
            case ["open" | "load", *_], _ if line.lstrip()[0].isalpha():
                self.begin(self.setup.saved_game(path_in(line)))
            case _:
                raise Mistake("Type a row and a column, as in 3 4 or f 3 4. For more, type help.")

    def advise(self) -> None:
        if not (tip := tip_for(self.game)):
            raise Mistake(GAME_IS_OVER)
        print(tip.explanation)
        if tip.clues:
            print("Clues:", *tip.clues)

    def show(self, events: tuple[Event, ...], if_none: str) -> None:
        if not events:
            raise Mistake(GAME_IS_OVER if self.game.status.is_over else if_none)
        self.draw()
        for event in events:
            if isinstance(event, MineHit):
                print("You hit a mine, now shown as @, at", *event.exploded)


def split(line: str) -> tuple[list[str], list[int]]:
    """Sort what was typed into words and numbers, so that their order does not matter."""
    tokens = re.findall(r"-?\d+|[^\s\d,;()]+", re.sub(r"(?<=\d)-", " ", line.lower()))
    numbers = [token for token in tokens if re.fullmatch(r"-?\d{1,9}", token)]
    return [token for token in tokens if token not in numbers], list(map(int, numbers))


def path_in(line: str) -> Path:
    command, *name = line.split(maxsplit=1)
    if not name or not name[0].strip().isprintable():
        raise Mistake(f"Name the file too, as in: {command} game.json")
    return Path(os.path.expanduser(name[0].strip().strip("'\"")))
