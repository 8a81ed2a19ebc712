"""Which earlier steps a step rests on."""

from collections.abc import Callable, Iterable, Set
from itertools import islice
from typing import NamedTuple

from sweeplib._logic._clues import NO_CELLS, Balanced, Clue, Inference


class Trace(NamedTuple):
    steps: list[Inference]  # in the order in which they were found
    roots: set[int]  # the cells that they rest on, and that were settled from the start


class Derivation:
    """The steps that were taken so far. `stated` gives a clue as it was before any of them."""

    def __init__(self, stated: Callable[[int], Clue], safe: Set[int], mines: Set[int]) -> None:
        self._stated, self.safe, self.mines = stated, set(safe), set(mines)
        self._steps: list[tuple[Inference, frozenset[int]]] = []
        self._settled_by: dict[int, int] = {}  # for each cell, a place in `_steps`

    def premises(self, step: Inference) -> frozenset[int]:
        """Return the settled cells that a step cannot do without.

        With one or two clues, those are only the cells that go against it: a mine that takes up
        room, or a safe cell that the demand cannot use. A longer step keeps them all, since its
        clues would overlap in cells that the player has no need to think about.
        """
        if isinstance(step, Balanced) and len(step.keys) <= 2:
            demand, room = self._cells(step.demand), self._cells(step.room)
            return (demand - room) & self.safe | (room - demand) & self.mines
        cells = self._cells(step.keys)
        return cells & self.safe | cells & self.mines

    def add(self, step: Inference, premises: frozenset[int]) -> None:
        for cell in step.safe | step.mines:
            self._settled_by.setdefault(cell, len(self._steps))
        self._steps.append((step, premises))
        self.safe |= step.safe
        self.mines |= step.mines

    def trace(
        self, premises: Iterable[int], granted: Set[int] = NO_CELLS, most_cells: int | None = None
    ) -> Trace:
        """Return the steps that lead to some premises. A granted cell takes none."""
        places, roots, cells = set(), set(), list(premises)
        for cell in islice(cells, most_cells):
            if cell in granted:
                continue
            if (place := self._settled_by.get(cell)) is None:
                roots.add(cell)
            elif place not in places:
                places.add(place)
                cells += self._steps[place][1]
        return Trace([self._steps[place][0] for place in sorted(places)], roots)

    def _cells(self, keys: Iterable[int]) -> frozenset[int]:
        return NO_CELLS.union(*[self._stated(key).cells for key in keys])
