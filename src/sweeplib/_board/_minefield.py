"""`Minefield`: where the mines are."""

import reprlib
from collections.abc import Iterable, Iterator
from functools import cached_property

import attrs

from sweeplib._errors import ConfigurationError
from sweeplib._geometry._compiler import recompile_if_mutable
from sweeplib._geometry._masks import Bytes, members
from sweeplib._geometry._mesh import MINED, Mesh
from sweeplib._geometry._position import Position, PositionLike
from sweeplib._geometry._topology import Topology
from sweeplib._wording import counted


class MineMap:
    """The mines of a `Minefield`, as a mask over flat indices."""

    def __init__(self, topology: Topology, mesh: Mesh, mask: Bytes) -> None:
        self.topology, self.mesh = topology, mesh
        self.mask, self.count = bytes(mask), mask.count(1)

    def __iter__(self) -> Iterator[Position]:
        return map(self.mesh.position, members(self.mask))

    @cached_property
    def numbers(self) -> bytes:
        """The count of mines around each cell, plus `MINED` where it is one."""
        return self.mesh.numbers(self.mask)


@attrs.frozen(init=False, slots=False, eq=False, repr=False)
class Minefield:
    """An immutable layout of mines, equal to another with the same topology and mines."""

    topology: Topology
    """The board."""
    _map: MineMap = attrs.field(alias="mines")

    def __init__(self, topology: Topology, mines: Iterable[PositionLike]) -> None:
        if not (isinstance(mines, MineMap) and mines.topology is topology):
            mines = _map_of(topology, mines)
        self.__attrs_init__(topology, mines)

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for name in "mines", "mine_count", "is_mine", "adjacent_mines":
            if getattr(cls, name) is not getattr(Minefield, name):
                raise TypeError(
                    f"{cls.__name__} overrides {name}, which a game never calls: to change what "
                    "the numbers count, write a topology, and to choose the mines, a placer"
                )

    @property
    def mine_count(self) -> int:
        """How many mines there are."""
        return self._map.count

    @cached_property
    def mines(self) -> frozenset[Position]:
        """The positions of the mines."""
        return frozenset(self._map)

    def is_mine(self, position: PositionLike) -> bool:
        """Say whether a cell holds a mine."""
        return self._map.mask[self._map.mesh.index(position)] == 1

    def adjacent_mines(self, position: PositionLike) -> int:
        """Count the mines among a cell's neighbours."""
        return self._map.numbers[self._map.mesh.index(position)] % MINED

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Minefield):
            return NotImplemented
        return (self._map.mask, self.topology) == (mine_map(other).mask, other.topology)

    def __hash__(self) -> int:
        return hash(self._map.mask)  # a user's topology need not be hashable

    def __repr__(self) -> str:
        return f"<Minefield: {counted(self.mine_count, 'mine')} on {self.topology!r}>"

    def _repr_svg_(self) -> str:
        from sweeplib.render._svg import notebook_svg

        return notebook_svg(self)


def minefield_from(topology: Topology, mesh: Mesh, mask: Bytes) -> Minefield:
    """Make a minefield of a mask that is known to fit the mesh."""
    return Minefield(topology, MineMap(topology, mesh, mask))


def _map_of(topology: Topology, mines: Iterable[PositionLike]) -> MineMap:
    mesh = recompile_if_mutable(topology)
    mask = bytearray(mesh.size)
    for index in map(mesh.index, mines):
        if mask[index]:
            raise ConfigurationError(
                f"the mine at {mesh.position(index)} is listed twice: a cell holds at most one"
            )
        mask[index] = 1
    return MineMap(topology, mesh, mask)


def mine_map(minefield: Minefield) -> MineMap:
    """Return a minefield's mask, or raise `TypeError` if it is not a minefield."""
    if isinstance(minefield, Minefield):
        return minefield._map  # noqa: SLF001
    raise TypeError(
        f"expected a Minefield, not {reprlib.repr(minefield)}: "
        "a game has one, as game.minefield, from its first reveal on"
    )
