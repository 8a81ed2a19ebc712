"""What each constant of `efficient_moves` earns, in points of efficiency on intermediate.

python -m tests.benchmarks.efficient_weights [GAMES]

Each in turn is set so that it has no effect, and the same won games are played again.
"""

import math
import statistics
import sys
from unittest import mock

from sweeplib import INTERMEDIATE, FirstClickSafePlacer, Game, Status
from sweeplib.metrics import bbbv
from sweeplib.solver._efficient import _moves
from sweeplib.solver._efficient._weights import WEIGHTS
from tests.solver.test_efficient import finish

NO_EFFECT = dict.fromkeys(WEIGHTS._fields, 0) | {
    "doubtful_flag": 1,
    "gain_error": 0.01,
    "wasted_click": 1,
}


def efficiency(seed):
    game = Game(*INTERMEDIATE, placer=FirstClickSafePlacer(opening=False), seed=seed)
    game.reveal((0, 0))
    clicks = 1 + finish(game)
    return 100 * bbbv(game.minefield) / clicks if game.status is Status.WON else None


def main(games):
    won = {seed: points for seed in range(games) if (points := efficiency(seed))}
    for name, value in NO_EFFECT.items():
        with mock.patch.object(_moves, "WEIGHTS", WEIGHTS._replace(**{name: value})):
            losses = [points - efficiency(seed) for seed, points in won.items()]
        margin = 1.96 * statistics.stdev(losses) / math.sqrt(len(losses))
        print(f"{name:20}{statistics.mean(losses):6.2f} ± {margin:.2f}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
