"""Find the levels of each tiling: the classic mines, or fewer where those are too hard.

python -m tests.benchmarks.tiling_levels [GAMES]

`autoplay` plays each game from an opening in the middle of the picture. A count is estimated on
one set of seeds, and its win rate is then measured on another.
"""

import statistics
import sys

from sweeplib import BEGINNER, EXPERT, INTERMEDIATE, Game, Status, tilings
from sweeplib.render import Layout
from sweeplib.solver import SafestGuesser, autoplay

SHARE = 0.7  # of the win rate on squares; to match it all, one click would clear some boards


def wins(board, mine_count, seeds):
    layout, won = Layout(board, 1), 0
    middle = layout.position_at(layout.width / 2, layout.height / 2)
    for seed in seeds:
        game = Game(board, mine_count, seed=seed)
        game.reveal(middle)
        won += autoplay(game, guesser=SafestGuesser(), budget=10**9) is Status.WON
    return won / len(seeds)


def matching_count(board, start, rate, games):
    """Add mines after a win and take some away after a loss, in steps that balance at `rate`."""
    counts = [start]
    for seed in range(games, 2 * games):
        step = start / 12 * (wins(board, round(counts[-1]), [seed]) - rate)
        counts.append(max(1, counts[-1] + step))
    return round(statistics.mean(counts[games // 4 :]))


def main(games):
    presets = BEGINNER, INTERMEDIATE, EXPERT
    rates = [wins(*preset, range(4 * games)) for preset in presets]
    print("square", *(f"{p.mine_count} ({r:.0%})" for p, r in zip(presets, rates, strict=True)))
    for name in tilings.__all__:
        found = []
        for (size, usual), rate in zip(presets, rates, strict=True):
            board = getattr(tilings, name)(size.rows, size.cols)
            count = min(usual, matching_count(board, usual, SHARE * rate, games))
            found.append(f"{count} ({wins(board, count, range(games)):.0%})")
        print(name, *found, flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 300)
