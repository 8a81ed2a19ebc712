"""The contract between a game and a placer: the request, and the check on the answer."""

import os
import random
import reprlib
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, runtime_checkable

import attrs

from sweeplib._arguments import whole_number
from sweeplib._board._minefield import Minefield, mine_map
from sweeplib._errors import ConfigurationError, PlacementError
from sweeplib._geometry._compiler import compile_topology
from sweeplib._geometry._masks import members
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._position import Position, PositionLike, as_position
from sweeplib._geometry._topology import Topology
from sweeplib._placement._scatter import KEY_SIZE, key_from
from sweeplib._wording import counted


def _as_mine_count(mine_count: int) -> int:
    return whole_number("mine_count", mine_count, 0)


def _as_positions(positions: Iterable[PositionLike]) -> frozenset[Position]:
    return frozenset(map(as_position, positions))


class Site(NamedTuple):
    """The inside of a request: its cells by flat index."""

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
    keep_clear: frozenset[Position] = attrs.field(default=frozenset(), converter=_as_positions)
    """Cells where no mine may go."""
    rng: random.Random = attrs.field(factory=random.Random, repr=False)
    """The only source of chance that a placer may use."""
    _site: Site = attrs.field(init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        mesh = compile_topology(self.topology)
        clear = list(map(mesh.index, self.keep_clear))
        object.__setattr__(self, "_site", Site(mesh, mesh.index(self.first_click), clear))

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> random.Random:
            """Make the `rng` of a game's request when it is first read: a seed may replace it."""
            if name != "rng":
                raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
            return vars(self).setdefault(name, random.Random(int.from_bytes(os.urandom(32))))

    def candidates(self) -> Sequence[Position]:
        """Return the cells where a mine may go, row by row."""
        return list(map(self._site.mesh.position, members(self._site.allowed())))


def request_for(topology: Topology, mine_count: int, mesh: Mesh, click: int) -> PlacementRequest:
    """Make a game's request, whose parts need no checking."""
    request = object.__new__(PlacementRequest)
    vars(request).update(
        topology=topology,
        mine_count=mine_count,
        first_click=mesh.position(click),
        keep_clear=frozenset(),
        _site=Site(mesh, click, []),
    )
    return request


def draw_key(request: PlacementRequest) -> bytes:
    """Draw one layout's chance. If nobody has read `rng` yet, none can tell that it was spared."""
    is_unread = type(request) is PlacementRequest and "rng" not in vars(request)
    return os.urandom(KEY_SIZE) if is_unread else key_from(request.rng)


def with_rng(request: PlacementRequest, rng: random.Random) -> PlacementRequest:
    return _revised(request, rng=rng)


def with_keep_clear(request: PlacementRequest, cells: set[int]) -> PlacementRequest:
    mesh, click, _ = site_of(request)
    positions = frozenset(map(mesh.position, cells))
    return _revised(request, keep_clear=positions, _site=Site(mesh, click, list(cells)))


def _revised(request: PlacementRequest, **changes: Any) -> PlacementRequest:
    """Do as `attrs.evolve` does, without checking every field again."""
    if type(request) is not PlacementRequest:  # a subclass may have slots, or checks of its own
        changes.pop("_site", None)
        return attrs.evolve(request, **changes)
    twin = object.__new__(PlacementRequest)
    vars(twin).update(vars(request), **changes)
    return twin


def site_of(request: PlacementRequest) -> Site:
    return request._site  # noqa: SLF001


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
    """Get a placer's answer, and hold it to the request."""
    field = placer.place(request)
    if fault := fault_in(field, request):
        raise PlacementError(f"{type(placer).__name__} {fault}")
    return field


def fault_in(field: object, request: PlacementRequest) -> str | None:
    if not isinstance(field, Minefield):
        return f"must return a Minefield, not {reprlib.repr(field)}"
    if field.topology is not request.topology and field.topology != request.topology:
        return f"placed its mines on another topology, {field.topology!r}: use request.topology"
    if field.mine_count != request.mine_count:
        return (
            f"placed {counted(field.mine_count, 'mine')}, "
            f"but {request.mine_count:,} is the mine_count of the request"
        )
    site, mask = site_of(request), mine_map(field).mask
    if trespassers := [index for index in site.keep_clear if mask[index]]:
        cell = site.mesh.position(min(trespassers))
        return f"put a mine on {cell}, which is in keep_clear: use request.candidates()"
    return None
