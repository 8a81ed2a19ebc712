"""The moves played, and those that can be played again."""

from typing import Self

from sweeplib._game._rules import Change
from sweeplib._moves import Move, Turn


class History:
    def __init__(self) -> None:
        self.played: list[tuple[Move, float, Change]] = []
        self.undone: list[Move] = []  # the next to redo is last
        self.undo_count = 0
        self._turns: list[Turn] = []  # the start of `played`, made on demand

    def record(self, move: Move, elapsed: float, change: Change, redone: bool = False) -> None:
        self.played.append((move, elapsed, change))
        if redone:
            self.undone.pop()
        elif self.undone:
            self.undone.clear()

    def step_back(self) -> tuple[Move, Change]:
        move, _, change = self.played.pop()
        del self._turns[len(self.played) :]
        self.undone.append(move)
        self.undo_count += 1
        return move, change

    def turns(self) -> tuple[Turn, ...]:
        fresh = self.played[len(self._turns) :]
        self._turns += [Turn(move=move, elapsed=elapsed) for move, elapsed, _ in fresh]
        return tuple(self._turns)

    def copy(self) -> Self:
        twin = type(self)()
        twin.played, twin.undone = self.played.copy(), self.undone.copy()
        twin.undo_count = self.undo_count
        return twin
