"""`hint(game)`: what a game knows of its first click."""

import pytest

from sweeplib import (
    BEGINNER,
    Action,
    FirstClickSafePlacer,
    Game,
    Move,
    RandomPlacer,
    SeededPlacer,
    ShapedTopology,
    SquareTopology,
    Status,
)
from sweeplib.formats import from_code, to_code
from sweeplib.solver import CruelReferee, NoGuessPlacer, hint
from tests.game.test_referees import Recording


def advice(game):
    found = hint(game)
    return found.move, found.proved, found.risk


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"seed": 1},
        {"placer": NoGuessPlacer(), "seed": "a"},
        {"placer": FirstClickSafePlacer(SeededPlacer(1), opening=False)},
        {"referee": CruelReferee()},
    ],
)
def test_a_protected_first_click_goes_in_the_middle(options):
    assert advice(Game(*BEGINNER, **options)) == (Move(Action.REVEAL, (4, 4)), True, 0)


def test_the_middle_avoids_holes_and_flags():
    game = Game(ShapedTopology(SquareTopology(1, 5), [(0, 2)]), 1)
    game.flag((0, 3))
    assert hint(game).move == Move(Action.REVEAL, (0, 1))
    for cell in game.topology:
        game.flag(cell)
    assert hint(game).move.action is Action.UNMARK


@pytest.mark.parametrize("options", [{"placer": SeededPlacer(1)}, {"referee": Recording()}])
def test_without_a_promise_it_is_the_hint_of_the_grid(options):
    game = Game(*BEGINNER, **options)
    assert hint(game) == hint(game.grid)
    assert not hint(game).proved


def test_a_shared_board_starts_where_its_sender_did():
    game = Game(*BEGINNER, seed=1)
    game.reveal((7, 2))
    assert hint(game) == hint(game.grid)
    assert advice(from_code(to_code(game))) == (Move(Action.REVEAL, (7, 2)), True, 0)


def test_it_never_advises_a_first_click_that_is_a_mine():
    game = Game(SquareTopology(4, 4), 14, placer=RandomPlacer(), seed=1)
    game.reveal(hint(game).move.position)
    assert (game.status, hint(game)) == (Status.LOST, None)
    game.undo()
    assert hint(game.grid).move.position == game.first_click != hint(game).move.position
