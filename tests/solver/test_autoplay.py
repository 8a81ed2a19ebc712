import sys
from itertools import count

import pytest

from sweeplib import (
    CellsRevealed,
    CellState,
    Game,
    HexTopology,
    Minefield,
    SeededPlacer,
    SquareTopology,
    Status,
    ToroidalTopology,
    TriangleTopology,
)
from sweeplib._logic._views import View
from sweeplib.formats import dumps, loads
from sweeplib.solver import NoGuessPlacer, SafestGuesser, analyze, autoplay
from sweeplib.testing import check_game


class NoGuessing:
    def guess(self, grid, analysis):
        raise AssertionError("logic clears this board")


def no_guess_game(topology, mine_count, seed=0):
    game = Game(topology, mine_count, placer=SeededPlacer(seed, NoGuessPlacer()), clock=lambda: 0.0)
    game.reveal((0, 0))
    return game


@pytest.mark.parametrize(
    "topology", [SquareTopology, HexTopology, ToroidalTopology, TriangleTopology]
)
def test_it_clears_a_no_guess_board_without_a_guess(topology):
    for seed in range(5):
        game = no_guess_game(topology(12, 12), 34, seed)
        assert autoplay(game, guesser=NoGuessing()) is Status.WON


def test_it_reads_a_long_board_whole_only_for_the_mine_count(monkeypatch):
    game, reads, read = no_guess_game(SquareTopology(16, 300), 990), [], View.of
    monkeypatch.setattr(View, "of", lambda grid: reads.append(grid) or read(grid))
    assert autoplay(game) is Status.WON
    assert len(reads) <= 3


def test_it_takes_off_the_flags_that_stop_a_flood():
    game = Game.from_minefield(Minefield(SquareTopology(1, 7), [(0, 6)]), flagged=[(0, 2), (0, 4)])
    game.reveal((0, 0))
    assert autoplay(game, guesser=NoGuessing()) is Status.WON


@pytest.mark.parametrize(("lives", "status"), [(2, Status.LOST), (3, Status.WON)])
def test_it_plays_on_after_a_mine_that_it_survives(lives, status):
    field = Minefield(SquareTopology(1, 8), [(0, 0), (0, 1)])
    game = Game.from_minefield(field, lives=lives)
    assert autoplay(game, guesser=SafestGuesser()) is status
    assert (game.grid[0, 0].state, game.lives_left) == (CellState.EXPOSED, lives - 2)


@pytest.mark.parametrize("meddling", ["undo", "restart", "open more"])
def test_a_listener_may_play_too(meddling):
    game, turns = no_guess_game(SquareTopology(9, 9), 18), count()

    def meddle(event):
        if next(turns) in (2, 5, 6):
            if meddling == "open more":
                for cell in sorted(analyze(game.grid).safe):
                    game.reveal(cell)
            else:
                getattr(game, meddling)()
                game.reveal(game.first_click)

    game.subscribe(meddle, CellsRevealed)
    assert autoplay(game, guesser=NoGuessing()) is Status.WON


def interrupted(run, after_lines):
    """Press Ctrl-C as some line of the library is about to run. Say whether it got that far."""
    lines = count()

    def trace(frame, event, _):
        if event == "line" and next(lines) == after_lines:
            raise KeyboardInterrupt
        return trace if frame.f_globals["__name__"].startswith("sweeplib") else None

    outer = sys.gettrace()
    sys.settrace(trace)
    try:
        run()
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(outer)
    return False


def test_ctrl_c_anywhere_leaves_a_game_that_saves_and_plays_on():
    field = Minefield(SquareTopology(3, 6), [(0, 3), (2, 3), (2, 5)])
    start = Game.from_minefield(field, flagged=[(1, 1)], clock=lambda: 0.0)
    whole = start.copy()
    assert autoplay(whole, guesser=SafestGuesser()) is Status.WON
    for line in count(step=7):
        game = start.copy()
        if not interrupted(lambda game=game: autoplay(game, guesser=SafestGuesser()), line):
            break
        check_game(game)
        assert str(loads(dumps(game))) == str(game)
        autoplay(game, guesser=SafestGuesser())
        assert str(game) == str(whole)
    assert line > 500
