"""`Analysis.numbers`, `.supposing` and `.sample`."""

import math
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sweeplib import (
    CellState,
    ConfigurationError,
    Game,
    HexTopology,
    OutOfBoundsError,
    SquareTopology,
    ToroidalTopology,
)
from sweeplib.solver import BudgetExceededError, ContradictionError, analyze
from tests.placement.test_placers import assert_uniform
from tests.solver.positions import (
    clues_of,
    expert_position,
    grid_of,
    layouts,
    scattered,
    small_positions,
    unopened,
)


@settings(max_examples=2 * settings().max_examples)
@given(small_positions(), st.data())
def test_numbers_and_supposing_equal_trying_every_layout(grid, data):
    cell = data.draw(st.sampled_from(unopened(grid)) | st.sampled_from(list(grid.topology)))
    analysis, fitting = analyze(grid), layouts(grid, clues_of(grid))
    around = set(grid.topology.neighbors(cell))
    chances = {}
    for number in range(len(around) + 2):
        showing = [m for m in fitting if cell not in m and len(m & around) == number]
        if not showing:
            with pytest.raises(ContradictionError, match=f"shows {number} at"):
                analysis.supposing(cell, number)
            continue
        chances[number] = len(showing) / len(fitting)
        supposed = analysis.supposing(cell, number)
        assert supposed.layouts == len(showing)
        assert supposed.probabilities == {
            other: sum(other in mines for mines in showing) / len(showing)
            for other in unopened(grid)
            if other != cell
        }
    assert list(analysis.numbers(cell).items()) == list(chances.items())


@given(small_positions())
def test_samples_are_the_layouts_that_fit(grid):
    analysis, rng = analyze(grid), random.Random(0)
    fitting = set(map(frozenset, layouts(grid, clues_of(grid))))
    fields = {analysis.sample(rng) for _ in range(15 * min(len(fitting), 6))}
    assert all(field.topology is grid.topology for field in fields)
    drawn = {field.mines for field in fields}
    assert drawn == fitting if len(fitting) <= 6 else drawn <= fitting


@pytest.mark.parametrize(
    ("position", "mine_count", "topology"),
    [
        ("#1#1###1#1###", 4, SquareTopology),  # two parts that trade mines with loose cells
        ("####/#2##/##1#", 3, SquareTopology),
        ("#1#1#1/######", 2, SquareTopology),  # groups of unlike sizes
        ("####/#2##/##1#", 3, HexTopology),
        ("1####/##2##/#####", 3, ToroidalTopology),
        ("01#1###1#1##", 3, SquareTopology),
        ("X2#/#!#/###", 3, SquareTopology),
    ],
)
def test_every_layout_is_sampled_equally_often(position, mine_count, topology):
    analysis, rng = analyze(grid_of(position, mine_count, topology)), random.Random(1)
    counts = Counter(analysis.sample(rng) for _ in range(40 * analysis.layouts))
    assert len(counts) == analysis.layouts > 1
    assert_uniform(counts, analysis.layouts)


@pytest.mark.parametrize(
    "grid", [expert_position(0), scattered(SquareTopology(16, 16), 50, 60)], ids=["game", "hard"]
)
def test_a_large_position(grid):
    analysis, rng = analyze(grid), random.Random(1)
    fields = [analysis.sample(rng) for _ in range(300)]
    for field in fields[:10]:
        assert field.mine_count == grid.mine_count
        assert all(field.adjacent_mines(c) == grid[c].adjacent_mines for c in clues_of(grid))
    mined = Counter(mine for field in fields for mine in field.mines)
    for cell, risk in analysis.probabilities.items():
        assert abs(mined[cell] - 300 * risk) <= 5 * math.sqrt(300 * risk * (1 - risk))
    for cell in rng.sample(list(analysis.probabilities), 5):
        numbers = analysis.numbers(cell)
        assert analysis.probabilities[cell] + sum(numbers.values()) == pytest.approx(1, abs=1e-12)
        for number, chance in numbers.items():
            assert analysis.supposing(cell, number).layouts / analysis.layouts == chance


def test_an_untouched_board_of_a_million_cells():
    analysis = analyze(Game(SquareTopology(1000, 1000), 200_000).grid)
    assert analysis.sample(random.Random(1)).mine_count == 200_000
    assert analysis.numbers((0, 0))[0] == math.perm(800_000, 4) / math.perm(10**6, 4)
    assert analysis.supposing((0, 0), 1).probabilities[1, 1] == 1 / 3


def test_a_seed_repeats_a_sample():
    first, again, other = (analyze(expert_position(0)).sample(random.Random(s)) for s in (1, 1, 2))
    assert first == again != other


def test_a_wrong_flag_has_a_number_and_a_shown_mine_has_none():
    analysis = analyze(grid_of("X!#*#", 3))
    assert (analysis.numbers((0, 1)), analysis.numbers((0, 3))) == ({1: 0.5, 2: 0.5}, {})
    assert analysis.supposing((0, 1), 1).safe == {(0, 2)}
    with pytest.raises(ContradictionError):
        analysis.supposing((0, 3), 1)


def test_a_supposition_leaves_the_game_and_the_analysis_alone():
    game = Game(SquareTopology(3, 3), 2)
    analysis = analyze(game.grid)
    assert analysis.supposing((0, 0), 0).supposing([1, 1], 2).layouts == 10
    assert (analysis.layouts, game.grid[0, 0].state) == (36, CellState.COVERED)


def test_each_question_has_the_budget_of_the_analysis():
    analysis = analyze(grid_of("#####/#####/#####", 5), budget=30)
    with pytest.raises(BudgetExceededError, match="budget of 30 "):
        analysis.numbers((1, 1))
    with pytest.raises(BudgetExceededError, match="budget of 30 "):
        analysis.supposing((1, 1), 2)


@pytest.mark.parametrize(
    ("ask", "error", "cause"),
    [
        (lambda a: a.numbers((1, 0)), OutOfBoundsError, r"\(1, 0\)"),
        (lambda a: a.supposing((0, -1), 1), OutOfBoundsError, r"\(0, -1\)"),
        (lambda a: a.supposing((0, 0), "1"), ConfigurationError, "number must be an integer"),
        (lambda a: a.supposing((0, 0), -1), ConfigurationError, "at least 0"),
        (lambda a: a.supposing((0, 0), 255), ContradictionError, "shows 255"),
        (lambda a: a.sample(7), TypeError, "expected a Random, not 7"),
    ],
)
def test_a_bad_question_is_refused(ask, error, cause):
    with pytest.raises(error, match=cause):
        ask(analyze(grid_of("#1#", 1)))
