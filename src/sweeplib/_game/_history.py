"""The moves that have been played, and those that were undone and can be played again."""

import copy
from collections.abc import Iterator
from typing import Self, TypeAlias, TypeVar

from sweeplib._game._rules import Change
from sweeplib._moves import Move, Turn

Played: TypeAlias = tuple[Move, float, Change]
"""A move, the game's time when it was played, and what undo needs."""

_T = TypeVar("_T")
_ListEnd: TypeAlias = tuple[list[_T], int, list[_T]]  # a list, its length, and its last item if any
_Checkpoint: TypeAlias = tuple[_ListEnd[Played], _ListEnd[Move], int, int]


class History:
    def __init__(self) -> None:
        self.played: list[Played] = []
        self.undone: list[Move] = []  # the next to redo is last
        self.undo_count = self.restart_count = 0
        # Turns are made when they are first read, and kept for as long as they stay played.
        self._turns: tuple[Turn, ...] = ()
        self._valid_turns = 0

    def turns(self) -> tuple[Turn, ...]:
        valid = self._valid_turns
        if not valid == len(self._turns) == len(self.played):
            new = [Turn(move=move, elapsed=elapsed) for move, elapsed, _ in self.played[valid:]]
            self._turns, self._valid_turns = self._turns[:valid] + tuple(new), len(self.played)
        return self._turns

    def changes(self) -> Iterator[Change]:
        return (change for _, _, change in self.played)

    def record(self, move: Move, elapsed: float, change: Change) -> None:
        self.played.append((move, elapsed, change))

    def step_back(self) -> Played:
        move, _, _ = last = self.played.pop()
        self._valid_turns = min(self._valid_turns, len(self.played))
        self.undone.append(move)
        self.undo_count += 1
        return last

    def restart(self) -> None:
        self._valid_turns, self.played, self.undone = 0, [], []
        self.undo_count, self.restart_count = 0, self.restart_count + 1

    def checkpoint(self) -> _Checkpoint:
        """Note how to take back one step, which replaces a list or removes at most its last item.

        Every move calls this, so it copies neither list, and returns a plain tuple.
        """
        played = self.played, len(self.played), self.played[-1:]
        undone = self.undone, len(self.undone), self.undone[-1:]
        return played, undone, self.undo_count, self.restart_count

    def roll_back(self, checkpoint: _Checkpoint) -> None:
        played, undone, self.undo_count, self.restart_count = checkpoint
        self._valid_turns, self.played, self.undone = 0, _as_it_was(*played), _as_it_was(*undone)

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.played, twin.undone = self.played.copy(), self.undone.copy()
        return twin


def _as_it_was(items: list[_T], length: int, last: list[_T]) -> list[_T]:
    items[length - len(last) :] = last
    return items
