"""A starting position: what the player is given before any move."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sweeplib._board._minefield import MineMap
from sweeplib._errors import ConfigurationError


class Start(NamedTuple):
    """Cells by flat index, rising."""

    revealed: Sequence[int] = ()
    flagged: Sequence[int] = ()
    exposed: Sequence[int] = ()


NO_START = Start()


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
