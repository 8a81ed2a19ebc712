"""`Mesh`: a topology compiled to flat indices, where a cell is `row * cols + col`."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property

from sweeplib._geometry._fill import RunFiller, Steps, fill_by_cells
from sweeplib._geometry._masks import members, pack, unpack
from sweeplib._geometry._polygons._outlines import Outlines
from sweeplib._geometry._position import Position, PositionLike, as_position
from sweeplib._geometry._topology import Tiling, off_board

MINED = 128
"""Added to a mine's own count in `Mesh.numbers`. No count reaches it."""

_BYTES_PER_CELL, _BYTES_PER_LINK, _BYTES_PER_MESH = 16, 150, 250_000


class Mesh:
    """A valid, immutable board. Cell `i` has the neighbours `i + step for step in steps[i]`."""

    def __init__(
        self,
        rows: int,
        cols: int,
        tiling: Tiling,
        present: bytes,
        steps: Sequence[Steps],
        kinds: Collection[Steps],
        outlines: Outlines | None = None,
    ) -> None:
        self.rows = rows
        self.cols = cols
        self.tiling = tiling
        self.present = present  # 1 for a cell and 0 for a hole
        self.steps = steps
        self.kinds = kinds  # the distinct values in `steps`, which cells share
        self.outlines = outlines  # for `Tiling.POLYGON`; a hole may have one too
        self.size = rows * cols
        self.cell_count = present.count(1)
        self.packed_cells = pack(present)
        self._may_have_islands = True

    def index(self, position: PositionLike) -> int:
        """Return the flat index of a cell, or raise if `position` is not one."""
        try:
            row, col = position if isinstance(position, tuple) else as_position(position)
        except ValueError:
            row, col = as_position(position)
        if type(row) is not int or type(col) is not int:
            row, col = as_position(position)
        if 0 <= row < self.rows and 0 <= col < self.cols:
            index = row * self.cols + col
            if self.present[index]:
                return index
        raise off_board(Position(row, col), self.rows, self.cols)

    def position(self, index: int) -> Position:
        return tuple.__new__(Position, divmod(index, self.cols))  # half the cost of Position()

    def cells(self) -> Iterator[int]:
        return members(self.present)

    def neighbors(self, index: int) -> list[int]:
        return [index + step for step in self.steps[index]]

    def most_neighbors(self) -> int:
        return max(map(len, self.kinds), default=0)

    def memory_estimate(self) -> int:
        """Return a generous estimate of the bytes that it holds, or will once it has been used."""
        links = sum(len(kind) + 2 for kind in self.kinds)
        return _BYTES_PER_CELL * self.size + _BYTES_PER_LINK * links + _BYTES_PER_MESH

    def same_board(self, other: "Mesh") -> bool:
        return self is other or (
            (self.cols, self.tiling, self.present) == (other.cols, other.tiling, other.present)
            and self.steps == other.steps
            and self.outlines == other.outlines
        )

    def count_neighbors(self, packed_mask: int) -> int:
        """Count the members of a mask around every cell, packed as the mask is."""
        counts = bytearray(self.size)
        for index in members(unpack(packed_mask, self.size)):
            for step in self.steps[index]:
                counts[index + step] += 1
        return pack(counts)

    def numbers(self, mines: bytes) -> bytes:
        """Count the mines of a mask around every cell, plus `MINED` on each mine."""
        packed = pack(mines)
        return unpack(self.count_neighbors(packed) | packed << 7, self.size)

    def subtract(self, counts: int, others: int) -> tuple[int, int]:
        """Subtract packed counts cell by cell. Return that, and the mask of cells that fall short.

        Each cell borrows from its own top bit, which no count reaches, and so never from the next.
        """
        ones = self.packed_cells
        difference = (counts | ones << 7) - others
        return difference ^ ones << 7, ones & ~(difference >> 7)

    def nonzero(self, counts: int) -> int:
        """Return the packed mask of the cells whose count, at most 127, is not 0."""
        return (counts + 127 * self.packed_cells) >> 7 & self.packed_cells

    def touching(self, packed_mask: int) -> int:
        """Return the packed mask of the cells that have a member for a neighbour."""
        return self.nonzero(self.count_neighbors(packed_mask))

    def fill(self, mask: bytearray, seeds: Iterable[int]) -> None:
        """Take out of `mask` every member that is connected to a seed. Meant for large areas."""
        if self._run_filler.pays_off(mask):
            self._run_filler.fill(mask, seeds)
        else:
            fill_by_cells(self.steps, mask, seeds)

    def cut_off_from(self, index: int) -> int:
        """Return the packed mask of the cells that no path from this one leads to."""
        if not self._may_have_islands:
            return 0
        self.fill(rest := bytearray(self.present), [index])
        self._may_have_islands = 1 in rest
        return pack(rest)

    @cached_property
    def _run_filler(self) -> RunFiller:
        return RunFiller(self.steps)
