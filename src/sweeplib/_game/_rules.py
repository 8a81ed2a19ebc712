"""The rules. Every change to a cell is made here; time, history and listeners are not."""

import copy
from array import array
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self, TypeAlias

from sweeplib._board._looks import (
    COVERED,
    EXPLODED,
    EXPOSED,
    FLAGGED,
    MARKABLE,
    MINE,
    OPENABLE,
    QUESTIONED,
    WRONG_FLAG,
    all_covered,
)
from sweeplib._board._minefield import MineMap
from sweeplib._errors import ConfigurationError
from sweeplib._events import Status
from sweeplib._game._flood import flood
from sweeplib._game._start import NO_START, Start
from sweeplib._geometry._masks import Indices, MaskIndices, differences, members
from sweeplib._geometry._mesh import MINED, Mesh
from sweeplib._moves import Action
from sweeplib._wording import counted

# Looking a member up on its enum costs more than the rest of a simple rule.
READY, PLAYING, WON, LOST = Status.READY, Status.PLAYING, Status.WON, Status.LOST
REVEAL, CHORD = Action.REVEAL, Action.CHORD

_NO_CELLS: tuple[int, ...] = ()
_MARK_OF_ACTION = {Action.FLAG: FLAGGED, Action.QUESTION: QUESTIONED, Action.UNMARK: COVERED}


Opening: TypeAlias = tuple[Indices, Sequence[int], Sequence[int]]
"""What a reveal or a chord changed: the safe cells that it opened, the mines that it hit, and
the cells that the end of the game showed. A plain tuple, since nearly every move makes one."""


class Marking(NamedTuple):
    """What a flag, a question mark or an unmarking changed."""

    cell: int
    previous: int
    mark: int


Change: TypeAlias = Opening | Marking


class Rules:
    """A board under the rules, by flat index."""

    def __init__(self, mesh: Mesh, mine_count: int, lives: int) -> None:
        if mine_count >= mesh.cell_count:
            raise ConfigurationError(
                f"{mine_count} mines do not fit: this board has "
                f"{counted(mesh.cell_count, 'cell')}, so at most {mesh.cell_count - 1:,}"
            )
        self.mesh, self.mine_count, self.lives = mesh, mine_count, lives
        self.looks = all_covered(mesh)
        self.numbers = self._mines = b""  # until the mines are laid
        self.begin_at(NO_START)

    @property
    def flags_left(self) -> int:
        return 0 if self.status is WON else self.mine_count - self._flag_count

    @property
    def lives_left(self) -> int:
        return max(self.lives - self._hit_count, 0)

    def lay(self, mines: MineMap) -> None:
        self.numbers, self._mines = mines.numbers, mines.mask

    def begin_at(self, start: Start) -> None:
        """Set out a starting position, on a board that is all covered."""
        self.start, looks = start, self.looks
        for index in start.revealed:
            looks[index] = self.numbers[index]
        # A mark stays here when its cell is opened or shown, for undo to uncover.
        self.marks = dict.fromkeys(self._show(start.flagged, FLAGGED), FLAGGED)
        self._flag_count = len(start.flagged) + len(self._show(start.exposed, EXPOSED))
        self._open_count, self._hit_count = len(start.revealed), 0
        self._safe_count = self.mesh.cell_count - self.mine_count
        self.status = PLAYING if start.revealed else READY

    def targets(self, action: Action, index: int) -> Sequence[int]:
        """Return the cells that a move acts on: none, if it would change nothing."""
        look = self.looks[index]
        if self.status is not PLAYING and self.status is not READY:
            return ()
        if action is REVEAL:
            return (index,) if look >= OPENABLE else ()
        if action is not CHORD:
            return (index,) if MARKABLE <= look != _MARK_OF_ACTION[action] else ()
        looks, around = self.looks, self.mesh.neighbors(index)
        if look != sum(looks[neighbor] in (FLAGGED, EXPOSED) for neighbor in around):
            return ()  # the look of an unopened cell is above any count
        return [neighbor for neighbor in around if looks[neighbor] >= OPENABLE]

    def apply(self, action: Action, targets: Sequence[int]) -> Change:
        """Play a move on its `targets`, and return what it changed."""
        if action is not REVEAL and action is not CHORD:
            return self._mark(targets[0], _MARK_OF_ACTION[action])
        numbers, looks = self.numbers, self.looks
        safe = zeros = hit = _NO_CELLS
        for index in targets:
            if (number := numbers[index]) >= MINED:
                hit += (index,)
            else:
                looks[index] = number
                safe += (index,)
                if not number:
                    zeros += (index,)
        opened = flood(self.mesh, numbers, looks, [*safe], [*zeros]) if zeros else safe
        return self._judge(opened, hit)

    def take_back(self, change: Change) -> Indices:
        """Undo the latest change, and return the cells that were put back."""
        if isinstance(change, Marking):
            self._mark(change.cell, change.previous)
            return [change.cell]
        opened, hit, shown = change
        exposed = () if self.status is LOST else hit
        restored = array("I", opened)
        restored.extend((*exposed, *shown))
        for index in restored:
            self.looks[index] = self.marks.get(index, COVERED)
        self._open_count -= len(opened)
        self._hit_count -= len(hit)
        self._flag_count -= len(exposed)
        self.status = PLAYING if self._open_count or self._hit_count else READY
        return restored

    def restart(self) -> Indices:
        """Return to the starting position, and return the cells that were put back."""
        before = bytes(self.looks)
        self.rebuild(())
        return MaskIndices(differences(before, self.looks))

    def rebuild(self, changes: Iterable[Change]) -> None:
        """Make the board what these changes made it, whatever state it is in.

        Nothing floods again, since memory may have just run out.
        """
        self.looks[:] = all_covered(self.mesh)
        self.begin_at(self.start)
        for change in changes:
            if isinstance(change, Marking):
                self._mark(change.cell, change.mark)
            else:
                opened, hit, _ = change
                for index in opened:
                    self.looks[index] = self.numbers[index]
                self._judge(opened, hit)

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.looks, twin.marks = self.looks.copy(), self.marks.copy()
        return twin

    def _mark(self, index: int, mark: int) -> Marking:
        previous = self.looks[index]
        self.looks[index] = self.marks[index] = mark
        self._flag_count += (mark == FLAGGED) - (previous == FLAGGED)
        return Marking(index, previous, mark)

    def _judge(self, opened: Indices, hit: Sequence[int]) -> Opening:
        """Settle what follows from opening these safe cells and these mines."""
        self._open_count += len(opened)
        if hit:
            self._hit_count += len(hit)
            if not self.lives_left:
                return opened, hit, self._lose(hit)
            self._flag_count += len(self._show(hit, EXPOSED))
        if self._open_count == self._safe_count:
            return opened, hit, self._win()
        self.status = PLAYING
        return opened, hit, ()

    def _win(self) -> Sequence[int]:
        self.status = WON
        return self._show(self._hidden_mines(), FLAGGED)

    def _lose(self, exploded: Sequence[int]) -> Sequence[int]:
        self.status = LOST
        wrong_flags = [
            index
            for index, mark in self.marks.items()
            if mark == FLAGGED and not self._mines[index]
        ]
        return [
            *self._show(exploded, EXPLODED),
            *self._show(self._hidden_mines(), MINE),
            *self._show(sorted(wrong_flags), WRONG_FLAG),
        ]

    def _hidden_mines(self) -> list[int]:
        looks = self.looks
        return [index for index in members(self._mines) if looks[index] >= OPENABLE]

    def _show(self, indices: Sequence[int], look: int) -> Sequence[int]:
        looks = self.looks
        for index in indices:
            looks[index] = look
        return indices
