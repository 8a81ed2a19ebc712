"""Hints for a puzzle in progress."""

from itertools import combinations

import pytest

from sweeplib import HexTopology, OutOfBoundsError, SquareTopology, tilings
from sweeplib.formats import parse_puzzle
from sweeplib.puzzles import Count, Puzzle, next_step, steps
from sweeplib.solver import BudgetExceededError, ContradictionError, analyze
from tests.logic.checker import check_steps, known_of_puzzle
from tests.puzzles.samples import (
    SEEDS,
    Level,
    as_count,
    forced,
    local_clues,
    small_puzzle,
    solutions,
    unknown_cells,
)


def test_a_puzzle_need_not_have_one_solution():
    step = next_step(parse_puzzle("0##"))
    assert (step.safe, step.mines, step.clues) == ({(0, 1)}, set(), ((0, 0),))
    assert next_step(parse_puzzle("0+#")) is None


def test_the_mines_that_were_found_are_not_given_again():
    puzzle = parse_puzzle("1#1#")
    assert next_step(puzzle).mines == {(0, 1)}
    assert next_step(puzzle, mines=[(0, 1)]).safe == {(0, 3)}
    assert next_step(parse_puzzle("1#"), mines=iter([(0, 1)])) is None


def test_it_gives_the_easiest_step_exactly_when_trying_every_layout_finds_one():
    for seed in SEEDS:
        if not (fitting := solutions(puzzle := small_puzzle(seed))):
            continue
        found = frozenset(sorted(fitting[0])[: seed % 3])
        fitting = [layout for layout in fitting if found <= layout]
        unknown = unknown_cells(puzzle) - found
        safe, mines = unknown.difference(*fitting), unknown.intersection(*fitting)
        step = next_step(puzzle, mines=found)
        assert (step is not None) == bool(safe or mines)
        if step:
            by_its_clues = forced([as_count(puzzle, clue) for clue in step.clues], unknown, found)
            assert step.safe <= by_its_clues[0] <= safe
            assert step.mines <= by_its_clues[1] <= mines
            check_steps(known_of_puzzle(puzzle, found), [step])
            for fewer in range(1, min(len(step.clues), 3)):
                groups = combinations(local_clues(puzzle), fewer)
                assert not any(any(forced(group, unknown, found)) for group in groups)


@pytest.mark.parametrize("board", [SquareTopology(12, 12), HexTopology(9, 9), tilings.cairo(8, 8)])
def test_it_plays_a_level_with_line_totals_that_is_too_hard_to_count(board):
    level, longest = Level(board, seed=2, density=0.35, numberless=0.4), 0
    for _ in range(len(board) // 6):
        level.give_a_cell()
    with pytest.raises(BudgetExceededError):
        analyze(level.puzzle(), budget=20_000)
    while len(level.opened) < len(level.safe):
        try:
            step = next_step(level.puzzle(), mines=level.found, budget=100_000)
        except BudgetExceededError:
            step = None
        if step is None:  # as a designer would, to make the level playable
            level.give_a_cell()
            continue
        assert step.mines <= level.field.mines - level.found
        assert step.safe <= set(level.safe) - level.opened
        level.take(step)
        longest = max(longest, len(step.clues))
    assert longest >= 3


def test_one_rows_total_is_found_without_counting_the_board():
    level = Level(board := SquareTopology(12, 12), seed=0)
    row = Count([cell for cell in board if cell.row == 3 and cell not in level.field.mines], 0)
    puzzle = Puzzle(board, {}, counts=[*level.counts, row])
    assert next_step(puzzle, budget=5_000).clues == (row,)


def test_the_first_of_the_steps_is_the_next_step():
    puzzle = parse_puzzle("mines/6/6/m12h2g1g3g2g0h3g2g2h2i2h")
    assert next_step(puzzle) == steps(puzzle)[0]


@pytest.mark.parametrize(
    ("puzzle", "mines", "error", "message"),
    [
        (parse_puzzle("1#"), [(0, 0)], ContradictionError, r"shows that \(0, 0\) is safe"),
        (parse_puzzle("#1#"), [(0, 0), (0, 2)], ContradictionError, r"1 at \(0, 1\)"),
        (parse_puzzle("+##", mine_count=1), [(0, 1), (0, 2)], ContradictionError, "1 mine"),
        (parse_puzzle("1#"), [(4, 4)], OutOfBoundsError, r"\(4, 4\)"),
    ],
)
def test_mines_that_cannot_be_are_named(puzzle, mines, error, message):
    with pytest.raises(error, match=message):
        next_step(puzzle, mines=mines)
