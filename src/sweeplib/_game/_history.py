"""The moves that have been played, and those that were undone and can be played again."""

import copy
from typing import NamedTuple, Self

from sweeplib._game._rules import Change
from sweeplib._moves import Move, Turn


class Played(NamedTuple):
    turn: Turn
    change: Change  # what undo needs


class History:
    """`Checkpoint` relies on each change removing at most one item from a list, or replacing it."""

    def __init__(self) -> None:
        self.played: list[Played] = []
        self.undone: list[Move] = []  # the next to redo is last
        self.undo_count = self.restart_count = 0
        self._turns: tuple[Turn, ...] | None = None  # kept until the history changes

    def turns(self) -> tuple[Turn, ...]:
        if self._turns is None:
            self._turns = tuple([played.turn for played in self.played])
        return self._turns

    def record(self, turn: Turn, change: Change) -> None:
        self._turns = None
        self.played.append(Played(turn, change))

    def drop_undone(self) -> None:
        self.undone = []

    def step_back(self) -> Played:
        self._turns = None
        last = self.played.pop()
        self.undone.append(last.turn.move)
        self.undo_count += 1
        return last

    def restart(self) -> None:
        self.reset([], [], 0, self.restart_count + 1)

    def reset(
        self, played: list[Played], undone: list[Move], undo_count: int, restart_count: int
    ) -> None:
        self._turns, self.played, self.undone = None, played, undone
        self.undo_count, self.restart_count = undo_count, restart_count

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.played, twin.undone = self.played.copy(), self.undone.copy()
        return twin
