"""A whole game of Minesweeper in a terminal, in one file to read or to copy."""

import io
import sys
from collections.abc import Iterable

from sweeplib import Cell, CellState, Game, GameLost, GameWon, SquareTopology, SweeplibError
from sweeplib.formats import parse_move

ADVICE = "Type a row and a column, as in 3 4. To flag: f 3 4. To take a flag off: u 3 4."
SYMBOLS = {
    CellState.FLAGGED: "F",
    CellState.QUESTIONED: "?",
    CellState.WRONG_FLAG: "!",
    CellState.MINE: "*",
    CellState.EXPOSED: "@",
    CellState.EXPLODED: "X",
}


def play(game: Game) -> None:
    screen = [[" "] * game.topology.cols for _ in range(game.topology.rows)]

    def paint(cells: Iterable[Cell]) -> None:
        for cell in cells:
            row, col = cell.position
            if cell.state is CellState.REVEALED:
                screen[row][col] = str(cell.adjacent_mines or ".")
            else:
                screen[row][col] = SYMBOLS.get(cell.state, "#")

    def show() -> None:
        print("\n ", *range(game.topology.cols))
        for row, symbols in enumerate(screen):
            print(row, *symbols)

    # Paint everything once. After that, each event brings the cells that changed.
    paint(game.grid)
    game.subscribe(lambda event: paint(event.cells))
    game.subscribe(lambda event: print(f"You win, in {event.elapsed:.0f} seconds!"), GameWon)
    game.subscribe(lambda event: print("Game over: a mine at", *event.exploded), GameLost)

    print(ADVICE)
    show()
    while not game.status.is_over:
        try:
            typed = input(f"Flags left: {game.flags_left} > ")
            game.play(parse_move(typed, topology=game.topology))
        except SweeplibError as error:  # not a move, or not on the board
            print(error)
        else:
            show()


if __name__ == "__main__":
    for stream in sys.stdin, sys.stdout:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # so that a stray byte is only a bad move
    try:
        play(Game(SquareTopology(10, 10), 9))
    except (EOFError, KeyboardInterrupt):
        print()
