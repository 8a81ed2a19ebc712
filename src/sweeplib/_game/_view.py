"""What the rest of the library may read of a game, beyond its public properties."""

from collections.abc import Iterator, Sequence

from sweeplib._game._game import Game, engine_of
from sweeplib._game._rules import Change
from sweeplib._game._setup import Setup
from sweeplib._moves import Action, Move


class GameView:
    """A live, read-only view of a game's insides. Cells are flat indices."""

    def __init__(self, game: Game) -> None:
        engine = engine_of(game)
        self._rules, self._history = engine.rules, engine.history
        self.mesh = engine.rules.mesh
        self.looks: Sequence[int] = engine.rules.looks

    @property
    def setup(self) -> Setup:
        return self._rules.setup

    @property
    def numbers(self) -> bytes:
        return self._rules.numbers

    @property
    def move_count(self) -> int:
        """The length of the history, which `Game.history` would have to copy."""
        return len(self._history.played)

    def progress(self) -> tuple[int, int, int]:
        """Return a value that every move changes, even one that a listener takes back."""
        history = self._history
        return len(history.played), history.undo_count, history.restart_count

    def moves(self) -> Iterator[Move]:
        return (move for move, _, _, _ in self._history.played)

    def changes(self, start: int) -> list[Change]:
        """Return what each move changed, from this place in the history on."""
        return list(self._history.changes(start))

    def targets(self, action: Action, cell: int) -> Sequence[int]:
        """Return the cells that a move would act on: none, if it would change nothing."""
        return self._rules.targets(action, cell)
