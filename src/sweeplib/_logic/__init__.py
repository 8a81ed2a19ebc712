"""The reasoning that the solver and the puzzles share. They import only these names from it."""

from sweeplib._logic._budget import DEFAULT_BUDGET, Budget, checked_budget
from sweeplib._logic._climb import climb, simplify
from sweeplib._logic._clues import Clue, Clues
from sweeplib._logic._counting._chances import ROUNDING, Chances
from sweeplib._logic._counting._combine_counts import LayoutCount
from sweeplib._logic._counting._count_parts import each_layout
from sweeplib._logic._counting._sampler import Sampler, draw_index
from sweeplib._logic._deduction import Deducer
from sweeplib._logic._difficulty import Difficulty
from sweeplib._logic._errors import BudgetExceededError, ContradictionError
from sweeplib._logic._grade_puzzle import grade_of, grade_puzzle
from sweeplib._logic._layout_player import LayoutPlayer
from sweeplib._logic._logic_player import LogicPlayer
from sweeplib._logic._patches import Patching
from sweeplib._logic._proofs._records import Balance, Need, Step, Trial
from sweeplib._logic._proofs._safe_cell import Proof, SafeCellSearch
from sweeplib._logic._proofs._wording import concluding, finding
from sweeplib._logic._proofs._worksheet import Worksheet
from sweeplib._logic._proofs._writer import StepWriter
from sweeplib._logic._puzzle_view import PuzzleView
from sweeplib._logic._templates import Names, escaped, fill, named_in, placeholder
from sweeplib._logic._views import View

__all__ = [
    "DEFAULT_BUDGET",
    "ROUNDING",
    "Balance",
    "Budget",
    "BudgetExceededError",
    "Chances",
    "Clue",
    "Clues",
    "ContradictionError",
    "Deducer",
    "Difficulty",
    "LayoutCount",
    "LayoutPlayer",
    "LogicPlayer",
    "Names",
    "Need",
    "Patching",
    "Proof",
    "PuzzleView",
    "SafeCellSearch",
    "Sampler",
    "Step",
    "StepWriter",
    "Trial",
    "View",
    "Worksheet",
    "checked_budget",
    "climb",
    "concluding",
    "draw_index",
    "each_layout",
    "escaped",
    "fill",
    "finding",
    "grade_of",
    "grade_puzzle",
    "named_in",
    "placeholder",
    "simplify",
]
