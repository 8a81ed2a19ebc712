"""What a game consists of before its first move."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sweeplib._board._minefield import Minefield, MineMap, mine_map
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


def check_setup(setup: Setup, mesh: Mesh) -> None:
    """Check a setup that may have come from a file, given the mesh that its topology has now."""
    minefield, has_start = setup.minefield, any(setup.start)
    if minefield is None and (has_start or setup.first_click):
        raise ConfigurationError("first_click, revealed, flagged and exposed need mines")
    if has_start and setup.first_click:
        raise ConfigurationError("first_click cannot go with revealed, flagged or exposed")
    check_unchanged(setup.mesh, mesh)
    if minefield is None:
        return
    if minefield.mine_count != setup.mine_count:
        raise ConfigurationError(
            f"mine_count is {setup.mine_count:,}, but mines holds {minefield.mine_count:,}"
        )
    checked_start(mine_map(minefield), *setup.start)


def check_unchanged(before: Mesh, now: Mesh) -> None:
    if not now.same_board(before):
        raise ConfigurationError("the topology has changed: make the Minefield again")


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
