"""Play Minesweeper in a terminal."""

import contextlib
import os
import re
import sys
from pathlib import Path

from game_setup import Setup, from_command_line
from sweeplib import CellState, Game, Position, Status, SweeplibError
from sweeplib.formats import save
from sweeplib.render import to_text
from sweeplib.solver import hint

HELP = """\
  3 4  or  r 3 4   clear the cell in row 3, column 4
  f 3 4            put a flag on it, or take the flag off
  c 3 4            chord: clear around a number that has all its flags
  hint             show a safe cell and why, or the best guess
  undo, redo       take back a move, or play it again
  save FILE        save the game; go on with it by: open FILE
  help, quit"""
PROMPT = "Row and column to clear, or f and the cell to flag > "

NUMBER_COLORS = ["94", "32", "91", "34", "31", "36", "35", "90"]
STYLES: dict[CellState | int, tuple[str, str]] = {
    0: (".", "2"),
    **{n: (str(n), f"1;{color}") for n, color in enumerate(NUMBER_COLORS, start=1)},
    CellState.FLAGGED: ("F", "1;33"),
    CellState.MINE: ("*", "1"),
    CellState.EXPLODED: ("X", "1;97;41"),
    CellState.WRONG_FLAG: ("!", "1;35"),
}
COLORED = {key: f"\x1b[{style}m{text}\x1b[0m" for key, (text, style) in STYLES.items()}


class Mistake(Exception):  # noqa: N818
    """The player gets one line of advice, and another turn."""


class Console:
    def __init__(self, setup: Setup, game: Game) -> None:
        self.setup, self.game = setup, game

    def run(self) -> None:
        self.draw()
        while not self.game.status.is_over:
            line = input(PROMPT)
            if line.strip().lower() in ("q", "quit", "exit"):
                return
            try:
                self.obey(line)
            except (Mistake, SweeplibError, OSError) as error:
                print(error)
        won = self.game.status is Status.WON
        print(f"You win, in {self.game.elapsed:.1f} seconds!" if won else "Game over.")

    def draw(self) -> None:
        board = to_text(self.game.grid, labels=True, symbols=COLORED if wants_color() else None)
        print(f"\n{board}\nFlags left: {self.game.flags_left}")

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
                self.game = self.setup.saved_game(path_in(line))
                self.draw()
            case _:
                raise Mistake("Type a row and a column, as in 3 4 or f 3 4. For more, type help.")

    def advise(self) -> None:
        if advice := hint(self.game.grid):
            print(advice.explanation)
            if advice.clues:
                print("Clues:", *advice.clues)

    def show(self, events: tuple[object, ...], if_none: str) -> None:
        if not events:
            raise Mistake(if_none)
        self.draw()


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


def wants_color() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.getenv("TERM") != "dumb"


def main() -> None:
    setup, game = from_command_line(__doc__)
    if sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401  (importing it gives input() its arrow keys)
    try:
        Console(setup, game).run()
    except (EOFError, KeyboardInterrupt):
        print()
    except BrokenPipeError:  # the reader has gone, so nothing more may be flushed to it
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


if __name__ == "__main__":
    main()
