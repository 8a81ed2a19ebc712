"""What a game consists of before its first move."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sweeplib._board._minefield import Minefield, MineMap
from sweeplib._errors import ConfigurationError
from sweeplib._game._referee import Referee
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._position import Position
from sweeplib._geometry._topology import Topology
from sweeplib._placement._request import MinePlacer


class Start(NamedTuple):
    """The cells that the player is given before any move, as sorted flat indices."""

    revealed: Sequence[int] = ()
    flagged: Sequence[int] = ()
    exposed: Sequence[int] = ()


class Setup(NamedTuple):
    """It has either a `minefield`, or the `placer` that will make one at the first reveal."""

    topology: Topology
    mesh: Mesh
    mine_count: int
    minefield: Minefield | None = None
    placer: MinePlacer | None = None
    first_click: Position | None = None
    start: Start = Start()
    lives: int = 1
    referee: Referee | None = None


def checked_start(
    mines: MineMap, revealed: Iterable[int], flagged: Iterable[int], exposed: Iterable[int]
) -> Start:
    start = Start(*(tuple(sorted(set(cells))) for cells in (revealed, flagged, exposed)))
    mask, flags = mines.mask, set(start.flagged)
    for name, cells, are_mines in ("revealed", start.revealed, 0), ("exposed", start.exposed, 1):
        for index in cells:
            if mask[index] != are_mines:
                raise ConfigurationError(
                    f"{mines.mesh.position(index)} is {'a mine' if mask[index] else 'safe'}, "
                    f"so it cannot start {name}"
                )
            if index in flags:
                raise ConfigurationError(
                    f"{mines.mesh.position(index)} is both {name} and flagged: choose one"
                )
    if start.revealed and len(start.revealed) == mines.mesh.cell_count - mask.count(1):
        raise ConfigurationError("no safe cell is left to open: reveal fewer cells")
    return start
