"""Caching meshes: each while its topology is alive, and a few megabytes of them after that."""

from _thread import allocate_lock  # importing `threading` would slow down `import sweeplib`
from collections.abc import Hashable
from functools import partial
from typing import NamedTuple
from weakref import ref

from sweeplib._geometry._mesh import Mesh

_MAX_RECENT_BYTES = 16_000_000


class _Recent(NamedTuple):
    mesh: Mesh
    size: int  # in bytes
    owner: object  # held so that its id, if that is the key, is not reused


# Keyed by id, since a user's `__eq__` may ignore the neighbours.
_by_topology: dict[int, tuple[ref[object], Mesh]] = {}
_recent: dict[Hashable, _Recent] = {}
_lock = allocate_lock()


def mesh_kept_for(topology: object) -> Mesh | None:
    living = _by_topology.get(id(topology))
    return living[1] if living and living[0]() is topology else recent_mesh(id(topology))


def keep_for(topology: object, mesh: Mesh) -> Mesh:
    key = id(topology)
    try:
        _by_topology[key] = ref(topology, partial(_by_topology.pop, key)), mesh
    except TypeError:  # no weak references: keep the topology alive, and allow for its memory
        keep_recent(key, mesh, topology, 150 * sum(map(len, mesh.steps)))
    return mesh


def recent_mesh(key: Hashable) -> Mesh | None:
    entry = _recent.get(key)
    return entry.mesh if entry else None


def keep_recent(key: Hashable, mesh: Mesh, owner: object = None, owner_bytes: int = 0) -> Mesh:
    size = mesh.memory_estimate() + owner_bytes
    with _lock:
        _recent.pop(key, None)
        if size <= _MAX_RECENT_BYTES:
            while sum(entry.size for entry in _recent.values()) + size > _MAX_RECENT_BYTES:
                del _recent[next(iter(_recent))]
            _recent[key] = _Recent(mesh, size, owner)
    return mesh
