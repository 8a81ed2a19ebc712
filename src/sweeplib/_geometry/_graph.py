"""The built-in topology for any shape at all."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from sweeplib._errors import ConfigurationError
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._mesh_topology import MeshTopology, give_mesh
from sweeplib._geometry._position import PositionLike, as_position
from sweeplib._geometry._read_neighbors import checked_mesh, read_neighbors
from sweeplib._geometry._topology import Tiling, checked_size

# A mapping's keys are invariant, so only a variable lets both tuples and Positions in.
_Key = TypeVar("_Key", bound=PositionLike)


class GraphTopology(MeshTopology):
    """A board given as a mapping from each position to its neighbours.

    Positions that are not keys are holes. ``rows`` and ``cols`` default to the
    smallest rectangle that holds every key.
    """

    def __init__(
        self,
        neighbors: Mapping[_Key, Iterable[PositionLike]],
        *,
        rows: int | None = None,
        cols: int | None = None,
        tiling: Tiling = Tiling.SQUARE,
    ) -> None:
        if not isinstance(neighbors, Mapping):
            raise ConfigurationError(
                "neighbors must be a mapping from each position to its neighbours, "
                f"not a {type(neighbors).__name__}"
            )
        graph = {as_position(cell): around for cell, around in neighbors.items()}
        rows, cols = checked_size(
            1 + max([0, *(cell.row for cell in graph)]) if rows is None else rows,
            1 + max([0, *(cell.col for cell in graph)]) if cols is None else cols,
        )
        give_mesh(self, read_neighbors(rows, cols, tiling, graph, graph.__getitem__))


def graph_from(mesh: Mesh) -> GraphTopology:
    """Make a graph of a mesh that nothing has checked yet."""
    graph = GraphTopology.__new__(GraphTopology)
    give_mesh(graph, checked_mesh(mesh))
    return graph
