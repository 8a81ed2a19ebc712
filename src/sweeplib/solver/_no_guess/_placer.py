"""`NoGuessPlacer`: layouts that logic alone clears."""

import attrs

from sweeplib._arguments import shown, switch
from sweeplib._board._minefield import Minefield, minefield_from
from sweeplib._errors import ConfigurationError, PlacementError
from sweeplib._logic import Budget, BudgetExceededError, Difficulty, checked_budget
from sweeplib._placement._request import PlacementRequest, indexed
from sweeplib._wording import counted
from sweeplib.solver._no_guess._search import LayoutSearch


def _as_difficulty(difficulty: Difficulty | None) -> Difficulty | None:
    if difficulty is Difficulty.GUESS:
        raise ConfigurationError(
            "a no-guess board cannot have the difficulty GUESS: the hardest is MINE_COUNT"
        )
    if not isinstance(difficulty, Difficulty | None):
        raise ConfigurationError(
            "difficulty must be None or a Difficulty, such as Difficulty.TWO_CLUES, "
            f"not {shown(difficulty)}"
        )
    return difficulty


@attrs.frozen(kw_only=True)
class NoGuessPlacer:
    """Lays mines so that the player, starting on a zero, never has to guess.

    Under :class:`~sweeplib.SeededPlacer` its layouts repeat within a release.
    """

    uniform: bool = attrs.field(
        default=False, validator=lambda _, __, uniform: switch("uniform", uniform)
    )
    """Draw until a layout is solvable, which is unbiased but slow on dense boards. By default
    one random layout is repaired, which is quick and slightly biased."""
    budget: int = attrs.field(default=10_000_000, converter=checked_budget)
    """The work allowed for one layout."""
    difficulty: Difficulty | None = attrs.field(default=None, converter=_as_difficulty)
    """The exact :func:`grade` of every layout, from its first click. ``None`` allows any."""

    def place(self, request: PlacementRequest, /) -> Minefield:
        """Return a layout that needs no guess, or raise :exc:`~sweeplib.PlacementError`."""
        search = LayoutSearch(request, self.difficulty, Budget(self.budget))
        try:
            if mines := search.find(uniform=self.uniform):
                return minefield_from(request.topology, indexed(request).mesh, mines)
            fault = f"every layout of this board needs a guess from {request.first_click}"
            remedy = "change the board or the mine count"
            if self.difficulty:
                kind = f"the difficulty {self.difficulty.name}"
                fault = f"no layout of this board has {kind} from {request.first_click}"
                remedy = "change the difficulty, the board or the mine count"
        except BudgetExceededError:
            kind, remedy = "that logic clears", "use fewer mines, or a larger budget"
            if self.difficulty:
                kind = f"with the difficulty {self.difficulty.name}"
                remedy = "use another difficulty or mine count, or a larger budget"
            fault = (
                f"no layout of {counted(request.mine_count, 'mine')} {kind} was found within "
                f"the budget of {self.budget:,}"
            )
        if search.cut_off:
            remedy += (
                f". The click does not lead to {counted(search.cut_off, 'cell')} on other islands, "
                "which must be all mines, or be proved all safe by the total"
            )
        raise PlacementError(f"{fault}: {remedy}")
