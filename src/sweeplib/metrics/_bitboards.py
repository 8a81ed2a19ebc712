"""Sets of cells with one bit a cell, as `to_bits` makes them.

On a small board a whole set is a few machine words, so this beats both bytes and walking.
Its tables grow with the square of the board, so it is for small boards alone.
"""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from sweeplib._geometry._fill import Steps
from sweeplib._geometry._masks import to_bits
from sweeplib._geometry._mesh import Mesh

_MAX_CELLS = 1024


class Bitboards:
    def __init__(self, present: bytes, steps: Sequence[Steps]) -> None:
        self.cells = to_bits(present)
        # These two are indexed by a set's `bit_length`, which names its first cell.
        self._bit = [0] + [1 << bit for bit in range(len(steps))]
        self._around = [0] * len(self._bit)
        has_step: dict[int, int] = {}
        for length, own_steps in enumerate(reversed(steps), start=1):
            for step in own_steps:
                self._around[length] |= self._bit[length - step]
                if step > 0:
                    has_step[step] = has_step.get(step, 0) | self._bit[length]
        self._has_step = list(has_step.items())

    def touching(self, cells: int) -> int:
        found = 0
        for step, has_step in self._has_step:  # neighbours are mutual, so each serves both ways
            found |= (cells & has_step) >> step | cells << step & has_step
        return found

    def count_areas(self, cells: int) -> int:
        bit, around, areas = self._bit, self._around, 0
        while cells:
            areas += 1
            edge = bit[cells.bit_length()]
            cells ^= edge
            while edge:
                first = edge.bit_length()
                edge ^= bit[first]
                if reached := around[first] & cells:
                    cells ^= reached
                    edge |= reached
        return areas


_of_mesh: WeakKeyDictionary[Mesh, Bitboards] = WeakKeyDictionary()


def bitboards_of(mesh: Mesh) -> Bitboards | None:
    """Return the tables for a board, or `None` if it is too large for them."""
    if mesh.size <= _MAX_CELLS and mesh not in _of_mesh:
        _of_mesh[mesh] = Bitboards(mesh.present, mesh.steps)
    return _of_mesh.get(mesh)
