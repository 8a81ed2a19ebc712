"""Puzzles for tests and benchmarks, and the plainest possible answers about small ones."""

import random
from functools import cache
from itertools import combinations

from hypothesis import settings

from sweeplib import (
    HexTopology,
    Minefield,
    ShapedTopology,
    SquareTopology,
    ToroidalTopology,
    TriangleTopology,
)
from sweeplib._logic._budget import Budget
from sweeplib._logic._clues import Clue
from sweeplib._logic._deduction import Deducer
from sweeplib.formats import parse_puzzle
from sweeplib.puzzles import Count, Puzzle
from sweeplib.solver import Difficulty

SEEDS = range(max(100, 4 * settings().max_examples))
SMALL_BOARDS = [
    SquareTopology(3, 4),
    SquareTopology(2, 6),
    SquareTopology(1, 9),
    HexTopology(3, 4),
    TriangleTopology(2, 6),
    ToroidalTopology(3, 4),
    ShapedTopology(SquareTopology(4, 4), [(0, 0), (1, 2), (3, 3)]),
]


def puzzle_of(text, mine_count=None, counts=()):
    read = parse_puzzle(text.split("/"))
    return Puzzle(read.topology, read.numbers, mine_count=mine_count, safe=read.safe, counts=counts)


def small_puzzle(seed):
    """A dozen unknown cells at most. Some have a total, counts or safe cells, or a wrong clue."""
    rng = random.Random(seed)
    cells = list(board := rng.choice(SMALL_BOARDS))
    field = Minefield(board, rng.sample(cells, rng.randint(2, 5)))
    if seed % 4 == 0:  # counts that overlap this much often take three or more together
        few = rng.sample(cells, 8)
        counts = [Count(some := rng.sample(few, 4), len(field.mines & {*some})) for _ in range(7)]
        hidden = [Count([cell], 1) for cell in sorted(field.mines) if cell not in few]
        return Puzzle(board, {}, safe={*cells} - {*few} - field.mines, counts=counts + hidden)
    safe = [cell for cell in rng.sample(cells, len(cells)) if cell not in field.mines]
    shown = rng.randint(3, 5)
    numbers = {cell: field.adjacent_mines(cell) for cell in safe[:shown]}
    if rng.random() < 0.15:
        numbers[safe[0]] = rng.randint(0, len(list(board.neighbors(safe[0]))))
    regions = [rng.sample(cells, rng.randint(0, 6)) for _ in range(rng.choice([0, 0, 2, 5]))]
    return Puzzle(
        board,
        numbers,
        mine_count=rng.choice([None, field.mine_count]),
        safe=safe[shown : shown + rng.randint(0, 1)],
        counts=[Count(region, len(field.mines.intersection(region))) for region in regions],
    )


def unknown_cells(puzzle):
    return set(puzzle.topology) - set(puzzle.numbers) - puzzle.safe


def as_count(puzzle, clue):
    if isinstance(clue, Count):
        return clue
    return Count(puzzle.topology.neighbors(clue), puzzle.numbers[clue])


def local_clues(puzzle):
    return [as_count(puzzle, clue) for clue in [*puzzle.numbers, *puzzle.counts]]


def total_of(puzzle):
    return [] if puzzle.mine_count is None else [Count(puzzle.topology, puzzle.mine_count)]


def layouts(counts, unknown, mines=frozenset()):
    """Every set of mines that fits some counts, by trying them all."""
    tries = (
        mines.union(some) for n in range(len(unknown) + 1) for some in combinations(unknown, n)
    )
    return [each for each in tries if all(len(each & c.cells) == c.mines for c in counts)]


@cache
def solutions(puzzle):
    return layouts(local_clues(puzzle) + total_of(puzzle), unknown_cells(puzzle))


def forced(counts, unknown, mines):
    """The safe cells and the mines on which every layout of some counts agrees."""
    cells = {cell for count in counts for cell in count.cells} & unknown
    fitting = layouts(counts, cells, mines)
    return cells.difference(*fitting), cells.intersection(*fitting)


@cache
def plain_grade(puzzle):
    clues, unknown, mines = local_clues(puzzle), unknown_cells(puzzle), frozenset()
    groups = {
        Difficulty.ONE_CLUE: [[clue] for clue in clues],
        Difficulty.TWO_CLUES: list(combinations(clues, 2)),
        Difficulty.MANY_CLUES: [clues],
        Difficulty.MINE_COUNT: [clues + total_of(puzzle)],
    }
    for logic, usable in groups.items():
        before = None
        while before != len(unknown):
            before = len(unknown)
            for group in usable:
                safe, found = forced(group, unknown, mines)
                unknown, mines = unknown - safe - found, mines | found
        if not unknown:
            return logic
    return Difficulty.GUESS


def mosaic(rows, cols, share=0.7, seed=1):
    """A Mosaic and its solution: counts over a share of the 3×3 blocks, and no numbers.

    Where those leave a choice, a count of one cell settles it.
    """
    rng, board = random.Random(seed), SquareTopology(rows, cols)
    field = Minefield(board, [cell for cell in board if rng.random() < 0.5])
    blocks = [{cell, *board.neighbors(cell)} for cell in board if rng.random() < share]

    def clue(cells):
        return Clue(frozenset(row * cols + col for row, col in cells), len(cells & field.mines))

    deducer, budget = Deducer(dict(enumerate(map(clue, blocks)))), Budget(10**9)
    for cell in rng.sample(list(board), len(board)):
        list(deducer.steps(budget))
        index, is_mine = clue({cell})
        if index.isdisjoint(deducer.safe) and index.isdisjoint(deducer.mines):
            blocks.append({cell})
            deducer.take(*(frozenset(), index)[:: 1 if is_mine else -1], budget)
    counts = [Count(block, len(block & field.mines)) for block in blocks]
    return Puzzle(board, {}, counts=counts), field


class Level:
    """A game like Tametsi, with a total for each line, and safe cells that show no number."""

    def __init__(self, board, seed, density=0.3, numberless=0.3):
        rng, cells = random.Random(seed), list(board)
        self.field = field = Minefield(board, rng.sample(cells, round(density * len(cells))))
        self.safe = [cell for cell in rng.sample(cells, len(cells)) if cell not in field.mines]
        self.numbered = {cell for cell in self.safe if rng.random() > numberless}
        lines = [[cell for cell in cells if cell.row == row] for row in range(board.rows)]
        lines += [[cell for cell in cells if cell.col == col] for col in range(board.cols)]
        self.counts = [Count(line, len(field.mines.intersection(line))) for line in lines]
        self.opened, self.found = set(), set()

    def puzzle(self):
        numbers = {cell: self.field.adjacent_mines(cell) for cell in self.opened & self.numbered}
        return Puzzle(
            self.field.topology,
            numbers,
            mine_count=self.field.mine_count,
            safe=self.opened - self.numbered,
            counts=self.counts,
        )

    def take(self, step):
        self.opened |= step.safe
        self.found |= step.mines

    def give_a_cell(self):
        self.opened.add(next(cell for cell in self.safe if cell not in self.opened))
