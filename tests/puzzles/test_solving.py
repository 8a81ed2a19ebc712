import random
import re
from collections import Counter

import attrs
import pytest
from hypothesis import given

from sweeplib import SquareTopology
from sweeplib._logic import _climb, _patches, _puzzle_view
from sweeplib.puzzles import AmbiguousPuzzleError, Count, Puzzle, solve, steps
from sweeplib.solver import (
    BudgetExceededError,
    ContradictionError,
    Difficulty,
    analyze,
    grade,
)
from tests.puzzles.samples import (
    SEEDS,
    layouts,
    local_clues,
    mosaic,
    plain_grade,
    puzzle_of,
    small_puzzle,
    solutions,
    unknown_cells,
)
from tests.solver.positions import small_positions


@pytest.mark.parametrize(
    ("puzzle", "logic", "mines"),
    [
        (puzzle_of(".../121"), Difficulty.TWO_CLUES, {(0, 0), (0, 2)}),
        (puzzle_of("0##", 1), Difficulty.MINE_COUNT, {(0, 2)}),
        (puzzle_of("#1#", counts=[Count([(0, 0)], 0)]), Difficulty.ONE_CLUE, {(0, 2)}),
        (puzzle_of("+1#"), Difficulty.ONE_CLUE, {(0, 2)}),
        (Puzzle(SquareTopology(1, 1), {(0, 0): 0}), Difficulty.ONE_CLUE, set()),
    ],
)
def test_small_puzzles(puzzle, logic, mines):
    assert (grade(puzzle), solve(puzzle).mines) == (logic, mines)


@pytest.mark.parametrize("function", [solve, steps])
def test_a_puzzle_that_needs_its_total_is_ambiguous_without_it(function):
    assert grade(puzzle_of("0##")) is Difficulty.GUESS
    with pytest.raises(AmbiguousPuzzleError, match=r"\(0, 2\).*mine_count"):
        function(puzzle_of("0##"))


@pytest.mark.parametrize("large_part", [_patches.LARGE_PART, 0])
def test_against_trying_every_layout(large_part, monkeypatch):
    monkeypatch.setattr(_climb, "_BEFORE_A_COUNT", _patches.Patching((10, 30), large_part))
    met = set()
    for puzzle in map(small_puzzle, SEEDS):
        if not (fitting := solutions(puzzle)):
            for function in analyze, grade, solve, steps:
                with pytest.raises(ContradictionError):
                    function(puzzle)
            met.add(None)
            continue
        check_analysis(analyze(puzzle), puzzle, fitting)
        assert grade(puzzle) is plain_grade(puzzle)
        met.add(grade(puzzle))
        if len(fitting) == 1:
            assert solve(puzzle).mines == fitting[0]
        else:
            with pytest.raises(AmbiguousPuzzleError) as error:
                solve(puzzle)
            cell = tuple(map(int, re.findall(r"\d+", str(error.value))))
            assert 0 < sum(cell in mines for mines in fitting) < len(fitting)
    assert met == {*Difficulty, None}


def check_analysis(analysis, puzzle, fitting):
    cells, tally = unknown_cells(puzzle), Counter(cell for mines in fitting for cell in mines)
    assert analysis.layouts == len(fitting)
    assert dict(analysis.probabilities.items()) == {c: tally[c] / len(fitting) for c in cells}
    assert analysis.safe == {cell for cell in cells if not tally[cell]}
    assert analysis.mines == {cell for cell in cells if tally[cell] == len(fitting)}
    assert analysis.sample(random.Random(1)).mines in fitting


def test_what_if_against_trying_every_layout():
    for seed in SEEDS[::3]:
        puzzle, rng = small_puzzle(seed), random.Random(seed)
        if not (fitting := solutions(puzzle)):
            continue
        region = set(rng.sample(list(puzzle.topology), 4))
        mines = len(region & rng.choice(fitting))
        analysis = analyze(puzzle).given(region, mines)
        fitting = [each for each in fitting if len(region & each) == mines]
        check_analysis(analysis, puzzle, fitting)
        with pytest.raises(ContradictionError):
            analysis.given(region, mines + 1)
        for cell in sorted(unknown_cells(puzzle) | puzzle.safe)[:2]:
            around = set(puzzle.topology.neighbors(cell))
            shown = Counter(len(around & each) for each in fitting if cell not in each)
            assert analysis.numbers(cell) == {n: k / len(fitting) for n, k in shown.items()}
            assert {n: analysis.supposing(cell, n).layouts for n in shown} == shown


def test_with_no_total_all_layouts_are_drawn_equally_often():
    analysis, rng = analyze(puzzle_of("#1#1###")), random.Random(1)
    drawn = Counter(analysis.sample(rng).mines for _ in range(1600))
    assert len(drawn) == analysis.layouts == 8
    assert all(150 < times < 250 for times in drawn.values())


@given(small_positions())
def test_a_puzzle_from_a_grid_has_the_analysis_of_the_grid(grid):
    assert analyze(Puzzle.from_grid(grid)) == analyze(grid)


@pytest.mark.parametrize(
    ("puzzle", "message"),
    [
        (
            Puzzle(SquareTopology(2, 2), {(0, 0): 0, (1, 0): 3}),
            "satisfies the 3 at (1, 0) on this board",
        ),
        (puzzle_of("#1#", 2), "a total of 2 mines"),
        (puzzle_of("1#1#0#", counts=[Count([(0, 1)], 0)]), "the count of 0 for (0, 1)"),
        (
            puzzle_of("#1#", counts=[Count([(0, 0), (0, 2)], 0, "{the ends}")]),
            "satisfies the 1 at (0, 1) and the count of 0 for {the ends} at once",
        ),
        (puzzle_of("#1#", counts=[Count([(0, 1)], 1, "row 1")]), "the count of 1 for row 1 on"),
    ],
)
def test_a_contradiction_names_the_clue(puzzle, message):
    with pytest.raises(ContradictionError, match=re.escape(message)):
        solve(puzzle)


def test_a_contradiction_names_the_wrong_clue_wherever_it_shows():
    for puzzle in map(small_puzzle, SEEDS):
        if not puzzle.counts and not layouts(local_clues(puzzle), unknown_cells(puzzle)):
            with pytest.raises(ContradictionError) as error:
                solve(attrs.evolve(puzzle, mine_count=None))
            named = {c: n for c, n in puzzle.numbers.items() if f"{n} at {c}" in str(error.value)}
            clues = local_clues(attrs.evolve(puzzle, numbers=named))
            assert not layouts(clues, unknown_cells(puzzle))


def test_a_contradiction_that_is_slow_to_trace_names_where_it_showed(monkeypatch):
    monkeypatch.setattr(_puzzle_view, "_BUDGET_FOR_BLAME", 1)
    with pytest.raises(ContradictionError, match=r"the 1 at \(0, 2\) and the clues nearby"):
        solve(puzzle_of("0#1#0"))


def test_a_mosaic_takes_hardly_any_of_the_budget():
    puzzle, field = mosaic(40, 30)
    assert (solve(puzzle, budget=1_000), grade(puzzle)) == (field, Difficulty.TWO_CLUES)
    assert {cell for step in steps(puzzle, budget=1_000) for cell in step.mines} == field.mines


def test_counts_of_rows_and_of_hundreds_of_cells():
    puzzle, field = mosaic(20, 30)
    regions = [{(row, col) for col in range(30)} for row in range(20)]
    regions.append({cell for cell in field.topology if sum(cell) % 2})
    counts = [Count(region, len(region & field.mines)) for region in regions]
    assert solve(attrs.evolve(puzzle, counts=[*counts, *puzzle.counts]), budget=30_000) == field
    half = analyze(Puzzle(field.topology, {}, counts=[Count(regions[-1], 1)]))
    assert (half.layouts, half.probabilities[0, 0]) == (300 * 2**300, 0.5)


@pytest.mark.parametrize("function", [analyze, grade, solve, steps])
def test_the_budget_is_kept(function):
    with pytest.raises(BudgetExceededError):
        function(puzzle_of("#1#1#/#####"), budget=10)


@pytest.mark.parametrize("function", [solve, steps])
def test_only_a_puzzle_is_solved(function):
    with pytest.raises(TypeError, match="expected a Puzzle, not '#1#'"):
        function("#1#")
