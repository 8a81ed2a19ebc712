"""What Hypothesis prints of a failing example makes that example again."""

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from hypothesis.vendor.pretty import pretty

import sweeplib
from sweeplib import BEGINNER, Game, Minefield, SquareTopology, formats, solver, testing, tilings
from sweeplib.testing import floods, minefields
from tests.boards import Clock, field_of, game_on
from tests.shapes import DataclassRows
from tests.strategies import REFEREES, games
from tests.testing.test_check_referee import Shuffler

NAMES = vars(sweeplib) | vars(formats) | vars(solver) | {"tilings": tilings} | globals()


def same(value):
    return formats.dumps(value) if isinstance(value, Game) else value


def assert_rebuilds(value):
    assert same(eval(pretty(value), dict(NAMES))) == same(value)


@given(minefields() | floods())
def test_layouts_rebuild(value):
    assert_rebuilds(value)


@given(games(referees=st.none() | REFEREES))
def test_games_rebuild_from_their_moves(game):
    assert "loads" not in pretty(game)
    assert_rebuilds(game)


@given(games(minefields(st.just(DataclassRows(2, 4))), referees=st.just(Shuffler())))
def test_games_rebuild_with_a_users_board_and_a_referee_that_always_moves_the_mines(game):
    assert_rebuilds(game)


def test_groups_rebuild_from_their_moves_even_when_undone():
    game = game_on("*.*.*", clock=Clock())
    for cols in (0, 1), (2,), (3, 4):
        with game.group():
            for col in cols:
                game.flag((0, col))
    game.undo()
    assert pretty(game).count("game.group()") == 2
    assert_rebuilds(game)


def test_a_referee_that_raises_does_not_spoil_the_report():
    (game := game_on(".*.", referee=(referee := Shuffler()))).reveal((0, 0))
    referee.decide = lambda request: 1 / 0
    assert "loads(" in pretty(game)


def test_a_users_polygons_rebuild():
    bricks = [[(x, y), (x + 2, y), (x + 2, y + 1), (x, y + 1)] for x, y in [(0, 0), (2, 0), (1, 1)]]
    assert_rebuilds(Minefield(sweeplib.PolygonTopology(bricks), [(0, 0)]))


def test_games_that_the_kit_did_not_make_rebuild_too():
    (placed := Game(*BEGINNER, seed=1, clock=Clock())).reveal((4, 4))
    (restarted := game_on(".*.", clock=Clock())).flag((0, 1))
    restarted.restart()
    for game in placed, restarted, game_on("..*.", revealed=[(0, 1)], clock=Clock()):
        assert_rebuilds(game)


def test_a_game_shows_its_mines_its_moves_and_its_grid():
    game = game_on("*../...", lives=2)
    for call in lambda: game.reveal((0, 1)), game.undo, lambda: game.reveal((1, 0)), game.pause:
        call()
    assert [line.strip() for line in pretty(game).splitlines()] == [
        "(",
        "game := Game.from_minefield(",
        "Minefield(",
        "# | * 1 .",
        "# | 1 1 .",
        "SquareTopology(rows=2, cols=3),",
        "[(0, 0)],",
        "),",
        "lives=2,",
        "clock=lambda: 0.0,",
        "),",
        "game.reveal((1, 0)),",
        "game.undo(),",
        "game.redo(),",
        "game.pause(),",
        "# | Playing:",
        "# | # # #",
        "# | 1 # #",
        ")[0]",
    ]


POLYGONS = testing.topologies(tilings=[sweeplib.Tiling.POLYGON])
BUILT = st.builds(tilings.cairo, st.just(2), st.just(2))


@pytest.mark.parametrize(
    "strategy",
    [minefields(), games(), floods(), POLYGONS, floods(POLYGONS), games(minefields(BUILT))],
)
def test_the_report_of_a_real_failure_can_be_pasted(strategy):
    seen = []

    @settings(phases=[Phase.generate], max_examples=5)
    @given(strategy)
    def fails(value):
        seen.append(same(value))
        raise ValueError

    with pytest.raises(ValueError, match=r"fails\(") as caught:
        fails()
    call = caught.value.__notes__[0].partition(": ")[2]
    assert eval(call, NAMES | {"fails": same}) == seen[-1]


def test_a_subclass_a_huge_board_and_a_game_with_no_mines_yet_print_their_repr():
    own_game = type("OwnGame", (Game,), {}).from_minefield(field_of(".*"))
    for value in own_game, Minefield(SquareTopology(101, 100), []), Game(*BEGINNER):
        assert pretty(value) == repr(value)


def test_repr_and_ipython_still_hide_the_mines():
    left, right = game_on("*."), game_on(".*")
    assert (repr(left), repr(left.minefield)) == (repr(right), repr(right.minefield))
    assert not hasattr(left, "_repr_pretty_")  # IPython would call it
