"""Exact probabilities, hints, automatic play, no-guess boards, referees and reviews."""

from sweeplib._logic import (
    Balance,
    BudgetExceededError,
    ContradictionError,
    Difficulty,
    Need,
    Step,
    Trial,
)
from sweeplib.solver._analysis import Analysis, Probabilities, analyze
from sweeplib.solver._autoplay import autoplay
from sweeplib.solver._efficient._moves import efficient_moves
from sweeplib.solver._grading import grade, is_solvable
from sweeplib.solver._guess._endgame import win_chance
from sweeplib.solver._guess._guessers import Guesser, LookaheadGuesser, SafestGuesser
from sweeplib.solver._hint import Hint, hint
from sweeplib.solver._no_guess._placer import NoGuessPlacer
from sweeplib.solver._referees import CruelReferee, FairReferee, ForgivingReferee
from sweeplib.solver._review import ReviewedMove, Verdict, review

__all__ = [
    "Analysis",
    "Balance",
    "BudgetExceededError",
    "ContradictionError",
    "CruelReferee",
    "Difficulty",
    "FairReferee",
    "ForgivingReferee",
    "Guesser",
    "Hint",
    "LookaheadGuesser",
    "Need",
    "NoGuessPlacer",
    "Probabilities",
    "ReviewedMove",
    "SafestGuesser",
    "Step",
    "Trial",
    "Verdict",
    "analyze",
    "autoplay",
    "efficient_moves",
    "grade",
    "hint",
    "is_solvable",
    "review",
    "win_chance",
]
