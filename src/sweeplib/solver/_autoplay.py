"""`autoplay`: playing a game to its end."""

from sweeplib._arguments import expect
from sweeplib._board._grid import flatten
from sweeplib._board._looks import FLAGGED, OPEN
from sweeplib._events import Status
from sweeplib._game._game import Game
from sweeplib._logic import (
    DEFAULT_BUDGET,
    Budget,
    Chances,
    Difficulty,
    LogicPlayer,
    View,
    checked_budget,
)
from sweeplib.solver._guess._guessers import DEFAULT_GUESSER, Guesser, ask, checked_guesser


def autoplay(
    game: Game, *, budget: int = DEFAULT_BUDGET, guesser: Guesser = DEFAULT_GUESSER
) -> Status:
    """Play a game to its end from ``game.grid`` alone, with the same guesses as :func:`hint`.

    It sets no flags, and takes off those that are in its way. The order of its safe moves is
    not promised. If it raises or is interrupted, the moves so far stand and the game can go on.

    :param budget: the work allowed for each decision.
    :param guesser: chooses the cell when none is safe.
    :raises ConfigurationError: if the guesser chooses anything but a cell that may be safe.
    """
    game, budget, guesser = expect(Game, game), checked_budget(budget), checked_guesser(guesser)
    while not game.status.is_over:
        _Autoplayer(game).play(budget, guesser)
    return game.status


class _Autoplayer:
    """Plays until the game ends, or a listener takes back moves that it has reasoned from."""

    def __init__(self, game: Game) -> None:
        self._game, self._rewinds = game, (game.undo_count, game.restart_count)
        self._mesh, self._looks = flatten(game.grid)

    def play(self, budget: int, guesser: Guesser) -> None:
        game, player = self._game, LogicPlayer(self._mesh, self._game.mine_count, self._open)
        while self._can_go_on():
            player.read(self._looks)
            while self._can_go_on() and player.deduce(Difficulty.MANY_CLUES, Budget(budget)):
                pass
            if self._can_go_on():
                chances = Chances.of(View.of(game.grid), Budget(budget))
                for cell in chances.safe() or [ask(guesser, game.grid, chances)]:
                    self._open(cell)

    def _can_go_on(self) -> bool:
        rewinds = self._game.undo_count, self._game.restart_count
        return rewinds == self._rewinds and not self._game.status.is_over

    def _open(self, cell: int) -> int | None:
        if self._looks[cell] not in OPEN and self._can_go_on():
            position = self._mesh.position(cell)
            if self._looks[cell] == FLAGGED:
                self._game.unmark(position)
            self._game.reveal(position)
        return self._looks[cell] if self._looks[cell] in OPEN else None
