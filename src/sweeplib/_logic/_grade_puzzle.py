"""The weakest logic that solves a puzzle."""

from sweeplib._board._puzzle import Puzzle
from sweeplib._logic._budget import Budget
from sweeplib._logic._counting._chances import Chances
from sweeplib._logic._counting._combine_counts import LayoutCount
from sweeplib._logic._difficulty import Difficulty
from sweeplib._logic._puzzle_view import PuzzleView


def grade_puzzle(puzzle: Puzzle, budget: Budget) -> Difficulty:
    view = PuzzleView(puzzle).simplified(budget)
    return grade_of(view, Chances.of(view, budget).count)


def grade_of(view: PuzzleView, count: LayoutCount) -> Difficulty:
    if not count.is_one_layout():
        return Difficulty.GUESS
    if count.loose_count or any(sum(part.ways) > 1 for part in count.parts):
        return Difficulty.MINE_COUNT  # without the total, there would be other layouts
    return Difficulty.MANY_CLUES if count.parts else view.logic_used
