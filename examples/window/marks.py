"""Rings, shades and letters over cells, which stay put as the board scrolls and resizes."""

from collections.abc import Iterator, Mapping

import attrs

from sweeplib import Cell, CellState, Position
from tkinter_board import BACKGROUND, FLAT, OVERLAY, RAISED, BoardView, bold

GREEN, ORANGE, PURPLE, RED, SLATE = "#067a32", "#b85c00", "#8324c4", "#c0211a", "#3d4a5c"
TOP_LAYER = "cursor"
DOT = "•"  # a letter that gives way to a flag


@attrs.frozen
class Mark:
    color: str
    letter: str = ""
    weight: int = 3  # of the ring, in pixels
    halo: int = 6  # of the white ring under it, which sets it off from any colour of the heat map
    scale: float = 0.9  # of the ring
    is_solid: bool = True  # whether a covered cell takes the colour, under a white letter
    shades: tuple[str, ...] = ()  # one colour for the cell, or one for each half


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
        in_sight = {at: mark for at, mark in self.shown.items() if board.shows(at)}
        for draw in self._shade, self._ring, self._label:
            for position, mark in in_sight.items():
                for item in draw(board.game.grid[position], mark):
                    board.itemconfigure(item, tags=tags)
        board.tag_raise(TOP_LAYER)

    def _shade(self, cell: Cell, mark: Mark) -> Iterator[int]:
        """This hides a number or a flag, which `_label` draws again."""
        board, at = self._board, cell.position
        corners, is_covered = board.outline(at), cell.state is CellState.COVERED
        if mark.shades or (mark.letter and not is_covered):
            first, *others = mark.shades or [FLAT.get(cell.state, RAISED)]
            yield board.create_polygon(corners, fill=first, outline=BACKGROUND)
            for shade in others:
                half = [board.center(at), *corners[: (len(corners) + 3) // 2]]
                yield board.create_polygon(half, fill=shade)

    def _ring(self, cell: Cell, mark: Mark) -> Iterator[int]:
        if mark.weight:
            ring = self._board.outline(cell.position, mark.scale)
            for color, width in ("white", mark.halo), (mark.color, mark.weight):
                yield self._board.create_polygon(ring, fill="", outline=color, width=width)

    def _label(self, cell: Cell, mark: Mark) -> Iterator[int]:
        """A letter stays within the circle that fits in its cell, so it is plainly in that one."""
        board, at, color = self._board, cell.position, mark.color
        (x, y), size = board.center(at), board.room(at)
        is_blank = cell.state is CellState.COVERED or cell.adjacent_mines == 0
        if not mark.letter or (mark.letter == DOT and not is_blank):
            yield from board.emblem(cell, x, y, size) if mark.shades else ()
            return
        if not is_blank:
            yield from board.emblem(cell, x + 0.25 * size, y, 0.8 * size)
            x -= 0.18 * size
        elif mark.is_solid:
            yield board.create_polygon(board.outline(at, 0.78 if mark.shades else 0.9), fill=color)
            color = "white"
        font = bold(size * (0.7 if is_blank and len(mark.letter) == 1 else 0.6))
        yield board.create_text(x, y + 1, text=mark.letter, fill=color, font=font)
