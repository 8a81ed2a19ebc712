"""`review`: what each move of a game risked, on what the player saw before it."""

import enum
import math
from collections import deque
from collections.abc import Sequence
from fractions import Fraction

import attrs

from sweeplib._arguments import expect
from sweeplib._board._grid import flatten
from sweeplib._board._looks import IS_OPEN, OPENABLE
from sweeplib._game._game import Game
from sweeplib._game._snapshot import set_up, setup_of
from sweeplib._geometry._position import Position
from sweeplib._moves import Action, Move
from sweeplib.solver._budget import DEFAULT_BUDGET, Budget, checked_budget
from sweeplib.solver._clues import View
from sweeplib.solver._deduction import Deducer
from sweeplib.solver._exact._chances import Chances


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
    safe_cell: Position | None
    """A cell that was provably safe, if any: one that a safe move opens, or else the nearest."""
    verdict: Verdict
    """What kind of move that makes it."""


def review(game: Game, *, budget: int = DEFAULT_BUDGET) -> Sequence[ReviewedMove]:
    """Judge each reveal and chord of ``game.history``. The game itself is left alone.

    :param budget: the work allowed for each move.
    :raises BudgetExceededError: if a move takes more.
    """
    judge = _Judge(expect(Game, game), checked_budget(budget))
    reviewed = (judge.play(number, turn.move) for number, turn in enumerate(game.history))
    return tuple(filter(None, reviewed))


class _Judge:
    """Plays the game again on a board of its own."""

    def __init__(self, game: Game, budget: int) -> None:
        self._game, self._budget = set_up(setup_of(game), lambda: 0.0), budget
        self._mesh, self._live_looks = flatten(self._game.grid)
        self._has_opened = False
        self._safe: set[int] = set()  # once proved safe, a cell stays so, and needs no new count

    def play(self, turn: int, move: Move) -> ReviewedMove | None:
        opens = move.action in (Action.REVEAL, Action.CHORD)
        reviewed = self._judge(turn, move) if opens else None
        self._game.play(move)
        return reviewed

    def _judge(self, turn: int, move: Move) -> ReviewedMove:
        mesh, cell = self._mesh, self._mesh.index(move.position)
        reached = mesh.neighbors(cell) if move.action is Action.CHORD else [cell]
        targets = [target for target in reached if self._live_looks[target] >= OPENABLE]
        risk = self._risk(targets)
        safe = map(mesh.position, sorted(self._safe) if risk else targets)
        safe_cell = min(safe, key=lambda other: math.dist(other, move.position), default=None)
        self._has_opened = self._has_opened or 1 in self._live_looks.translate(IS_OPEN)
        if not self._has_opened:
            verdict = Verdict.FIRST_CLICK
        elif risk in (0, 1):
            verdict = Verdict.BLUNDER if risk else Verdict.SAFE
        else:
            verdict = Verdict.NEEDLESS_GUESS if safe_cell else Verdict.FORCED_GUESS
        return ReviewedMove(
            turn=turn, move=move, risk=float(risk), safe_cell=safe_cell, verdict=verdict
        )

    def _risk(self, targets: list[int]) -> Fraction:
        """Find out no more than it takes. After a risk, `_safe` is just the safe cells left."""
        if self._safe.issuperset(targets):
            return Fraction(0)
        view, budget = View.of(self._game.grid), Budget(self._budget)
        deducer = Deducer(view.clues())
        deque(deducer.steps(budget), maxlen=0)
        self._safe |= deducer.safe
        if self._safe.issuperset(targets):
            return Fraction(0)
        chances = Chances.of(view, budget)
        self._safe = set(chances.safe())
        return chances.risk_of_any(targets, budget)
