"""`hint`: the next move, and why."""

import attrs

from sweeplib._board._grid import Grid
from sweeplib._board._looks import FLAGGED
from sweeplib._geometry._position import Position
from sweeplib._moves import Action, Move
from sweeplib.solver._budget import DEFAULT_BUDGET, Budget
from sweeplib.solver._clues import View
from sweeplib.solver._exact._chances import Chances
from sweeplib.solver._guess._guessers import DEFAULT_GUESSER, Guesser, ask, checked_guesser
from sweeplib.solver._hints._proofs import Proof, local_proof, proof_by_mine_count
from sweeplib.solver._hints._wording import explain_guess, explain_proof


@attrs.frozen(kw_only=True)
class Hint:
    """A move, with the reason for it."""

    move: Move
    """What to play: ``REVEAL``, or ``UNMARK`` if the cell has a flag on it."""
    proved: bool
    """Whether the cell is certainly safe. If not, the move is the best guess."""
    risk: float
    """The exact chance of a mine in the cell."""
    clues: tuple[Position, ...]
    """The open cells that prove it safe, with none to spare, row by row."""
    uses_mine_count: bool
    """Whether the proof also needs the total number of mines."""
    explanation: str
    """A sentence or two for the player, on one line, which can be hundreds of characters long."""


def hint(
    grid: Grid, *, budget: int = DEFAULT_BUDGET, guesser: Guesser = DEFAULT_GUESSER
) -> Hint | None:
    """Return the easiest safe move, or else the best guess; ``None`` once the game is over.

    Proofs are tried in this order: one clue, two, more, and then the mine count.

    :param guesser: chooses the cell when nothing can be proved.
    :raises ConfigurationError: if the guesser chooses anything but a cell that may be safe.
    :raises ContradictionError: if it meets clues that no layout fits. A local proof does
        not look at the whole board; :func:`analyze` does.
    :raises BudgetExceededError: if it takes more than ``budget`` units of work.
    """
    work, guesser, view = Budget(budget), checked_guesser(guesser), View.of(grid)
    if view.game_is_over:
        return None
    with view.naming_contradictions():
        if proof := local_proof(view, work):
            return _proved(view, proof)
    chances = Chances.of(view, work)
    if safe := chances.safe():
        # "All the mines are accounted for" is the plainest case, so prefer a loose cell.
        loose = (cell for cell in safe if cell not in chances.risks)
        return _proved(view, proof_by_mine_count(view, next(loose, safe[0]), work))
    cell = ask(guesser, grid, chances)
    return Hint(
        move=_move(view, cell),
        proved=False,
        risk=chances.risk(cell),
        clues=(),
        uses_mine_count=False,
        explanation=explain_guess(view, cell, chances.risk(cell)),
    )


def _proved(view: View, proof: Proof) -> Hint:
    return Hint(
        move=_move(view, proof.cell),
        proved=True,
        risk=0.0,
        clues=tuple(map(view.mesh.position, sorted(proof.clues))),
        uses_mine_count=proof.uses_mine_count,
        explanation=explain_proof(view, proof),
    )


def _move(view: View, cell: int) -> Move:
    action = Action.UNMARK if view.looks[cell] == FLAGGED else Action.REVEAL
    return Move(action, view.mesh.position(cell))
