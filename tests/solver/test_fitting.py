"""The tools that the lookahead's weights are fitted with."""

import random
import statistics
from itertools import islice

import numpy as np
import pytest

from sweeplib import SquareTopology
from sweeplib.solver._guess._weights import OUTCOME_WEIGHTS
from tests.benchmarks import fit_guesser
from tests.benchmarks.playouts import Deal
from tests.solver.positions import clues_of, grid_of, layouts


def test_a_lucky_guess_leaves_every_layout_that_spares_it_equally_likely():
    board, rng = SquareTopology(2, 4), random.Random(0)
    grid, mesh = grid_of("1###/####", 3), Deal.start(board, 3, 0).mesh
    fitting = [
        bytearray(cell in mines for cell in board) for mines in layouts(grid, clues_of(grid))
    ]
    _, chances = Deal(board, mesh, fitting[0], [0]).until_stuck()
    for cell in 1, 3:  # one at the clue, and one loose
        counts = {bytes(mines): 0 for mines in fitting if not mines[cell]}
        for mines in fitting * 100:
            counts[bytes(Deal(board, mesh, mines, [0]).surviving(chances, cell, rng).mines)] += 1
        mean = statistics.mean(counts.values())
        assert all(abs(count - mean) < 0.2 * mean for count in counts.values())


def test_the_fit_finds_weights_that_were_planted():
    rng, known = np.random.default_rng(0), fit_guesser.WEIGHTS
    trials = []
    for _ in range(500):
        measures = rng.normal(0, 0.05, (4, len(known) + len(OUTCOME_WEIGHTS)))
        results = rng.uniform(0.2, 0.8) * (1 + measures[:, : len(known)] @ known)
        trials.append(np.column_stack([results + rng.normal(0, 0.005, 4), measures]))
    weights, errors = fit_guesser.fit(trials)
    assert weights == pytest.approx(known, abs=0.04)
    assert errors.max() < 0.02


def test_self_play_gives_a_row_for_each_rival():
    ((deal, chances),) = islice(fit_guesser.positions(), 1)
    rows = fit_guesser.trial(deal, chances, random.Random(0))
    assert len(rows) == fit_guesser.RIVALS
    assert ((rows[:, 0] > 0) & (rows[:, 0] <= 1)).all()
