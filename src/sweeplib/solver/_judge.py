"""Judging a move by what the player could know before it."""

import enum
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from sweeplib.solver._budget import Budget
from sweeplib.solver._exact._chances import Chances


class Verdict(enum.Enum):
    """What a move was, whatever came of it. The first of these that fits is given."""

    FIRST_CLICK = "first_click"
    """Nothing was open."""
    SAFE = "safe"
    """It could not open a mine."""
    BLUNDER = "blunder"
    """It was certain to open a mine."""
    NEEDLESS_GUESS = "needless_guess"
    """It took a risk, though some cell was provably safe."""
    FORCED_GUESS = "forced_guess"
    """It took a risk, and no cell was provably safe."""


class Judgement(NamedTuple):
    risk: Fraction  # the chance that the move opens a mine
    safe_cells: Sequence[int]  # the closed cells that were found to be safe, row by row

    @property
    def verdict(self) -> Verdict:
        if self.risk in (0, 1):
            return Verdict.BLUNDER if self.risk else Verdict.SAFE
        return Verdict.NEEDLESS_GUESS if self.safe_cells else Verdict.FORCED_GUESS


SAFE = Judgement(Fraction(0), ())


def judge(chances: Chances, targets: Sequence[int], budget: Budget) -> Judgement:
    """Judge a move that opens the `targets`."""
    return Judgement(chances.risk_of_any(targets, budget), sorted(chances.safe()))
