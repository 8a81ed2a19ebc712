"""The rules. Every change to a cell is made here; time, history and listeners are not."""

import copy
from array import array
from collections.abc import Collection, Sequence
from typing import NamedTuple, Self

from sweeplib._board._looks import (
    COVERED,
    EXPLODED,
    FLAGGED,
    MAX_NUMBER,
    MINE,
    OPENABLE,
    QUESTIONED,
    WRONG_FLAG,
    all_covered,
)
from sweeplib._board._minefield import Minefield, mine_map
from sweeplib._errors import ConfigurationError
from sweeplib._events import Status
from sweeplib._game._flood import flood
from sweeplib._geometry._masks import IS_NONZERO, Indices, MaskIndices, members, pack, unpack
from sweeplib._geometry._mesh import MINED, Mesh
from sweeplib._moves import Action
from sweeplib._wording import counted

# Looking a member up on its enum costs more than the rest of a simple rule.
READY, PLAYING, WON, LOST = Status.READY, Status.PLAYING, Status.WON, Status.LOST
REVEAL, CHORD = Action.REVEAL, Action.CHORD

_MARK_OF_ACTION = {Action.FLAG: FLAGGED, Action.QUESTION: QUESTIONED, Action.UNMARK: COVERED}


class Opening(NamedTuple):
    """What a reveal or a chord changed."""

    opened: Indices
    exploded: Sequence[int] = ()
    shown: Sequence[int] = ()  # every cell that the end of the game changed


class Marking(NamedTuple):
    """What a flag, a question mark or an unmarking changed."""

    cell: int
    previous: int


Change = Opening | Marking


class Rules:
    """A board under the rules, by flat index."""

    def __init__(self, mesh: Mesh, mine_count: int) -> None:
        if mine_count >= mesh.cell_count:
            raise ConfigurationError(
                f"{mine_count} mines do not fit: this board has "
                f"{counted(mesh.cell_count, 'cell')}, so at most {mesh.cell_count - 1:,}"
            )
        self.mesh = mesh
        self.looks = all_covered(mesh)
        self.status = READY
        self.minefield: Minefield | None = None
        self.numbers = b""
        self.start: dict[int, int] = {}  # the looks of the starting position, where not covered
        self._mine_count = mine_count
        self._safe_count = mesh.cell_count - mine_count
        self._open_count = 0
        self._flag_count = 0
        # A mark stays here when its cell is opened or shown, for undo to uncover.
        self._marks: dict[int, int] = {}

    @property
    def flags_left(self) -> int:
        return 0 if self.status is WON else self._mine_count - self._flag_count

    def lay(self, minefield: Minefield) -> None:
        self.numbers = mine_map(minefield).numbers
        self.minefield = minefield

    def set_start(self, revealed: Collection[int], flagged: Collection[int]) -> None:
        for index in revealed:
            if self.numbers[index] >= MINED:
                raise ConfigurationError(
                    f"{self.mesh.position(index)} is a mine, so it cannot start revealed"
                )
            if index in flagged:
                raise ConfigurationError(
                    f"{self.mesh.position(index)} is both revealed and flagged: choose one"
                )
        if len(revealed) == self._safe_count:
            raise ConfigurationError("no safe cell is left to open: reveal fewer cells")
        self.start = {index: self.numbers[index] for index in revealed}
        self.start.update(dict.fromkeys(flagged, FLAGGED))
        self._return_to_start()

    def open_number(self, index: int) -> int | None:
        """Open a cell in play and return its number, unless that would flood or end the game."""
        number = self.numbers[index]
        if not 0 < number < MINED or self._open_count + 1 == self._safe_count:
            return None
        self.looks[index] = number
        self._open_count += 1
        return number

    def apply(self, action: Action, index: int) -> Change | None:
        """Play a move, and return what it changed, if anything."""
        if self.status is WON or self.status is LOST:
            return None
        if action is REVEAL:
            return self._open([index]) if self.looks[index] >= OPENABLE else None
        if action is CHORD:
            return self._chord(index)
        return self._mark(index, _MARK_OF_ACTION[action])

    def take_back(self, change: Change) -> Indices:
        """Undo the latest change, and return the cells that were put back."""
        if isinstance(change, Marking):
            self._mark(change.cell, change.previous)
            return [change.cell]
        restored = array("I", change.opened)
        restored.extend(change.shown)
        for index in restored:
            self.looks[index] = self._marks.get(index, COVERED)
        self._open_count -= len(change.opened)
        self.status = PLAYING if self._open_count else READY
        return restored

    def restart(self) -> Indices:
        """Return to the starting position, and return the cells that were put back."""
        before = pack(self.looks)
        self.looks[:] = all_covered(self.mesh)
        self._return_to_start()
        return MaskIndices(unpack(before ^ pack(self.looks), self.mesh.size).translate(IS_NONZERO))

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.looks, twin._marks = self.looks.copy(), self._marks.copy()
        return twin

    def _return_to_start(self) -> None:
        for index, look in self.start.items():
            self.looks[index] = look
        self._marks = {index: look for index, look in self.start.items() if look == FLAGGED}
        self._flag_count = len(self._marks)
        self._open_count = len(self.start) - self._flag_count
        self.status = PLAYING if self._open_count else READY

    def _mark(self, index: int, mark: int) -> Marking | None:
        previous = self.looks[index]
        if previous <= MAX_NUMBER or previous == mark:
            return None
        self.looks[index] = self._marks[index] = mark
        self._flag_count += (mark == FLAGGED) - (previous == FLAGGED)
        return Marking(index, previous)

    def _chord(self, index: int) -> Opening | None:
        looks, around = self.looks, self.mesh.neighbors(index)
        if looks[index] != sum(looks[neighbor] == FLAGGED for neighbor in around):
            return None  # the look of an unopened cell is above any count
        targets = [neighbor for neighbor in around if looks[neighbor] >= OPENABLE]
        return self._open(targets) if targets else None

    def _open(self, targets: list[int]) -> Opening:
        safe: list[int] = []
        exploded: list[int] = []
        for index in targets:
            (safe if self.numbers[index] < MINED else exploded).append(index)
        opened = flood(self.mesh, self.numbers, self.looks, safe)
        self._open_count += len(opened)
        if exploded:
            return Opening(opened, exploded, self._lose(exploded))
        if self._open_count == self._safe_count:
            return Opening(opened, shown=self._win())
        self.status = PLAYING
        return Opening(opened)

    def _win(self) -> list[int]:
        self.status = WON
        return self._show(self._unflagged_mines(), FLAGGED)

    def _lose(self, exploded: list[int]) -> list[int]:
        self.status = LOST
        wrong_flags = [
            index
            for index, mark in self._marks.items()
            if mark == FLAGGED and self.numbers[index] < MINED
        ]
        return [
            *self._show(exploded, EXPLODED),
            *self._show(self._unflagged_mines(), MINE),
            *self._show(sorted(wrong_flags), WRONG_FLAG),
        ]

    def _unflagged_mines(self) -> list[int]:
        assert self.minefield is not None
        looks = self.looks
        return [
            index for index in members(mine_map(self.minefield).mask) if looks[index] >= OPENABLE
        ]

    def _show(self, indices: list[int], look: int) -> list[int]:
        looks = self.looks
        for index in indices:
            looks[index] = look
        return indices
