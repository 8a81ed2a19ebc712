"""The built-in referees. They differ only in what they do about a needless guess."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

import attrs

from sweeplib._board._minefield import Minefield, minefield_from
from sweeplib._game._referee import Referee, RevealRequest
from sweeplib.solver._budget import DEFAULT_BUDGET, Budget, checked_budget
from sweeplib.solver._clues import Clue, Unsatisfiable, View
from sweeplib.solver._deduction import Deducer
from sweeplib.solver._exact._chances import Chances
from sweeplib.solver._exact._sampler import Sampler, draw_index
from sweeplib.solver._judge import Verdict, judge


@attrs.frozen(kw_only=True)
class BuiltInReferee:
    budget: int = attrs.field(default=DEFAULT_BUDGET, converter=checked_budget)
    """The work allowed for one move, which is refused if it takes more."""


class FairReferee(BuiltInReferee):
    """A guess never loses when no cell is provably safe. Any other move is played as laid."""

    def decide(self, request: RevealRequest, /) -> Minefield:
        """Move the mines off a forced guess."""
        if _hits_a_mine(request):
            move = _PendingMove(request, self.budget)
            if move.verdict() is Verdict.FORCED_GUESS:
                return move.spared()
        return request.minefield


class ForgivingReferee(BuiltInReferee):
    """No guess ever loses: only a move that is certain to open a mine does."""

    def decide(self, request: RevealRequest, /) -> Minefield:
        """Move the mines off any guess."""
        if _hits_a_mine(request):
            move = _PendingMove(request, self.budget)
            if move.verdict() is not Verdict.BLUNDER:
                return move.spared()
        return request.minefield


class CruelReferee(BuiltInReferee):
    """A guess never loses when no cell is provably safe, and always loses when one is."""

    def decide(self, request: RevealRequest, /) -> Minefield:
        """Move the mines off a forced guess, and under a needless one."""
        move, hits = _PendingMove(request, self.budget), _hits_a_mine(request)
        verdict = move.verdict()
        if verdict is Verdict.FORCED_GUESS and hits:
            return move.spared()
        if verdict is Verdict.NEEDLESS_GUESS and not hits:
            return move.punished()
        return request.minefield


REFEREES_BY_NAME: dict[str, Callable[..., Referee]] = {
    "fair": FairReferee,
    "forgiving": ForgivingReferee,
    "cruel": CruelReferee,
}
"""By their name in plugins and saves."""


def name_of(referee: Referee | None) -> str | None:
    """Return the name of a built-in referee. A subclass may override anything, so it has none."""
    return next((name for name, kind in REFEREES_BY_NAME.items() if type(referee) is kind), None)


def _hits_a_mine(request: RevealRequest) -> bool:
    return any(map(request.minefield.is_mine, request.targets))


class _PendingMove:
    """Judges the move of a request, and draws layouts for it, all within one budget."""

    def __init__(self, request: RevealRequest, budget: int) -> None:
        self._request, self._budget, self._view = request, Budget(budget), View.of(request.grid)
        self._targets = frozenset(map(self._view.mesh.index, request.targets))

    def verdict(self) -> Verdict:
        with self._view.naming_contradictions():  # a count is rarely needed to prove a move safe
            deducer = Deducer(self._view.clues())
            if any(self._targets <= deducer.safe for _ in deducer.steps(self._budget)):
                return Verdict.SAFE
        return judge(self._chances, sorted(self._targets), self._budget).verdict

    def spared(self) -> Minefield:
        return self._draw(0)

    def punished(self) -> Minefield:
        """Weigh each count of mines among the targets by its layouts, so the draw is uniform."""
        count, shares = self._chances.count, {}
        for mines in range(1, len(self._targets) + 1):
            with suppress(Unsatisfiable):
                layouts = count.supposing([Clue(self._targets, mines)], self._budget)
                shares[mines] = layouts.share_of(count)
        scale = math.lcm(*(share.denominator for share in shares.values()))
        weights = [int(share * scale) for share in shares.values()]
        return self._draw(list(shares)[draw_index(weights, self._request.rng)])

    @cached_property
    def _chances(self) -> Chances:
        return Chances.of(self._view, self._budget)

    def _draw(self, mines: int) -> Minefield:
        """Draw any layout that fits the grid and has so many mines among the targets."""
        view, budget = self._view, self._budget
        chances = Chances.of(view, budget, (Clue(self._targets, mines),))
        mask = Sampler(chances, budget).draw(self._request.rng)
        return minefield_from(view.topology, view.mesh, mask)
