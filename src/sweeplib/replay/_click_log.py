"""The time, the place and the effect of each click that a `Pointer` counts."""

from typing import NamedTuple

import attrs

from sweeplib._board._minefield import Minefield
from sweeplib._geometry._position import Position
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


class Entry(NamedTuple):
    """A click, by its number in the trace: its time is known only when the game has been played."""

    sample: int
    action: Action
    position: Position | None
    effective: bool


class ClickLog:
    """Works out each click from the change in a pointer's tally, so the two cannot disagree."""

    def __init__(self, minefield: Minefield) -> None:
        self.entries: list[Entry] = []
        self._minefield = minefield
        self._tally: Tally | None = None
        self._counts = _NO_CLICKS

    def update(self, tally: Tally, sample: int, position: Position | None) -> None:
        """Log the click, if any, that one press or release has added to the tally."""
        if tally is not self._tally:  # the counts have started afresh
            self.entries, self._tally, self._counts = [], tally, _NO_CLICKS
        left, right, double, effective, flags = self._counts
        self._counts = tally.left, tally.right, tally.double, tally.effective, len(tally.flagged)
        if tally.right < right:
            self._drop_start_of_chord()
        if tally.right > right:
            on_mine = position is not None and self._minefield.is_mine(position)
            is_first_flag = len(tally.flagged) > flags
            self.entries.append(Entry(sample, Action.FLAG, position, on_mine and is_first_flag))
        elif tally.left > left or tally.double > double:
            action = Action.REVEAL if tally.left > left else Action.CHORD
            self.entries.append(Entry(sample, action, position, tally.effective > effective))

    def _drop_start_of_chord(self) -> None:
        """Remove the latest right click that did nothing: it turned out to begin a chord."""
        at = -1
        while self.entries[at].action is not Action.FLAG or self.entries[at].effective:
            at -= 1
        del self.entries[at]
