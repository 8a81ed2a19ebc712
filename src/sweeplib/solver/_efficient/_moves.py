"""`efficient_moves`: the next clicks of a player who wants few of them."""

from collections.abc import Sequence
from contextlib import suppress
from math import prod

from sweeplib._board._grid import Grid
from sweeplib._board._looks import FLAGGED, OPEN
from sweeplib._game._game import Game
from sweeplib._moves import Action, Move
from sweeplib.solver._budget import DEFAULT_BUDGET, Budget
from sweeplib.solver._clues import BaseView, View
from sweeplib.solver._efficient._estimates import Estimates
from sweeplib.solver._efficient._plan import Plan
from sweeplib.solver._efficient._weights import WEIGHTS, Weights
from sweeplib.solver._errors import BudgetExceededError
from sweeplib.solver._exact._chances import Chances
from sweeplib.solver._guess._guessers import DEFAULT_GUESSER, Guesser, checked_guesser
from sweeplib.solver._hints._hint import hint


def efficient_moves(
    grid: Grid | Game, *, guesser: Guesser = DEFAULT_GUESSER, budget: int = DEFAULT_BUDGET
) -> Sequence[Move]:
    """Return the next clicks of a player who wants few of them and cannot see the mines.

    They end in one reveal or one chord. Before it come the flags that the chord still needs,
    and an ``UNMARK`` for each flag in its way. There are none once the game is over.

    The first click and the guesses are those of :func:`hint`, and it raises what that does. If
    the whole board cannot be counted within ``budget``, it follows :func:`hint` too.
    """
    work, guesser = Budget(budget), checked_guesser(guesser)
    view = View.of(grid.grid if isinstance(grid, Game) else grid)
    if view.game_is_over:
        return ()
    if view.unopened_count < view.mesh.cell_count:
        with suppress(BudgetExceededError):
            if moves := safe_moves(Chances.of(view, work), WEIGHTS):
                return moves
    advice = hint(grid, budget=budget, guesser=guesser)
    return _reveal(view, view.mesh.index(advice.move.position)) if advice else ()


def safe_moves(chances: Chances, weights: Weights) -> Sequence[Move]:
    """Return the best reveal or chord that takes no risk, or nothing if no cell is safe."""
    if not chances.safe():
        return ()
    board = Estimates(chances, weights)
    plan = Plan(board)
    scores = {cell: _reveal_score(board, plan, cell) for cell in board.safe}
    for cell in plan.gain:
        if board.looks[cell] in OPEN and not board.doubtful[cell]:
            scores[cell] = _chord_score(board, plan, cell)
    best = max(scores, key=lambda cell: round(scores[cell], 9))
    view = chances.view
    if view.looks[best] not in OPEN:
        return _reveal(view, best)
    marks = [
        Move(Action.FLAG if board.risk[n] else Action.UNMARK, view.mesh.position(n))
        for n in board.covered[best]
        if bool(board.risk[n]) != (view.looks[n] == FLAGGED)
    ]
    return (*marks, Move(Action.CHORD, view.mesh.position(best)))


def _reveal(view: BaseView, cell: int) -> Sequence[Move]:
    actions = [Action.UNMARK] if view.looks[cell] == FLAGGED else []
    return tuple(Move(action, view.mesh.position(cell)) for action in [*actions, Action.REVEAL])


def _reveal_score(board: Estimates, plan: Plan, cell: int) -> float:
    weights, chance, doubtful = board.weights, plan.chance[cell], board.doubtful[cell]
    needed = chance * plan.missed_before[cell] + (1 - chance) * plan.missed[cell]
    score = needed * (1 + weights.reveal_worth * board.worth[cell])
    score += weights.reveal_zero * board.zero[cell]
    if not doubtful:
        return score + weights.idle
    luck = prod(1 - board.risk[n] for n in doubtful)
    gain = sum(board.worth[n] or -board.flag[n] for n in board.covered[cell]) - 1
    score += weights.reveal_follow_up * luck * max(gain, 0)
    return score + weights.reveal_doubtful * len(doubtful)


def _chord_score(board: Estimates, plan: Plan, cell: int) -> float:
    weights, gain = board.weights, plan.gain[cell]
    opened = [n for n in board.covered[cell] if not board.risk[n]]
    clues = sum(bool(board.doubtful[n]) for n in opened)
    score = weights.chord + gain * (weights.chord_gain if gain > 0 else weights.chord_loss)
    score += weights.chord_clues * clues if clues else weights.idle
    return score + weights.chord_zero * max(board.zero[n] for n in opened)
