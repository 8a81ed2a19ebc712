"""The built-in topology that cuts holes in another."""

from collections.abc import Iterable
from functools import cached_property

from sweeplib._errors import ConfigurationError
from sweeplib._geometry._compiler import compile_topology, recompile_if_mutable
from sweeplib._geometry._graph import GraphTopology, give_mesh
from sweeplib._geometry._holed_mesh import HoledMesh
from sweeplib._geometry._masks import Bytes, members, pack, unpack
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._position import Position, PositionLike, as_position
from sweeplib._geometry._read_neighbors import mask_in_rectangle
from sweeplib._geometry._topology import Topology
from sweeplib._wording import counted


class ShapedTopology(GraphTopology):
    """Any topology less some cells: a heart, a ring, a letter.

    It is about as quick as its base, and equals any graph of the same board.
    """

    base: Topology
    """The board that the holes are cut in."""
    _holes: bytes

    def __init__(self, base: Topology, holes: Iterable[PositionLike]) -> None:
        whole = recompile_if_mutable(base)
        mask = mask_in_rectangle(whole.rows, whole.cols, map(as_position, holes))
        _cut(self, base, whole, mask)

    @cached_property
    def holes(self) -> frozenset[Position]:
        """The positions that were cut out."""
        return frozenset(map(self._mesh.position, members(self._holes)))

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {counted(self._holes.count(1), 'hole')} in {self.base!r}>"


def shaped_from(base: Topology, whole: Mesh, holes: Bytes) -> ShapedTopology:
    """Cut a mask of holes, without making a position for each."""
    shaped = ShapedTopology.__new__(ShapedTopology)
    _cut(shaped, base, whole, holes)
    return shaped


def with_holes(topology: Topology, mesh: Mesh, holes: Bytes) -> tuple[Topology, Mesh]:
    """Return a board less those of a mask of holes that it lacks: itself, if there are none."""
    if not (lacking := pack(holes) & mesh.packed_cells):
        return topology, mesh
    shaped = shaped_from(topology, mesh, unpack(lacking, mesh.size))
    return shaped, compile_topology(shaped)


def _cut(shaped: ShapedTopology, base: Topology, whole: Mesh, holes: Bytes) -> None:
    if not (left := whole.packed_cells & ~pack(holes)):
        raise ConfigurationError("every cell is a hole: a board needs at least one cell")
    give_mesh(shaped, HoledMesh(whole, unpack(left, whole.size)))
    vars(shaped).update(base=base, _holes=bytes(holes))
