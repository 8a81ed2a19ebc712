"""`efficient_moves`: score each safe reveal and chord against the plan, and play the best.

A score ranks moves by more than the clicks that they save. A move that must be made anyway, or
that shows new clues, comes first, because every later chord is then chosen with more knowledge.
"""

from collections.abc import Sequence
from contextlib import suppress
from math import prod

from sweeplib._board._grid import Grid
from sweeplib._board._looks import FLAGGED
from sweeplib._game._game import Game
from sweeplib._logic import DEFAULT_BUDGET, Budget, BudgetExceededError, Chances, View
from sweeplib._moves import Action, Move
from sweeplib.solver._efficient._estimates import Estimates
from sweeplib.solver._efficient._plan import Plan
from sweeplib.solver._efficient._weights import WEIGHTS
from sweeplib.solver._guess._guessers import DEFAULT_GUESSER, Guesser, checked_guesser
from sweeplib.solver._hint import hint


def efficient_moves(
    grid: Grid | Game, *, guesser: Guesser = DEFAULT_GUESSER, budget: int = DEFAULT_BUDGET
) -> Sequence[Move]:
    """Return the next clicks of a player who wants few of them and cannot see the mines.

    They end in one reveal or one chord. Before it come the flags that a chord still needs, and
    an ``UNMARK`` for each flag in the way. There are none once the game is over.

    It follows :func:`hint`, and raises what that does, at the first click, when no cell is safe,
    and when the whole board cannot be counted within ``budget``.
    """
    work, guesser = Budget(budget), checked_guesser(guesser)
    view = View.of(grid.grid if isinstance(grid, Game) else grid)
    if view.unopened_count < view.mesh.cell_count and not view.game_is_over:
        with suppress(BudgetExceededError):
            if (board := Estimates(Chances.of(view, work), WEIGHTS)).safe:
                cell = _best_cell(board)
                return _chord(view, board, cell) if board.is_open(cell) else _reveal(view, cell)
    advice = hint(grid, budget=budget, guesser=guesser)
    return _reveal(view, view.mesh.index(advice.move.position)) if advice else ()


def _best_cell(board: Estimates) -> int:
    plan = Plan(board)
    scores = {cell: _reveal_score(board, cell, plan.needs_click(cell)) for cell in board.safe}
    for cell, gain in plan.gain.items():
        if board.is_open(cell) and not board.in_doubt[cell]:
            scores[cell] = _chord_score(board, cell, gain)
    return max(scores, key=lambda cell: round(scores[cell], 9))  # so that rounding breaks no tie


def _reveal_score(board: Estimates, cell: int, needs_click: float) -> float:
    weights = board.weights
    score = needs_click * (1 + board.bbbv[cell]) + weights.opening * board.zero_chance[cell]
    if in_doubt := board.in_doubt[cell]:
        all_safe = prod(1 - board.risk[n] for n in in_doubt)
        flags = sum(board.flag_cost[n] for n in board.covered[cell] if board.risk[n] == 1)
        gain = sum(board.bbbv[n] for n in board.covered[cell]) - flags - 1
        score += weights.new_clue - weights.clue_width * len(in_doubt)
        score += weights.follow_up * all_safe * max(gain, 0)
    return score


def _chord_score(board: Estimates, cell: int, gain: float) -> float:
    weights = board.weights
    clues = sum(1 for n in board.covered[cell] if board.risk[n] < 1 and board.in_doubt[n])
    saving = gain if gain > 0 else weights.wasted_click * gain
    return weights.break_even_chord + saving + weights.chord_clue * clues


def _reveal(view: View, cell: int) -> Sequence[Move]:
    unflag = [Action.UNMARK] if view.looks[cell] == FLAGGED else []
    return tuple(Move(action, view.mesh.position(cell)) for action in [*unflag, Action.REVEAL])


def _chord(view: View, board: Estimates, cell: int) -> Sequence[Move]:
    marks = [
        Move(Action.FLAG if board.risk[n] else Action.UNMARK, view.mesh.position(n))
        for n in board.covered[cell]
        if bool(board.risk[n]) != (view.looks[n] == FLAGGED)
    ]
    return (*marks, Move(Action.CHORD, view.mesh.position(cell)))
