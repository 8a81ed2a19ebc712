"""Finding safe cells as a board opens, at a cost that follows what opened and not its size.

Unlike the no-guess player it does not know the mines, so it learns each number from the board.
"""

from collections import deque
from collections.abc import Iterable, Iterator

from sweeplib._board._looks import MAX_NUMBER
from sweeplib._geometry._masks import Bytes, pack, unpack
from sweeplib.solver._budget import Budget
from sweeplib.solver._clues import Clues, View
from sweeplib.solver._deduction import Deducer
from sweeplib.solver._exact._count_parts import count_parts, safe_groups


class ClueFollower:
    """Starts from `view`, and reads each cell that it has opened from `live_looks`."""

    def __init__(self, view: View, live_looks: Bytes, budget: int) -> None:
        mesh = view.mesh
        self._steps, self._live_looks, self._budget = mesh.steps, live_looks, budget
        self._looks, self._unknown = bytearray(view.looks), bytearray(view.unknown)
        self._unknown_near, self._mines_near = (
            bytearray(unpack(mesh.count_neighbors(pack(mask)), mesh.size))
            for mask in (view.unknown, view.known_mines)
        )
        # Clues that have changed since one clue, two clues, and a count last looked at them.
        self._unread = list(view.frontier())
        self._uncompared: set[int] = set()
        self._uncounted: set[int] = set()

    def cells_to_open(self, first: Iterable[int]) -> Iterator[int]:
        """Yield `first`, and then each cell that the clues prove safe without the mine count.

        The caller opens each cell before it asks for the next.
        """
        safe = first
        while True:
            for cell in safe:
                if self._live_looks[cell] > MAX_NUMBER:  # or else a flood has opened it
                    yield cell
                if self._live_looks[cell] <= MAX_NUMBER:
                    self._settle(cell, self._live_looks[cell])
            if not (safe := self._by_one_clue() or self._by_two_clues() or self._by_counting()):
                return

    def _settle(self, cell: int, number: int | None) -> None:
        """Take in a cell's number, or with `None` that it is a mine."""
        looks, unknown_near, unread = self._looks, self._unknown_near, self._unread
        self._unknown[cell] = 0
        for step in self._steps[cell]:
            near = cell + step
            unknown_near[near] -= 1
            if number is None:
                self._mines_near[near] += 1
            if looks[near] <= MAX_NUMBER and unknown_near[near]:
                unread.append(near)
        if number is not None:
            looks[cell] = number
            unread.append(cell)

    def _by_one_clue(self) -> list[int]:
        looks, unknown_near, mines_near = self._looks, self._unknown_near, self._mines_near
        while self._unread:
            at = self._unread.pop()
            if room := unknown_near[at]:
                needs = looks[at] - mines_near[at]
                if not needs:
                    return self._unknown_around(at)
                if needs < room:
                    self._uncompared.add(at)
                else:
                    for cell in self._unknown_around(at):
                        self._settle(cell, None)
        return []

    def _by_two_clues(self) -> list[int]:
        while changed := self._uncompared:
            self._uncompared = set()
            self._uncounted |= changed
            clues = self._clues(changed)
            deducer = Deducer(clues | self._clues(self._overlapping(clues) - changed))
            deque(deducer.steps(Budget(self._budget)), maxlen=0)
            for cell in deducer.mines:
                self._settle(cell, None)
            if safe := sorted(deducer.safe) or self._by_one_clue():
                return safe
        return []

    def _by_counting(self) -> list[int]:
        """Count only the parts that have changed, since the others have nothing new to give."""
        clues: Clues = {}
        reached, self._uncounted = self._uncounted, set()
        while more := self._clues(reached):
            clues |= more
            reached = self._overlapping(more) - clues.keys()
        parts = count_parts(dict(sorted(clues.items())), Budget(self._budget))
        return [cell for cells in safe_groups(parts) for cell in cells]

    def _clues(self, open_cells: Iterable[int]) -> Clues:
        return {
            at: (frozenset(self._unknown_around(at)), self._looks[at] - self._mines_near[at])
            for at in open_cells
            if self._unknown_near[at]
        }

    def _overlapping(self, clues: Clues) -> set[int]:
        steps, looks = self._steps, self._looks
        cells = frozenset().union(*(cells for cells, _ in clues.values()))
        return {c + step for c in cells for step in steps[c] if looks[c + step] <= MAX_NUMBER}

    def _unknown_around(self, at: int) -> list[int]:
        unknown = self._unknown
        return [at + step for step in self._steps[at] if unknown[at + step]]
