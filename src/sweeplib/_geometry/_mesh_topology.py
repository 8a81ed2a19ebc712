"""The base of the built-in topologies that hold their own mesh."""

from typing import cast

import attrs

from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._position import Position, PositionLike
from sweeplib._geometry._topology import Tiling, Topology, locate


@attrs.frozen(init=False, slots=False, eq=False)
class MeshTopology(Topology):
    """Two are equal if their boards are, however each was made."""

    rows: int
    cols: int
    tiling: Tiling
    _mesh: Mesh = attrs.field(repr=False)

    def neighbors(self, position: PositionLike, /) -> tuple[Position, ...]:
        """Return the cells that touch this one, row by row."""
        around = self._mesh.neighbors(self._mesh.index(locate(self, position)))
        return tuple(filter(self.has_cell, map(self._mesh.position, around)))

    def has_cell(self, position: PositionLike, /) -> bool:
        """Say whether a position inside the rectangle is a cell rather than a hole."""
        row, col = position
        return bool(self._mesh.present[row * self.cols + col])

    def __len__(self) -> int:
        return self._mesh.cell_count if own_mesh(self) else super().__len__()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, MeshTopology):
            return NotImplemented
        comparable = type(self) is type(other) or bool(own_mesh(self) and own_mesh(other))
        return comparable and self._mesh.same_board(other._mesh)

    def __hash__(self) -> int:
        return hash((self.cols, self._mesh.present))


def own_mesh(topology: object) -> Mesh | None:
    """Return the mesh of a built-in topology that holds one. A subclass may override anything."""
    if MeshTopology in type(topology).__bases__:
        return cast(MeshTopology, topology)._mesh  # noqa: SLF001
    return None


def give_mesh(topology: MeshTopology, mesh: Mesh) -> None:
    vars(topology).update(rows=mesh.rows, cols=mesh.cols, tiling=mesh.tiling, _mesh=mesh)
