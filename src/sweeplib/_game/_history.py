"""The moves played, and those that can be played again. Nothing here ever changes."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from sweeplib._game._chain import EMPTY, Chain
from sweeplib._game._rules import Change
from sweeplib._moves import Move, Turn
from sweeplib._tuple_like import TupleLike

Played: TypeAlias = Chain[tuple[Move, float, Change]]
"""Each move, with its time and all that undo needs."""


class Rewinds(NamedTuple):
    """What undos and restarts have left behind."""

    undone: Chain[Move] = EMPTY  # the next to redo is last
    undo_count: int = 0
    restart_count: int = 0


class Turns(TupleLike[Turn]):
    """What `Game.history` returns."""

    __slots__ = ("_played",)

    def __init__(self, played: Played) -> None:
        self._played = played

    def __len__(self) -> int:
        return self._played.length

    def __iter__(self) -> Iterator[Turn]:
        return (Turn(move=move, elapsed=elapsed) for move, elapsed, _ in self._played.items())

    def _item(self, at: int) -> Turn:
        move, elapsed, _ = self._played.cut_to(at + 1).last
        return Turn(move=move, elapsed=elapsed)
