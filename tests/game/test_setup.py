"""CellFeatures a game up, and what is refused."""

import pytest

from sweeplib import (
    BEGINNER,
    EXPERT,
    ConfigurationError,
    FirstClickSafePlacer,
    Game,
    Minefield,
    Move,
    PlacementError,
    RandomPlacer,
    SeededPlacer,
    SquareTopology,
    Status,
)
from tests.boards import game_on, picture
from tests.shapes import CLASS_STYLES, HoledHex, PlainRows


@pytest.mark.parametrize("style", CLASS_STYLES)
def test_a_game_on_every_class_style(style):
    game = Game(style(1, 4), 0)
    game.reveal((0, 0))
    assert game.status is Status.WON


def test_a_starting_position_is_exact_paused_and_outside_the_history():
    game = game_on("...*.", revealed=[(0, 0)], flagged=[(0, 4)])
    assert (picture(game), game.status, game.is_paused) == (".###F", Status.PLAYING, True)
    assert (game.history, game.undo(), game.first_click, game.flags_left) == ((), (), None, 0)


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: game_on(".*.", revealed=[(0, 1)]), r"\(0, 1\) is a mine"),
        (lambda: game_on(".*.", revealed=[(0, 0)], flagged=[(0, 0)]), "both"),
        (lambda: game_on(".*.", revealed=[(0, 0), (0, 2)]), "no safe cell"),
        (lambda: game_on("**"), "2 mines do not fit"),
        (lambda: Game(BEGINNER.topology, 100), "has 81 cells, so at most 80"),
        (lambda: Game(HoledHex(3, 3), 8), "has 8 cells, so at most 7"),
        (lambda: Game(BEGINNER.topology, -1), "mine_count must be at least 0"),
        (lambda: Game(BEGINNER.topology, 1.5), "mine_count must be an integer"),
        (lambda: Game(9, 9), "not a topology"),
        (lambda: Game(*BEGINNER, placer=7), "7 is not a placer"),
        (lambda: Game(*BEGINNER, placer=RandomPlacer), "not a placer"),
        (lambda: Game(*BEGINNER, clock=0.0), "clock must be"),
        (lambda: Game.from_minefield("*.."), r"must be a Minefield, not '\*..'"),
    ],
)
def test_a_bad_setup_names_its_cause(build, message):
    with pytest.raises(ConfigurationError, match=message):
        build()


def test_a_layout_is_refused_once_its_topology_has_changed():
    field = Minefield(board := PlainRows(1, 4), [(0, 0)])
    board.cols = 5
    with pytest.raises(ConfigurationError, match="topology has changed: make the Minefield again"):
        Game.from_minefield(field)


def test_a_game_describes_itself_without_spoiling_anything():
    assert repr(game_on(".*.")) == f"<Game ready: 1 mine on {SquareTopology(1, 3)!r}>"


def test_play_takes_only_a_move():
    with pytest.raises(TypeError, match=r"takes a Move.*not \(0, 0\)"):
        game_on(".*").play((0, 0))
    with pytest.raises(TypeError, match="must be an Action"):
        Move("reveal", (0, 0))


@pytest.mark.parametrize(
    ("place", "error"),
    [(lambda r: 1 / 0, ZeroDivisionError), (lambda r: Minefield(r.topology, []), PlacementError)],
)
def test_a_failing_placer_leaves_the_game_as_it_was(place, error):
    game = Game(*BEGINNER, placer=type("Faulty", (), {"place": staticmethod(place)})())
    with pytest.raises(error):
        game.reveal((0, 0))
    assert (game.minefield, game.first_click, game.status) == (None, None, Status.READY)


def test_a_seed_wraps_the_placer_so_the_first_click_stays_safe():
    for seed in 0, 1, "":
        games = (
            Game(*EXPERT, seed=seed),
            Game(*EXPERT, placer=SeededPlacer(seed, FirstClickSafePlacer())),
        )
        for game in games:
            game.reveal((3, 3))
        assert games[0].minefield == games[1].minefield
        assert games[0].grid[3, 3].adjacent_mines == 0
    with pytest.raises(ConfigurationError, match="a seed is an integer or a string"):
        Game(*EXPERT, seed=1.5)
