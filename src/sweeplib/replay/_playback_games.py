"""The games that a recorded mouse is played on."""

from collections.abc import Iterator
from functools import cached_property

from sweeplib._board._looks import FLAGGED, MARKABLE
from sweeplib._events import Event
from sweeplib._game._engine import Engine
from sweeplib._game._game import Game, engine_of
from sweeplib._geometry._position import PositionLike
from sweeplib._moves import Action, Turn, move_at


class QuietGame(Game):
    """A game that nobody watches. The moves of a `Pointer` make no events and read no clock."""

    def reveal(self, position: PositionLike) -> tuple[Event, ...]:
        return self.play_quietly(Action.REVEAL, position)

    def chord(self, position: PositionLike) -> tuple[Event, ...]:
        return self.play_quietly(Action.CHORD, position)

    def flag(self, position: PositionLike) -> tuple[Event, ...]:
        return self.play_quietly(Action.FLAG, position)

    def question(self, position: PositionLike) -> tuple[Event, ...]:
        return self.play_quietly(Action.QUESTION, position)

    def unmark(self, position: PositionLike) -> tuple[Event, ...]:
        return self.play_quietly(Action.UNMARK, position)

    def play_quietly(self, action: Action, position: PositionLike) -> tuple[Event, ...]:
        mesh = self.engine.rules.mesh
        self.engine.replay(Turn(move=move_at(action, mesh.index(position), mesh.cols), elapsed=0.0))
        return ()

    @cached_property
    def engine(self) -> Engine:
        return engine_of(self)


class FlagFloodingGame(QuietGame):
    """LlamaSweeper's floods go through flags. Here each such flag is taken off first, by a move."""

    def play_quietly(self, action: Action, position: PositionLike) -> tuple[Event, ...]:
        if action in (Action.REVEAL, Action.CHORD):
            mesh = self.engine.rules.mesh
            for cell in sorted(self._flooded_flags(action, mesh.index(position))):
                self.unmark(mesh.position(cell))
        return super().play_quietly(action, position)

    def _flooded_flags(self, action: Action, index: int) -> Iterator[int]:
        rules = self.engine.rules
        looks, neighbors = rules.looks, rules.mesh.neighbors
        queue = list(rules.targets(action, index))
        # A chord needs the flags around it. If one is wrong, the chord loses the game anyway.
        seen = {index, *(neighbors(index) if action is Action.CHORD else ())}
        for cell in queue:  # it grows as it is read
            if looks[cell] == FLAGGED:
                yield cell
            if not rules.numbers[cell]:
                reached = {near for near in neighbors(cell) if looks[near] >= MARKABLE} - seen
                seen |= reached
                queue += reached
