"""What `to_text` writes reads back, under any labels."""

from functools import cache

import pytest

from sweeplib import CellState, Game, HexTopology, Minefield, SquareTopology, tilings
from sweeplib.formats import (
    FormatError,
    minefield_to_text,
    parse_grid,
    parse_minefield,
    parse_puzzle,
)
from sweeplib.render import CellNames, to_text
from tests.formats.text.reading import lines, position


@pytest.mark.parametrize("labels", [False, *CellNames])
@pytest.mark.parametrize(
    "make", [SquareTopology, HexTopology, *map(cache, [tilings.cairo, tilings.penrose])]
)
@pytest.mark.parametrize("size", [(1, 3), (3, 1), (3, 6), (2, 27), (16, 30)])
def test_labels_are_no_cells(labels, make, size):
    field = Minefield(make(*size), [(0, 0)])
    game = Game.from_minefield(field, revealed=[(size[0] - 1, size[1] - 1)])
    grid = parse_grid(
        f"My first little board, as it was today\n{to_text(game.grid, labels=labels)}",
        mine_count=1,
        topology=make,
    )
    assert (grid.topology, list(grid)) == (field.topology, list(game.grid))
    assert parse_minefield(to_text(field, labels=labels), topology=make) == field
    assert parse_minefield(minefield_to_text(field), topology=make) == field


@pytest.mark.parametrize(
    "text",
    [
        " ABC/1#1./2#1.",
        "Easy/abc/0#1./1#1.",
        "+ABC/1#1./2#1.",
        "Row,A,B,C/1,#,1,./2,#,1,.",
        "ABC/#1./#1.",
    ],
)
def test_a_lettered_header_is_no_title(text):
    assert position(text, 1) == "#1./#1."
    assert parse_puzzle(lines(text.replace(".", "0"))) == parse_puzzle(["#10", "#10"])


@pytest.mark.parametrize(
    "text", [" ABC/2#1./1#1.", "ABC//1#1./2#1.", "ABC/01#1./02#1.", "1 2 3 4/# 1 . ./# 1 . ."]
)
def test_labels_that_cannot_be_read_do_not_become_clues(text):
    with pytest.raises(FormatError, match=r"line \d"):
        position(text, 1)


@pytest.mark.parametrize(
    ("data", "side"),
    [
        *((data, "top") for data in ["1 2 3/0 1 0", "1234567890/0001000000", "0 1 2/0 1 2"]),
        *((data, "top") for data in [[[1, 2, 3], [0, 1, 0]], "+123/1010/2000"]),
        *((data, "left") for data in ["100/201/300", "3 0 0/2 0 1/1 0 0", "A00/B01/C00"]),
        ("010/000/123", "bottom"),
        ("001/012/003", "right"),
    ],
    ids=str,
)
def test_with_named_mines_an_edge_that_counts_is_never_cells(data, side):
    with pytest.raises(FormatError, match=f"the {side} edge could be labels"):
        parse_minefield(lines(data), mine_symbols=[1])


@pytest.mark.parametrize("gap", [" ", ",", "|"])
def test_two_numbers_along_one_edge_are_cells(gap):
    assert position("1 # #/2 # #".replace(" ", gap), 2) == "1##/2##"


def test_digits_with_no_separator_along_one_edge_are_cells():
    assert parse_puzzle("0###\n1#21\n2#0#").topology == SquareTopology(3, 4)


def test_labels_that_could_be_a_row_are_refused():
    with pytest.raises(FormatError, match="line 1 could be labels or a row"):
        parse_puzzle(",1,2\n1,,1", legend={"": CellState.COVERED})


def test_letters_that_a_legend_names_are_cells():
    legend = {"A": CellState.COVERED, "B": CellState.FLAGGED}
    assert to_text(parse_grid("A B\n1 1", mine_count=1, legend=legend)) == "# F\n1 1"
