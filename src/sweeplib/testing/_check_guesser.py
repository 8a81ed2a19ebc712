"""`check_guesser`."""

import random
from collections.abc import Iterator

from sweeplib import Grid
from sweeplib.render import to_text
from sweeplib.solver import Analysis, analyze
from sweeplib.solver._guess._guessers import Guesser, checked_guesser, fault_in
from sweeplib.testing._boards import trial_games
from sweeplib.testing._verdicts import broken, no_error, no_global_random

_GUESSES_A_GAME = 4


def check_guesser(guesser: Guesser) -> None:
    """Check that a guesser keeps its contract, or raise :exc:`AssertionError` naming the rule.

    On every kind of board it must return an unopened cell that may be safe, whatever flags and
    exposed mines there are. It may use chance, from a :class:`random.Random` of its own.
    The smallest boards are tried first.
    """
    checked_guesser(guesser)
    for grid, analysis in _positions():
        _check_guess(guesser, grid, analysis)


def _check_guess(guesser: Guesser, grid: Grid, analysis: Analysis) -> None:
    def example() -> str:
        return (
            f"It was asked on {grid.topology!r} with mine_count={grid.mine_count}:\n{to_text(grid)}"
        )

    with (
        no_global_random("a guesser draws from a random.Random of its own", example),
        no_error("a guesser answers in every position", example),
    ):
        answer = guesser.guess(grid, analysis)
    if fault := fault_in(answer, analysis):
        rule = "a guess is an unopened cell that may be safe"
        raise broken(rule, f"The guesser {fault}. {example()}")


def _positions() -> Iterator[tuple[Grid, Analysis]]:
    """Yield the grids with no safe cell that a lucky player meets."""
    rng = random.Random(0)
    for game, minefield in trial_games():
        guesses = 0
        while guesses < _GUESSES_A_GAME and not game.status.is_over:
            analysis = analyze(game.grid)
            if not analysis.safe:
                yield game.grid, analysis
                guesses += 1
            lucky = [cell for cell in analysis.probabilities if cell not in minefield.mines]
            for cell in analysis.safe or [rng.choice(lucky)]:
                game.unmark(cell)
                game.reveal(cell)
