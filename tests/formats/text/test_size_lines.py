"""`ROWS COLS` and `ROWS COLS MINES`."""

import pytest

from sweeplib import CellState, ToroidalTopology
from sweeplib.formats import FormatError, parse_grid, parse_minefield, parse_puzzle
from sweeplib.render import to_text
from tests.boards import field_of
from tests.formats.text.reading import lines, position


def test_a_size_line_may_give_the_total():
    text, legend = lines("2 5 2/- - - - -/1 2 1 1 0"), {"-": CellState.COVERED}
    assert parse_puzzle(text, legend=legend) == parse_puzzle(lines("#####/12110"), mine_count=2)
    assert parse_grid(text, legend=legend).mine_count == 2
    assert parse_minefield(lines("2 3 1/.*./...")) == field_of(".*./...")
    with pytest.raises(FormatError, match="2 mines, but mine_count is 3"):
        parse_puzzle(text, legend=legend, mine_count=3)


@pytest.mark.parametrize("board", ["../*./.*", "../.*/.*/**"])
def test_the_top_row_of_a_narrow_layout_is_no_size(board):
    field = field_of(board, ToroidalTopology)
    assert parse_minefield(to_text(field), topology=ToroidalTopology) == field


def test_three_numbers_that_could_be_a_row_are_one():
    assert position("2 3 2/# # #/1 2 1") == "232/###/121"


@pytest.mark.parametrize(
    ("parse", "text", "message"),
    [
        (parse_minefield, "2 4/.*../..../1 3", "line 4 is one too many"),
        (parse_minefield, "2 4/.*../..../....", "the board below it is 3×4"),
        (parse_minefield, "2 3 2/.*./...", "announces 2 mines, but 1"),
        (parse_puzzle, "2,,4,1/#,#,#,#/#,#,#,#", "line 1, cell 2 is empty"),
        (parse_puzzle, "2/3/.../121", "line 3 has 3 cells"),
    ],
)
def test_a_size_that_does_not_fit_names_its_cause(parse, text, message):
    with pytest.raises(FormatError, match=message):
        parse(lines(text))
