"""`autoplay`: the solver at the controls."""

from sweeplib._arguments import expect
from sweeplib._board._grid import flatten
from sweeplib._board._looks import FLAGGED
from sweeplib._events import Status
from sweeplib._game._game import Game
from sweeplib.solver._budget import DEFAULT_BUDGET, Budget, checked_budget
from sweeplib.solver._clues import View
from sweeplib.solver._exact._chances import Chances
from sweeplib.solver._follow_clues import ClueFollower
from sweeplib.solver._guess._guessers import DEFAULT_GUESSER, Guesser, ask, checked_guesser


def autoplay(
    game: Game, *, budget: int = DEFAULT_BUDGET, guesser: Guesser = DEFAULT_GUESSER
) -> Status:
    """Play a game to its end from ``game.grid`` alone, with the same guesses as :func:`hint`.

    It sets no flags, and takes off those that are in its way. The order of its safe moves is
    not promised. If it raises or is interrupted, the moves so far stand and the game can go on.

    :param budget: the work allowed for each decision.
    :param guesser: chooses the cell when none is safe.
    :raises ConfigurationError: if the guesser chooses anything but a cell that may be safe.
    """
    game, budget, guesser = expect(Game, game), checked_budget(budget), checked_guesser(guesser)
    if not game.status.is_over:
        _open_and_follow(game, View.of(game.grid), [], budget)
    while not game.status.is_over:
        chances = Chances.of(View.of(game.grid), Budget(budget))
        cells = chances.safe() or [ask(guesser, game.grid, chances)]
        _open_and_follow(game, chances.view, cells, budget)
    return game.status


def _open_and_follow(game: Game, view: View, cells: list[int], budget: int) -> None:
    """Open these cells, and then all that the clues give away."""
    mesh, looks = flatten(game.grid)
    for cell in ClueFollower(view, looks, budget).cells_to_open(cells):
        if looks[cell] == FLAGGED:
            game.unmark(mesh.position(cell))
        game.reveal(mesh.position(cell))
        if game.status.is_over:
            return
