"""Choosing a cell when nothing is safe.

The choice depends on the position alone. Each search has its own fixed allowance of work, and
when that runs out the best cell so far stands, which at first is the safest.
"""

import heapq
import math
from contextlib import suppress

from sweeplib._geometry._masks import pack, unpack
from sweeplib._geometry._topology import MAX_NEIGHBORS
from sweeplib.solver._budget import Budget
from sweeplib.solver._errors import BudgetExceededError
from sweeplib.solver._exact._chances import ROUNDING, Chances
from sweeplib.solver._guess._endgame import play_perfectly
from sweeplib.solver._guess._fifty_fifties import unavoidable_guess
from sweeplib.solver._guess._lookahead import outlook

# Ten times the layouts won no more games in simulation, and made some hints slow.
_ENDGAME_LAYOUTS = 2_000
_ENDGAME_WORK = 100_000
_LOOKAHEAD_WORK = 100_000
_LEAST_SAFETY = 0.8  # as a share of the best cell's; riskier cells are not looked at
_LOOSE_NEAR_CLUES, _LOOSE_ELSEWHERE = 12, 3


def best_guess(chances: Chances) -> int:
    if _is_endgame(chances):
        with suppress(BudgetExceededError):
            if (cell := play_perfectly(chances, Budget(_ENDGAME_WORK)).cell) is not None:
                return cell
    candidates, work = _candidates(chances), Budget(_LOOKAHEAD_WORK)
    best, best_score = candidates[0], 0.0
    with suppress(BudgetExceededError):
        if (cell := unavoidable_guess(chances, work)) is not None:
            return cell
        for cell in candidates:
            safety = 1 - chances.risk(cell)
            if safety <= best_score or (
                best_score and safety < _LEAST_SAFETY * (1 - chances.risk(best))
            ):
                break
            score = safety * outlook(chances, cell, best_score / safety, work)
            if score > best_score + ROUNDING:
                best, best_score = cell, score
    return best


def _is_endgame(chances: Chances) -> bool:
    # The search takes the mine count for one more clue, so it can have no more cells than one.
    few_cells = chances.view.unknown_count <= MAX_NEIGHBORS
    return few_cells and chances.count.log_layouts <= math.log(_ENDGAME_LAYOUTS)


def _candidates(chances: Chances) -> list[int]:
    """Return the cells worth a look, the safest first."""
    cells = [cell for cell in chances.risks if chances.risks[cell] < 1]
    if chances.loose_risk < 1:
        cells += _promising_loose_cells(chances)
    return sorted(dict.fromkeys(cells), key=chances.risk)


def _promising_loose_cells(chances: Chances) -> list[int]:
    """Loose cells are equally safe, so take those whose number is likeliest to settle others."""
    mesh, risks = chances.view.mesh, chances.risks
    room = unpack(mesh.count_neighbors(pack(chances.view.unknown)), mesh.size)
    near = {n for cell in filter(chances.in_doubt, risks) for n in mesh.neighbors(cell)}
    by_room: dict[int, int] = {}
    promise: dict[int, float] = {}
    for cell in chances.loose():
        if cell in near:
            odds = [max(risks[n], 1 - risks[n]) for n in mesh.neighbors(cell) if n in risks]
            promise[cell] = math.prod(odds) * (1 - chances.loose_risk) ** (room[cell] - len(odds))
        else:
            by_room.setdefault(room[cell], cell)
    cornered = [by_room[count] for count in sorted(by_room)[:_LOOSE_ELSEWHERE]]
    return cornered + heapq.nlargest(_LOOSE_NEAR_CLUES, promise, key=promise.__getitem__)
