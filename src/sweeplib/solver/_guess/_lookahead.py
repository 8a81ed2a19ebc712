"""How a guess would leave the game, one move ahead."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from sweeplib._logic import Budget, Chances, Clue
from sweeplib.solver._guess._candidates import Candidates
from sweeplib.solver._guess._weights import OutcomeFeatures

_PROMISE = 0.15  # the most that a cell's promise adds to its safety, as a share
_BLIND_GUESS = OutcomeFeatures(stuck=1, next_risk=0.5, runner_up_risk=0.5)


class Outcome(NamedTuple):
    mines: int  # among the cell's neighbours that are in doubt
    share: float  # its chance, if the cell is safe
    features: OutcomeFeatures


def outcomes(candidates: Candidates, cell: int, budget: Budget) -> Iterator[Outcome]:
    """Yield all that a cell can show. The likelier come first, so a poor cell is dropped early."""
    chances, around = candidates.chances, candidates.around(cell)
    safety, expected = 1 - chances.risk(cell), math.fsum(map(chances.risk, around))
    for mines in sorted(range(len(around) + 1), key=lambda mines: abs(mines - expected)):
        chance, count = chances.suppose([Clue(frozenset([cell]), 0), Clue(around, mines)], budget)
        if count is not None:
            after = Chances(chances.view, count)
            yield Outcome(mines, chance / safety, _outcome_features(candidates, cell, after))


def _outcome_features(candidates: Candidates, opened: int, after: Chances) -> OutcomeFeatures:
    safe_moves, dries_up, best_guess = 0, 1.0, 0.0
    risks: list[float] = []
    if after.count.loose_count and (risk := after.loose_risk) < 1:
        if not risk:
            return OutcomeFeatures()
        risks = [risk, risk]
        promise = math.exp(-candidates.fewest_unknown_near(opened) * risk * (1 - risk))
        best_guess = (1 - risk) * (1 + _PROMISE * promise)
    for risk, promise in _informative_cells(candidates, opened, after):
        if not risk:
            safe_moves += 1
            dries_up *= 1 - promise
            continue
        risks.append(risk)
        if safe_moves or (len(risks) > 3 and (1 - risk) * (1 + _PROMISE / 2) < best_guess):
            break
        best_guess = max(best_guess, (1 - risk) * (1 + _PROMISE * promise))
    if safe_moves:
        risk = min(risks, default=0)
        return OutcomeFeatures(
            lone_move=safe_moves == 1, dries_up=dries_up, risk_if_dry=dries_up * risk
        )
    if not risks:
        return (
            _BLIND_GUESS
            if any(0 < risk < 1 for risk in after.risks.values())
            else OutcomeFeatures()
        )
    safest, runner_up, *_ = sorted(risks) * 2
    return OutcomeFeatures(1, safest, runner_up, next_promise=best_guess - (1 - safest))


def _informative_cells(
    candidates: Candidates, opened: int, after: Chances
) -> Iterator[tuple[float, float]]:
    """Yield the risk and the promise of the cells at the clues, the safest first.

    A cell tells nothing if a clue already counts just what it sees. Otherwise, the less its
    number varies, the likelier that is to settle its neighbours: that is its promise.
    """
    risks, loose_risk = after.risks, after.loose_risk
    settled = {cell for cell, risk in risks.items() if not 0 < risk < 1}
    counted = {cells - settled for part in after.count.parts for cells, _ in part.clues.values()}
    for cell in sorted(risks, key=risks.__getitem__):
        if (risk := risks[cell]) == 1:
            return
        around = candidates.around(cell) - settled
        if cell != opened and around and around not in counted and around | {cell} not in counted:
            variance = 0.0
            for near in around:
                variance += (chance := risks.get(near, loose_risk)) * (1 - chance)
            yield risk, math.exp(-variance)
