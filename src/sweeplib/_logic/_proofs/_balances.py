"""Finding a balance of few clues for a cell that a count has settled.

The count says what the weights must be: positive only on safe cells, and negative only on mines.
Any sum of clues with such weights is a balance. So the search takes a cell whose weight is at
fault, and tries each clue that would mend it.
"""

from typing import Final, TypeAlias

from sweeplib._logic._budget import Budget
from sweeplib._logic._clues import TOTAL, Balanced, Clues, Counted
from sweeplib._logic._deduction import clues_by_cell

_DEMAND: Final = -1
_ROOM: Final = 1

_Term: TypeAlias = tuple[int, int]
"""The key of a clue, and the side that it is on."""


class BalanceSearch:
    """If the total is among the clues, it is part of every balance."""

    def __init__(self, clues: Clues, counted: Counted, budget: Budget) -> None:
        self._clues, self._counted, self._budget = clues, counted, budget
        self._touching = clues_by_cell({key: clues[key] for key in clues if key != TOTAL})

    def find(self, cell: int, size: int) -> Balanced | None:
        """Return a balance of at most so many clues that settles a cell, if there is one."""
        starts: list[tuple[dict[int, int], dict[int, int]]] = [({}, {cell: 0})]
        if TOTAL in self._clues:
            # The cells that touch no other clue are all alike, so one stands for them.
            loose = next((at for at in self._clues[TOTAL].cells if at not in self._touching), cell)
            cells = [*self._touching, loose, cell]
            starts = [({TOTAL: side}, dict.fromkeys(cells, side)) for side in (_ROOM, _DEMAND)]
        for sides, weights in starts:
            if found := self._extend(cell, sides, weights, size, frozenset()):
                demand, room = ([key for key in found if found[key] == s] for s in (_DEMAND, _ROOM))
                return Balanced.of(sorted(demand), sorted(room), self._clues.__getitem__)
        return None

    def _extend(
        self,
        target: int,
        sides: dict[int, int],
        weights: dict[int, int],
        size: int,
        ruled_out: frozenset[_Term],
    ) -> dict[int, int] | None:
        remedies = [
            [(key, side) for key in self._touching.get(cell, ()) if key not in sides]
            for cell, weight in weights.items()
            if (side := self._side_to_mend(cell, weight, target))
        ]
        self._budget.spend(5 + len(weights) // 3 + 2 * len(remedies))
        if not remedies:
            return sides
        remedies = sorted(([t for t in terms if t not in ruled_out] for terms in remedies), key=len)
        if len(sides) + _fewest_to_mend(remedies) > size:
            return None
        for key, side in remedies[0]:
            added = {cell: weights.get(cell, 0) + side for cell in self._clues[key].cells}
            if found := self._extend(target, sides | {key: side}, weights | added, size, ruled_out):
                return found
            ruled_out |= {(key, side)}
        return None

    def _side_to_mend(self, cell: int, weight: int, target: int) -> int | None:
        """Return the side that needs another clue on a cell, if its weight is at fault."""
        if weight > 0:
            return None if cell in self._counted.safe else _DEMAND
        if weight < 0:
            return None if cell in self._counted.mines else _ROOM
        if cell == target:
            return _ROOM if cell in self._counted.safe else _DEMAND
        return None


def _fewest_to_mend(remedies: list[list[_Term]]) -> int:
    """Faults that have no remedy in common each take a clue of their own."""
    seen: set[_Term] = set()
    fewest = 0
    for terms in remedies:
        if seen.isdisjoint(terms):
            seen.update(terms)
            fewest += 1
    return fewest
