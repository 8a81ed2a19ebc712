"""Passing one of the library's objects for another is an easy slip, so it gets a clear error."""

from functools import partial

import pytest

from sweeplib import BEGINNER, Game
from sweeplib.formats import dumps, minefield_to_mbf, minefield_to_text
from sweeplib.metrics import bbbv, islands, openings, summarize
from sweeplib.solver import autoplay, is_solvable
from sweeplib.testing import check_game


@pytest.mark.parametrize(
    "function",
    [
        bbbv,
        islands,
        openings,
        minefield_to_mbf,
        minefield_to_text,
        partial(is_solvable, start=(0, 0)),
    ],
)
def test_a_minefield_that_is_not_placed_yet(function):
    with pytest.raises(TypeError, match=r"not None.*first reveal"):
        function(Game(*BEGINNER).minefield)


@pytest.mark.parametrize("function", [autoplay, check_game, dumps, summarize])
def test_a_grid_in_place_of_a_game(function):
    with pytest.raises(TypeError, match="expected a Game, not <GridView"):
        function(Game(*BEGINNER).grid)
