"""What the library's objects show in a notebook."""

from sweeplib import Game, SquareTopology
from sweeplib.puzzles import Puzzle
from sweeplib.render import to_svg
from sweeplib.replay import Replay
from sweeplib.solver import analyze
from tests.boards import game_on


def test_an_analysis_draws_the_board_as_it_was_and_a_replay_its_end():
    game = game_on(".*..", revealed=[(0, 2)])
    analysis, puzzle = analyze(game.grid), Puzzle.from_grid(game.grid)
    heat_map = to_svg(game.grid, probabilities=analysis.probabilities)
    game.reveal((0, 1))
    assert analysis._repr_svg_() == heat_map
    assert Replay.of(game)._repr_svg_() == game._repr_svg_() == to_svg(game.grid)
    assert puzzle._repr_svg_() == to_svg(puzzle)


def test_the_analysis_of_a_puzzle_shows_its_zeros():
    row = SquareTopology(1, 5)
    puzzle, with_more = Puzzle(row, {(0, 0): 0}), Puzzle(row, {(0, 0): 0, (0, 3): 0})
    analysis = analyze(puzzle)
    assert analysis._repr_svg_() == to_svg(puzzle, probabilities=analysis.probabilities)
    assert analysis.supposing((0, 3), 0)._repr_svg_() == analyze(with_more)._repr_svg_()


def test_none_of_them_draws_a_huge_board():
    game = Game(SquareTopology(101, 100), 2000, seed=1)
    game.reveal((50, 50))
    for thing in game, analyze(game.grid), Replay.of(game), Puzzle.from_grid(game.grid):
        assert "101×100" in thing._repr_svg_()
        assert len(thing._repr_svg_()) < 1000
