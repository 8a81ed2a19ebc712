"""`review`: what each move of a game risked, on what the player saw before it."""

import enum
import math
from collections.abc import Sequence
from fractions import Fraction

import attrs

from sweeplib._arguments import expect
from sweeplib._board._grid import flatten
from sweeplib._board._looks import OPEN
from sweeplib._events import CellsRevealed, MineHit
from sweeplib._game._game import Game
from sweeplib._game._snapshot import Snapshot, restore
from sweeplib._game._view import GameView
from sweeplib._geometry._position import Position
from sweeplib._logic import (
    DEFAULT_BUDGET,
    Budget,
    Chances,
    Difficulty,
    LogicPlayer,
    View,
    checked_budget,
)
from sweeplib._moves import Action, Move, Turn
from sweeplib.replay import Replay


class Verdict(enum.Enum):
    """What a move was, whatever came of it. The first of these that fits is given."""

    FIRST_CLICK = "first_click"
    """Nothing was open."""
    SAFE = "safe"
    """It could not open a mine."""
    BLUNDER = "blunder"
    """It was certain to open a mine."""
    NEEDLESS_GUESS = "needless_guess"
    """It took a risk, though some cell was provably safe."""
    FORCED_GUESS = "forced_guess"
    """It took a risk, and no cell was provably safe."""


@attrs.frozen(kw_only=True)
class ReviewedMove:
    """A reveal or a chord, judged on what the player saw before it."""

    turn: int
    """Its index in :attr:`Game.history <sweeplib.Game.history>`."""
    move: Move
    """What was played."""
    risk: float
    """The chance that it opens a mine, with every layout that fits equally likely."""
    least_risk: float
    """The risk of the safest cell at that moment: 0 if one was provably safe."""
    safe_cell: Position | None
    """A cell that was provably safe, if any: one that a safe move opens, or else the nearest."""
    verdict: Verdict
    """What kind of move that makes it."""


def review(game: Game | Replay, *, budget: int = DEFAULT_BUDGET) -> Sequence[ReviewedMove]:
    """Judge each reveal and chord of ``game.history``. The game itself is left alone.

    A replay is judged as the game at its end.

    :param budget: the work allowed for each move.
    :raises BudgetExceededError: if a move takes more.
    """
    if isinstance(game, Replay):
        game = game.after(len(game.turns))
    reviewer = _Reviewer(expect(Game, game), checked_budget(budget))
    reviewed = (reviewer.play(number, turn) for number, turn in enumerate(game.history))
    return tuple(filter(None, reviewed))


class _Reviewer:
    """Plays the game again on a board of its own, and keeps track of what is proved."""

    def __init__(self, game: Game, budget: int) -> None:
        setup = GameView(game).setup._replace(referee=None)  # its last layout fits every move
        self._game, self._budget = restore(Snapshot(setup), lambda: 0.0), budget
        self._view = GameView(self._game)
        self._mesh, self._looks = flatten(self._game.grid)
        self._has_opened = bool(setup.start.revealed)
        self._safe: set[int] = set()  # closed cells that are proved safe
        self._player = LogicPlayer(self._mesh, setup.mine_count, self._number_if_open)
        self._player.read(self._looks)

    def play(self, number: int, turn: Turn) -> ReviewedMove | None:
        opens = turn.move.action in (Action.REVEAL, Action.CHORD)
        reviewed = self._judge(number, turn.move) if opens else None
        for event in self._game.play(turn.move):
            if isinstance(event, CellsRevealed):
                opened = [self._mesh.index(cell.position) for cell in event.cells]
                self._has_opened = True
                self._safe.difference_update(opened)
                self._player.learn(opened)
            elif isinstance(event, MineHit):
                self._player.learn((), list(map(self._mesh.index, event.exploded)))
        return reviewed

    def _number_if_open(self, cell: int) -> int | None:
        if self._looks[cell] in OPEN:
            return self._looks[cell]
        self._safe.add(cell)
        return None

    def _judge(self, turn: int, move: Move) -> ReviewedMove:
        targets = self._view.targets(move.action, self._mesh.index(move.position))
        budget = Budget(self._budget)
        while not self._safe.issuperset(targets):
            if not self._player.deduce(Difficulty.MANY_CLUES, budget):
                break
        risk, least_risk, safe = Fraction(0), 0.0, targets
        if not self._safe.issuperset(targets):
            chances = Chances.of(View.of(self._game.grid), budget)
            risk, least_risk = chances.risk_of_any(targets, budget), chances.least_risk()
            self._player.learn(safe := sorted(chances.safe()))
        cells = map(self._mesh.position, safe if risk else targets)
        return ReviewedMove(
            turn=turn,
            move=move,
            risk=float(risk),
            least_risk=least_risk,
            safe_cell=min(cells, key=lambda other: math.dist(other, move.position), default=None),
            verdict=_verdict(risk, safe) if self._has_opened else Verdict.FIRST_CLICK,
        )


def _verdict(risk: Fraction, safe_cells: Sequence[int]) -> Verdict:
    if risk in (0, 1):
        return Verdict.BLUNDER if risk else Verdict.SAFE
    return Verdict.NEEDLESS_GUESS if safe_cells else Verdict.FORCED_GUESS
