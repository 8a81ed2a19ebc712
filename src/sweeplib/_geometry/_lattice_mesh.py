"""The mesh of a board whose cells all see the same offsets: built and counted in bulk."""

from collections.abc import Iterable, Iterator
from itertools import cycle, islice, pairwise
from typing import NamedTuple, TypeAlias

from sweeplib._geometry._fill import Steps
from sweeplib._geometry._masks import pack
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._topology import Tiling

Offsets: TypeAlias = tuple[tuple[int, int], ...]


class Lattice(NamedTuple):
    """A full rectangle, where row `r` uses the offsets `cycle[r % len(cycle)]`.

    On triangles, the cell `(r, c)` uses `cycle[(r + c) % len(cycle)]`.
    """

    rows: int
    cols: int
    cycle: tuple[Offsets, ...]
    wrap: bool = False
    tiling: Tiling = Tiling.SQUARE

    def phase(self, row: int, col: int) -> int:
        return (row + col * (self.tiling is Tiling.TRIANGLE)) % len(self.cycle)

    def around(self, row: int, col: int) -> list[tuple[int, int]]:
        """Return the neighbours of a cell, row by row."""
        rows, cols = self.rows, self.cols
        reached = [(row + down, col + right) for down, right in self.cycle[self.phase(row, col)]]
        if self.wrap:
            return sorted({(r % rows, c % cols) for r, c in reached} - {(row, col)})
        return [(r, c) for r, c in reached if 0 <= r < rows and 0 <= c < cols]

    def effective(self, offsets: Offsets) -> set[tuple[int, int]]:
        """Keep one offset for each distinct neighbour that a board of this size can have."""
        rows, cols = self.rows, self.cols
        if self.wrap:
            shortest = {(_shortest(down, rows), _shortest(right, cols)) for down, right in offsets}
            return shortest - {(0, 0)}
        return {(down, right) for down, right in offsets if abs(down) < rows and abs(right) < cols}


class LatticeMesh(Mesh):
    """Counts neighbours by adding up shifted copies of a packed mask, one for each offset.

    The sums cannot spill from one cell's byte to another's, since `MAX_NEIGHBORS` is under 256.
    """

    def __init__(self, lattice: Lattice) -> None:
        rows, cols, phases, _, tiling = self._lattice = lattice
        effective = [lattice.effective(offsets) for offsets in phases]
        every = set().union(*effective)
        super().__init__(rows, cols, tiling, b"\1" * (rows * cols), *_all_steps(lattice, every))
        self._all_cells = (1 << 8 * self.size) - 1
        self._phases = [
            (self._cells_of_phase(phase), _by_sideways_moves(offsets))
            for phase, offsets in enumerate(effective)
        ]

    def __reduce__(self) -> tuple[object, ...]:
        return LatticeMesh, (self._lattice,)

    def count_neighbors(self, packed_mask: int) -> int:
        counts = 0
        for cells_of_phase, moves in self._phases:
            sources = packed_mask & cells_of_phase
            for right, downs in moves.items():
                moved = self._move_right(sources, right) if right else sources
                for down in downs:
                    counts += self._move_down(moved, down) if down else moved
        return counts & self._all_cells

    def _move_right(self, cells: int, right: int) -> int:
        staying = cells & self._stays_inside(right)
        moved = staying << 8 * right if right > 0 else staying >> -8 * right
        if self._lattice.wrap:
            crossing, back = cells ^ staying, 8 * (self.cols - abs(right))
            moved |= crossing >> back if right > 0 else crossing << back
        return moved

    def _stays_inside(self, right: int) -> int:
        """Return the cells that make a sideways move without crossing an edge."""
        row = (b"\xff" * (self.cols - abs(right))).ljust(self.cols, b"\0")
        return pack(row * self.rows) << 8 * max(-right, 0)

    def _move_down(self, cells: int, down: int) -> int:
        """Bits that are shifted past the last row are kept: the caller masks them off once."""
        bits = 8 * self.cols * abs(down)
        moved = cells << bits if down > 0 else cells >> bits
        if self._lattice.wrap:
            back = 8 * self.size - bits
            moved |= cells >> back if down > 0 else (cells & (1 << bits) - 1) << back
        return moved

    def _cells_of_phase(self, phase: int) -> int:
        period = len(self._lattice.cycle)
        if period == 1:
            return self._all_cells
        block = b""
        for row in range(period):
            unit = bytes(0xFF * (self._lattice.phase(row, col) == phase) for col in range(period))
            block += (unit * (self.cols // period + 1))[: self.cols]
        return pack(block * (self.rows // period + 1)) & self._all_cells


def _shortest(offset: int, length: int) -> int:
    return (offset + length // 2) % length - length // 2


def _by_sideways_moves(offsets: set[tuple[int, int]]) -> dict[int, list[int]]:
    """Group the offsets by column, so that each move sideways is made once."""
    return {right: [down for down, each in offsets if each == right] for _, right in offsets}


def _all_steps(lattice: Lattice, offsets: set[tuple[int, int]]) -> tuple[list[Steps], set[Steps]]:
    """Cells that are alike in which offsets cross an edge share their steps: compute those once."""
    period = len(lattice.cycle)
    steps: list[Steps] = []
    kinds: dict[Steps, Steps] = {}
    numbers: dict[int, int] = {}  # interned, since long offsets make thousands of kinds

    def kind_at(row: int, col: int) -> Steps:
        found = [(r - row) * lattice.cols + c - col for r, c in lattice.around(row, col)]
        kind = tuple(map(numbers.setdefault, found, found))
        return kinds.setdefault(kind, kind)

    for top, bottom in _bands(lattice.rows, (down for down, _ in offsets)):
        block: list[Steps] = []
        for row in range(top, min(top + period, bottom)):
            for left, right in _bands(lattice.cols, (right for _, right in offsets)):
                unit = [kind_at(row, col) for col in range(left, min(left + period, right))]
                block += islice(cycle(unit), right - left)
        blocks, rest = divmod((bottom - top) * lattice.cols, len(block))
        for _ in range(blocks):
            steps += block
        steps += block[:rest]
    return steps, set(kinds)


def _bands(length: int, moves: Iterable[int]) -> Iterator[tuple[int, int]]:
    """Cut an axis wherever one of the moves starts or stops crossing its end."""
    return pairwise(sorted({0, length, *(-move % length for move in moves)}))
