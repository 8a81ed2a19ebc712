"""A Minesweeper board for Tkinter, to copy into your own program.

BoardWidget(root, Game(*BEGINNER)).pack(fill="both", expand=True)
"""

import tkinter as tk
from collections.abc import Callable, Iterable

from sweeplib import Cell, CellState, Game, Position, PositionLike
from sweeplib.render import Layout

BACKGROUND, EDGE, INK, RED = "#f7f8fa", "#7d8a9c", "#222222", "#d91e18"
NUMBERS = ["#0000ff", "#007b00", "#e00000", "#00007b", "#7b0000", "#007b7b", "#000000", "#666666"]
RAISED, FLAT, BLAST = "#a9b9d0", "#e9ebef", "#f0524a"
CLOSED = {CellState.COVERED, CellState.FLAGGED, CellState.QUESTIONED}
MARGIN = 8


def windowing_system(widget: tk.Misc) -> str:
    return str(widget.tk.call("tk", "windowingsystem"))


class BoardWidget(tk.Canvas):
    """Paints the grid once, and from then on only the cells that events report."""

    def __init__(self, parent: tk.Misc, game: Game, cell_size: float = 36) -> None:
        self.game, self.layout = game, Layout(game.topology, cell_size)
        width, height = self.layout.width + 2 * MARGIN, self.layout.height + 2 * MARGIN
        super().__init__(parent, width=width, height=height, bg=BACKGROUND, highlightthickness=0)
        self._left = self._top = float(MARGIN)
        self._shown: dict[Position, Cell] = {}
        self._items: dict[Position, list[int]] = {}
        self._just_opened: Position | None = None
        self._paint(game.grid)
        unsubscribe = game.subscribe(lambda event: self._paint(event.cells))
        self.bind("<Destroy>", lambda _: unsubscribe())
        self.bind("<Configure>", lambda event: self._fit(event.width, event.height))

        on_mac = windowing_system(self) == "aqua"
        middle, right = (3, 2) if on_mac and tk.TkVersion < 8.7 else (2, 3)
        self._on("<Button-1>", self._reveal)
        self._on("<Double-Button-1>", self._second_click)
        self._on(f"<Button-{middle}>", game.chord)
        self._on(f"<Button-{right}>", game.toggle_flag)
        self._on("<Control-Button-1>", game.toggle_flag)  # the right click of a one-button mouse

    def center(self, position: PositionLike) -> tuple[float, float]:
        x, y = self.layout.center(position)
        return self._left + x, self._top + y

    def outline(self, position: PositionLike, scale: float = 1) -> list[tuple[float, float]]:
        (x, y), (cx, cy) = self.center(position), self.layout.center(position)
        corners = self.layout.polygon(position)
        return [(x + (px - cx) * scale, y + (py - cy) * scale) for px, py in corners]

    def _on(self, sequence: str, play: Callable[[Position], object]) -> None:
        def handle(event: "tk.Event[tk.Canvas]") -> None:
            position = self.layout.position_at(event.x - self._left, event.y - self._top)
            if position is not None:
                play(position)

        self.bind(sequence, handle)

    def _reveal(self, position: Position) -> None:
        self._just_opened = position if self.game.reveal(position) else None

    def _second_click(self, position: Position) -> None:
        """Chord only on a number that the player saw before clicking."""
        if position != self._just_opened and not self.game.chord(position):
            self.game.reveal(position)  # two quick clicks, on either side of an edge
        self._just_opened = None

    def _fit(self, width: int, height: int) -> None:
        unit = Layout(self.game.topology, 1)
        size = min((width - 2 * MARGIN) / unit.width, (height - 2 * MARGIN) / unit.height)
        self.layout = Layout(self.game.topology, max(size, 1))
        self._left, self._top = (width - self.layout.width) / 2, (height - self.layout.height) / 2
        self._paint(list(self._shown.values()))

    def _paint(self, cells: Iterable[Cell]) -> None:
        for cell in cells:
            self.delete(*self._items.get(cell.position, ()))
            self._shown[cell.position] = cell
            self._items[cell.position] = [*self._tile(cell), *self._emblem(cell)]

    def _tile(self, cell: Cell) -> list[int]:
        corners = self.outline(cell.position)
        if cell.state not in CLOSED:
            fill = BLAST if cell.state is CellState.EXPLODED else FLAT
            return [self.create_polygon(corners, fill=fill, outline="#b9c0cb")]
        inner = self.outline(cell.position, 0.9)
        upper_left = inner[-1:] + inner[:2] if len(inner) == 4 else inner[-2:] + inner[:1]
        return [
            self.create_polygon(corners, fill=RAISED, outline=EDGE),
            self.create_line(upper_left, fill="#dfe8f5", width=2),
        ]

    def _emblem(self, cell: Cell) -> list[int]:
        (x, y), size = self.center(cell.position), self.layout.cell_size

        def at(*offsets: float) -> list[float]:  # x and y by turns, in 24ths of a cell
            return [(y if i % 2 else x) + offset * size / 24 for i, offset in enumerate(offsets)]

        def lines(*paths: tuple[float, ...]) -> list[int]:
            return [self.create_line(at(*path), fill=INK, width=size / 15) for path in paths]

        def text(words: object, color: str) -> list[int]:
            font = ("Helvetica", -max(1, round(size * 0.6)), "bold")
            return [self.create_text(x, y, text=str(words), fill=color, font=font)]

        def flag() -> list[int]:
            pole = lines((2, -7, 2, 6), (-4, 6, 6, 6))
            return [*pole, self.create_polygon(at(2, -8, 2, 1, -6, -3.5), fill=RED)]

        cross = (-6, -6, 6, 6), (-6, 6, 6, -6)
        match cell.state:
            case CellState.REVEALED if number := cell.adjacent_mines:
                return text(number, NUMBERS[(number - 1) % len(NUMBERS)])
            case CellState.QUESTIONED:
                return text("?", INK)
            case CellState.FLAGGED:
                return flag()
            case CellState.WRONG_FLAG:
                return flag() + lines(*cross)
            case CellState.MINE | CellState.EXPLODED:
                return [
                    *lines((-8, 0, 8, 0), (0, -8, 0, 8), *cross),
                    self.create_oval(at(-5.5, -5.5, 5.5, 5.5), fill=INK),
                    self.create_oval(at(-3.2, -3.2, -0.4, -0.4), fill="white", width=0),
                ]
        return []
