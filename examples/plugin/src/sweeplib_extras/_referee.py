"""A referee that draws a new layout with the solver."""

import attrs

from sweeplib import Minefield, RevealRequest
from sweeplib.solver import analyze


@attrs.frozen
class BestOddsReferee:
    """A guess never loses if no cell had better odds. Any other move is played as laid."""

    def decide(self, request: RevealRequest, /) -> Minefield:
        target, *others = request.targets
        if others or not request.minefield.is_mine(target):
            return request.minefield
        analysis = analyze(request.grid)
        if analysis.probabilities[target] > min(analysis.probabilities.values()):
            return request.minefield
        return analysis.given([target], 0).sample(request.rng)
