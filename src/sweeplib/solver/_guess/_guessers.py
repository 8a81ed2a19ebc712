"""The contract with a guesser, the check on its answer, and the built-in guessers."""

from abc import abstractmethod
from typing import Protocol, runtime_checkable

import attrs

from sweeplib._arguments import shown, strategy
from sweeplib._board._grid import Grid
from sweeplib._errors import ConfigurationError, OutOfBoundsError
from sweeplib._geometry._position import Position, PositionLike
from sweeplib._logic import Chances
from sweeplib.solver._analysis import Analysis, analysis_of, chances_of
from sweeplib.solver._guess._best_guess import best_guess


@runtime_checkable
class Guesser(Protocol):
    """A strategy for when no cell is certainly safe. It is asked at no other time."""

    @abstractmethod
    def guess(self, grid: Grid, analysis: Analysis, /) -> PositionLike:
        """Return an unopened cell that may be safe. ``analysis`` is that of ``grid``."""


@attrs.frozen
class LookaheadGuesser:
    """Weighs each cell's safety with what it may show, and searches a small endgame to its end."""

    def guess(self, grid: Grid, analysis: Analysis, /) -> Position:
        """Return the cell that seems likeliest to win the game. No chance is involved."""
        chances = chances_of(analysis)
        safest = _safest(chances)
        return chances.view.mesh.position(best_guess(chances) if chances.risk(safest) else safest)


@attrs.frozen
class SafestGuesser:
    """Looks no further than the risk: several times quicker, and a little weaker."""

    def guess(self, grid: Grid, analysis: Analysis, /) -> Position:
        """Return the first of the safest cells, row by row."""
        chances = chances_of(analysis)
        return chances.view.mesh.position(_safest(chances))


DEFAULT_GUESSER = LookaheadGuesser()


def _safest(chances: Chances) -> int:
    cells = list(chances.risks)
    if (loose := next(chances.loose(), None)) is not None:
        cells.append(loose)
    safest = min(sorted(cells), key=chances.risk, default=None)
    if safest is None or chances.view.game_is_over:
        raise ConfigurationError("there is nothing to guess: this game is over")
    return safest


def checked_guesser(guesser: Guesser) -> Guesser:
    return strategy(guesser, "guesser", "guess", "SafestGuesser")


def ask(guesser: Guesser, grid: Grid, chances: Chances) -> int:
    """Get a guesser's answer, and check that it may be opened."""
    analysis = analysis_of(chances)
    answer = guesser.guess(grid, analysis)
    if fault := fault_in(answer, analysis):
        raise ConfigurationError(
            f"{type(guesser).__name__} {fault}: "
            "a guesser must return a cell of analysis.probabilities that is not in analysis.mines"
        )
    return chances.view.mesh.index(answer)


def fault_in(answer: PositionLike, analysis: Analysis) -> str | None:
    chances = chances_of(analysis)
    mesh = chances.view.mesh
    try:
        cell = mesh.position(mesh.index(answer))
    except OutOfBoundsError:
        return f"chose {shown(answer)}, which is not on the board"
    except TypeError:
        return f"returned {shown(answer)}, which is not a position"
    if cell not in analysis.probabilities:
        return f"chose {cell}, which is already open"
    if analysis.probabilities[cell] == 1 and cell in analysis.mines:
        return f"chose {cell}, which is certainly a mine"
    return None
