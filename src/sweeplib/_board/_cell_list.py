"""The cells of an event, made only when someone reads them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import overload

from sweeplib._board._cell import Cell
from sweeplib._board._looks import cell_at
from sweeplib._geometry._mesh import Mesh

_CELLS_IN_REPR = 5
_SHARE_WORTH_COPYING_ALL = 64


class CellList(Sequence[Cell]):
    """Equal to a tuple of the same cells. `looks` is read by flat index, and must never change."""

    __slots__ = ("_indices", "_looks", "_mesh")

    def __init__(
        self, mesh: Mesh, indices: Sequence[int], looks: bytes | Mapping[int, int]
    ) -> None:
        self._mesh = mesh
        self._indices = indices
        self._looks = looks

    def __len__(self) -> int:
        return len(self._indices)

    def __iter__(self) -> Iterator[Cell]:
        mesh, looks = self._mesh, self._looks
        return (cell_at(mesh, index, looks[index]) for index in self._indices)

    @overload
    def __getitem__(self, at: int) -> Cell: ...
    @overload
    def __getitem__(self, at: slice) -> tuple[Cell, ...]: ...
    def __getitem__(self, at: int | slice) -> Cell | tuple[Cell, ...]:
        try:
            chosen = range(len(self))[at]
        except IndexError:
            raise IndexError(f"index {at} is out of range for {len(self):,} cells") from None
        return tuple(map(self._cell, chosen)) if isinstance(chosen, range) else self._cell(chosen)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, CellList | tuple):
            return NotImplemented
        return len(self) == len(other) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __reduce__(self) -> tuple[object, ...]:
        return tuple, (tuple(self),)  # `looks` may be large, or give the mines away

    def _cell(self, at: int) -> Cell:
        index = self._indices[at]
        return cell_at(self._mesh, index, self._looks[index])

    def __repr__(self) -> str:
        shown = tuple(islice(self, _CELLS_IN_REPR))
        if len(self) == len(shown):
            return repr(shown)
        return f"({', '.join(map(repr, shown))}, and {len(self) - len(shown):,} more)"


def snapshot(mesh: Mesh, indices: Sequence[int], looks: bytearray) -> CellList:
    """Copy the looks of some cells of a live board, in time proportional to their number."""
    if len(indices) * _SHARE_WORTH_COPYING_ALL > mesh.size:
        return CellList(mesh, indices, bytes(looks))
    return CellList(mesh, indices, {index: looks[index] for index in indices})
