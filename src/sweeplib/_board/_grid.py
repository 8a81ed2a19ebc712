"""`Grid`: the whole board as the player sees it."""

import reprlib
from abc import abstractmethod
from collections.abc import Iterator
from typing import Protocol, runtime_checkable

from sweeplib._attribute import attribute
from sweeplib._board._cell import Cell, FrozenCell
from sweeplib._board._looks import all_covered, cell_at, look_of
from sweeplib._errors import ConfigurationError, OutOfBoundsError
from sweeplib._geometry._compiler import recompile_if_mutable
from sweeplib._geometry._masks import Bytes
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._position import Position, PositionLike
from sweeplib._geometry._topology import Topology
from sweeplib._wording import counted


@runtime_checkable
class Grid(Protocol):
    """A read-only board that says nothing the player cannot see. It iterates row by row."""

    @attribute
    def topology(self) -> Topology:
        """The shape of the board."""

    @attribute
    def mine_count(self) -> int:
        """How many mines it hides in all."""

    @abstractmethod
    def __getitem__(self, position: Position, /) -> Cell:
        """Return one cell."""

    @abstractmethod
    def __iter__(self) -> Iterator[Cell]:
        """Yield every cell, row by row."""


class GridView:
    """The library's own :class:`Grid`. It takes any pair of integers, so ``grid[3, 4]`` works.

    ``len()`` counts its cells, and ``in`` takes a cell or a position. Get one from
    :attr:`Game.grid` or :func:`sweeplib.formats.parse_grid`.
    """

    __slots__ = ("_looks", "_mesh", "_mine_count", "_topology")

    def __init__(self, _topology: Topology, _mine_count: int, _mesh: Mesh, _looks: Bytes) -> None:
        self._topology = _topology
        self._mine_count = _mine_count
        self._mesh = _mesh
        self._looks = _looks

    @property
    def topology(self) -> Topology:
        """The shape of the board."""
        return self._topology

    @property
    def mine_count(self) -> int:
        """How many mines it hides in all."""
        return self._mine_count

    def __getitem__(self, position: PositionLike, /) -> Cell:
        """Return one cell as it is now."""
        index = self._mesh.index(position)
        return cell_at(self._mesh, index, self._looks[index])

    def __iter__(self) -> Iterator[Cell]:
        """Yield every cell, row by row."""
        mesh, looks = self._mesh, self._looks
        return (cell_at(mesh, index, looks[index]) for index in mesh.cells())

    def __len__(self) -> int:
        return self._mesh.cell_count

    def __contains__(self, item: object, /) -> bool:
        try:
            if isinstance(item, FrozenCell):
                return self[item.position] == item
            self._mesh.index(item)  # type: ignore[arg-type]
        except (TypeError, OutOfBoundsError):
            return False
        return True

    def __repr__(self) -> str:
        return f"<GridView: {counted(self._mine_count, 'mine')} on {self._topology!r}>"

    def _repr_svg_(self) -> str:
        from sweeplib.render._svg import notebook_svg

        return notebook_svg(self)


def flatten(grid: Grid) -> tuple[Mesh, Bytes]:
    """Return the mesh and the looks of any grid, a user's too."""
    if type(grid) is GridView:
        return grid._mesh, grid._looks  # noqa: SLF001
    if not isinstance(grid, Grid):
        raise TypeError(f"expected a Grid, such as game.grid, not {reprlib.repr(grid)}")
    mesh = recompile_if_mutable(grid.topology)
    looks, missing = all_covered(mesh), bytearray(mesh.present)
    for cell in grid:
        index = mesh.index(cell.position)
        looks[index], missing[index] = look_of(cell), 0
    if 1 in missing:
        raise ConfigurationError(
            f"the grid has no cell for {mesh.position(missing.index(1))}: "
            "it must yield every cell of its topology"
        )
    return mesh, looks
