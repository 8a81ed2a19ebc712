"""`solve`: the one layout that fits a puzzle."""

from sweeplib._board._minefield import Minefield, minefield_from
from sweeplib._board._puzzle import Puzzle
from sweeplib._errors import SweeplibError
from sweeplib._logic import DEFAULT_BUDGET, Budget, Chances, PuzzleView


class AmbiguousPuzzleError(SweeplibError, ValueError):
    """A puzzle has several solutions. The message names a cell in which they differ."""

    __module__ = "sweeplib.puzzles"


def solve(puzzle: Puzzle, *, budget: int = DEFAULT_BUDGET) -> Minefield:
    """Return the only layout that fits a puzzle.

    :raises ~sweeplib.solver.ContradictionError: if none fits.
    :raises AmbiguousPuzzleError: if several do.
    :raises ~sweeplib.solver.BudgetExceededError: if it takes more than ``budget`` units of work.
    """
    work = Budget(budget)
    view = PuzzleView(puzzle).simplified(work)
    return minefield_from(view.topology, view.mesh, solution_of(Chances.of(view, work)))


def solution_of(chances: Chances) -> bytearray:
    """Return the mask of the solution's mines."""
    view = chances.view
    mines, doubtful = bytearray(view.known_mines), bytearray(view.unknown)
    for cell in chances.mines():
        mines[cell], doubtful[cell] = 1, 0
    for cell in chances.safe():
        doubtful[cell] = 0
    if (cell := doubtful.find(1)) >= 0:
        total = "" if view.has_total else ", or the total as mine_count"
        raise AmbiguousPuzzleError(
            f"the puzzle has several solutions, and {view.mesh.position(cell)} is a mine in only "
            f"some of them: give another clue{total}"
        )
    return mines
