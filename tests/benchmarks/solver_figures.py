"""The solver's figures that have no rival: python -m tests.benchmarks.solver_figures [GAMES]"""

import statistics
import sys
import time
from collections import Counter
from functools import partial

from sweeplib import (
    EXPERT,
    FirstClickSafePlacer,
    Game,
    PlacementRequest,
    SeededPlacer,
    SquareTopology,
    SweeplibError,
)
from sweeplib.metrics import bbbv
from sweeplib.solver import NoGuessPlacer, analyze, hint
from tests.benchmarks.measuring import duration, own_peak_memory, percentile
from tests.solver.positions import crowded, scattered

LAYOUTS_PER_GAME = 10


def refusal(name, attempt):
    def fail():
        try:
            attempt()
        except SweeplibError:
            return
        raise AssertionError(f"{name} was not refused")

    start = time.perf_counter()
    megabytes = own_peak_memory(fail)
    memory = "" if megabytes is None else f", {megabytes:.0f} MB"
    print(f"{name}: refused in {duration(time.perf_counter() - start)}{memory}")


def refusals():
    request = PlacementRequest(EXPERT.topology, 170, (8, 15))
    refusal(
        "analyze, 900 scattered clues",
        partial(analyze, scattered(SquareTopology(60, 60), 900, 900)),
    )
    placer = SeededPlacer(0, NoGuessPlacer(uniform=True))
    refusal("uniform no-guess, 170 mines", partial(placer.place, request))
    request = PlacementRequest(crowded(30), 150, (15, 15))
    refusal("uniform no-guess, 98 neighbours", partial(placer.place, request))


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
        median, tail = (duration(percentile(taken, share)) for share in (0.5, 0.99))
        print(f"{name} ({len(taken):,}): median {median}, p99 {tail}, worst {duration(max(taken))}")


def mines_per_line(uniform, count):
    """Print the mean 3BV of some no-guess layouts, and return the mean mines of each line."""
    request, placer = PlacementRequest(*EXPERT, (8, 15)), NoGuessPlacer(uniform=uniform)
    fields = [SeededPlacer(seed, placer).place(request) for seed in range(count)]
    values = list(map(bbbv, fields))
    error = 1.96 * statistics.stdev(values) / count**0.5
    print(f"uniform={uniform}: mean 3BV {statistics.mean(values):.1f} ± {error:.1f}")
    mines = [mine for field in fields for mine in field.mines]
    lines = Counter(("row", row) for row, _ in mines) + Counter(("column", col) for _, col in mines)
    return {line: total / count for line, total in lines.items()}


def repair_bias(count):
    repaired, uniform = (mines_per_line(uniform, count) for uniform in (False, True))
    for line, fair in sorted(uniform.items()):
        mines = repaired.get(line, 0)
        print(*line, f"mines: {mines:.2f} repaired, {fair:.2f} uniform, {mines / fair - 1:+.1%}")


games = int(sys.argv[1]) if sys.argv[1:] else 500
refusals()
hint_times(games)
repair_bias(LAYOUTS_PER_GAME * games)
