"""Counting clicks."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

import attrs

from sweeplib._board._minefield import Minefield, mine_map
from sweeplib._errors import ConfigurationError


@attrs.frozen(kw_only=True)
class Clicks:
    """A game's clicks, counted as competitive players count them: wasted ones too."""

    left: int
    """Releases of the left button alone."""
    right: int
    """Presses of the right button alone, less those that only began a chord."""
    double: int
    """Chords on the board."""
    effective: int
    """Reveals of a safe cell, chords that opened something, and the first flag on each mine."""
    # Until the game ends, counting only the flags on mines in `effective` would give them away.
    _uncounted: "_FlagsSoFar | None" = attrs.field(
        default=None, alias="_uncounted", eq=False, repr=False
    )

    @property
    def total(self) -> int:
        """``left + right + double``."""
        return self.left + self.right + self.double


class _FlagsSoFar(NamedTuple):
    """The first `length` cells of a collection that only grows, so that it need not be copied."""

    cells: Iterable[int]
    length: int


def with_flags(clicks: Clicks, minefield: Minefield) -> Clicks:
    """Return the counts with the flags on mines in `effective`, if they are not there yet."""
    flagged = list(islice(*clicks._uncounted or ((), 0)))  # noqa: SLF001
    if max(flagged, default=0) >= mine_map(minefield).mesh.size:
        raise ConfigurationError("these clicks were made on another board: pass this game's own")
    return attrs.evolve(
        clicks, effective=clicks.effective + _mines(minefield, flagged), _uncounted=None
    )


def _mines(minefield: Minefield, cells: list[int]) -> int:
    return sum(map(mine_map(minefield).mask.__getitem__, cells))


@attrs.define
class Tally:
    """The clicks of one attempt. Each is counted before it is played, so listeners see it."""

    restart_count: int
    left: int = 0
    right: int = 0
    double: int = 0
    effective: int = 0  # without the flags, and without `revealing`
    revealing: list[int] = attrs.Factory(list)  # under way: mines may yet be laid, or moved
    flagged: dict[int, None] = attrs.Factory(dict)  # a set that keeps its order
    also_flagged: set[int] = attrs.Factory(set)  # by a click that `flagged` already counts
    idle_right: bool = False  # the right button went down on nothing, so it may begin a chord

    def count_flags(self, cells: list[int]) -> None:
        """Note the cells that one click flags. At most one of them makes it effective."""
        new = [cell for cell in cells if cell not in self.flagged and cell not in self.also_flagged]
        if new:
            self.flagged[new[0]] = None
            self.also_flagged.update(new[1:])

    def clicks(self, minefield: Minefield | None) -> Clicks:
        """Return the counts so far. `with_flags` can add the flags to their `effective`."""
        effective = self.effective
        if minefield is not None:
            effective += len(self.revealing) - _mines(minefield, self.revealing)
        return Clicks(
            left=self.left,
            right=self.right,
            double=self.double,
            effective=effective,
            _uncounted=_FlagsSoFar(self.flagged, len(self.flagged)),
        )
