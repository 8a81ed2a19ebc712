"""Fit the lookahead's weights to self-play: python -m tests.benchmarks.fit_guesser [POSITIONS]

At each guess of some expert games, a few good cells are played out on the same layouts. How they
differ in result is then regressed on how they differ in what the lookahead measures.
"""

import math
import random
import sys
from itertools import count, islice
from typing import NamedTuple

import numpy as np

from sweeplib import EXPERT
from sweeplib._logic._counting._chances import ROUNDING
from sweeplib._logic._counting._sampler import Sampler
from sweeplib.solver._guess._best_guess import ENDGAME_LAYOUTS, best_guess
from sweeplib.solver._guess._candidates import Candidates
from sweeplib.solver._guess._fifty_fifties import fifty_fifties, unavoidable_guess
from sweeplib.solver._guess._lookahead import outcomes
from sweeplib.solver._guess._weights import FEATURE_WEIGHTS, OUTCOME_WEIGHTS
from tests.benchmarks.playouts import Deal, ample, lucky_game

FIRST_SEED = 10_000_000  # far from the seeds that win rates are reported on
RIVALS, LAYOUTS = 4, 3  # the cells that are tried in a position, and on how many layouts
SPREAD = 0.02  # a cell whose score is lower by this share is tried e times less often
NAMES = FEATURE_WEIGHTS._fields + OUTCOME_WEIGHTS._fields
WEIGHTS = np.array([*FEATURE_WEIGHTS, *OUTCOME_WEIGHTS])


class Rival(NamedTuple):
    cell: int
    expected: np.ndarray  # the measures, averaged over the numbers that it can show
    by_number: dict  # the features after each count of mines among its neighbours in doubt
    around: frozenset


def positions():
    """Yield those where the lookahead decides. Every fourth game starts from an opening."""
    for seed in count(FIRST_SEED):
        deal = Deal.start(*EXPERT, seed, *([] if seed % 4 else [(3, 3), True]))
        while stuck := deal.until_stuck():
            deal, chances = stuck
            if chances.count.log_layouts <= math.log(ENDGAME_LAYOUTS):
                break
            yield deal, chances
            if deal.mines[cell := best_guess(chances)]:
                break
            deal = deal._replace(opened=[*deal.opened, cell])


def rivals(chances, rng):
    """Draw a few cells, the better ones more often."""
    candidates, possible = Candidates(chances), list(fifty_fifties(chances, ample()))
    if any(unavoidable_guess(chances, each) is not None for each in possible):
        return []
    ranked = []
    for cell, setting in candidates.features(possible).items():
        shown = list(outcomes(candidates, cell, ample()))
        if shown[0].share < 1 - ROUNDING:
            expected = np.array([*setting, *sum(o.share * np.array(o.features) for o in shown)])
            score = (1 - setting.risk) * (1 + expected @ WEIGHTS)
            rank = math.log(max(score, ROUNDING)) / SPREAD - math.log(rng.expovariate(1))
            by_number = {outcome.mines: outcome.features for outcome in shown}
            ranked.append((rank, Rival(cell, expected, by_number, candidates.around(cell))))
    return [rival for _, rival in sorted(ranked, key=lambda pair: -pair[0])[:RIVALS]]


def trial(deal, chances, rng):
    """Return a row for each rival: its result, its measures, and its luck in what it showed."""
    tried, sampler = rivals(chances, rng), Sampler(chances, ample())
    rows = np.zeros((len(tried), 1 + len(WEIGHTS) + len(OUTCOME_WEIGHTS)))
    for _ in range(LAYOUTS):
        shared, seed = deal._replace(mines=sampler.draw(rng)), rng.random()
        for row, (cell, expected, by_number, around) in zip(rows, tried, strict=True):
            after = shared.surviving(chances, cell, own := random.Random(seed))
            shown = by_number[sum(after.mines[near] for near in around)]
            row += [lucky_game(after, own), *expected, *(shown - expected[len(FEATURE_WEIGHTS) :])]
    return rows / LAYOUTS


def fit(trials):
    """Return the weights and their standard errors.

    A weight is a share of the position's own chance, and only differences within a position
    count. The luck is fitted too, only to take its noise out.
    """
    results, measures, freedom = [], [], 0
    for rows in trials:
        scale = math.sqrt(rows[:, 0].mean())
        apart = rows - rows.mean(axis=0)
        results.append(apart[:, 0] / scale)
        measures.append(apart[:, 1:] * scale)
        freedom += len(rows) - 1
    x, y = np.concatenate(measures), np.concatenate(results)
    inverse = np.linalg.pinv(x.T @ x)
    weights = inverse @ x.T @ y
    errors = np.sqrt(np.abs(np.diag(inverse)) * ((y - x @ weights) ** 2).sum() / freedom)
    return weights[: len(NAMES)], errors[: len(NAMES)]


def main(position_count):
    rng = random.Random(0)
    trials = (trial(deal, chances, rng) for deal, chances in positions())
    weights, errors = fit(islice((rows for rows in trials if len(rows) > 1), position_count))
    for name, weight, error, in_use in zip(NAMES, weights, errors, WEIGHTS, strict=True):
        print(f"{name:18}{weight:7.3f} ± {error:.3f}   in use: {in_use:6.3f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 72_000)
