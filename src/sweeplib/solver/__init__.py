"""Exact probabilities, hints, automatic play and no-guess boards, on any topology."""

from sweeplib.solver._autoplay import autoplay
from sweeplib.solver._errors import BudgetExceededError, ContradictionError
from sweeplib.solver._exact._analysis import Analysis, Probabilities, analyze
from sweeplib.solver._hints._hint import Hint, hint
from sweeplib.solver._no_guess._logic_player import is_solvable
from sweeplib.solver._no_guess._placer import NoGuessPlacer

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
