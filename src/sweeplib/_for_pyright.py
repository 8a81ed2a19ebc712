"""`Topology`, as it is exported. Only pyright sees a difference.

It lets no field override a property, unless the nearest base that has the name declares no type
for it. So for pyright each member is named again, without one. It keeps the property's type.
"""

from typing import TYPE_CHECKING, Protocol, runtime_checkable

from sweeplib._geometry import _topology

__all__ = ["Topology"]

MYPY = False  # mypy takes this name as true

if MYPY or not TYPE_CHECKING:
    from sweeplib._geometry._topology import Topology
else:

    @runtime_checkable
    class Topology(_topology.Topology, Protocol):
        rows = _topology.Topology.rows
        cols = _topology.Topology.cols
        tiling = _topology.Topology.tiling
