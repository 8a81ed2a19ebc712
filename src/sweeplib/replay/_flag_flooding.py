"""The game that LlamaSweeper's recordings are played on."""

from collections.abc import Iterator

from sweeplib._board._looks import FLAGGED, MARKABLE
from sweeplib._events import Event
from sweeplib._game._game import Game
from sweeplib._game._view import GameView
from sweeplib._geometry._position import PositionLike
from sweeplib._moves import Action


class FlagFloodingGame(Game):
    """LlamaSweeper's floods go through flags. Here each such flag is taken off first, by a move."""

    def reveal(self, position: PositionLike) -> tuple[Event, ...]:
        self._clear_the_way(Action.REVEAL, position)
        return super().reveal(position)

    def chord(self, position: PositionLike) -> tuple[Event, ...]:
        self._clear_the_way(Action.CHORD, position)
        return super().chord(position)

    def _clear_the_way(self, action: Action, position: PositionLike) -> None:
        view = GameView(self)
        for cell in sorted(_flooded_flags(view, action, view.mesh.index(position))):
            self.unmark(view.mesh.position(cell))


def _flooded_flags(view: GameView, action: Action, index: int) -> Iterator[int]:
    looks, neighbors = view.looks, view.mesh.neighbors
    queue = list(view.targets(action, index))
    # A chord needs the flags around it. If one is wrong, the chord loses the game anyway.
    seen = {index, *(neighbors(index) if action is Action.CHORD else ())}
    for cell in queue:  # it grows as it is read
        if looks[cell] == FLAGGED:
            yield cell
        if not view.numbers[cell]:
            reached = {near for near in neighbors(cell) if looks[near] in MARKABLE} - seen
            seen |= reached
            queue += reached
