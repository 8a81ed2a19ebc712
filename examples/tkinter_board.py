"""A Minesweeper board for Tkinter, to copy into your own program.

BoardWidget(root, Game(*BEGINNER)).pack(fill="both", expand=True)
"""

import itertools
import tkinter as tk
from collections.abc import Iterable
from functools import partial
from typing import TypeAlias

from sweeplib import Cell, CellState, Event, Game, Position, PositionLike, Tiling, neighborhood
from sweeplib.controls import Button, Pointer
from sweeplib.render import Layout

BACKGROUND, INK, RED, FADED = "#e6eaf0", "#1c2430", "#d91e18", "#b4bcc8"
NUMBERS = ["#0000ff", "#007b00", "#e00000", "#00007b", "#7b0000", "#007b7b", "#000000", "#666666"]
RAISED, SHADOW, SUNKEN = "#9dbbe6", "#6486ba", "#c9d3e2"
FLAT = {
    CellState.REVEALED: "#ffffff",
    CellState.MINE: "#f6dcd9",
    CellState.WRONG_FLAG: "#f6dcd9",
    CellState.EXPOSED: "#ffc069",
    CellState.EXPLODED: "#f0524a",
}
MARGIN, SMALLEST_CELL = 8, 24  # pixels: a board that would need smaller cells scrolls
OVERLAY = "overlay"  # items with this tag stay above the cells
MouseEvent: TypeAlias = "tk.Event[tk.Canvas]"


def windowing_system(widget: tk.Misc) -> str:
    return str(widget.tk.call("tk", "windowingsystem"))


def bold(pixels: float) -> tuple[str, int, str]:
    return "Helvetica", -max(1, round(pixels)), "bold"  # Tk takes a size of 0 for its default


class BoardView(tk.Canvas):
    """Paints the cells in sight, and repaints those that events report.

    It sends `<<Viewed>>` when it has been scrolled or resized.
    """

    def __init__(self, parent: tk.Misc, game: Game, cell_size: float = 36) -> None:
        self.game, self.layout = game, Layout(game.topology, cell_size)
        width, height = self.layout.width + 2 * MARGIN, self.layout.height + 2 * MARGIN
        super().__init__(parent, width=width, height=height, bg=BACKGROUND, highlightthickness=0)
        self.sunken: frozenset[Position] = frozenset()
        self.tints: dict[Position, tuple[str, str]] = {}  # a colour and a text for covered cells
        self.fades = False  # whether finished numbers are pale
        self.origin = MARGIN, MARGIN
        self._items: dict[Position, list[int]] = {}
        unsubscribe = game.subscribe(self._repaint)
        self.bind("<Destroy>", lambda _: unsubscribe())
        self.bind("<Configure>", lambda event: self._fit(event.width, event.height))
        self.configure(xscrollcommand=self._look, yscrollcommand=self._look)

    def center(self, position: PositionLike) -> tuple[float, float]:
        x, y = self.layout.center(position)
        return self.origin[0] + x, self.origin[1] + y

    def outline(self, position: PositionLike, scale: float = 1) -> list[tuple[float, float]]:
        (x, y), (cx, cy) = self.center(position), self.layout.center(position)
        corners = self.layout.polygon(position)
        return [(x + (px - cx) * scale, y + (py - cy) * scale) for px, py in corners]

    def room(self, position: PositionLike) -> float:
        """The width of what can be drawn in a cell."""
        return 2 * self.layout.inner_radius(position)

    def shows(self, position: Position) -> bool:
        return position in self._items

    def paint(self, positions: Iterable[Position] | None = None) -> None:
        """Repaint some cells, or all. Those out of sight wait until they are scrolled to."""
        for position in list(self._items) if positions is None else positions:
            if self.shows(position):
                self.delete(*self._items[position])
                cell = self.game.grid[position]
                place = *self.center(position), self.room(position)
                self._items[position] = [*self._tile(cell), *self.emblem(cell, *place)]
        self.tag_raise(OVERLAY)

    def _repaint(self, event: Event) -> None:
        changed = {cell.position for cell in event.cells}
        if self.fades:  # a change can finish the numbers beside it, or make them unfinished
            around = self.game.topology.neighbors
            changed |= {Position(*other) for cell in changed for other in around(cell)}
        self.paint(changed)

    def _fit(self, width: int, height: int) -> None:
        room = max(1, width - 2 * MARGIN), max(1, height - 2 * MARGIN)
        size = Layout.fitted(self.game.topology, *room).cell_size
        layout = Layout(self.game.topology, max(int(size), SMALLEST_CELL))
        width = max(width, int(layout.width) + 2 * MARGIN)
        height = max(height, int(layout.height) + 2 * MARGIN)
        origin = round((width - layout.width) / 2), round((height - layout.height) / 2)
        if (layout.cell_size, origin) != (self.layout.cell_size, self.origin):
            self.layout, self.origin = layout, origin
            self.delete(*itertools.chain(*self._items.values()))
            self._items.clear()
        self.configure(scrollregion=(0, 0, width, height))
        self._look()

    def _look(self, *_: object) -> None:
        if not self["scrollregion"]:
            return  # not on the screen yet
        in_sight = self._in_sight()
        for position in self._items.keys() - in_sight:
            self.delete(*self._items.pop(position))
        fresh = sorted(in_sight - self._items.keys())
        self._items.update((position, []) for position in fresh)
        self.paint(fresh)
        self.event_generate("<<Viewed>>")

    def _in_sight(self) -> set[Position]:
        board = self.game.topology
        if board.tiling is Tiling.POLYGON:  # a position does not say where its cell lies
            left, top = self.canvasx(0) - self.origin[0], self.canvasy(0) - self.origin[1]
            right, bottom = left + self.winfo_width(), top + self.winfo_height()

            def overlaps(cell: Position) -> bool:
                xs, ys = zip(*self.layout.polygon(cell), strict=True)
                return all([min(xs) < right, max(xs) > left, min(ys) < bottom, max(ys) > top])

            return set(filter(overlaps, itertools.starmap(Position, board)))

        def span(view: tuple[float, float], count: int) -> range:
            return range(max(0, int(view[0] * count) - 2), min(count, int(view[1] * count) + 3))

        cells = itertools.product(span(self.yview(), board.rows), span(self.xview(), board.cols))
        return set(filter(board.has_cell, itertools.starmap(Position, cells)))

    def _tile(self, cell: Cell) -> list[int]:
        size = self.room(cell.position)
        corners = self.outline(cell.position, 1 - (1 + size // 32) / size)
        if fill := SUNKEN if cell.position in self.sunken else FLAT.get(cell.state):
            return [self.create_polygon(corners, fill=fill)]
        top, depth = min(y for _, y in corners), 0.07
        face = [(x, y - (y - top) * depth) for x, y in corners]
        fill = self.tints.get(cell.position, [RAISED])[0]
        return [self.create_polygon(corners, fill=SHADOW), self.create_polygon(face, fill=fill)]

    def emblem(self, cell: Cell, x: float, y: float, size: float) -> list[int]:
        """Draw a cell's number, flag or mine, and return the items."""

        def at(*offsets: float) -> list[float]:  # x and y by turns, in 24ths of a cell
            return [(y if i % 2 else x) + offset * size / 24 for i, offset in enumerate(offsets)]

        def lines(*paths: tuple[float, ...]) -> list[int]:
            return [self.create_line(at(*path), fill=INK, width=size / 15) for path in paths]

        def text(words: object, color: str, scale: float = 0.6) -> list[int]:
            return [
                self.create_text(at(0, 1), text=str(words), fill=color, font=bold(scale * size))
            ]

        def flag() -> list[int]:
            pole = lines((2, -8, 2, 5), (-3, 5, 6, 5))
            return [*pole, self.create_polygon(at(2, -9, 2, 0.5, -7, -4), fill=RED)]

        cross = (-6, -6, 6, 6), (-6, 6, 6, -6)
        match cell.state:
            case CellState.REVEALED if number := cell.adjacent_mines:
                is_faded = self.fades and neighborhood(self.game.grid, cell.position).is_finished
                return text(number, FADED if is_faded else NUMBERS[(number - 1) % len(NUMBERS)])
            case CellState.COVERED if cell.position in self.tints:
                return text(self.tints[cell.position][1], INK, 0.36)
            case CellState.QUESTIONED:
                return text("?", INK)
            case CellState.FLAGGED:
                return flag()
            case CellState.WRONG_FLAG:
                return flag() + lines(*cross)
            case CellState.MINE | CellState.EXPLODED | CellState.EXPOSED:
                return [
                    *lines((-8, 0, 8, 0), (0, -8, 0, 8), *cross),
                    self.create_oval(at(-5.5, -5.5, 5.5, 5.5), fill=INK),
                    self.create_oval(at(-3.2, -3.2, -0.4, -0.4), fill="white", width=0),
                ]
        return []


class BoardWidget(BoardView):
    """A board that the mouse plays, through a `Pointer`."""

    def __init__(self, parent: tk.Misc, game: Game, cell_size: float = 36) -> None:
        super().__init__(parent, game, cell_size)
        self.pointer = Pointer(game)
        self.click_chords = False  # whether one click on a number chords, as a double click does
        self._held: dict[int, Button] = {}
        self._just_opened: Position | None = None
        middle, right = (
            (3, 2) if windowing_system(self) == "aqua" and tk.TkVersion < 8.7 else (2, 3)
        )
        for number, button in (1, Button.LEFT), (middle, Button.MIDDLE), (right, Button.RIGHT):
            self.bind(f"<Button-{number}>", partial(self._press, button, False))
        self.bind("<Double-Button-1>", partial(self._press, Button.LEFT, True))
        for sequence in "<Control-Button-1>", "<Control-Double-Button-1>":  # a one-button mouse
            self.bind(sequence, partial(self._press, Button.RIGHT, False))
        self.bind("<ButtonRelease>", self._release)
        self.bind("<Motion>", self._move)
        self.bind("<FocusOut>", lambda _: self.cancel())

    def cell_at(self, event: MouseEvent) -> Position | None:
        if not (0 <= event.x < self.winfo_width() and 0 <= event.y < self.winfo_height()):
            return None  # a scrolled board goes on out of sight
        x, y = self.canvasx(event.x), self.canvasy(event.y)
        return self.layout.position_at(x - self.origin[0], y - self.origin[1])

    def cancel(self) -> None:
        self.pointer.cancel()
        self._sink()

    def _press(self, button: Button, double: bool, event: MouseEvent) -> None:
        cell, self._held[event.num] = self.cell_at(event), button
        # A double click chords only on a number that the player saw before it.
        self.pointer.click_chords = cell != self._just_opened if double else self.click_chords
        self.pointer.press(button, cell)
        self._sink()

    def _release(self, event: MouseEvent) -> None:
        if button := self._held.pop(event.num, None):
            cell = self.cell_at(event)
            try:
                self._just_opened = cell if self.pointer.release(button, cell) else None
            finally:  # a placer may have refused
                self._sink()

    def _move(self, event: MouseEvent) -> None:
        self.pointer.move(self.cell_at(event))
        self._sink()

    def _sink(self) -> None:
        before, self.sunken = self.sunken, self.pointer.depressed
        self.paint(before ^ self.sunken)
