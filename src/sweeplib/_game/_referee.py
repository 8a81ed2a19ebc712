"""The contract between a game and a referee: the request, and the check on the answer."""

import hashlib
import random
from abc import abstractmethod
from collections.abc import Iterable
from functools import cached_property
from typing import Protocol, runtime_checkable

import attrs

from sweeplib._arguments import strategy
from sweeplib._board._grid import Grid, flatten
from sweeplib._board._looks import IS_EXPOSED, IS_OPEN
from sweeplib._board._minefield import Minefield, mine_map
from sweeplib._errors import PlacementError
from sweeplib._geometry._masks import differences, pack, unpack
from sweeplib._geometry._position import Position, PositionLike, as_position
from sweeplib._placement._request import wrong_board
from sweeplib._wording import counted

BUILT_IN_REFEREES: set[type] = set()  # the solver adds them


def _as_targets(targets: Iterable[PositionLike]) -> tuple[Position, ...]:
    return tuple(sorted(map(as_position, targets)))


@attrs.frozen(slots=False)
class RevealRequest:
    """What a game tells its referee before a reveal or a chord."""

    grid: Grid
    """What the player sees. It is a live view, so read it during the call."""
    minefield: Minefield
    """Where the mines lie now."""
    targets: tuple[Position, ...] = attrs.field(converter=_as_targets)
    """The cells that the move is about to open, row by row, without those of a flood."""
    _rng: random.Random | None = attrs.field(default=None, alias="rng", eq=False, repr=False)

    @cached_property  # seeding takes longer than a move, and most requests never need it
    def rng(self) -> random.Random:
        """The only source of chance that a referee may use.

        Unless one is passed, it is seeded from the layout and the targets, so games repeat.
        """
        if self._rng is not None:
            return self._rng
        seed = hashlib.sha256(mine_map(self.minefield).mask + repr(self.targets).encode())
        return random.Random(seed.digest())


@runtime_checkable
class Referee(Protocol):
    """A rule that may move the hidden mines before a move. It keeps no state between calls."""

    @abstractmethod
    def decide(self, request: RevealRequest, /) -> Minefield:
        """Return the layout to play the move on: ``request.minefield``, to change nothing.

        Any other layout must have as many mines, and agree with every open and exposed cell.
        """


def checked_referee(referee: Referee | None) -> Referee | None:
    return None if referee is None else strategy(referee, "referee", "decide", "FairReferee")


def check_answer(referee: Referee, answer: Minefield, grid: Grid) -> None:
    if fault := wrong_board(answer, grid.topology, grid.mine_count) or _disagreement(answer, grid):
        raise PlacementError(f"{type(referee).__name__} {fault}")


def _disagreement(answer: Minefield, grid: Grid) -> str | None:
    mines, (mesh, looks) = mine_map(answer), flatten(grid)
    if not mines.mesh.same_board(mesh):
        return "placed its mines on a topology that has changed since the game began"
    is_open, mask = pack(looks.translate(IS_OPEN)), pack(mines.mask)
    remedy = "a referee's layout must agree with all that is shown"
    if (index := unpack(is_open & mask, mesh.size).find(1)) >= 0:
        return f"put a mine on {mesh.position(index)}, which is open: {remedy}"
    if (index := unpack(pack(looks.translate(IS_EXPOSED)) & ~mask, mesh.size).find(1)) >= 0:
        return f"took the exposed mine off {mesh.position(index)}: {remedy}"
    if (index := unpack(is_open & pack(differences(mines.numbers, looks)), mesh.size).find(1)) >= 0:
        around = counted(mines.numbers[index], "mine")
        return f"put {around} around {mesh.position(index)}, which shows {looks[index]}: {remedy}"
    return None
