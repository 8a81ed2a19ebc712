"""The rules. Every change to a cell is made here; time, history and listeners are not."""

import copy
from array import array
from collections.abc import Iterable, Sequence
from typing import Self, TypeAlias

import attrs

from sweeplib._board._grid import GridView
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
from sweeplib._board._minefield import mine_map
from sweeplib._errors import ConfigurationError
from sweeplib._events import Status
from sweeplib._game._flood import flood
from sweeplib._game._setup import Setup
from sweeplib._geometry._masks import MaskIndices, differences, members
from sweeplib._geometry._mesh import MINED
from sweeplib._moves import Action
from sweeplib._wording import counted

# Every move reads these, and a global is several times quicker than an attribute of an enum.
READY, PLAYING, WON, LOST = Status.READY, Status.PLAYING, Status.WON, Status.LOST
REVEAL, CHORD = Action.REVEAL, Action.CHORD

_MARK_OF_ACTION = {Action.FLAG: FLAGGED, Action.QUESTION: QUESTIONED, Action.UNMARK: COVERED}


@attrs.define  # every move makes a result, and a frozen class or a named tuple is slower to make
class RevealResult:
    """What a reveal or a chord changed."""

    opened: Sequence[int]  # the safe cells that it opened
    hit: Sequence[int]  # the mines that it opened
    shown: Sequence[int]  # the cells whose look changed because the game ended


@attrs.define
class MarkResult:
    """What a flag, a question mark or an unmarking changed."""

    cell: int
    previous: int
    mark: int


Change: TypeAlias = RevealResult | MarkResult


class Rules:
    """The state of a board, and how moves change it. Cells are flat indices."""

    status: Status

    def __init__(self, setup: Setup) -> None:
        self.mesh = mesh = setup.mesh
        if setup.mine_count >= mesh.cell_count:
            raise ConfigurationError(
                f"{setup.mine_count} mines do not fit: this board has "
                f"{counted(mesh.cell_count, 'cell')}, so at most {mesh.cell_count - 1:,}"
            )
        self.looks = all_covered(mesh)
        self._begin(setup)

    @property
    def flags_left(self) -> int:
        return 0 if self.status is WON else self.setup.mine_count - self._flag_count

    @property
    def lives_left(self) -> int:
        return max(self.setup.lives - self._hit_count, 0)

    def grid(self) -> GridView:
        return GridView(self.setup.topology, self.setup.mine_count, self.mesh, self.looks)

    def lay(self, setup: Setup) -> None:
        """Use the mines of another setup, which agree with every cell that is shown."""
        self.setup, self.numbers, self._mines = setup, b"", b""
        if setup.minefield is not None:
            mines = mine_map(setup.minefield)
            self.numbers, self._mines = mines.numbers, mines.mask

    def targets(self, action: Action, index: int) -> Sequence[int]:
        """Return the cells that a move acts on: none, if it would change nothing."""
        look = self.looks[index]
        if self.status is not PLAYING and self.status is not READY:
            return ()
        if action is REVEAL:
            return (index,) if look in OPENABLE else ()
        if action is not CHORD:
            return (index,) if look in MARKABLE and look != _MARK_OF_ACTION[action] else ()
        looks, around = self.looks, self.mesh.neighbors(index)
        if look != sum(looks[neighbor] in (FLAGGED, EXPOSED) for neighbor in around):
            return ()  # also if the cell is unopened, since its look is then above any count
        return [neighbor for neighbor in around if looks[neighbor] in OPENABLE]

    def apply(self, action: Action, targets: Sequence[int]) -> Change:
        """Play a move on its `targets`, and return what it changed."""
        if action is not REVEAL and action is not CHORD:
            return self._mark(targets[0], _MARK_OF_ACTION[action])
        numbers, looks = self.numbers, self.looks
        safe, zeros = [], []
        hit: tuple[int, ...] = ()
        for index in targets:
            if (number := numbers[index]) >= MINED:
                hit += (index,)
            else:
                looks[index] = number
                safe.append(index)
                if not number:
                    zeros.append(index)
        opened = flood(self.mesh, numbers, looks, safe, zeros) if zeros else safe
        return self._update_status(opened, hit)

    def take_back(self, change: Change) -> Sequence[int]:
        """Undo the latest change, and return the cells that were put back."""
        if isinstance(change, MarkResult):
            self._mark(change.cell, change.previous)
            return [change.cell]
        opened, hit = change.opened, change.hit
        exposed = () if self.status is LOST else hit
        restored = array("I", opened)
        restored.extend((*exposed, *change.shown))
        for index in restored:
            self.looks[index] = self.marks.get(index, COVERED)
        self._open_count -= len(opened)
        self._hit_count -= len(hit)
        self._flag_count -= len(exposed)
        self.status = PLAYING if self._open_count or self._hit_count else READY
        return restored

    def restart(self) -> Sequence[int]:
        """Return to the starting position, and return the cells that were put back."""
        before = bytes(self.looks)
        self.rebuild(self.setup, ())
        return MaskIndices(differences(before, self.looks))

    def rebuild(self, setup: Setup, changes: Iterable[Change]) -> None:
        """Reset the board to a setup and repeat these changes, whatever state it is in now.

        No flood is run again, since the caller may have just run out of memory.
        """
        self.looks[:] = all_covered(self.mesh)
        self._begin(setup)
        for change in changes:
            if isinstance(change, MarkResult):
                self._mark(change.cell, change.mark)
            else:
                for index in change.opened:
                    self.looks[index] = self.numbers[index]
                self._update_status(change.opened, change.hit)

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.looks, twin.marks = self.looks.copy(), self.marks.copy()
        return twin

    def _begin(self, setup: Setup) -> None:
        """Show the starting position, on a board that is all covered."""
        self.lay(setup)
        start = setup.start
        for index in start.revealed:
            self.looks[index] = self.numbers[index]
        # A cell keeps its entry here when it is opened or shown, so that undo can restore its mark.
        self.marks = dict.fromkeys(self._show(start.flagged, FLAGGED), FLAGGED)
        self._flag_count = len(start.flagged) + len(self._show(start.exposed, EXPOSED))
        self._open_count, self._hit_count = len(start.revealed), 0
        self._safe_count = self.mesh.cell_count - setup.mine_count
        self.status = PLAYING if start.revealed else READY

    def _mark(self, index: int, mark: int) -> MarkResult:
        previous = self.looks[index]
        self.looks[index] = self.marks[index] = mark
        self._flag_count += (mark == FLAGGED) - (previous == FLAGGED)
        return MarkResult(index, previous, mark)

    def _update_status(self, opened: Sequence[int], hit: Sequence[int]) -> RevealResult:
        """Count the safe cells and the mines that were opened, and end the game if they end it."""
        self._open_count += len(opened)
        if hit:
            self._hit_count += len(hit)
            if not self.lives_left:
                return RevealResult(opened, hit, self._lose(hit))
            self._flag_count += len(self._show(hit, EXPOSED))
        if self._open_count == self._safe_count:
            return RevealResult(opened, hit, self._win())
        self.status = PLAYING
        return RevealResult(opened, hit, ())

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
        return [index for index in members(self._mines) if looks[index] in OPENABLE]

    def _show(self, indices: Sequence[int], look: int) -> Sequence[int]:
        looks = self.looks
        for index in indices:
            looks[index] = look
        return indices
