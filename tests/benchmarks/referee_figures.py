"""What a referee does past its budget: python -m tests.benchmarks.referee_figures [MOVES]

Each move is on a mine that touches a number, in a position that `analyze` refuses.
"""

import random
import sys
import time
from collections import Counter
from contextlib import suppress
from itertools import count, cycle, islice
from statistics import median

from sweeplib import Game, HexTopology, Minefield, SquareTopology, TriangleTopology
from sweeplib.puzzles import Puzzle
from sweeplib.solver import BudgetExceededError, ForgivingReferee, analyze
from tests.benchmarks.measuring import duration

BOARDS = [
    (SquareTopology(30, 30), 270),
    (HexTopology(40, 40), 560),
    (TriangleTopology(16, 30), 130),
]
MOVES_PER_POSITION = 10


def scattered_numbers(field, rng):
    """Open a quarter of the cells. A number near 0 or near the most would settle too much."""
    board = field.topology
    safe = [cell for cell in board if cell not in field.mines]
    vague = [c for c in safe if 1 < field.adjacent_mines(c) < len([*board.neighbors(c)]) - 1]
    return set(rng.sample(vague, len(board) // 4))


def hard_moves(board, mine_count):
    """Yield a layout, its open cells, a mine, and the time that `analyze` took to refuse."""
    for rng in map(random.Random, count()):
        mines = rng.sample(list(board), mine_count)
        opened = scattered_numbers(field := Minefield(board, mines), rng)
        grid, start = Game.from_minefield(field, revealed=opened).grid, time.process_time()
        try:
            analyze(grid)
        except BudgetExceededError:
            refusal = time.process_time() - start
            seen = (mine for mine in mines if opened & {*board.neighbors(mine)})
            yield from ((field, opened, mine, refusal) for mine in islice(seen, MOVES_PER_POSITION))


def is_certain(field, opened, mine):
    """Count the numbers in ever larger squares around a mine, until they prove it."""
    with suppress(BudgetExceededError):
        for radius in range(1, max(field.topology.rows, field.topology.cols)):
            near = (
                c for c in opened if max(abs(c.row - mine.row), abs(c.col - mine.col)) <= radius
            )
            numbers = {cell: field.adjacent_mines(cell) for cell in near}
            if mine in analyze(Puzzle(field.topology, numbers, safe=opened - {*numbers})).mines:
                return True
    return False


def main(move_count):
    moves = {type(board).__name__: hard_moves(board, mines) for board, mines in BOARDS}
    results = {name: [] for name in moves}
    for name in islice(cycle(moves), move_count):
        field, opened, mine, refusal = next(moves[name])
        game = Game.from_minefield(field, revealed=opened, referee=ForgivingReferee())
        start = time.process_time()
        game.reveal(mine)
        taken, outcome = time.process_time() - start, "moved"
        if game.status.is_over:
            outcome = "certain" if is_certain(field, opened, mine) else "neither"
        results[name].append((outcome, taken, taken / refusal))
    for name, rows in results.items():
        outcomes, times, ratios = zip(*rows, strict=True)
        print(f"{name}: {dict(Counter(outcomes))}, slowest {duration(max(times))}")
        print(f"  over a refused analyze: median {median(ratios):.1f}×, most {max(ratios):.1f}×")


main(int(sys.argv[1]) if sys.argv[1:] else 200)
