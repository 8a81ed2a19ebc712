"""A guesser that needs only the probabilities."""

import math

import attrs

from sweeplib import Grid, Position
from sweeplib.solver import Analysis


@attrs.frozen
class ZeroSeeker:
    """Takes a little more risk for a cell that may well clear all its neighbours."""

    reward: float = 0.15

    def guess(self, grid: Grid, analysis: Analysis, /) -> Position:
        risks = analysis.probabilities

        def score(cell: Position) -> float:
            around = [risks.get(neighbor) or 0 for neighbor in grid.topology.neighbors(cell)]
            in_doubt = [1 - risk for risk in around if 0 < risk < 1]
            clears = math.prod(in_doubt) if in_doubt else 0  # roughly, as risks are not independent
            return (1 - risks[cell]) * (1 + self.reward * clears)

        return max(risks, key=score)
