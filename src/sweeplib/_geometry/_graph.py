"""The built-in topology for any shape at all."""

from collections.abc import Iterable, Mapping
from typing import Self, TypeVar

import attrs

from sweeplib._errors import ConfigurationError
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._position import Position, PositionLike, as_position
from sweeplib._geometry._read_neighbors import checked_mesh, read_neighbors
from sweeplib._geometry._topology import Tiling, Topology, checked_size, locate

# A mapping's keys are invariant, so only a variable lets both tuples and Positions in.
_Key = TypeVar("_Key", bound=PositionLike)


@attrs.frozen(init=False, slots=False, unsafe_hash=False)
class GraphTopology(Topology):
    """A board given as a mapping from each position to its neighbours.

    Positions that are not keys are holes. ``rows`` and ``cols`` default to the
    smallest rectangle that holds every key.
    """

    rows: int
    cols: int
    tiling: Tiling
    _mesh: Mesh = attrs.field(repr=False, eq=attrs.cmp_using(eq=Mesh.same_board))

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
        self._set(read_neighbors(rows, cols, tiling, graph, graph.__getitem__))

    @classmethod
    def _from_mesh(cls, mesh: Mesh) -> Self:
        graph = cls.__new__(cls)
        graph._set(checked_mesh(mesh))
        return graph

    def _set(self, mesh: Mesh) -> None:
        vars(self).update(rows=mesh.rows, cols=mesh.cols, tiling=mesh.tiling, _mesh=mesh)

    def __hash__(self) -> int:
        return hash((self.cols, self._mesh.present))

    def neighbors(self, position: PositionLike, /) -> tuple[Position, ...]:
        """Return the cells that touch this one, row by row."""
        around = self._mesh.neighbors(self._mesh.index(locate(self, position)))
        return tuple(filter(self.has_cell, map(self._mesh.position, around)))

    def has_cell(self, position: PositionLike, /) -> bool:
        """Say whether a position inside the rectangle is a key of the mapping."""
        row, col = position
        return bool(self._mesh.present[row * self.cols + col])
