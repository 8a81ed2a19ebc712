"""`Minefield`: where the mines are."""

import reprlib
from collections.abc import Iterable
from functools import cached_property
from typing import Self

import attrs

from sweeplib._errors import ConfigurationError
from sweeplib._geometry._compiler import recompile_if_mutable
from sweeplib._geometry._masks import members, pack, unpack
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._position import Position, PositionLike
from sweeplib._geometry._topology import Topology
from sweeplib._wording import counted

MINED = 128
"""Added to a mine's own count in `Minefield._numbers`. No count reaches it."""


@attrs.frozen(init=False, slots=False, eq=False, repr=False)
class Minefield:
    """An immutable layout of mines, equal to another with the same topology and mines."""

    topology: Topology
    """The board."""
    mine_count: int
    """How many mines there are."""
    _mesh: Mesh
    _mask: bytes
    _counted: bytes

    def __init__(self, topology: Topology, mines: Iterable[PositionLike]) -> None:
        mesh = recompile_if_mutable(topology)
        mask = bytearray(mesh.size)
        for index in map(mesh.index, mines):
            if mask[index]:
                raise ConfigurationError(
                    f"the mine at {mesh.position(index)} is listed twice: a cell holds at most one"
                )
            mask[index] = 1
        self._set(topology, mesh, bytes(mask))

    @classmethod
    def _from_mask(cls, topology: Topology, mesh: Mesh, mask: bytes | bytearray) -> Self:
        field = cls.__new__(cls)
        field._set(topology, mesh, bytes(mask))
        return field

    def _set(self, topology: Topology, mesh: Mesh, mask: bytes) -> None:
        fields = vars(self)  # the way past a frozen class's __setattr__
        fields["topology"], fields["mine_count"] = topology, mask.count(1)
        fields["_mesh"], fields["_mask"], fields["_counted"] = mesh, mask, b""

    @cached_property
    def mines(self) -> frozenset[Position]:
        """The positions of the mines."""
        return frozenset(map(self._mesh.position, members(self._mask)))

    @property
    def _numbers(self) -> bytes:
        """The count of mines around each cell, plus `MINED` where it is one."""
        if not self._counted:  # `cached_property` takes a lock on Python 3.11
            mesh, mines = self._mesh, pack(self._mask)
            vars(self)["_counted"] = unpack(mesh.count_neighbors(mines) | mines << 7, mesh.size)
        return self._counted

    def is_mine(self, position: PositionLike) -> bool:
        """Say whether a cell holds a mine."""
        return self._mask[self._mesh.index(position)] == 1

    def adjacent_mines(self, position: PositionLike) -> int:
        """Count the mines among a cell's neighbours."""
        return self._numbers[self._mesh.index(position)] % MINED

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Minefield):
            return NotImplemented
        return (self._mask, self.topology) == (other._mask, other.topology)

    def __hash__(self) -> int:
        return hash(self._mask)  # a user's topology need not be hashable

    def __repr__(self) -> str:
        return f"<Minefield: {counted(self.mine_count, 'mine')} on {self.topology!r}>"


def mesh_of(minefield: Minefield) -> Mesh:
    """Return the mesh of a caller's minefield, or say what was passed in its place."""
    if isinstance(minefield, Minefield):
        return minefield._mesh
    raise TypeError(
        f"expected a Minefield, not {reprlib.repr(minefield)}: "
        "a game has one, as game.minefield, from its first reveal on"
    )
