"""From any topology to its mesh."""

import reprlib
from collections.abc import Callable
from typing import TypeAlias

from sweeplib._errors import ConfigurationError
from sweeplib._geometry._graph import GraphTopology, Links, outlines_of, own_mesh
from sweeplib._geometry._lattice_mesh import LatticeMesh
from sweeplib._geometry._lattices import lattice_of
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._mesh_cache import keep_for, keep_recent, mesh_kept_for, recent_mesh
from sweeplib._geometry._position import as_positions
from sweeplib._geometry._read_neighbors import read_neighbors
from sweeplib._geometry._topology import Tiling, Topology, checked_size, rectangle

MakeTopology: TypeAlias = Callable[[int, int], Topology]


def compile_topology(topology: Topology) -> Mesh:
    """Return the mesh of a topology as it was last read."""
    return mesh_kept_for(topology) or _compile_and_keep(topology)


def recompile_if_mutable(topology: Topology) -> Mesh:
    """Return the mesh of a topology as it is now. One that hashes by value cannot have changed."""
    if type(topology).__hash__ in (None, object.__hash__):
        return _compile_and_keep(topology)
    return compile_topology(topology)


def make_topology(make: MakeTopology, rows: int, cols: int) -> tuple[Topology, Mesh]:
    """Call a user's `topology=` for the size of their data."""
    checked_size(rows, cols)
    if not callable(make):
        raise ConfigurationError(
            f"topology must be callable with (rows, cols), as HexTopology is, not {make!r}"
        )
    mesh = recompile_if_mutable(topology := make(rows, cols))
    if (mesh.rows, mesh.cols) != (rows, cols):
        raise ConfigurationError(
            f"the data holds a {rows}×{cols} board, but topology made a {mesh.rows}×{mesh.cols} one"
        )
    return topology, mesh


def _compile_and_keep(topology: Topology) -> Mesh:
    mesh = compile_afresh(topology)
    if Topology in type(topology).__mro__:
        _check_overrides(topology, mesh)
    return keep_for(topology, mesh)


def _check_overrides(topology: Topology, mesh: Mesh) -> None:
    """A game never calls these methods, so an override that cuts a hole would be ignored."""
    for name, agrees in _AGREES_WITH_MESH.items():
        is_overridden = getattr(type(topology), name) not in _BUILT_IN_METHODS
        if is_overridden and not agrees(topology, mesh):
            raise ConfigurationError(
                f"{type(topology).__name__}.{name} disagrees with has_cell, which alone says "
                "where the holes are: override has_cell instead"
            )


_BUILT_IN_METHODS = (
    Topology.__iter__,
    Topology.__len__,
    Topology.__contains__,
    GraphTopology.__len__,
)
_AGREES_WITH_MESH: dict[str, Callable[[Topology, Mesh], bool]] = {
    "__iter__": lambda board, mesh: as_positions(board) == set(Links(mesh)),
    "__len__": lambda board, mesh: len(board) == mesh.cell_count,
    "__contains__": lambda board, mesh: all(cell in board for cell in Links(mesh)),
}


def compile_afresh(topology: Topology) -> Mesh:
    if lattice := lattice_of(topology):
        return recent_mesh(lattice) or keep_recent(lattice, LatticeMesh(lattice))
    if mesh := own_mesh(topology):
        return mesh
    if isinstance(topology, type) or not all(
        hasattr(topology, member) for member in ("rows", "cols", "neighbors")
    ):
        raise ConfigurationError(
            f"{reprlib.repr(topology)} is not a topology: pass an object with rows, cols and "
            "neighbors(), such as SquareTopology(9, 9)"
        )
    rows, cols = checked_size(topology.rows, topology.cols)
    cells = filter(getattr(topology, "has_cell", None), rectangle(rows, cols))
    tiling = getattr(topology, "tiling", Tiling.SQUARE)
    outlines = outlines_of(topology) if tiling is Tiling.POLYGON else None
    return read_neighbors(rows, cols, tiling, cells, topology.neighbors, outlines)
