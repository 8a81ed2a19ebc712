import random

import attrs
import pytest

from sweeplib import (
    ConfigurationError,
    GraphTopology,
    HexTopology,
    PlacementError,
    ShapedTopology,
    SquareTopology,
    TriangleTopology,
)
from sweeplib.puzzles import generate, solve
from sweeplib.solver import Difficulty, grade

GRADES = [logic for logic in Difficulty if logic < Difficulty.GUESS]
RING = ShapedTopology(SquareTopology(6, 6), [(2, 2), (2, 3), (3, 2), (3, 3)])


@pytest.mark.parametrize("logic", GRADES)
@pytest.mark.parametrize(
    "board", [SquareTopology(10, 10), HexTopology(9, 9), TriangleTopology(4, 8), RING], ids=repr
)
def test_a_puzzle_has_exactly_its_grade_and_no_number_to_spare(board, logic):
    puzzle = generate(board, mine_count := len(board) * 3 // 10, difficulty=logic, seed=1)
    assert (grade(puzzle), solve(puzzle).mine_count) == (logic, mine_count)
    assert puzzle.mine_count == (mine_count if logic is Difficulty.MINE_COUNT else None)
    assert (puzzle.topology, puzzle.safe, puzzle.counts) == (board, set(), ())
    for dropped in puzzle.numbers:
        fewer = {cell: number for cell, number in puzzle.numbers.items() if cell != dropped}
        assert grade(attrs.evolve(puzzle, numbers=fewer)) > logic


@pytest.mark.parametrize(
    ("board", "mine_count", "logic"),
    [
        (SquareTopology(12, 12), 108, Difficulty.ONE_CLUE),
        (SquareTopology(3, 3), 0, Difficulty.ONE_CLUE),
        (SquareTopology(3, 3), 9, Difficulty.MINE_COUNT),
        (GraphTopology({(0, 0): [(0, 1)], (0, 1): [(0, 0)], (0, 2): []}), 1, Difficulty.ONE_CLUE),
    ],
)
def test_crowded_empty_and_disconnected_boards(board, mine_count, logic):
    puzzle = generate(board, mine_count, difficulty=logic, seed=1)
    assert (grade(puzzle), solve(puzzle).mine_count) == (logic, mine_count)


def test_a_seed_repeats_and_the_global_generator_is_left_alone():
    state, board = random.getstate(), SquareTopology(6, 6)
    puzzles = [generate(board, 9, seed=seed) for seed in (1, 1, -1, "1", None)]
    assert (puzzles[0], len(set(puzzles))) == (puzzles[1], 4)
    assert random.getstate() == state


def test_the_numbers_lean_to_no_side():
    board = SquareTopology(6, 6)
    cells = [cell for seed in range(40) for cell in generate(board, 9, seed=seed).numbers]
    assert set(cells) == set(board)
    for along in zip(*cells, strict=True):
        assert sum(along) / len(cells) == pytest.approx(2.5, abs=0.15)


@pytest.mark.parametrize("mine_count", [1, 4])
def test_a_grade_that_cannot_be_had(mine_count):
    with pytest.raises(PlacementError, match=r"difficulty MANY_CLUES.*budget of 100,000"):
        generate(SquareTopology(2, 2), mine_count, difficulty=GRADES[2], budget=100_000)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"difficulty": Difficulty.GUESS}, "the hardest is MINE_COUNT"),
        ({"difficulty": "easy"}, "not 'easy'"),
        ({"mine_count": 10}, "10 mines do not fit"),
        ({"seed": 1.5}, "an integer or a string"),
        ({"budget": 0}, "at least 1"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(ConfigurationError, match=message):
        generate(SquareTopology(3, 3), **{"mine_count": 2, **options})
