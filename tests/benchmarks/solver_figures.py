"""The solver's figures that have no rival: python -m tests.benchmarks.solver_figures [COUNT]"""

import statistics
import sys
import time
from collections import Counter

from sweeplib import EXPERT, FirstClickSafePlacer, Game, PlacementRequest, SeededPlacer
from sweeplib.metrics import bbbv
from sweeplib.solver import NoGuessPlacer, hint
from tests.benchmarks.measuring import duration, percentile


def hint_times(games):
    times = {"all hints": [], "guesses": []}
    for seed in range(games):
        game = Game(*EXPERT, placer=SeededPlacer(seed, FirstClickSafePlacer(opening=False)))
        while not game.status.is_over:
            start = time.perf_counter()
            advice = hint(game.grid)
            times["all hints"].append(time.perf_counter() - start)
            if not advice.proved:
                times["guesses"].append(times["all hints"][-1])
            game.play(advice.move)
    for name, taken in times.items():
        median, tail, worst = map(
            duration, [percentile(taken, 0.5), percentile(taken, 0.99), max(taken)]
        )
        print(f"{name} ({len(taken):,}): median {median}, 99th percentile {tail}, worst {worst}")


def repair_bias(boards):
    request = PlacementRequest(*EXPERT, (8, 15))
    means = []
    for uniform in False, True:
        fields = [
            SeededPlacer(seed, NoGuessPlacer(uniform=uniform)).place(request)
            for seed in range(boards)
        ]
        values = list(map(bbbv, fields))
        error = 1.96 * statistics.stdev(values) / boards**0.5
        print(f"uniform={uniform}: mean 3BV {statistics.mean(values):.1f} ± {error:.1f}")
        lines = Counter(
            key
            for field in fields
            for row, col in field.mines
            for key in [("row", row), ("column", col)]
        )
        means.append({key: count / boards for key, count in lines.items()})
    for key in sorted(means[1]):
        repaired, drawn = means[0].get(key, 0), means[1][key]
        print(
            *key,
            f"mines: {repaired:.2f} repaired, {drawn:.2f} uniform, {repaired / drawn - 1:+.1%}",
        )


count = int(sys.argv[1]) if sys.argv[1:] else 500
hint_times(count)
repair_bias(10 * count)
