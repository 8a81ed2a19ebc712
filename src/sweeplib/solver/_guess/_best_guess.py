"""Choosing a cell when nothing is safe.

The choice depends on the grid alone. Each search has its own fixed budget, and when that
runs out the best cell so far is chosen, which at first is the safest.
"""

import math
from contextlib import suppress
from operator import mul

from sweeplib._logic import ROUNDING, Budget, BudgetExceededError, Chances
from sweeplib.solver._guess._candidates import Candidates
from sweeplib.solver._guess._endgame import EVERY_CELL, Breadth, best_play
from sweeplib.solver._guess._fifty_fifties import fifty_fifties, unavoidable_guess
from sweeplib.solver._guess._lookahead import outcomes
from sweeplib.solver._guess._weights import FEATURE_WEIGHTS, OUTCOME_WEIGHTS

ENDGAME_LAYOUTS = 3_500
# The most layouts, the breadth and the work of each endgame search. The narrow one nearly always
# chooses as the full one would, in a quarter of the time.
_ENDGAME_SEARCHES = (500, EVERY_CELL, 50_000), (ENDGAME_LAYOUTS, Breadth(8, 2), 130_000)
_LOOKAHEAD_WORK = 100_000
_RARE = 0.01  # once the remaining outcomes are less likely than this, they are skipped


def best_guess(chances: Chances) -> int:
    for layouts, breadth, work in _ENDGAME_SEARCHES:
        if chances.count.log_layouts <= math.log(layouts):
            with suppress(BudgetExceededError):
                if (cell := best_play(chances, Budget(work), breadth).cell) is not None:
                    return cell
                break
    return _by_lookahead(chances)


def _by_lookahead(chances: Chances) -> int:
    candidates, work = Candidates(chances), Budget(_LOOKAHEAD_WORK)
    best, best_score = candidates.cells[0], 0.0
    with suppress(BudgetExceededError):
        possible = []
        for fifty_fifty in fifty_fifties(chances, work):
            if (cell := unavoidable_guess(chances, fifty_fifty)) is not None:
                return cell
            possible.append(fifty_fifty)
        bounds = {
            cell: (1 - features.risk) * (1 + sum(map(mul, features, FEATURE_WEIGHTS)))
            for cell, features in candidates.features(possible).items()
        }
        # Rounded, so that the last digits, which vary with the platform, break no tie.
        for cell in sorted(bounds, key=lambda cell: -round(bounds[cell], 9)):
            if bounds[cell] <= best_score:
                break
            score = _score(candidates, cell, bounds[cell], best_score, work)
            if score > best_score + ROUNDING:
                best, best_score = cell, score
    return best


def _score(candidates: Candidates, cell: int, bound: float, to_beat: float, work: Budget) -> float:
    """Subtract each outcome's expected penalty from the upper bound, stopping at `to_beat`.

    A cell that can show only one number tells nothing, and scores 0.
    """
    safety, unseen = 1 - candidates.chances.risk(cell), 1.0
    for _, share, after in outcomes(candidates, cell, work):
        if share > 1 - ROUNDING:
            return 0.0
        bound += safety * share * sum(map(mul, after, OUTCOME_WEIGHTS))
        unseen -= share
        if unseen < _RARE or bound <= to_beat:
            break
    return bound
