"""`floods`, and `check_flood` on the slips that students make."""

import itertools
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sweeplib import ConfigurationError, Game, HexTopology, SquareTopology, Status
from sweeplib.testing import check_flood, floods
from tests.game.test_flood import open_cells
from tests.shapes import AROUND_24, BaselessRows
from tests.strategies import IS_QUICK

AROUND = [step for step in AROUND_24 if max(map(abs, step)) == 1]
SIDES = st.integers(1, 8)


@pytest.mark.parametrize(
    "strategy", [floods(), floods(st.builds(BaselessRows, SIDES, SIDES))], ids=["any", "a user's"]
)
def test_floods_click_a_zero_and_most_open_part_of_the_board(strategy):
    outcomes = []

    @settings(max_examples=25 if IS_QUICK else 60)
    @given(strategy)
    def play(case):
        field, click = case
        assert (bool(field.mines), field.is_mine(click)) == (True, False)
        assert field.adjacent_mines(click) == 0
        (game := Game.from_minefield(field)).reveal(click)
        outcomes.append(len(open_cells(game)) > 1 and game.status is Status.PLAYING)

    play()
    assert sum(outcomes) >= len(outcomes) / 2


@given(floods(st.builds(SquareTopology, st.just(1), st.integers(1, 3))))
def test_boards_with_no_room_for_a_zero_and_a_mine_are_skipped(case):
    field, click = case
    assert {*field.mines, click} == {(0, 0), (0, 2)}


def inside(board, row, col):
    return (row, col) if 0 <= row < board.rows and 0 <= col < board.cols else None


def student(
    steps=AROUND,
    place=inside,
    spreads=lambda field, cell, click: not field.adjacent_mines(cell),
    opens=lambda field, cell: True,
):
    """Make a breadth-first flood. Each argument is one of its decisions, right by default."""

    def flood(field, click):
        opened = [click]
        for row, col in opened:
            if spreads(field, (row, col), click):
                around = {place(field.topology, row + down, col + right) for down, right in steps}
                opened += [c for c in around.difference(opened) if c and opens(field, c)]
        return opened

    return flood


right = student()


def is_safe(field, cell):
    return not field.is_mine(cell)


def near_the_click(field, cell, click):
    return not field.adjacent_mines(cell) and abs(cell[0] - click[0]) < 6


SLIPS = {
    "four neighbours for eight": (
        student(steps=[(0, 1), (1, 0), (0, -1), (-1, 0)]),
        "each neighbour of an opened zero.*rows=3, cols=3",
    ),
    "the border left closed": (
        student(opens=lambda field, cell: not field.adjacent_mines(cell)),
        "each neighbour of an opened zero.*rows=1, cols=3",
    ),
    "going on from numbers": (
        student(spreads=lambda *_: True, opens=is_safe),
        "linked to the click through zeros.*rows=1, cols=3",
    ),
    "going on from a clicked number": (
        student(spreads=lambda f, c, click: c == click or not f.adjacent_mines(c), opens=is_safe),
        "linked to the click through zeros.*rows=1, cols=3",
    ),
    "going on into mines": (student(spreads=lambda *_: True), "opens no mine.*rows=1, cols=2"),
    "the top edge missed": (
        student(place=lambda board, row, col: row > 0 and inside(board, row, col)),
        r"opened \(0, 0\), but not \(0, 1\).*rows=1, cols=2",
    ),
    "the last column missed": (
        student(place=lambda board, row, col: col < board.cols - 1 and inside(board, row, col)),
        "each neighbour of an opened zero.*rows=1, cols=2",
    ),
    "an edge wrapped round": (
        student(place=lambda b, row, col: inside(b, row, col % b.cols), opens=is_safe),
        "linked to the click through zeros.*rows=1, cols=4",
    ),
    "a negative index": (lambda f, p: [*right(f, p), (-1, 0)], r"stays on the board.*\(-1, 0\)"),
    "no check of the edges": (student(place=lambda _, *cell: cell), "raised OutOfBoundsError"),
    "stopping at a distance": (student(spreads=near_the_click), "opened zero.*rows=8, cols=1"),
    "the click left out": (lambda f, p: right(f, p)[1:], "the cell that was clicked"),
    "a cell twice": (lambda f, p: [p, *right(f, p)], "each cell once"),
    "no end": (lambda f, p: itertools.repeat(p), "each cell once"),
    "no return": (lambda f, p: None, "It returned None"),
    "a mask": (lambda f, p: [[True]], r"the \(row, col\) of each.*It returned \[\[True\]\]"),
}
if not IS_QUICK:  # it passes on all but the last board
    SLIPS["stopping after 60 cells"] = (lambda f, p: right(f, p)[:60], "zero.*rows=8, cols=8")


@pytest.mark.parametrize(("flood", "message"), SLIPS.values(), ids=SLIPS)
def test_a_slip_is_caught_on_the_smallest_board(flood, message):
    with pytest.raises(AssertionError, match=f"broken rule: .*{message}"):
        check_flood(flood)


def test_the_message_draws_the_board_and_both_answers():
    with pytest.raises(AssertionError) as caught:
        check_flood(SLIPS["the border left closed"][0])
    assert str(caught.value) == (
        "broken rule: each neighbour of an opened zero is opened. It opened (0, 2), but not "
        "(0, 1). The click was (0, 2), on SquareTopology(rows=1, cols=3):\n"
        "* 1 .\nExpected:\n# 1 .\nGot:\n# # ."
    )


def test_a_right_flood_passes_on_every_square_board_and_chance_is_left_alone():
    sizes, state = set(), random.getstate()

    def flood(field, click):
        sizes.add((field.topology.rows, field.topology.cols))
        yield from map(list, reversed(right(field, click)))

    check_flood(flood)
    assert sizes == set(itertools.product(range(1, 9), repeat=2))
    assert random.getstate() == state


def test_other_boards_are_tried_on_request():
    with pytest.raises(AssertionError, match=r"(?s)HexTopology\(rows=3, cols=3\):\n\S.*\n \S"):
        check_flood(right, topologies=st.just(HexTopology(3, 3)))


def test_wrong_arguments_are_refused():
    with pytest.raises(ConfigurationError, match="flood must be a function"):
        check_flood({(0, 0)})
    with pytest.raises(ConfigurationError, match=r"must be a strategy, such as st\.just"):
        check_flood(right, topologies=[HexTopology(3, 3)])
