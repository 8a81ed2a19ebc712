"""The built-in topology for any shape at all."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

import attrs

from sweeplib._arguments import shown
from sweeplib._errors import ConfigurationError
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._polygons._outlines import Outlines
from sweeplib._geometry._position import Position, PositionLike, as_position
from sweeplib._geometry._read_neighbors import read_neighbors
from sweeplib._geometry._topology import Tiling, Topology, checked_size, locate

# A mapping's keys are invariant, so only a variable lets both tuples and Positions in.
_Key = TypeVar("_Key", bound=PositionLike)


class Links(Mapping[Position, Iterable[Position]]):
    """A mesh as the argument of `GraphTopology`, which then need not read it cell by cell."""

    def __init__(self, mesh: Mesh) -> None:
        self.mesh = mesh

    def __getitem__(self, cell: Position) -> Iterable[Position]:
        return map(self.mesh.position, self.mesh.neighbors(self.mesh.index(cell)))

    def __iter__(self) -> Iterator[Position]:
        return map(self.mesh.position, self.mesh.cells())

    def __len__(self) -> int:
        return self.mesh.cell_count


@attrs.frozen(init=False, slots=False, eq=False)
class GraphTopology(Topology):
    """A board given as a mapping from each position to its neighbours.

    Positions that are not keys are holes. ``rows`` and ``cols`` default to the
    smallest rectangle that holds every key.
    """

    rows: int
    cols: int
    tiling: Tiling
    _neighbors: object = attrs.field(repr=False)  # for `attrs.evolve`
    _mesh: Mesh = attrs.field(init=False, repr=False)

    def __init__(
        self,
        neighbors: Mapping[_Key, Iterable[PositionLike]],
        *,
        rows: int | None = None,
        cols: int | None = None,
        tiling: Tiling = Tiling.SQUARE,
    ) -> None:
        mesh = neighbors.mesh if isinstance(neighbors, Links) else None
        if mesh is None or (mesh.rows, mesh.cols, mesh.tiling) != (rows, cols, tiling):
            mesh = read_graph(neighbors, rows, cols, tiling)
        self._set_fields(mesh, _neighbors=Links(mesh))

    def _set_fields(self, mesh: Mesh, **others: object) -> None:
        vars(self).update(rows=mesh.rows, cols=mesh.cols, tiling=mesh.tiling, _mesh=mesh, **others)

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


BUILT_IN_GRAPHS: set[type] = {GraphTopology}  # the built-in subclasses add themselves


def own_mesh(topology: object) -> Mesh | None:
    """Return the mesh of a built-in topology that holds one. A subclass may override anything."""
    if isinstance(topology, GraphTopology) and type(topology) in BUILT_IN_GRAPHS:
        return topology._mesh  # noqa: SLF001
    return None


def outlines_of(topology: object) -> Outlines | None:
    return topology._mesh.outlines if isinstance(topology, GraphTopology) else None  # noqa: SLF001


def read_graph(
    neighbors: object,
    rows: int | None,
    cols: int | None,
    tiling: Tiling,
    outlines: Outlines | None = None,
) -> Mesh:
    if not isinstance(neighbors, Mapping):
        raise ConfigurationError(
            f"neighbors must be {'a Touching, or ' if outlines else ''}a mapping from each "
            f"position to its neighbours, not {shown(neighbors)}"
        )
    graph = {as_position(cell): around for cell, around in neighbors.items()}
    if outlines and (odd := graph.keys() ^ outlines.cells.keys()):
        raise ConfigurationError(f"{min(odd)} must be a key of both polygons and neighbors")
    rows, cols = checked_size(
        1 + max([0, *(cell.row for cell in graph)]) if rows is None else rows,
        1 + max([0, *(cell.col for cell in graph)]) if cols is None else cols,
    )
    return read_neighbors(rows, cols, tiling, graph, graph.__getitem__, outlines)
