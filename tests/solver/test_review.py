import itertools
import random

import pytest
from hypothesis import given

from sweeplib import (
    BEGINNER,
    EXPERT,
    Action,
    CellState,
    ConfigurationError,
    Game,
    HexTopology,
    Minefield,
    SeededPlacer,
    ShapedTopology,
    SquareTopology,
    ToroidalTopology,
    TriangleTopology,
)
from sweeplib._logic._views import View
from sweeplib.replay import Replay
from sweeplib.solver import BudgetExceededError, NoGuessPlacer, Verdict, autoplay, review
from sweeplib.testing import minefields
from tests.boards import game_on
from tests.solver.positions import clues_of, layouts, unopened
from tests.strategies import games

OPENABLE = (CellState.COVERED, CellState.QUESTIONED)


def check_review(game):
    """Hold each judgement to trying every layout."""
    reviewed, twin = {found.turn: found for found in review(game)}, game.copy()
    twin.restart()
    for played in game.history:
        twin.play(played.move)  # again, in no group, so that each undo takes back one move
    for turn in reversed(range(len(game.history))):
        move = game.history[turn].move
        twin.undo()
        if move.action not in (Action.REVEAL, Action.CHORD):
            assert turn not in reviewed
            continue
        grid, found = twin.grid, reviewed[turn]
        chorded = {c for c in grid.topology.neighbors(move.position) if grid[c].state in OPENABLE}
        opens = chorded if move.action is Action.CHORD else {move.position}
        fitting = layouts(grid, clues_of(grid))
        risk = sum(bool(opens & mines) for mines in fitting) / len(fitting)
        safe = set(unopened(grid)).difference(*fitting)
        fits = [not clues_of(grid), risk == 0, risk == 1, bool(safe), True]
        assert (found.move, found.risk, found.verdict) == (move, risk, [*Verdict][fits.index(True)])
        least = min(sum(cell in mines for mines in fitting) for cell in unopened(grid))
        assert found.least_risk == least / len(fitting)
        assert found.safe_cell in (opens if risk == 0 else safe or {None})
    assert list(reviewed) == sorted(reviewed)
    return {(found.move.action, found.verdict) for found in reviewed.values()}


@given(games(minefields().filter(lambda field: len(field.topology) <= 12)))
def test_review_equals_trying_every_layout(game):
    check_review(game)


@pytest.mark.parametrize(
    "board",
    [
        SquareTopology(3, 4),
        HexTopology(3, 4),
        TriangleTopology(2, 7),
        ShapedTopology(ToroidalTopology(3, 5), [(0, 0), (1, 2)]),
    ],
    ids=lambda board: type(board).__name__,
)
def test_careless_games_with_chords_and_lives_meet_every_verdict(board):
    rng, met, cells = random.Random(1), set(), list(board)
    for _ in range(40):
        mines = rng.sample(cells, 3)
        game = Game.from_minefield(
            Minefield(board, mines), lives=3, exposed=mines[: rng.randrange(2)]
        )
        for _ in range(40):
            rng.choice([game.reveal, game.toggle_flag, *[game.chord] * 4])(rng.choice(cells))
        met |= check_review(game)
    every = set(itertools.product([Action.REVEAL, Action.CHORD], Verdict))
    assert met == every - {(Action.CHORD, Verdict.FIRST_CLICK)}


def test_a_needless_guess_is_shown_the_nearest_safe_cell():
    game = game_on("....*.*..", revealed=[(0, 0), (0, 2), (0, 8)])
    game.reveal((0, 4))
    (guess,) = review(game)
    assert (guess.verdict, guess.safe_cell) == (Verdict.NEEDLESS_GUESS, (0, 3))


def test_a_whole_expert_game():
    game = Game(*EXPERT, placer=SeededPlacer(1, NoGuessPlacer()))
    autoplay(game)
    first, *rest = review(game)
    assert (first.verdict, first.risk, first.safe_cell) == (Verdict.FIRST_CLICK, 99 / 480, None)
    assert [found.verdict for found in rest] == [Verdict.SAFE] * (len(game.history) - 1)


def test_the_game_is_left_alone():
    ticks, events = itertools.count(), []
    game = game_on("..*..*.", clock=lambda: next(ticks))
    game.reveal((0, 0))
    game.reveal((0, 3))
    game.reveal((0, 5))
    game.undo()
    game.subscribe(events.append)
    before = str(game), game.history, game.can_redo, game.undo_count, next(ticks) + 1
    assert len(review(game)) == 2
    assert (str(game), game.history, game.can_redo, game.undo_count, next(ticks)) == before
    assert not events


def test_marks_are_not_reviewed_even_before_there_are_mines():
    game = Game(*BEGINNER)
    game.flag((0, 0))
    assert (review(game), game.minefield) == ((), None)


def test_bad_arguments_are_refused():
    game = game_on("..*/...")
    with pytest.raises(TypeError, match="expected a Game"):
        review(game.grid)
    with pytest.raises(ConfigurationError, match="budget"):
        review(game, budget=0)
    game.reveal((0, 0))
    with pytest.raises(BudgetExceededError):
        review(game, budget=1)


def test_a_game_won_by_logic_is_read_whole_only_at_its_start_and_end(monkeypatch):
    game = Game(SquareTopology(16, 300), 990, placer=SeededPlacer(0, NoGuessPlacer()))
    game.reveal((0, 0))
    autoplay(game)
    reads, read = [], View.of
    monkeypatch.setattr(View, "of", lambda grid: reads.append(grid) or read(grid))
    assert {move.verdict for move in review(game)[1:]} == {Verdict.SAFE}
    assert len(reads) <= 4


def test_a_replay_is_reviewed_as_its_game_is():
    game = Game(*BEGINNER, seed=2)
    autoplay(game)
    assert review(Replay.of(game)) == review(game) != ()
