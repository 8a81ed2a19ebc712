"""Automatic play, and reviews of it."""

from functools import partial

from sweeplib import (
    EXPERT,
    FirstClickSafePlacer,
    Game,
    PlacementRequest,
    SeededPlacer,
    SquareTopology,
    Status,
)
from sweeplib.solver import (
    LookaheadGuesser,
    NoGuessPlacer,
    SafestGuesser,
    autoplay,
    is_solvable,
    review,
)
from tests.benchmarks.measuring import Entry, Job

START = (8, 0)
AMPLE = 10**9


def no_guess(seed):
    return SeededPlacer(seed, NoGuessPlacer(budget=AMPLE))


def strip(cols, seed):
    """Make a no-guess layout of 16 rows, as dense as expert."""
    request = PlacementRequest(SquareTopology(16, cols), cols * 33 // 10, START)
    return no_guess(seed).place(request)


def autoplaying(field):
    game = Game.from_minefield(field)
    game.reveal(START)
    return lambda: autoplay(game) is Status.WON


def all_cleared(_, *cleared):
    return all(cleared)


def against_is_solvable(cols, runs):
    def solving(field):
        return partial(is_solvable, field, START, budget=AMPLE)

    fields = [strip(cols, seed) for seed in range(runs)]
    return Job({"is_solvable": solving, "autoplay": autoplaying}, fields, all_cleared)


def growth(cols, runs):
    sides = {
        f"16×{length}": lambda seed, length=length: autoplaying(strip(length, seed))
        for length in (cols // 10, cols)
    }
    return Job(sides, range(runs), all_cleared)


def review_growth(lengths, runs):
    def reviewing(length, seed):
        game = Game(SquareTopology(length, length), length**2 // 6, placer=no_guess(seed))
        game.reveal(START)
        autoplay(game)
        return lambda: all(move.risk == 0 for move in review(game)[1:])

    sides = {f"{length}×{length}": partial(reviewing, length) for length in lengths}
    return Job(sides, range(runs), all_cleared)


def guessers(games_a_run, runs):
    def playing(guesser, run):
        seeds, placer = range(run, games_a_run * runs, runs), FirstClickSafePlacer(opening=False)
        games = [Game(*EXPERT, placer=SeededPlacer(seed, placer)) for seed in seeds]
        return lambda: all(autoplay(game, guesser=guesser).is_over for game in games)

    sides = {repr(each): partial(playing, each) for each in (SafestGuesser(), LookaheadGuesser())}
    return Job(sides, range(runs), all_cleared)


def catalogue(tiny):
    cols, games, runs = (100, 1, 1) if tiny else (9000, 40, 5)
    return {
        "16×9000, no-guess: autoplay": Entry(lambda: against_is_solvable(cols, runs)),
        "growth: autoplay, ten times the cells": Entry(lambda: growth(cols, runs)),
        "growth: review, ten times the cells": Entry(
            lambda: review_growth((10, 32) if tiny else (45, 141), runs)
        ),
        "expert: autoplay of 40 games, by guesser": Entry(lambda: guessers(games, runs)),
    }
