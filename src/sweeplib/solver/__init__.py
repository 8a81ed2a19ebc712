"""Exact probabilities, hints, automatic play and no-guess boards, on any topology."""

from sweeplib.solver._analysis import Analysis, Probabilities, analyze
from sweeplib.solver._errors import BudgetExceededError, ContradictionError

__all__ = ["Analysis", "BudgetExceededError", "ContradictionError", "Probabilities", "analyze"]
