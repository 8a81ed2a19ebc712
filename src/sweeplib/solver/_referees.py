"""The built-in referees. They differ only in what they do about a needless guess."""

from typing import ClassVar

import attrs

from sweeplib._board._minefield import Minefield
from sweeplib._game._referee import BUILT_IN_REFEREES, Referee, RevealRequest
from sweeplib._logic import DEFAULT_BUDGET, Budget, BudgetExceededError, checked_budget
from sweeplib.solver._redraw import Outcome, PendingMove

_LEAST_WORK_NEARBY = 100_000  # so that a tiny budget does not switch a referee off


@attrs.frozen(kw_only=True)
class BuiltInReferee:
    budget: int = attrs.field(default=DEFAULT_BUDGET, converter=checked_budget)
    """The work allowed for counting the whole board. Past it, the referee works near the move, and
    if that runs out too, the move is played as laid."""
    _needless_guess: ClassVar[Outcome]

    def decide(self, request: RevealRequest, /) -> Minefield:
        """Return the layout to play the move on. No move is refused."""
        hits = any(map(request.minefield.is_mine, request.targets))
        if not hits and self._needless_guess is not Outcome.HIT:
            return request.minefield
        move = PendingMove(request, Outcome.HIT if hits else Outcome.MISS, self._needless_guess)
        try:
            return move.decide_exactly(Budget(self.budget))
        except BudgetExceededError:
            pass  # leaving the handler frees the memory of the count
        return move.decide_nearby(Budget(max(self.budget, _LEAST_WORK_NEARBY)))


class FairReferee(BuiltInReferee):
    """Within its budget, spares a guess if no cell is provably safe. Other moves are as laid."""

    _needless_guess = Outcome.AS_LAID


class ForgivingReferee(BuiltInReferee):
    """Within its budget, spares every move but one that is certain to open a mine."""

    _needless_guess = Outcome.MISS


class CruelReferee(BuiltInReferee):
    """Within its budget, spares a guess if no cell is provably safe, and punishes it if one is."""

    _needless_guess = Outcome.HIT


REFEREES_BY_NAME: dict[str, type[BuiltInReferee]] = {
    "fair": FairReferee,
    "forgiving": ForgivingReferee,
    "cruel": CruelReferee,
}
"""By their name in plugins and saves."""
BUILT_IN_REFEREES.update(REFEREES_BY_NAME.values())


def name_of(referee: Referee | None) -> str | None:
    """Return the name of a built-in referee. A subclass may override anything, so it has none."""
    return next((name for name, kind in REFEREES_BY_NAME.items() if type(referee) is kind), None)
