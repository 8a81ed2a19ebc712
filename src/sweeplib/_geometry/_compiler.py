"""From any topology to its mesh, through a bounded cache."""

import reprlib
from _thread import allocate_lock  # importing `threading` would slow down `import sweeplib`
from typing import cast

from sweeplib._errors import ConfigurationError
from sweeplib._geometry._graph import GraphTopology
from sweeplib._geometry._lattice_mesh import LatticeMesh
from sweeplib._geometry._lattices import (
    HexTopology,
    LatticeTopology,
    OffsetTopology,
    SquareTopology,
    ToroidalTopology,
)
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._read_neighbors import read_neighbors
from sweeplib._geometry._topology import Tiling, Topology, checked_size, rectangle

# Exact types only: a subclass may override anything.
_LATTICES = frozenset({SquareTopology, ToroidalTopology, HexTopology, OffsetTopology})

_MAX_CACHED_MESHES = 64
_MAX_CACHED_CELLS = 2**22

# A user's topology is keyed by id, since its equality may ignore what matters.
# Its entry holds on to it, so that the id is not reused.
_cache: dict[object, tuple[Topology, Mesh]] = {}
_cache_lock = allocate_lock()


def compile_topology(topology: Topology) -> Mesh:
    """Return the mesh of a topology as it was last read."""
    key = topology if type(topology) in _LATTICES else id(topology)
    entry = _cache.get(key)
    return entry[1] if entry else _compile_and_keep(key, topology)


def recompile_if_mutable(topology: Topology) -> Mesh:
    """Return the mesh of a topology as it is now. One that hashes by value cannot have changed."""
    if type(topology).__hash__ in (None, object.__hash__):
        return _compile_and_keep(id(topology), topology)
    return compile_topology(topology)


def _compile_and_keep(key: object, topology: Topology) -> Mesh:
    mesh = compile_afresh(topology)
    with _cache_lock:
        _cache.pop(key, None)
        while _cache and (
            len(_cache) >= _MAX_CACHED_MESHES
            or sum(kept.size for _, kept in _cache.values()) > _MAX_CACHED_CELLS
        ):
            del _cache[next(iter(_cache))]
        _cache[key] = topology, mesh
    return mesh


def compile_afresh(topology: Topology) -> Mesh:
    if type(topology) in _LATTICES:
        return LatticeMesh(cast(LatticeTopology, topology)._lattice())
    if type(topology) is GraphTopology:
        return topology._mesh
    if isinstance(topology, type) or not all(
        hasattr(topology, member) for member in ("rows", "cols", "neighbors")
    ):
        raise ConfigurationError(
            f"{reprlib.repr(topology)} is not a topology: pass an object with rows, cols and "
            "neighbors(), such as SquareTopology(9, 9)"
        )
    rows, cols = checked_size(topology.rows, topology.cols)
    cells = filter(getattr(topology, "has_cell", None), rectangle(rows, cols))
    return read_neighbors(
        rows, cols, getattr(topology, "tiling", Tiling.SQUARE), cells, topology.neighbors
    )
