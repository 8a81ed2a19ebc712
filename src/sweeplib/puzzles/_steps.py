"""`next_step` and `steps`, which always take the weakest logic that settles a cell."""

from collections.abc import Iterable, Sequence

from sweeplib._board._looks import COVERED, EXPOSED
from sweeplib._board._puzzle import Puzzle, flatten_puzzle
from sweeplib._geometry._position import PositionLike
from sweeplib._logic import (
    DEFAULT_BUDGET,
    Budget,
    BudgetExceededError,
    Chances,
    ContradictionError,
    PuzzleView,
    Step,
    Worksheet,
    grade_of,
)
from sweeplib.puzzles._solve import solution_of


def next_step(
    puzzle: Puzzle, *, mines: Iterable[PositionLike] = (), budget: int = DEFAULT_BUDGET
) -> Step | None:
    """Return the easiest deduction that is new, or ``None`` if nothing more follows.

    The puzzle may have any number of solutions.

    :param mines: those that the player has found. They are taken as true.
    :raises ~sweeplib.solver.ContradictionError: if it meets clues or mines that no layout fits.
    :raises ~sweeplib.solver.BudgetExceededError: if it takes more than ``budget`` units of work.
    """
    mesh, looks = flatten_puzzle(puzzle)
    marked = bytearray(looks)
    for cell in map(mesh.index, mines):
        if looks[cell] != COVERED:
            raise ContradictionError(
                f"the puzzle shows that {mesh.position(cell)} is safe: leave it out of mines"
            )
        marked[cell] = EXPOSED
    view, work = PuzzleView(puzzle, bytes(marked)), Budget(budget)

    def count_all() -> Chances:
        return Chances.of(view.simplified(Budget(budget)), work)

    with view.naming_contradictions():
        return next(Worksheet(view, work).steps(count_all), None)


def steps(puzzle: Puzzle, *, budget: int = DEFAULT_BUDGET) -> Sequence[Step]:
    """Return a worked solution, in which each unknown cell is settled by exactly one step.

    No step is harder than the puzzle's grade. It raises as :func:`solve` does, and then has
    ``budget`` afresh to look for short proofs.
    """
    work = Budget(budget)
    view = PuzzleView(puzzle).simplified(work)
    chances = Chances.of(view, work)
    solution, sheet = solution_of(chances), Worksheet(view, Budget(budget))
    worked: list[Step] = []
    try:
        worked.extend(sheet.steps(lambda: chances))
    except BudgetExceededError:  # never with two clues at a time: solving took those steps too
        worked.append(sheet.last_step(solution, grade_of(view, chances.count)))
    return tuple(worked)
