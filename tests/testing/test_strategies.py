"""The shares of what the strategies give, so that they cannot go quiet."""

import random

import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st

import sweeplib.tilings
from sweeplib import BEGINNER, Action, CellState, Game, SquareTopology, Status, Tiling
from sweeplib.testing import games, minefields, moves, topologies
from tests.boards import field_of
from tests.strategies import IS_QUICK


def draws(strategy, count):
    values = []
    settings(max_examples=count)(given(strategy)(lambda value: values.append(value)))()
    return values


def share(truths):
    truths = list(truths)
    return sum(truths) / len(truths)


def has(game, action):
    return any(turn.move.action is action for turn in game.history)


@pytest.mark.volume
def test_games_are_really_played():
    played = draws(games(), 600)
    assert share(has(game, Action.CHORD) for game in played) >= 0.15
    assert share(has(game, Action.FLAG) for game in played) >= 0.25
    assert share(not game.history for game in played) <= 0.20
    for status, least in (Status.WON, 0.10), (Status.LOST, 0.10), (Status.PLAYING, 0.25):
        assert share(game.status is status for game in played) >= least
    assert 0.1 <= share(any(t.joined for t in game.history) for game in played) <= 0.6
    assert any(game.is_paused for game in played)
    assert any(game.can_redo for game in played)


def test_layouts_are_sparse_and_dense_and_seldom_empty_or_tiny():
    fields = draws(minefields(), 300)
    densities = [field.mine_count / len(field.topology) for field in fields]
    assert share(0 < density <= 0.2 for density in densities) >= 0.25
    assert share(density >= 0.4 for density in densities) >= 0.05
    assert share(not density for density in densities) <= 0.2
    assert share(len(field.topology) >= 9 for field in fields) >= 0.5


def test_every_kind_of_board_comes_by_default():
    built_in = {name for name in sweeplib.__all__ if name.endswith("Topology")} - {"Topology"}
    assert {type(board).__name__ for board in draws(topologies(), 200)} == built_in


@pytest.mark.parametrize(
    "wanted", [[Tiling.HEX], {Tiling.SQUARE, Tiling.POLYGON}, [Tiling.TRIANGLE]]
)
def test_boards_are_chosen_by_how_they_are_drawn_with_holes_or_not(wanted):
    boards = draws(topologies(tilings=iter(wanted)), 30)
    assert {board.tiling for board in boards} == set(wanted)
    assert {isinstance(board, sweeplib.ShapedTopology) for board in boards} == {False, True}


@pytest.mark.parametrize("wanted", [[], Tiling.HEX, ["hex"], [sweeplib.tilings.cairo]])
def test_what_is_no_list_of_tilings_is_refused(wanted):
    with pytest.raises((sweeplib.ConfigurationError, TypeError), match=r"such as \[?Tiling\."):
        topologies(tilings=wanted)


def kind_of_chord(game, position):
    number = game.grid[position].adjacent_mines
    around = game.topology.neighbors(position)
    flags = {cell for cell in around if game.grid[cell].state is CellState.FLAGGED}
    if not (number and flags):
        return "idle"
    if len(flags) != number:
        return "too many flags" if len(flags) > number else "too few flags"
    return "right" if flags <= game.minefield.mines else "past a wrong flag"


def test_most_moves_change_a_game():
    going = [game for game in draws(games(), 40 if IS_QUICK else 200) if not game.status.is_over]
    cases = [
        (game, move)
        for drawn in draws(st.tuples(*map(moves, going)), 10)
        for game, move in zip(going, drawn, strict=True)
    ]
    assert share(bool(game.copy().play(move)) for game, move in cases) >= 0.6


def test_moves_have_every_action_and_every_kind_of_chord():
    numbers, flags = [(1, 1), (1, 4), (1, 7), (1, 10)], [(0, 0), (0, 5), (0, 6), (0, 8), (0, 9)]
    field = field_of("*..*..*..*.*/............")
    game = Game.from_minefield(field, revealed=numbers, flagged=flags)
    drawn = draws(moves(game), 400)
    assert {move.action for move in drawn} == set(Action)
    chords = {kind_of_chord(game, move.position) for move in drawn if move.action is Action.CHORD}
    assert chords >= {"right", "past a wrong flag", "too many flags", "too few flags"}


def test_moves_on_a_topology_are_any_action_on_any_cell():
    drawn = draws(moves(SquareTopology(1, 2)), 30)
    assert len(set(drawn)) == 2 * len(Action)


@given(st.data())
def test_moves_follow_a_game_from_before_its_mines_are_placed(data):
    game = Game(*BEGINNER, seed=1)
    strategy = moves(game)
    while len(game.history) < 3 and not game.status.is_over:
        game.play(data.draw(strategy))
    assert game.history


def test_a_failure_on_any_chord_shrinks_to_three_cells_and_three_moves():
    search = settings(max_examples=500, phases=[Phase.generate, Phase.shrink])
    rngs = map(random.Random, range(3))  # now and then, the shrinker stops early
    found = (find(games(), lambda g: has(g, Action.CHORD), settings=search, random=r) for r in rngs)
    assert (SquareTopology(1, 3), 3) in ((game.topology, len(game.history)) for game in found)
