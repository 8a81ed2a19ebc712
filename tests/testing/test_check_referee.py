"""`check_referee`, and the kit's other uses of referees."""

import itertools
import random
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeplib import CellState, ConfigurationError, Game, Minefield, SquareTopology, Status
from sweeplib.solver import (
    BudgetExceededError,
    CruelReferee,
    FairReferee,
    ForgivingReferee,
    analyze,
)
from sweeplib.testing import _check_referee, check_game, check_referee
from tests.boards import field_of
from tests.strategies import IS_QUICK, REFEREES, games

BUILT_IN = [FairReferee(), ForgivingReferee(), CruelReferee(), FairReferee(budget=1)]


made_once = cache(lambda make=_check_referee._requests: list(make()))


@pytest.fixture(autouse=True)
def prepared(monkeypatch):
    monkeypatch.setattr(_check_referee, "_requests", made_once)


class Shuffler:
    """Draws a new layout before every move."""

    def decide(self, request):
        return analyze(request.grid).sample(request.rng)

    def __eq__(self, other):
        return type(other) is Shuffler

    def __repr__(self):
        return "Shuffler()"


@pytest.mark.parametrize("referee", BUILT_IN[: 1 if IS_QUICK else None], ids=repr)
def test_the_built_in_referees_pass(referee):
    assert check_referee(referee) is None


def cells_in(request, *states):
    return [cell.position for cell in request.grid if cell.state in states]


def scattered_over(request, cells):
    field = request.minefield
    return Minefield(field.topology, request.rng.sample(cells, field.mine_count))


def ignoring_the_numbers(request):
    if cells_in(request, CellState.EXPOSED):
        return request.minefield
    return scattered_over(request, cells_in(request, CellState.COVERED, CellState.FLAGGED))


def ignoring_exposed_mines(request):
    if cells_in(request, CellState.REVEALED):
        return request.minefield
    return scattered_over(request, list(request.grid.topology))


def expecting_one_target(request):
    (_,) = request.targets
    return request.minefield


def always_sparing(request):
    return analyze(request.grid).given(request.targets, 0).sample(request.rng)


def refusing(request):
    raise BudgetExceededError("never")


def overlooking_question_marks(request):
    if cells_in(request, CellState.REVEALED):
        return request.minefield
    known = cells_in(request, CellState.EXPOSED)
    free = cells_in(request, CellState.COVERED, CellState.FLAGGED)
    count = request.minefield.mine_count - len(known)
    return Minefield(request.grid.topology, known + request.rng.sample(free, count))


calls = itertools.count()


@pytest.mark.parametrize(
    ("decide", "message"),
    [
        (lambda r: None, r"must return a Minefield, not None.*rows=1, cols=1"),
        (lambda r: Minefield(r.grid.topology, []), r"placed 0 mines.*rows=1, cols=2"),
        (lambda r: Minefield(SquareTopology(9, 9), []), "another topology"),
        (ignoring_the_numbers, r"around \(\d, \d\), which shows"),
        (ignoring_exposed_mines, "took the exposed mine off"),
        (expecting_one_target, r"raised ValueError.*asked about \(\d, \d\), \("),
        (always_sparing, "answers before every move. It raised ContradictionError"),
        (lambda r: random.random() and r.minefield, "request.rng alone"),
        (lambda r: analyze(r.grid).sample(random.Random(next(calls))), "the same layout"),
        (lambda r: r.minefield if next(calls) % 3 else Shuffler().decide(r), "asked before"),
        (refusing, "answers before every move. It raised BudgetExceededError"),
        (overlooking_question_marks, "answers before every move. It raised ValueError"),
    ],
)
def test_a_broken_referee_is_caught(decide, message):
    with pytest.raises(AssertionError, match=f"broken rule: .*{message}"):
        check_referee(type("Broken", (), {"decide": staticmethod(decide)})())


@pytest.mark.parametrize("referee", [None, FairReferee, "fair"])
def test_what_is_no_referee_is_refused(referee):
    with pytest.raises(ConfigurationError, match="is not a referee"):
        check_referee(referee)


@given(games(referees=REFEREES | st.sampled_from([Shuffler(), CruelReferee(budget=1)])))
def test_refereed_games_pass(game):
    assert game.referee is not None
    check_game(game)


def test_a_layout_that_the_history_does_not_replay_on_is_caught():
    class Stale(Game):
        minefield = field_of("*.")

    game = Stale.from_minefield(Stale.minefield, referee=FairReferee())
    game.reveal((0, 0))
    assert game.status is Status.WON
    with pytest.raises(AssertionError, match=r"\(0, 0\) is revealed, not exploded"):
        check_game(game)


def test_it_tries_a_chord_that_cannot_be_spared_though_each_of_its_cells_can():
    class Hopeful:
        def decide(self, request):
            analysis, first = analyze(request.grid), request.targets[0]
            if request.minefield.is_mine(first) and analysis.probabilities[first] < 0.6:
                return analysis.given(request.targets, 0).sample(request.rng)
            return request.minefield

    with pytest.raises(AssertionError, match="raised ContradictionError"):
        check_referee(Hopeful())
