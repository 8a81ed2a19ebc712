"""A review in words and colours."""

import math
from collections import Counter
from collections.abc import Sequence

from sweeplib import Action, Status
from sweeplib.solver import ReviewedMove, Verdict
from window.heat_map import percent
from window.marks import GREEN, ORANGE, PURPLE, RED, SLATE

COLORS = {Verdict.BLUNDER: RED, Verdict.NEEDLESS_GUESS: ORANGE, Verdict.FORCED_GUESS: PURPLE}
NAMES = {
    Verdict.BLUNDER: "Blunder",
    Verdict.NEEDLESS_GUESS: "Needless guess",
    Verdict.FORCED_GUESS: "Forced guess",
}


def conclusion(status: Status, moves: Sequence[ReviewedMove]) -> tuple[str, str]:
    """Return the one line that a player wants to know, and its colour."""
    if status is Status.LOST:
        if moves[-1].verdict is Verdict.FIRST_CLICK:
            return "Bad luck: lost before anything was open.", SLATE
        if moves[-1].verdict is Verdict.FORCED_GUESS:
            return "Bad luck: lost on a forced guess.", PURPLE
        return "This loss could have been avoided.", RED
    outcome = "Won" if status is Status.WON else "Unfinished"
    if risks := sum(move.verdict in COLORS for move in moves):
        return f"{outcome}, with {risks} risky move{'s' * (risks > 1)}.", SLATE
    return f"{outcome}, with no guess.", GREEN


def legend(moves: Sequence[ReviewedMove]) -> list[tuple[str, str]]:
    counts = Counter(move.verdict for move in moves)
    return [(f"▼ {NAMES[v]}: {counts[v]}", color) for v, color in COLORS.items() if counts[v]]


def reason(move: ReviewedMove) -> str:
    """Its cell is marked A, and its safe cell B."""
    subject = "The chord at A" if move.move.action is Action.CHORD else "Opening A"
    risk = "was certain to hit a mine" if move.risk == 1 else f"had a {percent(move.risk)}% risk"
    if move.safe_cell:
        return f"{subject} {risk}. B was provably safe."
    return f"{subject} {risk}. No cell was provably safe, {_safest(move)}."


def _safest(move: ReviewedMove) -> str:
    if percent(move.least_risk) != percent(move.risk):
        return f"but the safest had a {percent(move.least_risk)}% risk"
    if math.isclose(move.least_risk, move.risk):
        return "and none was safer"
    return "and the safest was safer by less than a point"
