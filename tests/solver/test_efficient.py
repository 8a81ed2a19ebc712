import random

import pytest

from sweeplib import (
    Action,
    HexTopology,
    SquareTopology,
    Status,
    ToroidalTopology,
    TriangleTopology,
)
from sweeplib.solver import efficient_moves
from tests.solver.test_autoplay import NoGuessing, no_guess_game


def finish(game, **options):
    """Play to the end, and return the number of clicks."""
    clicks = 0
    while moves := efficient_moves(game, **options):
        assert moves[-1].action in (Action.REVEAL, Action.CHORD)
        assert all(move.action in (Action.FLAG, Action.UNMARK) for move in moves[:-1])
        assert all(game.play(move) for move in moves)
        clicks += len(moves)
    return clicks


@pytest.mark.parametrize(
    "topology", [SquareTopology, HexTopology, ToroidalTopology, TriangleTopology]
)
def test_it_clears_a_no_guess_board_whatever_marks_it_is_handed(topology):
    for seed in range(4):
        game, rng = no_guess_game(topology(9, 10), 16, seed), random.Random(seed)
        for cell in game.topology:
            if rng.random() < seed / 3:
                rng.choice([game.flag, game.flag, game.question])(cell)
        finish(game, guesser=NoGuessing())
        assert game.status is Status.WON
