"""A whole game of Minesweeper in a window, in one file to read or to copy."""

import tkinter as tk
from collections.abc import Iterable

from sweeplib import BEGINNER, Cell, CellState, Game
from sweeplib.controls import Button, Pointer
from sweeplib.render import Layout

FILLS = {CellState.REVEALED: "white", CellState.EXPLODED: "red", CellState.EXPOSED: "orange"}
SYMBOLS = {
    CellState.FLAGGED: "F",
    CellState.WRONG_FLAG: "!",
    **dict.fromkeys([CellState.MINE, CellState.EXPLODED, CellState.EXPOSED], "*"),
}


def show(root: tk.Tk, game: Game) -> tk.Canvas:
    layout, pointer = Layout(game.topology, cell_size=32), Pointer(game)
    canvas, label = tk.Canvas(root, width=layout.width, height=layout.height), tk.Label(root)
    buttons = {1: Button.LEFT, 2: Button.MIDDLE, 3: Button.RIGHT}
    if root.tk.call("tk", "windowingsystem") == "aqua" and tk.TkVersion < 8.7:
        buttons |= {2: Button.RIGHT, 3: Button.MIDDLE}  # as macOS numbers them

    def paint(cells: Iterable[Cell]) -> None:
        for cell in cells:
            at, tag = cell.position, "cell-{}-{}".format(*cell.position)
            fill = FILLS.get(cell.state, "gray90" if at in pointer.depressed else "silver")
            text = cell.adjacent_mines or SYMBOLS.get(cell.state, "")
            canvas.delete(tag)
            canvas.create_polygon(list(layout.polygon(at)), fill=fill, outline="gray", tags=tag)
            canvas.create_text(layout.center(at), text=text, fill="black", tags=tag)
        label["text"] = f"{game.status.value.capitalize()}. Flags left: {game.flags_left}"

    def on_mouse(event: "tk.Event[tk.Canvas]") -> None:
        before, position = pointer.depressed, layout.position_at(event.x, event.y)
        if event.num not in buttons:
            pointer.move(position)
        elif event.type is tk.EventType.ButtonPress:
            pointer.press(buttons[event.num], position)
        else:
            pointer.release(buttons[event.num], position)
        paint(game.grid[at] for at in before ^ pointer.depressed)

    # Paint everything once. After that, each event brings the cells that changed.
    paint(game.grid)
    game.subscribe(lambda event: paint(event.cells))
    for sequence in "<ButtonPress>", "<ButtonRelease>", "<Motion>":
        canvas.bind(sequence, on_mouse)
    canvas.pack()
    label.pack()
    return canvas


if __name__ == "__main__":
    root = tk.Tk()
    root.title("Minesweeper")
    show(root, Game(*BEGINNER))
    root.mainloop()
