"""`Analysis.given`."""

import random
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeplib import EXPERT, ConfigurationError, Game, OutOfBoundsError, SquareTopology
from sweeplib.solver import BudgetExceededError, ContradictionError, analyze
from tests.solver.positions import clues_of, expert_position, layouts, small_positions, unopened


@given(small_positions(), st.data())
def test_every_member_honours_a_chain_of_givens(grid, data):
    analysis, fitting = analyze(grid), layouts(grid, clues_of(grid))
    some_cells = st.lists(st.sampled_from(unopened(grid)) | st.sampled_from(list(grid.topology)))
    for cells in data.draw(st.lists(some_cells, min_size=1, max_size=3)):
        counts = sorted({len(mines.intersection(cells)) for mines in fitting})
        for count in {0, counts[-1] + 1} - set(counts):
            with pytest.raises(ContradictionError, match=f"exactly {count} mine"):
                analysis.given(cells, count)
        count = data.draw(st.sampled_from(counts))
        analysis = analysis.given(iter(cells), count)
        fitting = [mines for mines in fitting if len(mines.intersection(cells)) == count]
    assert analysis.layouts == len(fitting)
    assert analysis.probabilities == {
        cell: sum(cell in mines for mines in fitting) / len(fitting) for cell in unopened(grid)
    }
    assert analysis.safe == set(unopened(grid)).difference(*fitting)
    assert analysis.mines == set.intersection(*fitting)
    assert analysis.sample(random.Random(0)).mines in fitting
    cell = data.draw(st.sampled_from(unopened(grid)))
    for number, chance in analysis.numbers(cell).items():
        around = set(grid.topology.neighbors(cell))
        showing = [
            mines for mines in fitting if cell not in mines and len(mines & around) == number
        ]
        assert chance == len(showing) / len(fitting)
        assert analysis.supposing(cell, number).layouts == len(showing)


@pytest.mark.parametrize(("size", "mines"), [(127, 60), (128, 127), (256, 130), (4000, 900)])
def test_a_clue_may_have_any_number_of_cells(size, mines):
    cells = list(board := SquareTopology(80, 80))
    analysis = analyze(Game(board, 1000).grid).given(cells[:size], mines)
    assert analysis.layouts == comb(size, mines) * comb(6400 - size, 1000 - mines)
    assert analysis.probabilities[0, 0] == mines / size
    assert len(analysis.sample(random.Random(0)).mines.intersection(cells[:size])) == mines


def test_large_clues_may_overlap():
    cells = list(board := SquareTopology(20, 30))
    analysis = analyze(Game(board, 300).grid).given(cells[:300], 200).given(cells[150:450], 190)
    assert analysis.layouts == sum(
        comb(150, both) * comb(150, 200 - both) * comb(150, 190 - both) * comb(150, both - 90)
        for both in range(90, 151)
    )


@pytest.mark.parametrize("seed", range(3))
def test_a_large_clue_may_cover_the_numbers_of_a_game(seed):
    analysis, cells = analyze(expert_position(seed)), list(EXPERT.topology)
    assert analysis.given(cells, 99) == analysis
    drawn = analysis.sample(random.Random(0)).mines
    top, bottom = (
        analysis.given(half, len(drawn & {*half})) for half in (cells[:240], cells[240:])
    )
    assert top == bottom


def test_what_it_refuses():
    analysis = analyze(Game(*EXPERT).grid, budget=100)
    with pytest.raises(OutOfBoundsError):
        analysis.given([(16, 0)], 0)
    with pytest.raises(ConfigurationError, match="mines must be at least 0"):
        analysis.given([(0, 0)], -1)
    cells = list(EXPERT.topology)
    with pytest.raises(BudgetExceededError):
        analysis.given(cells[:300], 50).given(cells[100:400], 50)
