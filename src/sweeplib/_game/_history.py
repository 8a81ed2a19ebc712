"""The moves that have been played, and those that were undone and can be played again."""

import copy
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self, TypeAlias, TypeVar

from sweeplib._game._rules import Change
from sweeplib._moves import Move, Turn

Entry: TypeAlias = tuple[Move, bool, float, Change]
"""A move, whether it is joined to the one before, the game's time then, and what undo needs."""

_T = TypeVar("_T")
_ListEnd: TypeAlias = tuple[list[_T], int, list[_T]]  # a list, its length, and its last items
_Checkpoint: TypeAlias = tuple[_ListEnd[Entry], _ListEnd[list[Move]], int, int, bool]


class History:
    def __init__(self) -> None:
        self.played: list[Entry] = []
        self.undone: list[list[Move]] = []  # by group; the next to redo is last
        self.undo_count = self.restart_count = 0
        self._in_group = self._next_joins = False
        # Turns are made when they are first read, and kept for as long as they stay played.
        self._turns: tuple[Turn, ...] = ()
        self._valid_turns = 0

    def turns(self) -> tuple[Turn, ...]:
        valid = self._valid_turns
        if not valid == len(self._turns) == len(self.played):
            new = [
                Turn(move=move, elapsed=elapsed, joined=joined)
                for move, joined, elapsed, _ in self.played[valid:]
            ]
            self._turns, self._valid_turns = self._turns[:valid] + tuple(new), len(self.played)
        return self._turns

    def changes(self, start: int = 0) -> Iterator[Change]:
        return (change for _, _, _, change in self.played[start:])

    @contextmanager
    def group(self) -> Iterator[None]:
        if self._in_group:
            yield
            return
        try:
            self._in_group = True
            yield
            self._in_group = self._next_joins = False
        except BaseException:  # unlike `finally`, this also covers the line above
            self._in_group = self._next_joins = False
            raise

    def begin_move(self) -> bool:
        """Drop the moves to redo, and say whether a new move is joined to the one before."""
        joined = self._next_joins
        self.undone, self._next_joins = [], self._in_group
        return joined

    def undo_length(self) -> int:
        """Count the moves of the latest group. A move that is in none counts as a group of one."""
        length = 1
        while self.played[-length][1]:
            length += 1
        return length

    def step_back(self, length: int) -> list[Entry]:
        """Take off the latest group, which has so many moves, and keep it to redo."""
        group, self.played[-length:] = self.played[-length:], ()
        self._valid_turns = min(self._valid_turns, len(self.played))
        self.undone.append([move for move, _, _, _ in group])
        self.undo_count, self._next_joins = self.undo_count + 1, False
        return group

    def restart(self) -> None:
        self._valid_turns, self.played, self.undone, self._next_joins = 0, [], [], False
        self.undo_count, self.restart_count = 0, self.restart_count + 1

    def checkpoint(self, removes: int) -> _Checkpoint:
        """Note how to take back a step, which `removes` at most so many moves or replaces a list.

        Every move calls this, so it copies neither list, and returns a plain tuple.
        """
        played = self.played, len(self.played), self.played[-removes:]
        undone = self.undone, len(self.undone), self.undone[-1:]
        return played, undone, self.undo_count, self.restart_count, self._next_joins

    def roll_back(self, checkpoint: _Checkpoint) -> None:
        played, undone, self.undo_count, self.restart_count, self._next_joins = checkpoint
        self._valid_turns, self.played, self.undone = 0, _as_it_was(*played), _as_it_was(*undone)

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.played, twin.undone = self.played.copy(), self.undone.copy()
        return twin

    def __getstate__(self) -> dict[str, object]:
        # Nothing would ever close the open group of a copy or a pickle.
        return {**vars(self), "_in_group": False, "_next_joins": False}


def _as_it_was(items: list[_T], length: int, last: list[_T]) -> list[_T]:
    items[length - len(last) :] = last
    return items
