"""What the lookahead measures, and what each measure adds to the chance of winning.

The weights are shares of that chance. tests/benchmarks/fit_guesser.py fits them to self-play;
these come from 72,000 expert positions, played out by a compiled port of that script.
"""

from typing import NamedTuple


class CellFeatures(NamedTuple):
    """The features of a cell that do not depend on the number that it shows."""

    risk: float  # to survive a greater risk is to learn more
    loose_by_clues: float  # it touches no clue, but a cell that does
    far_from_clues: float
    walled_in: float  # in a small pocket, which the mine count may settle in the end
    in_fifty_fifty: float  # the odds that it is in one, which would halve the game anyway
    hides_fifty_fifty: float  # the odds that it is a mine that keeps one from being resolved


class OutcomeFeatures(NamedTuple):
    """The features of the board once the cell shows some number, from its informative cells."""

    stuck: float = 0  # no cell is safe; the next three apply only then
    next_risk: float = 0
    runner_up_risk: float = 0
    next_promise: float = 0  # how far the next guess is better than its risk alone says
    lone_move: float = 0  # exactly one cell is safe
    dries_up: float = 0  # roughly, the chance that the safe cells lead to no more
    risk_if_dry: float = 0  # that, times the risk of the guess that would follow


FEATURE_WEIGHTS = CellFeatures(
    risk=0.275,
    loose_by_clues=-0.016,
    far_from_clues=-0.003,
    walled_in=-0.042,
    in_fifty_fifty=0.639,
    hides_fifty_fifty=0.848,
)
OUTCOME_WEIGHTS = OutcomeFeatures(
    stuck=-0.112,
    next_risk=-0.776,
    runner_up_risk=-0.386,
    next_promise=1.027,
    lone_move=-0.015,
    dries_up=-0.053,
    risk_if_dry=-0.884,
)
