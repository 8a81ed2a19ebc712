"""The built-in topologies that fill a rectangle."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import cast

import attrs

from sweeplib._arguments import switch
from sweeplib._errors import ConfigurationError
from sweeplib._geometry._lattice_mesh import Lattice, Offsets
from sweeplib._geometry._position import Position, PositionLike, as_position
from sweeplib._geometry._topology import MAX_NEIGHBORS, Tiling, Topology, checked_size, locate

_AROUND = ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))
_HEX_EVEN_ROW = ((-1, -1), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 0))
_HEX_ODD_ROW = ((-1, 0), (-1, 1), (0, -1), (0, 1), (1, 0), (1, 1))
_TRIANGLE_UP = tuple(
    (down, right)
    for down, reach in ((-1, 1), (0, 2), (1, 2))
    for right in range(-reach, reach + 1)
    if down or right
)
_TRIANGLE_DOWN = tuple(sorted((-down, right) for down, right in _TRIANGLE_UP))


@attrs.frozen(slots=False)
class LatticeTopology(Topology):
    rows: int
    cols: int

    def __attrs_post_init__(self) -> None:
        rows, cols = checked_size(self.rows, self.cols)
        object.__setattr__(self, "rows", rows)
        object.__setattr__(self, "cols", cols)

    def neighbors(self, position: PositionLike, /) -> tuple[Position, ...]:
        """Return the cells that touch this one, row by row."""
        around = self._describe().around(*locate(self, position))
        return tuple(filter(self.has_cell, map(Position._make, around)))

    @abstractmethod
    def _describe(self) -> Lattice: ...


class SquareTopology(LatticeTopology):
    """The classic board: each cell touches the 8 around it."""

    def _describe(self) -> Lattice:
        return Lattice(self.rows, self.cols, (_AROUND,))


class ToroidalTopology(LatticeTopology):
    """The 8 around, with edges that wrap. A cell that is reached in two ways counts once."""

    def _describe(self) -> Lattice:
        return Lattice(self.rows, self.cols, (_AROUND,), wrap=True)


class HexTopology(LatticeTopology):
    """Hexagons, laid as :attr:`Tiling.HEX` says: each cell touches 6."""

    tiling = Tiling.HEX

    def _describe(self) -> Lattice:
        return Lattice(self.rows, self.cols, (_HEX_EVEN_ROW, _HEX_ODD_ROW), tiling=Tiling.HEX)


class TriangleTopology(LatticeTopology):
    """Triangles, laid as :attr:`Tiling.TRIANGLE` says: each touches the 12 that share a corner."""

    tiling = Tiling.TRIANGLE

    def _describe(self) -> Lattice:
        return Lattice(self.rows, self.cols, (_TRIANGLE_UP, _TRIANGLE_DOWN), tiling=Tiling.TRIANGLE)


def _checked_offsets(offsets: Iterable[PositionLike]) -> Offsets:
    found: set[tuple[int, int]] = set()
    for down, right in map(as_position, offsets):
        found.add((down, right))
        if len(found) > MAX_NEIGHBORS:
            raise ConfigurationError(
                f"too many offsets: a cell has at most {MAX_NEIGHBORS} neighbours"
            )
    if (0, 0) in found:
        raise ConfigurationError("the offset (0, 0) makes a cell its own neighbour: leave it out")
    for down, right in sorted(found):
        if (-down, -right) not in found:
            raise ConfigurationError(
                f"the offset {down, right} lacks its opposite, {-down, -right}: "
                "neighbours must be mutual"
            )
    return tuple(sorted(found))


@attrs.frozen(slots=False)
class OffsetTopology(LatticeTopology):
    """Any symmetric neighbourhood: the knight's move, or the 4 or 24 around."""

    offsets: tuple[tuple[int, int], ...] = attrs.field(converter=_checked_offsets)
    """The ``(d_row, d_col)`` from a cell to each of its neighbours, sorted."""
    wrap: bool = attrs.field(
        default=False, kw_only=True, validator=lambda _, __, wrap: switch("wrap", wrap)
    )
    """Whether the edges wrap."""

    def _describe(self) -> Lattice:
        return Lattice(self.rows, self.cols, (self.offsets,), wrap=self.wrap)


BY_NAME: dict[str, type[LatticeTopology]] = {
    "square": SquareTopology,
    "toroidal": ToroidalTopology,
    "hex": HexTopology,
    "triangle": TriangleTopology,
}
"""The topologies that need only a size, by their name in plugins, saves and codes."""

_BUILT_IN = frozenset({*BY_NAME.values(), OffsetTopology})


def lattice_of(topology: Topology) -> Lattice | None:
    """Describe a built-in topology. A subclass may override anything, so it is not one."""
    if type(topology) in _BUILT_IN:
        return cast(LatticeTopology, topology)._describe()  # noqa: SLF001
    return None
