"""A student's game, which knows nothing of sweeplib. Put your own student's in its place."""

import random

Cell = tuple[int, int]


def lay_mines(rows: int, cols: int, count: int, first_click: Cell) -> list[Cell]:
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    cells.remove(first_click)
    return random.sample(cells, count)


class Minesweeper:
    def __init__(self, rows: int, cols: int, mines: set[Cell]) -> None:
        self.rows, self.cols, self.mines = rows, cols, mines
        self.numbers: dict[Cell, int] = {}
        self.flags: set[Cell] = set()
        self.state = "playing"

    def around(self, row: int, col: int) -> set[Cell]:
        rows = range(max(row - 1, 0), min(row + 2, self.rows))
        cols = range(max(col - 1, 0), min(col + 2, self.cols))
        return {(r, c) for r in rows for c in cols} - {(row, col)}

    def click(self, row: int, col: int) -> None:
        waiting = [(row, col)]
        while waiting and self.state == "playing":
            cell = waiting.pop()
            if cell in self.numbers or cell in self.flags:
                continue
            if cell in self.mines:
                self.state = "lost"
                return
            self.numbers[cell] = len(self.around(*cell) & self.mines)
            if self.numbers[cell] == 0:
                waiting.extend(self.around(*cell))
            if len(self.numbers) + len(self.mines) == self.rows * self.cols:
                self.state = "won"

    def toggle_flag(self, row: int, col: int) -> None:
        if self.state == "playing" and (row, col) not in self.numbers:
            self.flags ^= {(row, col)}

    def chord(self, row: int, col: int) -> None:
        around = self.around(row, col)
        if self.numbers.get((row, col)) == len(around & self.flags):
            for cell in around:
                self.click(*cell)
