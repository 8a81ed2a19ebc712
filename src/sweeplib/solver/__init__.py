"""Exact probabilities, hints, automatic play and no-guess boards, on any topology."""

from sweeplib.solver._analysis import Analysis, Probabilities, analyze
from sweeplib.solver._autoplay import autoplay
from sweeplib.solver._errors import BudgetExceededError, ContradictionError
from sweeplib.solver._hint import Hint, hint
from sweeplib.solver._no_guess import NoGuessPlacer
from sweeplib.solver._rehearsal import is_solvable

__all__ = [
    "Analysis",
    "BudgetExceededError",
    "ContradictionError",
    "Hint",
    "NoGuessPlacer",
    "Probabilities",
    "analyze",
    "autoplay",
    "hint",
    "is_solvable",
]
