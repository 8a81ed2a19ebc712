"""The built-in topology for any shape at all."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

import attrs

from sweeplib._errors import ConfigurationError
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._position import Position, PositionLike, as_position
from sweeplib._geometry._read_neighbors import checked_mesh, read_neighbors
from sweeplib._geometry._topology import Tiling, Topology, checked_size, locate

# A mapping's keys are invariant, so only a variable lets both tuples and Positions in.
_Key = TypeVar("_Key", bound=PositionLike)


@attrs.frozen(init=False, slots=False, eq=False)
class GraphTopology(Topology):
    """A board given as a mapping from each position to its neighbours.

    Positions that are not keys are holes. ``rows`` and ``cols`` default to the
    smallest rectangle that holds every key.
    """

    rows: int
    cols: int
    tiling: Tiling
    _mesh: Mesh = attrs.field(repr=False)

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
        if not isinstance(other, GraphTopology):
            return NotImplemented
        comparable = type(self) is type(other) or bool(own_mesh(self) and own_mesh(other))
        return comparable and self._mesh.same_board(other._mesh)

    def __hash__(self) -> int:
        return hash((self.cols, self._mesh.present))


def own_mesh(topology: object) -> Mesh | None:
    """Return the mesh of a built-in topology that holds one. A subclass may override anything."""
    if isinstance(topology, GraphTopology) and type(topology).__module__.startswith("sweeplib."):
        return topology._mesh  # noqa: SLF001
    return None


def give_mesh(topology: GraphTopology, mesh: Mesh) -> None:
    vars(topology).update(rows=mesh.rows, cols=mesh.cols, tiling=mesh.tiling, _mesh=mesh)


def graph_from(mesh: Mesh) -> GraphTopology:
    """Make a graph of a mesh that nothing has checked yet."""
    graph = GraphTopology.__new__(GraphTopology)
    give_mesh(graph, checked_mesh(mesh))
    return graph
