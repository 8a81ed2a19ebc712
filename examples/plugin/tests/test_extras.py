import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sweeplib import Game, PlacementError, SeededPlacer, Status, plugins
from sweeplib.formats import dumps, loads, parse_grid, parse_minefield
from sweeplib.metrics import bbbv, summarize
from sweeplib.render import to_svg
from sweeplib.solver import NoGuessPlacer, hint
from sweeplib.testing import (
    check_game,
    check_guesser,
    check_placer,
    check_referee,
    check_topology,
    games,
    minefields,
)
from sweeplib_extras import BbbvRangePlacer, BestOddsReferee, Cylinder, Honeycomb, ZeroSeeker

SIDES = st.integers(1, 8)
BOARDS = st.builds(Cylinder, SIDES, SIDES) | st.builds(Honeycomb, SIDES, SIDES)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=50)


@seeded
@given(BOARDS)
def test_the_topologies_keep_the_contract(topology):
    check_topology(topology)


@seeded
@given(games(minefields(BOARDS), referees=st.sampled_from([None, BestOddsReferee()])))
def test_games_on_them_keep_the_rules(game):
    check_game(game)


def test_the_placer_keeps_the_contract():
    check_placer(BbbvRangePlacer())


def test_the_guesser_keeps_the_contract():
    check_guesser(ZeroSeeker())


def test_the_referee_keeps_the_contract():
    check_referee(BestOddsReferee())


@pytest.mark.parametrize(
    ("layout", "click", "is_spared"),
    [("*....*", (0, 5), True), ("*....*", (0, 0), False), ("*.....", (0, 0), False)],
    ids=["one in three is the best", "one in two is worse", "a cell is safe"],
)
def test_the_referee_spares_only_the_best_odds(layout, click, is_spared):
    referee = plugins.referees()["best-odds"]()
    game = Game.from_minefield(parse_minefield(layout), revealed=[(0, 1)], referee=referee)
    game.reveal(click)
    assert (game.status is not Status.LOST) == is_spared


def test_the_guesser_prefers_a_corner_to_an_equally_safe_edge():
    grid = parse_grid("2####\n#####\n#####\n#####", mine_count=5)
    assert hint(grid, guesser=plugins.guessers()["zero-seeker"]()).move.position == (0, 4)


def test_a_cylinder_wraps_sideways_only():
    assert set(Cylinder(3, 5).neighbors(next(iter(Cylinder(3, 5))))) == {
        (0, 1),
        (0, 4),
        (1, 0),
        (1, 1),
        (1, 4),
    }


def test_the_placer_keeps_to_its_range_or_gives_up():
    game = Game(Cylinder(9, 9), 10, placer=SeededPlacer(1, BbbvRangePlacer(20, 21)))
    game.reveal((0, 0))
    assert bbbv(game.minefield) in (20, 21)
    with pytest.raises(PlacementError, match="none of 3 layouts"):
        Game(Cylinder(9, 9), 10, placer=BbbvRangePlacer(80, tries=3)).reveal((0, 0))


@pytest.mark.parametrize("name", ["cylinder", "honeycomb"])
def test_the_whole_library_works_on_these_boards(name):
    make = plugins.topologies()[name]
    game = Game(make(9, 9), 12, placer=SeededPlacer(1, NoGuessPlacer()))
    game.reveal((4, 4))
    while advice := hint(game.grid):
        assert advice.proved
        game.play(advice.move)
        game = loads(dumps(game), topology=make(9, 9))
    assert game.status is Status.WON
    assert summarize(game).solved_bbbv == bbbv(game.minefield)
    assert to_svg(game.grid).count("<polygon") == len(game.topology)
    assert list(parse_grid(str(game), mine_count=12, topology=make)) == list(game.grid)
