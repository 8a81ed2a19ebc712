"""Choosing a cell when nothing is safe.

The choice depends on the position alone. Each search has its own fixed allowance of work, and
when that runs out the best cell so far stands, which at first is the safest.
"""

import math
from contextlib import suppress
from operator import mul

from sweeplib.solver._budget import Budget
from sweeplib.solver._errors import BudgetExceededError
from sweeplib.solver._exact._chances import ROUNDING, Chances
from sweeplib.solver._guess._candidates import Candidates
from sweeplib.solver._guess._endgame import EVERY_CELL, Breadth, best_play
from sweeplib.solver._guess._fifty_fifties import fifty_fifties, unavoidable_guess
from sweeplib.solver._guess._lookahead import outcomes
from sweeplib.solver._guess._weights import AFTERMATH_WEIGHTS, SETTING_WEIGHTS

ENDGAME_LAYOUTS = 3_500
# The most layouts, the breadth and the work of each endgame search. The narrow one nearly always
# chooses as the full one would, in a quarter of the time.
_ENDGAME_SEARCHES = (500, EVERY_CELL, 50_000), (ENDGAME_LAYOUTS, Breadth(8, 2), 130_000)
_LOOKAHEAD_WORK = 100_000
_RARE = 0.01  # the numbers that share this last bit of chance are not looked at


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
        hopes = {
            cell: (1 - setting.risk) * (1 + sum(map(mul, setting, SETTING_WEIGHTS)))
            for cell, setting in candidates.settings(possible).items()
        }
        # Rounded, so that the last digits, which vary with the platform, break no tie.
        for cell in sorted(hopes, key=lambda cell: -round(hopes[cell], 9)):
            if hopes[cell] <= best_score:
                break
            score = _score(candidates, cell, hopes[cell], best_score, work)
            if score > best_score + ROUNDING:
                best, best_score = cell, score
    return best


def _score(candidates: Candidates, cell: int, hope: float, to_beat: float, work: Budget) -> float:
    """Take off `hope` what each number falls short of a clear run, until `to_beat` is reached.

    A cell that can show only one number tells nothing, and scores 0.
    """
    safety, unseen = 1 - candidates.chances.risk(cell), 1.0
    for _, share, aftermath in outcomes(candidates, cell, work):
        if share > 1 - ROUNDING:
            return 0.0
        hope += safety * share * sum(map(mul, aftermath, AFTERMATH_WEIGHTS))
        unseen -= share
        if unseen < _RARE or hope <= to_beat:
            break
    return hope
