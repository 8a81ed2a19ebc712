"""A game's statistics."""

import attrs

from sweeplib._arguments import expect
from sweeplib._board._minefield import Minefield
from sweeplib._game._game import Game
from sweeplib._game._view import GameView
from sweeplib._moves import Action, Turn
from sweeplib.controls import Clicks
from sweeplib.metrics._bbbv import bbbv, solved_bbbv
from sweeplib.replay._replay import Replay, last_looks_of


@attrs.frozen(kw_only=True)
class Summary:
    """How far a game has come, and how fast."""

    bbbv: int
    """The 3BV of its layout, or 0 until the mines are placed."""
    solved_bbbv: int
    """The part of it that is done: openings whose zeros are all open, and open lone numbers."""
    bbbv_per_second: float | None
    """``solved_bbbv`` over the elapsed time, or ``None`` at zero time."""
    moves: int
    """The length of the game's history."""
    clicks: Clicks | None = None
    """The clicks that were given, if any. The three ratios are ``None`` without them, or if they
    are too few for the game's reveals and chords. A joined turn needs no click."""
    efficiency: float | None = None
    """IOE: ``solved_bbbv`` over all clicks. Like the next two, it is 0 if its divisor is."""
    correctness: float | None = None
    """The effective clicks over all clicks."""
    throughput: float | None = None
    """``solved_bbbv`` over the effective clicks."""


def summarize(game: Game | Replay, clicks: Clicks | None = None) -> Summary:
    """Measure a game, finished or not, or a replay at its end.

    The 3BV tells something of the hidden layout.

    :param clicks: from a ``Pointer``. A replay's own are the default.
    """
    field: Minefield | None
    if isinstance(game, Replay):
        field, looks = game.minefield, last_looks_of(game)
        elapsed, turns = game.duration, game.turns
        clicks = game.clicks if clicks is None else clicks
    else:
        looks, field = bytes(GameView(game).looks), game.minefield
        elapsed, turns = game.elapsed, game.history
    total, solved = (0, 0) if field is None else (bbbv(field), solved_bbbv(field, looks))
    summary = Summary(
        bbbv=total,
        solved_bbbv=solved,
        bbbv_per_second=solved / elapsed if elapsed else None,
        moves=len(turns),
        clicks=None if clicks is None else expect(Clicks, clicks),
    )
    if clicks is None or not _could_have_played(clicks, turns):
        return summary
    return attrs.evolve(
        summary,
        efficiency=_ratio(solved, clicks.total),
        correctness=_ratio(clicks.effective, clicks.total),
        throughput=_ratio(solved, clicks.effective),
    )


def _could_have_played(clicks: Clicks, turns: tuple[Turn, ...]) -> bool:
    """The clicks are too few if some moves came from elsewhere, as those of a loaded game do."""
    opening = Action.REVEAL, Action.CHORD
    needed = sum(turn.move.action in opening and not turn.joined for turn in turns)
    return clicks.left + clicks.double >= needed


def _ratio(count: int, divisor: int) -> float:
    return count / divisor if divisor else 0.0
