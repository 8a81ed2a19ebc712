"""Coloured rings and letters over cells, which stay put as the board scrolls and resizes."""

from collections.abc import Mapping

import attrs

from sweeplib import CellState, Position
from tkinter_board import OVERLAY, BoardView, bold

GREEN, ORANGE, PURPLE, RED, SLATE = "#067a32", "#b85c00", "#8324c4", "#c0211a", "#3d4a5c"


@attrs.frozen
class Mark:
    color: str
    letter: str = ""
    weight: int = 3  # of the ring, in pixels
    halo: int = 6  # of the white ring under it, which sets it off from any colour of the heat map


class Marks:
    """One layer of them, under a canvas tag."""

    def __init__(self, board: BoardView, tag: str) -> None:
        self._board, self._tags = board, (tag, OVERLAY)
        self.shown: Mapping[Position, Mark] = {}
        board.bind("<<Viewed>>", lambda _: self._draw(), add=True)

    def show(self, marks: Mapping[Position, Mark]) -> None:
        if marks != self.shown:
            self.shown = marks
            self._draw()

    def _draw(self) -> None:
        board, tags = self._board, self._tags
        board.delete(tags[0])
        for position, mark in self.shown.items():
            ring = board.outline(position, 0.9)
            for color, width in ("white", mark.halo), (mark.color, mark.weight):
                board.create_polygon(ring, fill="", outline=color, width=width, tags=tags)
        for position, mark in self.shown.items():
            if mark.letter:
                self._badge(position, mark)

    def _badge(self, position: Position, mark: Mark) -> None:
        board, tags = self._board, self._tags
        (x, y), size = board.center(position), board.room(position)
        if board.game.grid[position].state is CellState.COVERED:
            board.create_polygon(board.outline(position, 0.9), fill=mark.color, tags=tags)
            font = bold(0.6 * size)
        else:  # in a corner, so that the number or flag still shows
            x, y, radius = x - 0.34 * size, y - 0.34 * size, max(7, 0.21 * size)
            disc = x - radius, y - radius, x + radius, y + radius
            board.create_oval(disc, fill=mark.color, outline="white", tags=tags)
            font = bold(1.5 * radius)
        board.create_text(x, y, text=mark.letter, fill="white", font=font, tags=tags)
