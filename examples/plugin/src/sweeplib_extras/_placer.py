"""A placer that wraps another."""

import attrs

from sweeplib import FirstClickSafePlacer, Minefield, MinePlacer, PlacementError, PlacementRequest
from sweeplib.metrics import bbbv


@attrs.frozen
class BbbvRangePlacer:
    """Asks `inner` until the 3BV is from `least` to `most`, so that no board is a walkover.

    By default `least` is the mine count, and there is no `most`. To seed it, put
    `SeededPlacer` outside: inside, every try would be the same.
    """

    least: int | None = None
    most: int | None = None
    inner: MinePlacer = attrs.field(factory=FirstClickSafePlacer)
    tries: int = 200

    def place(self, request: PlacementRequest, /) -> Minefield:
        least = request.mine_count if self.least is None else self.least
        most = len(request.topology) if self.most is None else self.most
        for _ in range(self.tries):
            field = self.inner.place(request)
            if least <= bbbv(field) <= most:
                return field
        raise PlacementError(
            f"none of {self.tries} layouts had a 3BV from {least} to {most}: widen the range"
        )
