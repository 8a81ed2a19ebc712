"""`Minefield`: where the mines are."""

import reprlib
from collections.abc import Iterable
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

    __slots__ = ("_numbers", "mask", "mesh")

    def __init__(self, mesh: Mesh, mask: Bytes) -> None:
        self.mesh = mesh
        self.mask = bytes(mask)
        self._numbers = b""

    @property
    def numbers(self) -> bytes:
        """The count of mines around each cell, plus `MINED` where it is one."""
        if not self._numbers:  # `cached_property` takes a lock on Python 3.11
            self._numbers = self.mesh.numbers(self.mask)
        return self._numbers


@attrs.frozen(init=False, slots=False, eq=False, repr=False)
class Minefield:
    """An immutable layout of mines, equal to another with the same topology and mines."""

    topology: Topology
    """The board."""
    mine_count: int
    """How many mines there are."""
    _map: MineMap

    def __init__(self, topology: Topology, mines: Iterable[PositionLike]) -> None:
        mesh = recompile_if_mutable(topology)
        mask = bytearray(mesh.size)
        for index in map(mesh.index, mines):
            if mask[index]:
                raise ConfigurationError(
                    f"the mine at {mesh.position(index)} is listed twice: a cell holds at most one"
                )
            mask[index] = 1
        _fill_in(self, topology, MineMap(mesh, mask))

    @cached_property
    def mines(self) -> frozenset[Position]:
        """The positions of the mines."""
        return frozenset(map(self._map.mesh.position, members(self._map.mask)))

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
        from sweeplib.render._notebook import notebook_svg

        return notebook_svg(self)


def minefield_from(topology: Topology, mesh: Mesh, mask: Bytes) -> Minefield:
    """Make a minefield of a mask that is known to fit the mesh."""
    minefield = Minefield.__new__(Minefield)
    _fill_in(minefield, topology, MineMap(mesh, mask))
    return minefield


def _fill_in(minefield: Minefield, topology: Topology, mines: MineMap) -> None:
    # `vars` is the way past a frozen class's __setattr__.
    vars(minefield).update(topology=topology, mine_count=mines.mask.count(1), _map=mines)


def mine_map(minefield: Minefield) -> MineMap:
    """Return a minefield's mask, or raise `TypeError` if it is not a minefield."""
    if isinstance(minefield, Minefield):
        return minefield._map  # noqa: SLF001
    raise TypeError(
        f"expected a Minefield, not {reprlib.repr(minefield)}: "
        "a game has one, as game.minefield, from its first reveal on"
    )
