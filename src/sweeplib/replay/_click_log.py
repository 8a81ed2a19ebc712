"""The time, the place and the effect of each click that a `Pointer` counts."""

from typing import TypeAlias

import attrs

from sweeplib._board._minefield import Minefield
from sweeplib._game._rules import CHORD, REVEAL
from sweeplib._geometry._position import Position, PositionLike
from sweeplib._moves import Action
from sweeplib.controls._clicks import Tally

_NO_CLICKS = 0, 0, 0, 0, 0


@attrs.frozen(kw_only=True)
class LoggedClick:
    """One entry of :attr:`Replay.click_log`."""

    elapsed: float
    """The game's time at the click, in seconds."""
    action: Action
    """``REVEAL`` for a left click, ``FLAG`` for any right click, or ``CHORD``."""
    position: Position | None
    """The cell, or ``None`` off the board."""
    effective: bool
    """Whether it counts in :attr:`Clicks.effective <sweeplib.controls.Clicks.effective>`."""


Entry: TypeAlias = tuple[int, Action, PositionLike | None, bool]
"""The number of a click's sample in the trace, its action, its cell and whether it is effective."""


class ClickLog:
    """Works out each click from the change in a pointer's tally, so the two cannot disagree."""

    def __init__(self, minefield: Minefield) -> None:
        self.entries: list[Entry] = []
        self._minefield = minefield
        self._tally: Tally | None = None
        self._counts = _NO_CLICKS

    def update(self, tally: Tally, sample: int, cell: PositionLike | None) -> None:
        """Log the click, if any, that one press or release has added to the tally."""
        if tally is not self._tally:  # the counts have started afresh
            self.entries, self._tally, self._counts = [], tally, _NO_CLICKS
        counts = tally.left, tally.right, tally.double, tally.effective, len(tally.flagged)
        if counts == self._counts:
            return
        (left, right, double, effective, flags), self._counts = self._counts, counts
        if tally.right < right:
            self._drop_start_of_chord()
        if tally.right > right:
            is_first_flag = len(tally.flagged) > flags
            effect = is_first_flag and cell is not None and self._minefield.is_mine(cell)
            self.entries.append((sample, Action.FLAG, cell, effect))
        elif tally.left > left or tally.double > double:
            action = REVEAL if tally.left > left else CHORD
            self.entries.append((sample, action, cell, tally.effective > effective))

    def _drop_start_of_chord(self) -> None:
        """Remove the latest right click that did nothing: it turned out to begin a chord."""
        for back, (_, action, _, effective) in enumerate(reversed(self.entries), 1):
            if action is Action.FLAG and not effective:
                del self.entries[-back]
                break
