"""Lets sweeplib deal and play the student's game. Change it to fit your assignment."""

from collections.abc import Sequence

from minesweeper import Cell, Minesweeper, lay_mines
from sweeplib import Action, Minefield, Move, Position, Status, Topology


def deal(board: Topology, mine_count: int, click: Position) -> list[Cell]:
    return lay_mines(board.rows, board.cols, mine_count, click)


def play(minefield: Minefield, moves: Sequence[Move]) -> tuple[Status, dict[Cell, int]]:
    board, mines = minefield.topology, {(row, col) for row, col in minefield.mines}
    game = Minesweeper(board.rows, board.cols, mines)
    methods = {Action.REVEAL: game.click, Action.CHORD: game.chord}
    for move in moves:
        methods.get(move.action, game.toggle_flag)(*move.position)
    return Status(game.state), game.numbers
