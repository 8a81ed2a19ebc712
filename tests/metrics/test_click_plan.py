import json
import random
import zlib
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeplib import (
    Action,
    ConfigurationError,
    Game,
    HexTopology,
    Minefield,
    Move,
    OffsetTopology,
    SquareTopology,
    Status,
    ToroidalTopology,
    TriangleTopology,
)
from sweeplib._board._minefield import mine_map
from sweeplib.metrics import _chord_search, click_plan, human_zini, zini
from sweeplib.metrics._chord_graph import ChordGraph
from sweeplib.metrics._chord_set import ChordSet
from sweeplib.testing import minefields
from tests.boards import field_of, outside_data
from tests.shapes import AROUND_24, KNIGHT, BaselessRows


def checked_plan(field, **options):
    """Return the plan, once it has been seen to keep its promises."""
    plan, game = click_plan(field, **options), Game.from_minefield(field)
    assert all(game.play(move) for move in plan)
    assert game.status is Status.WON
    assert len(plan) <= min(zini(field), human_zini(field))
    return plan


def scattered(board, mine_count, seed=0):
    rng = random.Random(seed)
    return Minefield(board, sorted(board, key=lambda _: rng.random())[:mine_count])


def fewest_clicks(field):
    """Try every sequence of moves, shortest first. A state is the open and flagged cells."""
    board, safe = field.topology, set(field.topology) - field.mines
    around = {cell: frozenset(board.neighbors(cell)) for cell in safe}
    opens = {mine: {mine} for mine in field.mines}
    for cell in safe:
        (game := Game.from_minefield(field)).reveal(cell)
        opens[cell] = {other for other in safe if game.grid[other].adjacent_mines is not None}

    def next_states(done):
        for cell in opens:
            if cell not in done:
                yield done | opens[cell]
            elif cell in safe and around[cell] & field.mines <= done:
                yield done.union(*map(opens.get, around[cell]))

    states, seen = {frozenset()}, set()
    for clicks in count():
        if any(safe <= state for state in states):
            return clicks
        seen |= states
        states = {after for state in states for after in next_states(state)} - seen


@given(minefields())
def test_a_plan_wins_on_every_topology(field):
    checked_plan(field, budget=300_000)
    checked_plan(field, budget=1)


@pytest.mark.parametrize(
    "board",
    [
        SquareTopology(3, 5),
        SquareTopology(4, 4),
        ToroidalTopology(4, 4),
        HexTopology(4, 4),
        TriangleTopology(3, 5),
        OffsetTopology(3, 4, KNIGHT),
    ],
    ids=repr,
)
def test_on_a_tiny_board_no_sequence_of_moves_is_shorter(board):
    for seed in range(3):
        field = scattered(board, 2 + seed, seed)
        assert len(checked_plan(field)) == fewest_clicks(field)


def test_a_plan_may_beat_both_zinis():
    field = field_of("*..*./...*./.....")
    assert min(zini(field), human_zini(field)) > len(checked_plan(field)) == fewest_clicks(field)


def test_boards_with_nothing_to_chord():
    assert click_plan(field_of("...")) == (Move(Action.REVEAL, (0, 0)),)
    assert click_plan(field_of("**")) == ()
    assert len(checked_plan(Minefield(BaselessRows(2, 3), [(0, 1)]))) == 3


@given(minefields(), st.randoms(use_true_random=True))
def test_the_clicks_of_a_chord_set_do_not_depend_on_how_it_was_reached(field, rng):
    graph = ChordGraph(mine_map(field))
    changed = ChordSet(graph)
    for cell in rng.choices(list(graph.candidates), k=3 * len(graph.candidates)):
        (changed.drop if cell in changed.chords else changed.add)(cell)
        fresh = ChordSet(graph)
        for chord in changed.chords:
            fresh.add(chord)
        assert changed.clicks == fresh.clicks


def test_the_plan_is_the_same_on_every_platform():
    """Only a change to the search may change this checksum."""
    plan = checked_plan(scattered(SquareTopology(16, 16), 40), budget=500_000)
    text = " ".join(f"{move.action.value} {move.position}" for move in plan)
    assert zlib.crc32(text.encode()) == 3901346660


def test_a_larger_budget_finds_a_shorter_plan():
    field = scattered(SquareTopology(30, 30), 180)
    small, medium, large = (len(checked_plan(field, budget=n)) for n in (1, 40_000, 200_000))
    assert small > medium > large


@pytest.mark.parametrize(
    ("board", "budget", "most_prices"),
    [
        (SquareTopology(40, 40), 10_000, 0),  # too little to pay for setting up
        (SquareTopology(40, 40), 60_000, 60_000),
        (OffsetTopology(20, 20, AROUND_24), 60_000, 20_000),  # each takes three times as long
    ],
)
def test_the_search_stays_within_its_budget(board, budget, most_prices, monkeypatch):
    priced = []

    class Counting(ChordSet):
        def price(self, cell):
            priced.append(cell)
            return super().price(cell)

    monkeypatch.setattr(_chord_search, "ChordSet", Counting)
    checked_plan(scattered(board, len(board) // 8), budget=budget)
    assert most_prices / 10 <= len(priced) <= most_prices


def test_wrong_arguments():
    with pytest.raises(ConfigurationError, match="budget must be at least 1, not 0"):
        click_plan(field_of("*."), budget=0)
    with pytest.raises(TypeError, match="expected a Minefield"):
        click_plan(None)


def test_beginner_plans_have_the_length_that_is_proved_least():
    records = json.loads(outside_data("zini.json"))[40:60]
    assert sum(len(checked_plan(field_of("/".join(r["rows"])))) for r in records) == 266
