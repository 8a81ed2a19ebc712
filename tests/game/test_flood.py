"""Properties of the flood, on every topology."""

import sys
import tracemalloc
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeplib import (
    CellsRevealed,
    CellState,
    FirstClickSafePlacer,
    Game,
    HexTopology,
    Minefield,
    SeededPlacer,
    SquareTopology,
    ToroidalTopology,
)
from sweeplib._game import _flood
from sweeplib.testing import check_flood, floods
from tests.shapes import HoledHex
from tests.strategies import games


def safe_cells(field):
    return [cell for cell in field.topology if not field.is_mine(cell)]


def opened_by(events):
    return [c.position for e in events if isinstance(e, CellsRevealed) for c in e.cells]


def open_cells(game):
    return {cell.position for cell in game.grid if cell.state is CellState.REVEALED}


def bulk_after(zeros):
    return mock.patch.object(_flood, "zeros_before_bulk", return_value=zeros)


@st.composite
def clicks_on_zeros(draw):
    """Start a flood, with a few marks in its way."""
    field, click = draw(floods())
    game = Game.from_minefield(field)
    for cell in draw(st.lists(st.sampled_from(sorted(set(field.topology) - {click})), max_size=3)):
        draw(st.sampled_from([game.flag, game.question]))(cell)
    return game, click


@st.composite
def clicks_during_games(draw):
    game = draw(games())
    if game.status.is_over:
        game.undo()
    return game, draw(st.sampled_from(safe_cells(game.minefield)))


def safe_clicks():
    return clicks_on_zeros() | clicks_during_games()


def test_the_flood_passes_the_check_that_we_offer_to_others():
    check_flood(
        lambda field, click: opened_by(Game.from_minefield(field).reveal(click)),
        topologies=st.sampled_from([SquareTopology(8, 8), ToroidalTopology(3, 3), HoledHex(6, 6)]),
    )


@given(safe_clicks())
def test_a_flood_never_opens_a_mine(case):
    game, click = case
    assert not game.minefield.mines & {*opened_by(game.reveal(click)), *open_cells(game)}


@given(safe_clicks())
def test_every_neighbor_of_a_newly_opened_zero_is_open_or_flagged(case):
    game, click = case
    zeros = [cell for cell in opened_by(game.reveal(click)) if not game.grid[cell].adjacent_mines]
    around = {game.grid[n].state for zero in zeros for n in game.topology.neighbors(zero)}
    assert around <= {CellState.REVEALED, CellState.FLAGGED}


@given(safe_clicks())
def test_every_opened_cell_is_reached_from_the_click_through_zeros(case):
    game, click = case
    unexplained = set(opened_by(game.reveal(click)))
    stack = [click]
    while stack:
        if (cell := stack.pop()) in unexplained:
            unexplained.remove(cell)
            if game.grid[cell].adjacent_mines == 0:
                stack += game.topology.neighbors(cell)
    assert not unexplained


@given(safe_clicks())
def test_each_opened_cell_is_reported_once(case):
    game, click = case
    before = open_cells(game)
    assert sorted(opened_by(game.reveal(click))) == sorted(open_cells(game) - before)


@given(safe_clicks())
def test_repeating_a_reveal_changes_nothing(case):
    game, click = case
    game.reveal(click)
    before = str(game)
    assert (game.reveal(click), str(game)) == ((), before)


@given(floods(), st.data())
def test_without_flags_the_order_of_reveals_does_not_matter(case, data):
    field, zero = case
    clicks = [zero, *data.draw(st.lists(st.sampled_from(safe_cells(field))))]
    one, other = Game.from_minefield(field), Game.from_minefield(field)
    for first, second in zip(clicks, data.draw(st.permutations(clicks)), strict=True):
        one.reveal(first)
        other.reveal(second)
    assert list(one.grid) == list(other.grid)


@given(floods(st.builds(ToroidalTopology, st.integers(1, 8), st.integers(1, 8))), st.data())
def test_on_a_torus_the_flood_commutes_with_shifting(case, data):
    field, click = case
    torus = field.topology
    down, right = data.draw(st.sampled_from(list(torus)))

    def shift(cell):
        return (cell.row + down) % torus.rows, (cell.col + right) % torus.cols

    shifted = Game.from_minefield(Minefield(torus, map(shift, field.mines)))
    opened = opened_by(Game.from_minefield(field).reveal(click))
    assert set(opened_by(shifted.reveal(shift(click)))) == set(map(shift, opened))


def assert_bulk_equals_plain(game, click, patience):
    plain, before = game.copy(), list(game.grid)
    with bulk_after(sys.maxsize):
        expected = opened_by(plain.reveal(click))
    with bulk_after(patience):
        events = game.reveal(click)
    assert sorted(opened_by(events)) == sorted(expected)
    assert (list(game.grid), game.status) == (list(plain.grid), plain.status)
    if events:
        game.undo()
    assert list(game.grid) == before


@given(safe_clicks(), st.integers(0, 3))
def test_the_bulk_flood_equals_the_plain_one(case, patience):
    assert_bulk_equals_plain(*case, patience)


@pytest.mark.parametrize("topology", [SquareTopology, ToroidalTopology, HexTopology, HoledHex])
@pytest.mark.parametrize("mine_count", [20, 200])
def test_the_bulk_flood_equals_the_plain_one_on_long_runs(topology, mine_count):
    game = Game(topology(41, 70), mine_count, placer=SeededPlacer(1, FirstClickSafePlacer()))
    for cell in list(game.topology)[5::37]:
        (game.flag if cell.row % 2 else game.question)(cell)
    assert_bulk_equals_plain(game, (20, 20), 5)


def peak_bytes(job):
    tracemalloc.start()
    try:
        job()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_a_million_cells_open_without_an_object_each():
    game = Game(SquareTopology(1000, 1000), 1000, placer=SeededPlacer(1, FirstClickSafePlacer()))
    events = []
    assert peak_bytes(lambda: events.extend(game.reveal((500, 500)))) < 20_000_000
    assert len(events[1].cells) > 990_000
    assert events[1].cells[-1] == game.grid[999, 999]


def test_a_small_move_on_a_huge_board_and_its_undo_allocate_little():
    walls = [(2, 0), (2, 1), (2, 2), (2, 3), (1, 3), (0, 3)]
    game = Game.from_minefield(Minefield(SquareTopology(1000, 1000), walls))
    calls = [
        lambda: game.reveal((0, 0)),
        lambda: game.flag((2, 0)),
        game.undo,
        game.undo,
        game.redo,
    ]
    assert max(map(peak_bytes, calls)) < 10_000
    assert game.grid[1, 2].adjacent_mines == 5
