"""LlamaSweeper's rule for floods, in ordinary moves."""

from sweeplib._board._looks import FLAGGED, MARKABLE
from sweeplib._events import Event
from sweeplib._game._game import Game, engine_of
from sweeplib._geometry._position import PositionLike
from sweeplib._moves import Action


class FlagFloodingGame(Game):
    """A game whose floods go through flags. Each such flag is taken off first, by a move."""

    def reveal(self, position: PositionLike) -> tuple[Event, ...]:
        return self._unflag(Action.REVEAL, position) + super().reveal(position)

    def chord(self, position: PositionLike) -> tuple[Event, ...]:
        return self._unflag(Action.CHORD, position) + super().chord(position)

    def _unflag(self, action: Action, position: PositionLike) -> tuple[Event, ...]:
        rules = engine_of(self).rules
        mesh, looks, index = rules.mesh, rules.looks, rules.mesh.index(position)
        queue = list(rules.targets(action, index))
        # A chord needs the flags around it. If one is wrong, the chord loses the game anyway.
        seen = {index, *(mesh.neighbors(index) if action is Action.CHORD else ())}
        for cell in queue:  # it grows as it is read
            if not rules.numbers[cell]:
                reached = [
                    n for n in mesh.neighbors(cell) if looks[n] >= MARKABLE and n not in seen
                ]
                seen.update(reached)
                queue += reached
        flags = sorted(cell for cell in queue if looks[cell] == FLAGGED)
        return tuple(event for cell in flags for event in self.unmark(mesh.position(cell)))
