"""`check_guesser`."""

import random
from collections.abc import Iterator

from sweeplib._board._grid import Grid
from sweeplib._game._game import Game
from sweeplib._geometry._position import Position
from sweeplib.render import to_text
from sweeplib.solver import Analysis, analyze
from sweeplib.solver._guess._guessers import Guesser, checked_guesser, fault_in
from sweeplib.testing._boards import trial_games
from sweeplib.testing._verdicts import broken

_GUESSES_A_GAME = 4


def check_guesser(guesser: Guesser) -> None:
    """Check that a guesser keeps its contract, or raise :exc:`AssertionError` naming the rule.

    On every kind of board it must return an unopened cell that may be safe, whatever flags and
    exposed mines there are. It may use chance, from a :class:`random.Random` of its own.
    The smallest boards are tried first.
    """
    checked_guesser(guesser)
    for grid, analysis in _positions():
        example = (
            f"It was asked on {grid.topology!r} with mine_count={grid.mine_count}:\n{to_text(grid)}"
        )
        global_state = random.getstate()
        try:
            answer = guesser.guess(grid, analysis)
        except Exception as error:
            rule = "a guesser answers in every position"
            raise broken(rule, f"It raised {error!r}. {example}") from error
        if fault := fault_in(answer, analysis):
            rule = "a guess is an unopened cell that may be safe"
            raise broken(rule, f"The guesser {fault}. {example}")
        if random.getstate() != global_state:
            rule = "a guesser draws from a random.Random of its own, not the random module"
            raise broken(rule, example)


def _positions() -> Iterator[tuple[Grid, Analysis]]:
    """Yield the grids with no safe cell that a lucky player meets."""
    rng = random.Random(0)
    for game, minefield in trial_games():
        for _ in range(_GUESSES_A_GAME):
            if not (analysis := _open_safe_cells(game)):
                break
            yield game.grid, analysis
            safe = [cell for cell in analysis.probabilities if cell not in minefield.mines]
            _open(game, rng.choice(safe))


def _open_safe_cells(game: Game) -> Analysis | None:
    """Return the analysis of the position that is left, unless the game is won."""
    while not game.status.is_over:
        analysis = analyze(game.grid)
        if not analysis.safe:
            return analysis
        for cell in analysis.safe:
            _open(game, cell)
    return None


def _open(game: Game, cell: Position) -> None:
    game.unmark(cell)
    game.reveal(cell)
