import math
import random
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sweeplib import (
    ConfigurationError,
    Game,
    PlacementRequest,
    Position,
    SeededPlacer,
    SquareTopology,
)
from sweeplib.solver import ContradictionError, analyze
from tests.boards import game_on
from tests.solver.positions import (
    clues_of,
    grid_of,
    hard_positions,
    layouts,
    peer_view,
    small_positions,
    unopened,
)


@settings(max_examples=2 * settings().max_examples)
@given(small_positions(), st.sampled_from([0, 0, 0, -1, 1, 2]))
def test_analysis_equals_trying_every_layout(grid, miscount):
    grid.mine_count = max(0, grid.mine_count + miscount)
    fitting = layouts(grid, clues_of(grid))
    if not fitting:
        with pytest.raises(ContradictionError):
            analyze(grid)
        return
    analysis = analyze(grid)
    tally = {cell: sum(cell in mines for mines in fitting) for cell in unopened(grid)}
    assert analysis.layouts == len(fitting)
    assert analysis.probabilities == {cell: n / len(fitting) for cell, n in tally.items()}
    assert list(analysis.probabilities.items()) == [(c, analysis.probabilities[c]) for c in tally]
    for cell in grid.topology:
        assert analysis.chance(cell) == Fraction(tally.get(cell, 0), len(fitting))
    assert analysis.safe == {cell for cell, n in tally.items() if n == 0}
    assert analysis.mines == {cell for cell, n in tally.items() if n == len(fitting)}


@pytest.mark.parametrize(
    ("position", "mine_count", "probabilities"),
    [
        ("###/121", 2, [1, 0, 1]),
        ("#1##", 1, [0.5, 0.5, 0]),
        ("01##", 2, [1, 1]),
        ("01#/01#", 1, [0.5, 0.5]),
        ("01#1F", 1, [1, 0]),
        ("@1###", 2, [1, 0, 0.5, 0.5]),
        ("X1#*!##", 3, [1, 0, 1, 0, 0.5, 0.5]),
    ],
)
def test_positions_that_other_solvers_got_wrong(position, mine_count, probabilities):
    analysis = analyze(grid_of(position, mine_count))
    assert list(analysis.probabilities.values()) == probabilities
    assert len(analysis.safe) == probabilities.count(0)
    assert len(analysis.mines) == probabilities.count(1)


@pytest.mark.parametrize(
    ("position", "mine_count", "cause"),
    [
        ("#1#", 0, "0 mines"),
        ("#1#", 2, "2 mines"),
        ("##", 3, "3 mines"),
        ("#3#", 2, r"3 at \(0, 1\) has too few unopened"),
        ("1#0", 1, r"0 at \(0, 2\) touches too many"),
        ("@1@", 2, r"1 at \(0, 1\) touches too many"),
        ("@@#", 1, "total of 1 mine "),
        ("*1*", 2, r"1 at \(0, 1\)"),
        ("####/1312", 3, r"\(\d, \d\)"),
        ("###/111/###/323", 3, r"\(\d, \d\)"),
    ],
)
def test_a_contradiction_names_its_cause(position, mine_count, cause):
    with pytest.raises(ContradictionError, match=cause):
        analyze(grid_of(position, mine_count))


def test_probabilities_take_any_pair_and_outlive_the_position():
    game = game_on("*..*.")
    game.reveal((0, 1))
    probabilities = analyze(game.grid).probabilities
    game.reveal((0, 2))
    assert probabilities[0, 2] == probabilities[[0, 2]] == 0.5
    assert [type(cell) for cell in probabilities] == [Position] * len(probabilities)
    assert [key in probabilities for key in [(0, 0), (0, 1), (9, 9), "x"]] == [1, 0, 0, 0]
    assert probabilities.get((0, 1)) is probabilities.get((9, 9)) is None


def test_the_views_of_probabilities_act_as_those_of_a_dict():
    probabilities = analyze(grid_of("#1##", 1)).probabilities
    items, values = probabilities.items(), probabilities.values()
    assert items == {(0, 0): 0.5, (0, 2): 0.5, (0, 3): 0.0}.items()
    assert (len(items), len(values), list(values)) == (3, 3, list(values))
    assert [((0, 3), 0) in items, ((0, 1), 0) in items, 0.5 in values, 1 in values] == [1, 0, 1, 0]


def test_an_untouched_large_board():
    analysis = analyze(Game(SquareTopology(100, 100), 2000).grid)
    assert set(analysis.probabilities.values()) == {0.2}
    assert analysis.layouts == math.comb(10_000, 2000)


def test_a_large_board_in_mid_game():
    field = SeededPlacer(1).place(PlacementRequest(SquareTopology(100, 100), 1500, (0, 0)))
    game = Game.from_minefield(field)
    for cell in random.Random(1).sample(sorted(set(field.topology) - field.mines), 600):
        game.reveal(cell)
    analysis = analyze(game.grid)
    assert sum(analysis.probabilities.values()) == pytest.approx(1500)
    assert set() < analysis.mines <= field.mines
    assert analysis.safe.isdisjoint(field.mines)


def test_a_long_chain_needs_no_recursion():
    assert analyze(grid_of("#1" * 3000 + "#", 1500)).layouts == 1


def test_hard_expert_positions_agree_with_the_native_library():
    peer = pytest.importorskip("ms_toollib", reason="needs the dev extra")
    for grid in hard_positions():
        theirs, _ = peer.cal_probability_onboard(peer_view(grid), 99)
        for (row, col), ours in analyze(grid).probabilities.items():
            assert ours == pytest.approx(theirs[row][col], abs=1e-9)


def test_the_mines_of_a_hard_position_add_up():
    for grid in hard_positions()[-3:]:
        risks = analyze(grid).probabilities
        assert sum(risks.values()) == pytest.approx(99)
        for clue in clues_of(grid):
            around = sum(risks.get(cell, 0) for cell in grid.topology.neighbors(clue))
            assert around == pytest.approx(grid[clue].adjacent_mines)


@pytest.mark.parametrize("budget", [0, -1, 1.5, None])
def test_a_bad_budget_is_refused(budget):
    with pytest.raises(ConfigurationError, match="budget"):
        analyze(grid_of("#1#", 1), budget=budget)
