"""A game's statistics."""

import attrs

from sweeplib._arguments import expect
from sweeplib._board._grid import flatten
from sweeplib._board._minefield import Minefield
from sweeplib._game._game import Game, engine_of
from sweeplib._geometry._masks import Bytes
from sweeplib.controls import Clicks
from sweeplib.metrics._bbbv import bbbv, solved_bbbv
from sweeplib.replay._replay import Replay, last_looks_of


@attrs.frozen(kw_only=True, repr=False)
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
    """The clicks that were given. Without them, this and the three ratios are ``None``."""
    efficiency: float | None = None
    """IOE: ``solved_bbbv`` over all clicks. Like the next two, it is 0 if its divisor is."""
    correctness: float | None = None
    """The effective clicks over all clicks."""
    throughput: float | None = None
    """``solved_bbbv`` over the effective clicks."""

    def __repr__(self) -> str:
        fields = list(attrs.asdict(self, recurse=False).items())
        shown = fields if self.clicks else fields[: fields.index(("clicks", None))]
        return f"Summary({', '.join(f'{name}={value!r}' for name, value in shown)})"


def summarize(game: Game | Replay, clicks: Clicks | None = None) -> Summary:
    """Measure a game, finished or not, or a replay at its end.

    The 3BV tells something of the hidden layout.

    :param clicks: from a ``Pointer``. A replay's own are the default.
    """
    field: Minefield | None
    looks: Bytes
    if isinstance(game, Replay):
        field, looks = game.minefield, last_looks_of(game)
        elapsed, moves = game.duration, len(game.turns)
        clicks = game.clicks if clicks is None else clicks
    else:
        field, looks = expect(Game, game).minefield, flatten(game.grid)[1]
        elapsed, moves = game.elapsed, len(engine_of(game).history.played)
    total, solved = (0, 0) if field is None else (bbbv(field), solved_bbbv(field, looks))
    summary = Summary(
        bbbv=total,
        solved_bbbv=solved,
        bbbv_per_second=solved / elapsed if elapsed else None,
        moves=moves,
    )
    if clicks is None:
        return summary
    return attrs.evolve(
        summary,
        clicks=expect(Clicks, clicks),
        efficiency=_ratio(solved, clicks.total),
        correctness=_ratio(clicks.effective, clicks.total),
        throughput=_ratio(solved, clicks.effective),
    )


def _ratio(count: int, divisor: int) -> float:
    return count / divisor if divisor else 0.0
