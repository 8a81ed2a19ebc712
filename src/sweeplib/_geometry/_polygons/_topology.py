"""The built-in topology that brings its own shape."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias, TypeVar

import attrs

from sweeplib._geometry._graph import BUILT_IN_GRAPHS, GraphTopology, Links, outlines_of, read_graph
from sweeplib._geometry._polygons._read import read_polygons
from sweeplib._geometry._polygons._touching import Touching, find_neighbors
from sweeplib._geometry._position import Position, PositionLike
from sweeplib._geometry._topology import Tiling
from sweeplib._wording import counted

Polygon: TypeAlias = Iterable[Iterable[float]]
_Key = TypeVar("_Key", bound=PositionLike)
_Cell = TypeVar("_Cell", bound=PositionLike)


@attrs.frozen(init=False, slots=False, eq=False, repr=False)
class PolygonTopology(GraphTopology):  # type: ignore[override]
    """A board of any polygons, in any unit. A polygon is a sequence of ``(x, y)``, with y downward.

    :param polygons: a mapping from each position to its polygon, or just the polygons. Those get
        positions in bands from the top, and from the left in each.
    :param neighbors: how cells touch, or a mapping as for :class:`GraphTopology`.
    :raises ConfigurationError: naming the polygon that has no area, is not finite, or covers the
        centre of another. Unless ``neighbors`` is a mapping, also for a polygon that is not one
        simple ring, and for a gap or an overlap that leaves the neighbours in doubt.
    """

    rows: int = attrs.field(init=False)
    cols: int = attrs.field(init=False)
    tiling: Tiling = attrs.field(init=False)
    polygons: Mapping[Position, tuple[tuple[float, float], ...]]
    """The corners of each cell, clockwise, and scaled so that a small cell is 1 across."""

    def __init__(
        self,
        polygons: Mapping[_Cell, Polygon] | Iterable[Polygon],
        *,
        neighbors: Touching | Mapping[_Key, Iterable[PositionLike]] = Touching.CORNER,
    ) -> None:
        rule = neighbors if isinstance(neighbors, Touching) else None
        outlines = read_polygons(polygons, rule)
        graph = find_neighbors(outlines, rule) if rule else neighbors
        mesh = read_graph(graph, None, None, Tiling.POLYGON, outlines)
        self._set_fields(mesh, polygons=outlines, _neighbors=rule or Links(mesh))

    def __repr__(self) -> str:
        if name := tiling_name(self):
            return f"tilings.{name.replace('-', '_')}({self.rows}, {self.cols})"
        return f"<{type(self).__name__}: {counted(len(self), 'cell')} in {self.rows}×{self.cols}>"


BUILT_IN_GRAPHS.add(PolygonTopology)


def tiling_name(topology: object) -> str | None:
    """Return the name of a board that `sweeplib.tilings` made."""
    if type(topology) is PolygonTopology and topology._neighbors is Touching.CORNER:  # noqa: SLF001
        return outlines.name if (outlines := outlines_of(topology)) else None
    return None
