"""The contract between a game and a placer: the request, and the check on the answer."""

import os
import random
from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple, Protocol, runtime_checkable

import attrs

from sweeplib._arguments import shown, strategy, whole_number
from sweeplib._board._minefield import Minefield, mine_map
from sweeplib._errors import PlacementError
from sweeplib._geometry._compiler import compile_topology
from sweeplib._geometry._masks import members
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._position import Position, as_position, as_positions
from sweeplib._geometry._topology import Topology
from sweeplib._wording import counted


def _as_mine_count(mine_count: int) -> int:
    return whole_number("mine_count", mine_count, 0)


def _new_rng() -> random.Random:
    return random.Random(int.from_bytes(os.urandom(32)))  # by itself, it would ask for 2,496 bytes


class IndexedRequest(NamedTuple):
    """The board and the cells of a request, as flat indices."""

    mesh: Mesh
    click: int
    keep_clear: list[int]

    def allowed(self) -> bytearray:
        """Make the mask of the cells where a mine may go."""
        allowed = bytearray(self.mesh.present)
        for index in self.keep_clear:
            allowed[index] = 0
        return allowed


@attrs.frozen
class PlacementRequest:
    """What a game asks of a placer. Pass on a changed one with :func:`attrs.evolve`."""

    topology: Topology
    """The board."""
    mine_count: int = attrs.field(converter=_as_mine_count)
    """How many mines to place."""
    first_click: Position = attrs.field(converter=as_position)
    """The cell that the player is opening."""
    keep_clear: frozenset[Position] = attrs.field(default=frozenset(), converter=as_positions)
    """Cells where no mine may go."""
    rng: random.Random = attrs.field(factory=_new_rng, repr=False)
    """The only source of chance that a placer may use."""
    # The game's own mesh of the topology, which is then not looked up or read again.
    _compiled: tuple[Topology, Mesh] | None = attrs.field(
        default=None, alias="_compiled", kw_only=True, eq=False, repr=False
    )
    _indexed: IndexedRequest = attrs.field(init=False, eq=False, repr=False)

    @_indexed.default
    def _find_cells(self) -> IndexedRequest:
        topology, compiled = self.topology, self._compiled
        mesh = compiled[1] if compiled and compiled[0] is topology else compile_topology(topology)
        clear = list(map(mesh.index, self.keep_clear))
        return IndexedRequest(mesh, mesh.index(self.first_click), clear)

    def candidates(self) -> Sequence[Position]:
        """Return the cells where a mine may go, row by row."""
        return list(map(self._indexed.mesh.position, members(self._indexed.allowed())))


def indexed(request: PlacementRequest) -> IndexedRequest:
    return request._indexed  # noqa: SLF001


@runtime_checkable
class MinePlacer(Protocol):
    """A strategy for laying mines. It keeps no state between calls."""

    @abstractmethod
    def place(self, request: PlacementRequest, /) -> Minefield:
        """Return a layout that meets the request, or raise :exc:`PlacementError`."""


def checked_placer(placer: MinePlacer) -> MinePlacer:
    return strategy(placer, "placer", "place", "RandomPlacer")


def ask(placer: MinePlacer, request: PlacementRequest) -> Minefield:
    """Get a placer's answer, and check that it meets the request."""
    field = placer.place(request)
    if fault := fault_in(field, request):
        raise PlacementError(f"{type(placer).__name__} {fault}")
    return field


def fault_in(field: Minefield, request: PlacementRequest) -> str | None:
    if fault := wrong_board(field, request.topology, request.mine_count):
        return fault
    (mesh, _, keep_clear), mask = indexed(request), mine_map(field).mask
    if misplaced := [index for index in keep_clear if mask[index]]:
        cell = mesh.position(min(misplaced))
        return f"put a mine on {cell}, which is in keep_clear: use request.candidates()"
    return None


def wrong_board(field: object, topology: Topology, mine_count: int) -> str | None:
    """Say what is wrong, unless this is a minefield with that topology and that many mines."""
    if not isinstance(field, Minefield):
        return f"must return a Minefield, not {shown(field)}"
    if field.topology is not topology and field.topology != topology:
        return f"placed its mines on another topology, {field.topology!r}: use that of the request"
    if field.mine_count != mine_count:
        return (
            f"placed {counted(field.mine_count, 'mine')}, "
            f"but {mine_count:,} is the mine_count of the request"
        )
    return None
