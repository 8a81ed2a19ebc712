"""The contract between a game and a placer: the request, and the check on the answer."""

import os
import random
import reprlib
from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, runtime_checkable

import attrs

from sweeplib._arguments import whole_number
from sweeplib._board._minefield import Minefield, mine_map
from sweeplib._errors import ConfigurationError, PlacementError
from sweeplib._geometry._compiler import compile_topology
from sweeplib._geometry._masks import members
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._position import Position, as_position, as_positions
from sweeplib._geometry._topology import Topology
from sweeplib._placement._scatter import KEY_SIZE, key_from
from sweeplib._wording import counted


def _as_mine_count(mine_count: int) -> int:
    return whole_number("mine_count", mine_count, 0)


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


@attrs.frozen(slots=False)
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
    rng: random.Random = attrs.field(factory=random.Random, repr=False)
    """The only source of chance that a placer may use."""
    _indexed: IndexedRequest = attrs.field(init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        mesh = compile_topology(self.topology)
        clear = list(map(mesh.index, self.keep_clear))
        click = mesh.index(self.first_click)
        object.__setattr__(self, "_indexed", IndexedRequest(mesh, click, clear))

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> random.Random:
            """Create the `rng` of an `_unchecked` request when it is first read."""
            if name != "rng":
                raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
            return vars(self).setdefault(name, random.Random(int.from_bytes(os.urandom(32))))

    def candidates(self) -> Sequence[Position]:
        """Return the cells where a mine may go, row by row."""
        return list(map(self._indexed.mesh.position, members(self._indexed.allowed())))


def new_request(topology: Topology, mine_count: int, mesh: Mesh, click: int) -> PlacementRequest:
    return _unchecked(
        topology=topology,
        mine_count=mine_count,
        first_click=mesh.position(click),
        keep_clear=frozenset(),
        _indexed=IndexedRequest(mesh, click, []),
    )


def revised(request: PlacementRequest, cells: IndexedRequest, **changes: Any) -> PlacementRequest:
    """Do as `attrs.evolve` does, given the changed request's `cells`."""
    if type(request) is not PlacementRequest:  # a subclass may have checks of its own
        return attrs.evolve(request, **changes)
    return _unchecked(**vars(request) | changes | {"_indexed": cells})


def draw_key(request: PlacementRequest) -> bytes:
    """Draw the random bytes for one layout. Skip creating `rng` if nobody has used it."""
    is_unused = type(request) is PlacementRequest and "rng" not in vars(request)
    return os.urandom(KEY_SIZE) if is_unused else key_from(request.rng)


def _unchecked(**fields: Any) -> PlacementRequest:
    """Skip the constructor. Its checks and its unused `rng` would be a fifth of a first click."""
    request = object.__new__(PlacementRequest)
    vars(request).update(fields)
    return request


def indexed(request: PlacementRequest) -> IndexedRequest:
    return request._indexed  # noqa: SLF001


@runtime_checkable
class MinePlacer(Protocol):
    """A strategy for laying mines. It keeps no state between calls."""

    @abstractmethod
    def place(self, request: PlacementRequest, /) -> Minefield:
        """Return a layout that meets the request, or raise :exc:`PlacementError`."""


def checked_placer(placer: MinePlacer) -> MinePlacer:
    if isinstance(placer, type) or not hasattr(placer, "place"):
        raise ConfigurationError(
            f"{reprlib.repr(placer)} is not a placer: pass an object with a place() method, "
            "such as RandomPlacer()"
        )
    return placer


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
        return f"must return a Minefield, not {reprlib.repr(field)}"
    if field.topology is not topology and field.topology != topology:
        return f"placed its mines on another topology, {field.topology!r}: use that of the request"
    if field.mine_count != mine_count:
        return (
            f"placed {counted(field.mine_count, 'mine')}, "
            f"but {mine_count:,} is the mine_count of the request"
        )
    return None
