"""Measure how often the solver wins, and with how few clicks, on all cores.

The pattern for bulk work: one seed a game, batches of seeds for any `Executor`, and
totals that do not depend on how the work was split.
"""

import argparse
import enum
import math
import operator
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, as_completed
from contextlib import nullcontext
from fractions import Fraction
from functools import partial

import attrs

from common.advice import verdicts_on
from game_setup import PLACERS, TOPOLOGIES, Setup, add_board_flags, setup_from
from sweeplib import FirstClickSafePlacer, Game, Status, SweeplibError, plugins
from sweeplib.metrics import summarize
from sweeplib.solver import Guesser, LookaheadGuesser, Verdict, analyze, autoplay, efficient_moves

GUESSERS = plugins.guessers()
OPENING_CLICK = (3, 3)
LOOKAHEAD = LookaheadGuesser()
Z = 1.96  # standard errors in a 95% interval


def safest_cell(game: Game) -> None:
    """The plain strategy: open every safe cell, or else the first of the safest."""
    while not game.status.is_over:
        analysis = analyze(game.grid)
        risks = analysis.probabilities
        for cell in analysis.safe or [min(risks, key=risks.__getitem__)]:
            game.reveal(cell)


def fewest_clicks(game: Game, *, guesser: Guesser = LOOKAHEAD) -> None:
    while moves := efficient_moves(game, guesser=guesser):
        for move in moves:
            game.play(move)


PLAYERS: dict[str, Callable[..., object]] = {
    "autoplay": autoplay,
    "efficient": fewest_clicks,
    "safest": safest_cell,
}


class Start(enum.Enum):
    """The two starts that solvers are compared on."""

    CLASSIC = enum.auto()  # a safe click in the corner, with no opening promised
    OPENING = enum.auto()


@attrs.frozen
class Tally:
    games: int = 0
    wins: int = 0
    seconds: float = attrs.field(default=0.0, eq=False)
    efficiency_sum: Fraction = Fraction()  # over won games; exact, so the order does not matter
    efficiency_squares: Fraction = Fraction()
    forced_guesses: int = 0  # this and the next are counted only under a referee
    unreviewed: int = 0  # games too hard to count the forced guesses of

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*map(operator.add, attrs.astuple(self), attrs.astuple(other)))

    def interval(self) -> tuple[float, float]:
        """Return Wilson's 95% confidence interval for the win rate."""
        spread = Z * math.sqrt(self.wins * (self.games - self.wins) / self.games + Z * Z / 4)
        middle, scale = self.wins + Z * Z / 2, self.games + Z * Z
        return (middle - spread) / scale, (middle + spread) / scale

    def efficiency(self) -> tuple[float, float]:
        """Return the mean 3BV per click of two or more won games, and its 95% margin."""
        mean = self.efficiency_sum / self.wins
        variance = (self.efficiency_squares - self.wins * mean**2) / (self.wins - 1)
        return float(mean), Z * math.sqrt(variance / self.wins)

    def __str__(self) -> str:
        low, high = self.interval()
        efficiency = (
            "efficiency {:.1%} ± {:.1%}, ".format(*self.efficiency()) if self.wins > 1 else ""
        )
        return (
            f"won {self.wins:,} of {self.games:,}: {self.wins / self.games:.2%} "
            f"(95% interval {low:.2%} to {high:.2%}), {efficiency}"
            f"{self.seconds / self.games:.3f} s a game"
        )

    def referee_report(self) -> str:
        lines = [f"{self.forced_guesses:,} forced guesses"]
        if reviewed := self.games - self.unreviewed:
            lines[0] += f", {self.forced_guesses / reviewed:.2f} a game"
        if self.unreviewed:
            lines.append(f"games too hard to count their forced guesses: {self.unreviewed:,}")
        return "\n".join(lines)


def play_batch(
    setup: Setup,
    player: str,
    seeds: Sequence[int],
    *,
    guesser: str | None = None,
    start: Start = Start.CLASSIC,
) -> Tally:
    """Play one game for each seed."""
    board = TOPOLOGIES[setup.topology](setup.rows, setup.cols)
    click = next(iter(board))
    if start is Start.OPENING:
        click = min(board, key=partial(math.dist, OPENING_CLICK))  # a board may lack that cell
    placer = PLACERS[setup.placer]()
    if setup.placer == Setup().placer:
        placer = FirstClickSafePlacer(opening=start is Start.OPENING)
    elif start is Start.OPENING:
        placer = FirstClickSafePlacer(placer)
    play = partial(PLAYERS[player], guesser=GUESSERS[guesser]()) if guesser else PLAYERS[player]
    referee, total = setup.make_referee(), Tally()
    for seed in seeds:
        started = time.thread_time()
        game = Game(board, setup.mine_count, placer=placer, seed=seed, referee=referee)
        game.reveal(click)
        play(game)
        total += Tally(games=1, seconds=time.thread_time() - started)
        if game.status is Status.WON:
            summary = summarize(game)
            ratio = Fraction(summary.bbbv, summary.moves)
            total += Tally(wins=1, efficiency_sum=ratio, efficiency_squares=ratio**2)
        if referee is not None:
            if (verdicts := verdicts_on(game)) is None:
                total += Tally(unreviewed=1)
            else:
                total += Tally(forced_guesses=verdicts.count(Verdict.FORCED_GUESS))
    return total


def simulate(
    setup: Setup,
    seeds: Sequence[int],
    executor: Executor | None = None,
    *,
    player: str = "autoplay",
    guesser: str | None = None,
    start: Start = Start.CLASSIC,
    batch_size: int = 25,
    progress: Callable[[Tally], object] = lambda tally: None,
) -> Tally:
    play = partial(play_batch, setup, player, guesser=guesser, start=start)
    batches = [seeds[at : at + batch_size] for at in range(0, len(seeds), batch_size)]
    total = Tally()
    with nullcontext(executor) if executor else ProcessPoolExecutor() as workers:
        futures = [workers.submit(play, batch) for batch in batches]
        try:
            for future in as_completed(futures):
                total += future.result()
                progress(total)
        finally:
            for future in futures:  # after a failure or Ctrl-C, do not wait for the rest
                future.cancel()
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add_board_flags(parser)
    parser.add_argument("--games", type=int, default=1000, help="default: 1000")
    parser.add_argument("--first-seed", type=int, default=0, help="default: 0")
    players = parser.add_mutually_exclusive_group()
    players.add_argument("--player", choices=PLAYERS, default="autoplay")
    players.add_argument(
        "--efficient",
        action="store_const",
        dest="player",
        const="efficient",
        help="play by efficient_moves, with flags and chords",
    )
    parser.add_argument("--guesser", choices=GUESSERS, help="default: lookahead")
    parser.add_argument(
        "--opening",
        action="store_const",
        dest="start",
        const=Start.OPENING,
        default=Start.CLASSIC,
        help=f"start from an opening at {OPENING_CLICK}, not from a safe click in the corner",
    )
    parser.add_argument("--workers", type=int, help="default: one for each core")
    flags = parser.parse_args()
    if flags.games < 1 or (flags.workers is not None and flags.workers < 1):
        parser.error("--games and --workers must be at least 1")
    if flags.guesser and flags.player == "safest":
        parser.error(f"--player {flags.player} makes its own guesses, so leave --guesser out")

    def show(tally: Tally) -> None:
        print(f"\r{tally.games:,} of {flags.games:,} games", end="", file=sys.stderr)

    seeds = range(flags.first_seed, flags.first_seed + flags.games)
    try:
        with ProcessPoolExecutor(flags.workers) as executor:
            tally = simulate(
                setup_from(flags),
                seeds,
                executor,
                player=flags.player,
                guesser=flags.guesser,
                start=flags.start,
                progress=show,
            )
    except SweeplibError as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
    print(file=sys.stderr)
    print(f"{flags.guesser or flags.player} {tally}")
    if flags.referee:
        print(tally.referee_report())


if __name__ == "__main__":
    main()
