"""Seeds are promised to last. If a test here fails, mend the code and never the figures."""

import hashlib

import pytest

from sweeplib import (
    FirstClickSafePlacer,
    Game,
    HexTopology,
    RandomPlacer,
    SeededPlacer,
    SquareTopology,
    ToroidalTopology,
)
from tests.shapes import HoledHex


def mines_of(topology, mine_count, placer):
    game = Game(topology, mine_count, placer=placer)
    game.reveal((0, 0))
    return sorted(map(tuple, game.minefield.mines))


@pytest.mark.parametrize(
    ("seed", "mines"),
    [
        (0, [(3, 1), (4, 1), (4, 6), (6, 1), (7, 1)]),
        (1, [(1, 7), (4, 7), (5, 4), (5, 6), (7, 7)]),
        (-1, [(2, 7), (3, 1), (3, 4), (4, 5), (5, 5)]),
        (2**80, [(2, 2), (4, 8), (5, 4), (7, 6), (8, 0)]),
        ("", [(0, 7), (2, 2), (4, 1), (6, 2), (6, 8)]),
        ("1", [(2, 1), (4, 1), (5, 3), (6, 4), (8, 1)]),
        ("daily-17", [(1, 0), (2, 2), (3, 5), (4, 3), (4, 6)]),
        ("démineur 💣", [(0, 8), (3, 1), (5, 0), (6, 5), (7, 1)]),
    ],
)
def test_each_kind_of_seed(seed, mines):
    assert mines_of(SquareTopology(9, 9), 5, SeededPlacer(seed)) == mines


@pytest.mark.parametrize(
    ("topology", "mine_count", "inner", "digest"),
    [
        (SquareTopology(16, 30), 99, FirstClickSafePlacer(), "7e11ad43960e126e"),
        (SquareTopology(16, 30), 99, FirstClickSafePlacer(opening=False), "b5f2e660dcbeb524"),
        (HexTopology(9, 9), 70, FirstClickSafePlacer(), "7fc5195caace00b5"),
        (HoledHex(9, 9), 10, RandomPlacer(), "d868076fa88bf560"),
        (ToroidalTopology(300, 300), 13500, FirstClickSafePlacer(), "6a9fd2d0c84c0ce9"),
    ],
)
def test_each_kind_of_board(topology, mine_count, inner, digest):
    mines = mines_of(topology, mine_count, SeededPlacer(7, inner))
    assert hashlib.sha256(repr(mines).encode()).hexdigest()[:16] == digest
