"""Passing one of the library's objects for another is an easy slip, so it gets a clear error."""

from functools import partial
from pathlib import Path

import pytest

from sweeplib import BEGINNER, ConfigurationError, Game
from sweeplib.controls import Button, Pointer
from sweeplib.formats import (
    FormatError,
    dumps,
    loads,
    minefield_to_mbf,
    minefield_to_text,
    parse_grid,
    parse_minefield,
    parse_replay,
)
from sweeplib.metrics import bbbv, islands, openings, summarize
from sweeplib.render import to_svg
from sweeplib.replay import Replay
from sweeplib.solver import analyze, autoplay, is_solvable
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


@pytest.mark.parametrize(
    "read",
    [
        loads,
        parse_replay,
        partial(parse_grid, mine_count=1),
        partial(parse_minefield, mine_symbols="x"),
    ],
)
def test_the_name_of_a_file_in_place_of_its_contents(read):
    with pytest.raises(FormatError, match="not its name 'saved games/"):
        read("saved games/level1.txt")
    with pytest.raises(TypeError, match="read_bytes"):
        read(Path("level1"))


def test_an_analysis_in_place_of_its_probabilities():
    grid = Game(*BEGINNER).grid
    with pytest.raises(TypeError, match=r"analyze\(grid\).probabilities"):
        to_svg(grid, probabilities=analyze(grid))


def test_a_toolkits_number_in_place_of_a_button():
    with pytest.raises(TypeError, match=r"such as Button\.LEFT, not 1"):
        Pointer(Game(*BEGINNER)).press(1, (0, 0))


def test_the_clicks_of_another_game():
    (pointer := Pointer(Game(*BEGINNER))).press(Button.RIGHT, (8, 8))
    with pytest.raises(ConfigurationError, match="another board"):
        Replay.of(Game.from_minefield(parse_minefield("*.")), pointer.clicks)
