"""The built-in topology that cuts holes in another."""

from collections.abc import Iterable, Iterator
from functools import cached_property

import attrs

from sweeplib._errors import ConfigurationError
from sweeplib._geometry._compiler import compile_topology, recompile_if_mutable
from sweeplib._geometry._graph import BUILT_IN_GRAPHS, GraphTopology
from sweeplib._geometry._holed_mesh import HoledMesh
from sweeplib._geometry._masks import Bytes, members, pack, unpack
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._position import Position, PositionLike, as_position
from sweeplib._geometry._read_neighbors import mask_in_rectangle
from sweeplib._geometry._topology import Tiling, Topology
from sweeplib._wording import counted


@attrs.frozen
class Holes:
    """A mask as the argument of `ShapedTopology`, which then makes no position for each hole."""

    cols: int
    mask: bytes

    def __iter__(self) -> Iterator[Position]:
        return (Position(*divmod(index, self.cols)) for index in members(self.mask))


@attrs.frozen(init=False, slots=False, eq=False, repr=False)
class ShapedTopology(GraphTopology):  # type: ignore[override]
    """Any topology less some cells: a heart, a ring, a letter.

    It is about as quick as its base, and equals any graph of the same board.
    """

    rows: int = attrs.field(init=False)
    cols: int = attrs.field(init=False)
    tiling: Tiling = attrs.field(init=False)
    _neighbors: object = attrs.field(init=False)
    base: Topology
    """The board that the holes are cut in."""
    _holes: Holes

    def __init__(self, base: Topology, holes: Iterable[PositionLike]) -> None:
        whole = recompile_if_mutable(base)
        if not (
            isinstance(holes, Holes) and (holes.cols, len(holes.mask)) == (whole.cols, whole.size)
        ):
            mask = mask_in_rectangle(whole.rows, whole.cols, map(as_position, holes))
            holes = Holes(whole.cols, mask)
        if not (left := whole.packed_cells & ~pack(holes.mask)):
            raise ConfigurationError("every cell is a hole: a board needs at least one cell")
        mesh = HoledMesh(whole, unpack(left, whole.size))
        self._set_fields(mesh, _neighbors=None, base=base, _holes=holes)

    @cached_property
    def holes(self) -> frozenset[Position]:
        """The positions that were cut out."""
        return frozenset(self._holes)

    def __repr__(self) -> str:
        holes = counted(self._holes.mask.count(1), "hole")
        return f"<{type(self).__name__}: {holes} in {self.base!r}>"


BUILT_IN_GRAPHS.add(ShapedTopology)


def with_holes(topology: Topology, mesh: Mesh, holes: Bytes) -> tuple[Topology, Mesh]:
    """Return a board less those of a mask of holes that it lacks: itself, if there are none."""
    if not (lacking := pack(holes) & mesh.packed_cells):
        return topology, mesh
    shaped = ShapedTopology(topology, Holes(mesh.cols, unpack(lacking, mesh.size)))
    return shaped, compile_topology(shaped)
