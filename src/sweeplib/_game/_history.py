"""The moves that have been played, and those that were undone and can be played again."""

import copy
from typing import Self, TypeAlias

from sweeplib._game._rules import Change
from sweeplib._moves import Move, Turn

Played: TypeAlias = tuple[Move, float, Change]
"""A move, the game's time when it was played, and what undo needs."""


class History:
    """`run_atomically` relies on a step removing at most one item from a list, or replacing it."""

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

    def record(self, move: Move, elapsed: float, change: Change) -> None:
        self.played.append((move, elapsed, change))

    def take_undone(self) -> Move:
        return self.undone.pop()

    def drop_undone(self) -> None:
        self.undone = []

    def step_back(self) -> Played:
        move, _, _ = last = self.played.pop()
        self._valid_turns = min(self._valid_turns, len(self.played))
        self.undone.append(move)
        self.undo_count += 1
        return last

    def restart(self) -> None:
        self.reset([], [], 0, self.restart_count + 1)

    def reset(
        self, played: list[Played], undone: list[Move], undo_count: int, restart_count: int
    ) -> None:
        self._valid_turns, self.played, self.undone = 0, played, undone
        self.undo_count, self.restart_count = undo_count, restart_count

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.played, twin.undone = self.played.copy(), self.undone.copy()
        return twin
