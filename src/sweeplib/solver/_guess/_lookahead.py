"""How well a guess would leave the game, one move ahead."""

from collections.abc import Iterator
from itertools import islice

from sweeplib.solver._budget import Budget
from sweeplib.solver._exact._chances import ROUNDING, Chances

_STUCK = 0.97  # a position with no safe move, apart from the risk of its next guess
_SHORT_LIVED = 0.015  # what a single safe move falls short of many; each further one halves it
_RUNNER_UP = 0.2  # the share of the second safest cell in the risk of the next guess
_ENOUGH_MOVES = 6


def outlook(chances: Chances, cell: int, to_beat: float, budget: Budget) -> float:
    """Score from 0 to 1 what follows if a cell is safe, stopping once `to_beat` is out of reach.

    A cell that can show only one number tells nothing, and scores 0.
    """
    around = chances.in_doubt_around(cell)
    safety, unseen, score = 1 - chances.risk(cell), 1.0, 0.0
    for mines in range(len(around) + 1):
        chance, count = chances.suppose({-1: (frozenset([cell]), 0), -2: (around, mines)}, budget)
        if count is None:
            continue
        share = chance / safety
        if share > 1 - ROUNDING:
            return 0.0
        score += share * _worth(Chances(chances.view, count), cell)
        unseen -= share
        if unseen < ROUNDING or score + unseen <= to_beat:
            break
    return score


def _worth(chances: Chances, opened: int) -> float:
    risks = list(islice(_risks_of_telling_cells(chances, opened), _ENOUGH_MOVES))
    if chances.count.loose_count and chances.loose_risk < 1:
        risks = sorted(risks + [chances.loose_risk] * _ENOUGH_MOVES)
    if not risks:
        return _STUCK / 2 if chances.count.parts else 1.0  # a blind guess is left, or nothing
    if safe_moves := risks.count(0):
        return 1 - _SHORT_LIVED * 0.5 ** (safe_moves - 1)
    safest, second, *_ = risks * 2
    return _STUCK * (1 - safest * (1 - _RUNNER_UP) - second * _RUNNER_UP)


def _risks_of_telling_cells(chances: Chances, opened: int) -> Iterator[float]:
    """Yield the lowest first. A cell tells nothing if a clue already counts just what it sees."""
    risks = chances.risks
    counted = {cells for part in chances.count.parts for cells, _ in part.clues.values()}
    for cell in sorted(risks, key=risks.__getitem__):
        if risks[cell] == 1:
            return
        around = chances.in_doubt_around(cell)
        if cell != opened and around and around not in counted and around | {cell} not in counted:
            yield risks[cell]
