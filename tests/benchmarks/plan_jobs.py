"""Saving clicks. For the lengths of `click_plan`'s plans: python -m tests.benchmarks.plan_jobs"""

from functools import partial
from statistics import mean

from sweeplib import BEGINNER, EXPERT, INTERMEDIATE, Game, SquareTopology
from sweeplib.metrics import click_plan, zini
from sweeplib.solver import autoplay
from tests.benchmarks.boards import seeded_field
from tests.benchmarks.measuring import Entry, Job
from tests.solver.test_efficient import finish

LEVELS = {"beginner": (BEGINNER, 100), "intermediate": (INTERMEDIATE, 20), "expert": (EXPERT, 5)}


def fields(level, count):
    return [seeded_field(*level, seed) for seed in range(count)]


def planning(level, count, tiny):
    plan = partial(click_plan, budget=20_000) if tiny else click_plan
    sides = {
        "zini": lambda field: partial(zini, field),
        "click_plan": lambda field: partial(plan, field),
    }
    cases = fields(level, 1 if tiny else count)
    return Job(sides, cases, lambda _, clicks, moves: len(moves) <= clicks)


def playing_blind(level, count):
    """Time batches, since autoplay spends most of its time on the guesses of a few games."""

    def side(play, first_seed):
        games = [Game(*level, seed=first_seed + offset) for offset in range(count)]

        def run():
            for game in games:
                game.reveal((0, 0))
                play(game)
            return [game.status for game in games]

        return run

    sides = {"autoplay": partial(side, autoplay), "efficient_moves": partial(side, finish)}
    return Job(sides, range(0, 3 * count, count), lambda _, one, other: one == other)


def catalogue(tiny):
    side = 12 if tiny else 316
    levels = {**LEVELS, "large": ((SquareTopology(side, side), side * side // 5), 1)}
    blind = partial(playing_blind, *((BEGINNER, 1) if tiny else (EXPERT, 40)))
    return {"expert: 40 games with few clicks": Entry(blind)} | {
        f"{name}: a plan of clicks": Entry(partial(planning, level, count, tiny))
        for name, (level, count) in levels.items()
    }


if __name__ == "__main__":
    for name, (level, count) in LEVELS.items():
        layouts = fields(level, count)
        greedy, planned = mean(map(zini, layouts)), mean(len(click_plan(each)) for each in layouts)
        print(f"{name:14}{count:4} layouts    zini {greedy:6.2f}    click_plan {planned:6.2f}")
