"""The states that one part passes through, stage by stage, and the ways to finish from each.

Ways are kept apart by how many extra mines they use, as a polynomial packed into one integer,
`width` bits a coefficient. Adding a mine is then a shift, and joining two halves a product.
"""

import marshal
from collections.abc import Iterator
from itertools import chain
from typing import TypeAlias

from sweeplib._logic._budget import Budget
from sweeplib._logic._clues import Unsatisfiable
from sweeplib._logic._counting._plan_counts import Stage

Edge: TypeAlias = tuple[int, int, int, int, int]
"""From one state to another, by a stage that takes so many extra mines, in so many ways."""

_BITS_PER_UNIT = 500  # of a polynomial, to add it to another
_LARGE = 1 << _BITS_PER_UNIT
_MANY_EDGES = 2_000
_BYTES_PER_STATE = 400  # with its edge and its source, while its stage lasts, besides its digits


class Sweep:
    """Numbers every state that can be reached, from the start at 0 to the finish at the end."""

    def __init__(self, stages: list[Stage], budget: Budget) -> None:
        self._budget = budget
        self._packed: list[bytes] = []  # a large sweep's edges, in a quarter of the memory
        edges: list[Edge] = []
        layer, ways, first = {0: 0}, [1], 0  # `ways` to reach each state, from number `first` on
        for stage, (cells, _, options, begin, unit, guard, headroom) in enumerate(stages):
            tries = len(layer) * len(options)
            budget.spend(2 * tries + 8)
            if tries + len(edges) > _MANY_EDGES:
                budget.hold(tries * (_BYTES_PER_STATE + max(max(layer), guard).bit_length() // 7))
                self._packed.append(marshal.dumps(edges, 2))  # later versions look for repeats
                first += len(ways) - len(layer)
                edges, ways = [], ways[-len(layer) :]
            following: dict[int, int] = {}
            for state, source in layer.items():
                state += begin
                reaching = ways[source - first]
                for mines, choices in enumerate(options):
                    # A clue that got too many mines borrows, which sets its top bit too.
                    if not (state | state + headroom) & guard:
                        if state in following:
                            target = following[state]
                            ways[target - first] += reaching * choices
                        else:
                            following[state] = target = first + len(ways)
                            ways.append(reaching * choices)
                        edges.append((source, target, stage, mines, choices))
                    state -= unit
            if not following:
                raise Unsatisfiable(cells[0])
            layer = following
        self._latest, self.state_count, self.layouts = edges, first + len(ways), ways[-1]

    def edges(self) -> Iterator[Edge]:
        """Yield the edges, in the order of their sources."""
        return chain(chain.from_iterable(map(marshal.loads, self._packed)), self._latest)

    def endings(self, width: int) -> list[int]:
        """Return each state's polynomial of the ways to finish, which is 0 at a dead end."""
        endings, held = [0] * (self.state_count - 1) + [1], 0
        for edges in chain([self._latest], map(marshal.loads, reversed(self._packed))):
            for source, target, _, mines, choices in reversed(edges):
                if ending := endings[target]:
                    if ending > _LARGE:
                        self._budget.spend(ending.bit_length() // _BITS_PER_UNIT)
                        if not endings[source]:
                            self._budget.hold(held := held + ending.bit_length() // 8)
                    endings[source] += ending * choices << mines * width
        return endings
