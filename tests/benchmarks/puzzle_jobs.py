"""Making and solving pencil puzzles."""

from functools import partial

from sweeplib import EXPERT, PlacementRequest, SeededPlacer, SquareTopology
from sweeplib.puzzles import Puzzle, generate, next_step, solve, steps
from sweeplib.solver import Difficulty, NoGuessPlacer, grade
from tests.benchmarks.boards import middle
from tests.benchmarks.measuring import Entry, Job
from tests.puzzles.samples import Level, mosaic

GRADES = [difficulty for difficulty in Difficulty if difficulty < Difficulty.GUESS]


def generating(runs):
    def no_guess(seed):
        request = PlacementRequest(*EXPERT, middle(EXPERT.topology))
        return partial(SeededPlacer(seed, NoGuessPlacer()).place, request)

    def side(difficulty, seed):
        return partial(generate, SquareTopology(10, 10), 25, difficulty=difficulty, seed=seed)

    sides = {"a no-guess expert layout": no_guess}
    sides |= {difficulty.name: partial(side, difficulty) for difficulty in GRADES}
    return Job(sides, range(runs), lambda _, __, *puzzles: list(map(grade, puzzles)) == GRADES)


def mosaics(function, mines_of, sizes, runs):
    def side(place, case):
        return partial(function, case[place][0])

    def agree(case, *results):
        return list(map(mines_of, results)) == [field.mines for _, field in case]

    sides = {f"{rows}×{cols}": partial(side, place) for place, (rows, cols) in enumerate(sizes)}
    return Job(sides, [[mosaic(*size, seed=seed) for size in sizes] for seed in range(runs)], agree)


def hinting(runs):
    """Each level is half open, and one or two clues give its next step."""

    def half_open(seed):
        level = Level(SquareTopology(12, 12), seed)
        while len(level.opened) < len(level.safe) // 2:
            level.give_a_cell()
        return level.puzzle()

    def making(puzzle):
        given = {name: getattr(puzzle, name) for name in ("mine_count", "safe", "counts")}
        return partial(Puzzle, puzzle.topology, dict(puzzle.numbers), **given)

    sides = {"Puzzle": making, "next_step": lambda puzzle: partial(next_step, puzzle)}
    return Job(sides, list(map(half_open, range(runs))), lambda _, __, step: len(step.clues) <= 2)


def catalogue(tiny):
    sizes, few = ([(5, 5), (9, 9)], 1) if tiny else ([(37, 32), (118, 100)], 5)
    return {
        "10×10, 25 mines: generate a puzzle": Entry(lambda: generating(1 if tiny else 60)),
        "12×12 with line totals: next_step": Entry(lambda: hinting(1 if tiny else 60)),
        "solve a Mosaic puzzle": Entry(
            lambda: mosaics(solve, lambda field: field.mines, sizes, few)
        ),
        "steps of a Mosaic puzzle": Entry(
            lambda: mosaics(steps, lambda found: {c for s in found for c in s.mines}, sizes, few)
        ),
    }
