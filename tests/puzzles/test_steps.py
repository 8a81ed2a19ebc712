import pickle

import attrs
import pytest

from sweeplib import HexTopology, SquareTopology
from sweeplib._logic._patches import Patching
from sweeplib._logic._proofs import _reasons, _worksheet
from sweeplib.formats import parse_puzzle
from sweeplib.puzzles import Count, Puzzle, generate, solve, steps
from sweeplib.render import CellNames, Highlight
from sweeplib.solver import BudgetExceededError, Difficulty, grade
from tests.logic import checker
from tests.puzzles.samples import (
    SEEDS,
    as_count,
    forced,
    puzzle_of,
    small_puzzle,
    solutions,
    total_of,
    unknown_cells,
)

NEEDS_MANY_CLUES = parse_puzzle("mines/6/6/m12h2g1g3g2g0h3g2g2h2i2h")


def check_steps(puzzle, **options):
    """Each step follows from its clues and the earlier steps, by no more than the grade."""
    unknown, mines, logic = unknown_cells(puzzle), frozenset(), grade(puzzle)
    checker.check_steps(checker.known_of_puzzle(puzzle), worked := steps(puzzle, **options))
    for step in worked:
        counts = [as_count(puzzle, clue) for clue in step.clues]
        safe, found = forced(counts, unknown, mines)
        assert step.safe <= safe
        assert step.mines <= found
        assert step.difficulty <= logic
        if others := set(step.clues) - {*puzzle.numbers, *puzzle.counts}:
            assert [Count(count.cells, count.mines) for count in others] == total_of(puzzle)
            assert logic is Difficulty.MINE_COUNT
        assert step.safe | step.mines <= set(step.named)
        unknown, mines = unknown - step.safe - step.mines, mines | step.mines
    assert (unknown, mines) == (set(), solve(puzzle).mines)


def test_against_trying_every_layout():
    puzzles = map(small_puzzle, SEEDS)
    for puzzle in (each for each in puzzles if len(solutions(each)) == 1):
        check_steps(puzzle)


@pytest.mark.parametrize("work", [_reasons._WORK_FOR_A_SEARCH, 1])
def test_hard_steps_hold_with_short_proofs_and_without(work, monkeypatch):
    monkeypatch.setattr(_reasons, "_WORK_FOR_A_SEARCH", work)
    check_steps(NEEDS_MANY_CLUES)
    check_steps(parse_puzzle("mines/5/4/j0g4g2i23g0j", mine_count=7))


@pytest.mark.parametrize("mine_count", [None, 10])
def test_a_budget_that_solves_a_puzzle_also_gives_its_steps(mine_count):
    puzzle = attrs.evolve(NEEDS_MANY_CLUES, mine_count=mine_count)
    check_steps(puzzle, budget=1_000)
    assert "agrees on this" in steps(puzzle, budget=1_000)[-1].explanation


@pytest.mark.parametrize("mine_count", [None, 10])
def test_where_the_search_for_steps_runs_out_one_last_step_settles_the_rest(
    mine_count, monkeypatch
):
    def run_out(*_):
        raise BudgetExceededError("out of work")

    monkeypatch.setattr(_worksheet.Worksheet, "_shorten", run_out)
    check_steps(attrs.evolve(NEEDS_MANY_CLUES, mine_count=mine_count))


def test_a_part_that_no_patch_settles_is_counted_whole(monkeypatch):
    monkeypatch.setattr(_worksheet, "_PATCHING", Patching((2,)))
    check_steps(NEEDS_MANY_CLUES)


def row_of(length, mines, name=""):
    return Count([(0, col) for col in range(length)], mines, name)


@pytest.mark.parametrize(
    ("puzzle", "explanation"),
    [
        (puzzle_of("+1#"), "The 1 at B1 has only 1 unknown neighbour, so C1 is a mine."),
        (
            puzzle_of("###/121"),
            "The 2 at B2 needs at least 1 mine among A1 and B1, which is all that the 1 at A2 "
            "has room for, so C1 is a mine.",
        ),
        (
            puzzle_of("##", counts=[row_of(2, 2, "row {0,1} (0, 1)")]),
            "The count of 2 for row {0,1} (0, 1) has only 2 unknown cells, so A1 and B1 are mines.",
        ),
        (
            puzzle_of("#" * 30, counts=[row_of(30, 0)]),
            "The count of 0 for the block from A1 to AD1 allows no mine, "
            "so A1, B1, C1, D1, E1, F1 and 24 more cells are safe.",
        ),
        (
            puzzle_of("++#/+++", counts=[Count({*SquareTopology(2, 3)} - {(0, 1)}, 1)]),
            "The count of 1 for 5 cells from A1 to C2 has only 1 unknown cell, so C1 is a mine.",
        ),
        (
            puzzle_of("##", 2),
            "2 mines are left, and only 2 places, so A1 and B1 are mines.",
        ),
        (
            puzzle_of("#1#1##", 1),
            "1 mine is left. The 1 at B1 needs 1 mine among A1 and C1. "
            "That is the last one, so E1 and F1 are safe.",
        ),
        (
            puzzle_of("#1#1##", 3),
            "3 mines are left. The 1 at B1 allows only 1 among A1 and C1. With mines at E1 and F1, "
            "that is just enough and fills it, so E1 and F1 are mines.",
        ),
    ],
)
def test_the_words_of_a_first_step(puzzle, explanation):
    assert steps(puzzle)[0].explain(CellNames.LETTERS) == explanation


@pytest.mark.parametrize("difficulty", [Difficulty.MANY_CLUES, Difficulty.MINE_COUNT])
@pytest.mark.parametrize("board", [SquareTopology(6, 6), HexTopology(6, 6)], ids=repr)
def test_the_hard_steps_of_a_generated_puzzle_have_reasons(board, difficulty):
    puzzle = generate(board, 10, difficulty=difficulty, seed=1)
    checker.check_steps(checker.known_of_puzzle(puzzle), worked := steps(puzzle))
    assert max(step.difficulty for step in worked) is difficulty
    assert all(step.reason for step in worked)


def test_a_long_count_does_not_list_the_mines_that_it_has():
    counts = [row_of(7, 7), row_of(8, 7, "one"), row_of(10, 8, "two"), row_of(11, 8, "three")]
    puzzle = Puzzle(SquareTopology(1, 11), {}, counts=[*counts, Count([(0, 9), (0, 10)], 1)])
    _, second, third, *_ = (step.explain(CellNames.LETTERS) for step in steps(puzzle))
    assert second == "The count of 7 for one already has all its mines, so H1 is safe."
    assert third.startswith("The count of 8 for two needs 1 more mine among I1 and J1, ")


def test_what_a_step_highlights():
    first, second, last = steps(puzzle_of("#1##", 2, [Count([(0, 0), (0, 1)], 0)]))
    assert first.highlights == {(0, 0): Highlight.SAFE, (0, 1): Highlight.CLUE}
    assert second.highlights == {(0, 1): Highlight.CLUE, (0, 2): Highlight.MINE}
    assert last.highlights == {(0, 3): Highlight.MINE}
    assert pickle.loads(pickle.dumps(last)) == last
