"""The reasoning that the solver and the puzzles share. They import only these names from it."""

from sweeplib._logic._budget import DEFAULT_BUDGET, Budget, checked_budget
from sweeplib._logic._clues import Clue, Clues, Unsatisfiable
from sweeplib._logic._counting._chances import ROUNDING, Chances
from sweeplib._logic._counting._combine_counts import LayoutCount
from sweeplib._logic._counting._count_parts import each_layout
from sweeplib._logic._counting._sampler import Sampler, draw_index
from sweeplib._logic._deduction import Deducer, independent_parts
from sweeplib._logic._difficulty import Difficulty
from sweeplib._logic._errors import BudgetExceededError, ContradictionError
from sweeplib._logic._grade_puzzle import grade_of, grade_puzzle
from sweeplib._logic._layout_player import LayoutPlayer
from sweeplib._logic._logic_player import LogicPlayer
from sweeplib._logic._patches import NEARBY, Forced, PatchSearch, forced_by, forced_from, simplify
from sweeplib._logic._proofs import (
    Proof,
    difficulty_of,
    local_proof,
    minimize,
    proof_by_mine_count,
    refute,
    total_refutes,
)
from sweeplib._logic._puzzle_view import PuzzleView
from sweeplib._logic._templates import Names, escaped, fill, placeholder
from sweeplib._logic._views import View
from sweeplib._logic._wording import (
    COUNT,
    GAME_NUMBER,
    PUZZLE_NUMBER,
    Argument,
    NamedClue,
    Total,
    Wording,
    number_name,
)

__all__ = [
    "COUNT",
    "DEFAULT_BUDGET",
    "GAME_NUMBER",
    "NEARBY",
    "PUZZLE_NUMBER",
    "ROUNDING",
    "Argument",
    "Budget",
    "BudgetExceededError",
    "Chances",
    "Clue",
    "Clues",
    "ContradictionError",
    "Deducer",
    "Difficulty",
    "Forced",
    "LayoutCount",
    "LayoutPlayer",
    "LogicPlayer",
    "NamedClue",
    "Names",
    "PatchSearch",
    "Proof",
    "PuzzleView",
    "Sampler",
    "Total",
    "Unsatisfiable",
    "View",
    "Wording",
    "checked_budget",
    "difficulty_of",
    "draw_index",
    "each_layout",
    "escaped",
    "fill",
    "forced_by",
    "forced_from",
    "grade_of",
    "grade_puzzle",
    "independent_parts",
    "local_proof",
    "minimize",
    "number_name",
    "placeholder",
    "proof_by_mine_count",
    "refute",
    "simplify",
    "total_refutes",
]
