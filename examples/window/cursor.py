"""The cell that the player points at: playing from the keyboard, and marking its neighbours."""

import tkinter as tk
from functools import partial

from sweeplib import CellState, Position
from sweeplib.controls import Button
from tkinter_board import INK, BoardWidget, MouseEvent
from window.marks import TOP_LAYER, Mark, Marks
from window.scroll import bring_into_sight

ARROWS = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}
STRIDE = 5  # cells, with Shift
CURSOR = Mark(INK, halo=5, scale=1.1)  # around its cell, so that it hides no hint
NEIGHBOR = Mark("#2b62c9", weight=2, halo=0, scale=1)


class Cursor:
    def __init__(self, board: BoardWidget, show_neighbors: tk.BooleanVar) -> None:
        self._board, self._show_neighbors = board, show_neighbors
        self.marks = Marks(board, TOP_LAYER)
        self.position = board.game.first_click or next(iter(board.game.topology))
        for key, direction in ARROWS.items():
            board.bind(f"<{key}>", partial(self._walk, direction, 1))
            board.bind(f"<Shift-{key}>", partial(self._walk, direction, STRIDE))
        for key in "space", "Return", "KP_Enter":
            board.bind(f"<{key}>", lambda _: self._open())
        for key in "fF":
            board.bind(key, lambda _: self._click(Button.RIGHT))
        board.bind("<Escape>", lambda _: board.cancel())
        for sequence in "<Enter>", "<Motion>", "<Leave>":
            board.bind(sequence, lambda event: self._hover(board.cell_at(event)), add=True)
        board.bind("<ButtonRelease>", self._leave_to_the_mouse, add=True)
        board.focus_set()

    def go_to(self, position: Position) -> None:
        self.position = position
        self.marks.show(self._neighbors() | {position: CURSOR})
        bring_into_sight(self._board, position)

    def point_at(self, position: Position) -> None:
        """Go there without marking the neighbours, which would crowd a hint."""
        self.position = position
        self.marks.show({position: CURSOR})

    def hide(self) -> None:
        self.marks.show({})

    def _hover(self, position: Position | None) -> None:
        """Once it shows, the cursor follows the mouse until a click, since Space still plays it."""
        self.position = position or self.position
        marks = self._neighbors() if position else {}
        if CURSOR in self.marks.shown.values():
            marks[self.position] = CURSOR
        self.marks.show(marks)

    def _leave_to_the_mouse(self, event: MouseEvent) -> None:
        self.hide()
        self._hover(self._board.cell_at(event))

    def _neighbors(self) -> dict[Position, Mark]:
        game = self._board.game
        if game.status.is_over or not self._show_neighbors.get():
            return {}
        return {Position(*cell): NEIGHBOR for cell in game.topology.neighbors(self.position)}

    def _walk(self, direction: tuple[int, int], steps: int, _event: object) -> None:
        position = self.position
        for _ in range(steps):
            position = self._board.layout.step(position, *direction)
        self.go_to(position)

    def _open(self) -> None:
        is_open = self._board.game.grid[self.position].state is CellState.REVEALED
        self._click(Button.MIDDLE if is_open else Button.LEFT)

    def _click(self, button: Button) -> None:
        """Keys go through the pointer too, so that they count as clicks."""
        self._board.cancel()
        self._board.pointer.press(button, self.position)
        self._board.pointer.release(button, self.position)
        self.go_to(self.position)
