"""`autoplay`: the solver at the controls."""

from collections import deque

from sweeplib._arguments import expect
from sweeplib._board._looks import FLAGGED
from sweeplib._events import Status
from sweeplib._game._game import Game
from sweeplib.solver._budget import DEFAULT_BUDGET, Budget, checked_budget
from sweeplib.solver._clues import View
from sweeplib.solver._deduction import Deducer
from sweeplib.solver._exact._chances import Chances
from sweeplib.solver._guess._best_guess import best_guess


def autoplay(game: Game, *, budget: int = DEFAULT_BUDGET) -> Status:
    """Play a game to its end from ``game.grid`` alone, with the same guesses as :func:`hint`.

    It sets no flags, and takes off those that are in its way.

    :param budget: the work allowed for each decision.
    """
    game, budget = expect(Game, game), checked_budget(budget)
    while not game.status.is_over:
        view = View.of(game.grid)
        for cell in _cells_to_open(view, Budget(budget)):
            if view.looks[cell] == FLAGGED:
                game.unmark(view.mesh.position(cell))
            game.reveal(view.mesh.position(cell))
    return game.status


def _cells_to_open(view: View, budget: Budget) -> list[int]:
    deducer = Deducer(view.clues()).settle()
    if not deducer.safe:
        deque(deducer.steps(), maxlen=0)
    if deducer.safe:
        return sorted(deducer.safe)
    chances = Chances.of(view, budget)
    return chances.safe() or [best_guess(chances)]
