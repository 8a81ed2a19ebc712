import random

import pytest

from sweeplib import CellState, ConfigurationError
from sweeplib.solver import LookaheadGuesser, SafestGuesser
from sweeplib.testing import check_guesser
from tests.strategies import IS_QUICK


class Guessing:
    def __init__(self, guess):
        self.guess = guess


def maybe_safe(analysis):
    return [cell for cell, risk in analysis.probabilities.items() if risk < 1]


@pytest.mark.parametrize(
    "guesser",
    [
        *[LookaheadGuesser()] * (not IS_QUICK),
        SafestGuesser(),
        Guessing(lambda _, analysis, rng=random.Random(1): rng.choice(maybe_safe(analysis))),  # noqa: B008
    ],
)
def test_a_sound_guesser_passes(guesser):
    check_guesser(guesser)


def first_open(grid, analysis):
    return min(set(grid.topology) - set(analysis.probabilities) or maybe_safe(analysis))


def first_covered(grid, analysis):
    return next(c for c in maybe_safe(analysis) if grid[c].state is CellState.COVERED)


def on_the_frontier(grid, analysis):
    unopened = set(analysis.probabilities)
    return next(c for c in maybe_safe(analysis) if set(grid.topology.neighbors(c)) - unopened)


@pytest.mark.parametrize(
    ("guess", "message"),
    [
        (first_open, "may be safe.*already open"),
        (lambda _, analysis: max(analysis.probabilities), "may be safe.*certainly a mine"),
        (lambda grid, _: (grid.topology.rows, 0), "may be safe.*not on the board"),
        (lambda *_: None, "may be safe.*not a position"),
        (lambda _, analysis: random.choice(maybe_safe(analysis)), "not the random module"),
        (first_covered, "answers in every position.*StopIteration"),
        (on_the_frontier, "answers in every position.*StopIteration"),
    ],
)
def test_a_broken_rule_is_named_with_the_position(guess, message):
    with pytest.raises(AssertionError, match=f"{message}.*It was asked on .*mine_count="):
        check_guesser(Guessing(guess))


def test_a_class_is_no_guesser():
    with pytest.raises(ConfigurationError, match="is not a guesser"):
        check_guesser(SafestGuesser)
