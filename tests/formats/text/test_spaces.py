"""A space is a cell in a list of strings, and never in text."""

import pytest

from sweeplib import CellState
from sweeplib.formats import FormatError, parse_grid, parse_minefield
from sweeplib.render import to_text
from tests.boards import field_of, game_on
from tests.formats.text.reading import lines, position


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("*    /     / * * ", "*..../...../.*.*."),
        ("* *", "*.*"),
        ("1/*/1/ ", "./*/./."),
        ("   1*", "....*"),
        (" 1*/ 11", "..*/..."),
        ("    1*/    11", ".....*/......"),
        ("11 11/*1 1*", "...../*...*"),
        ("*..../.  ../.*.*.", "*..../...../.*.*."),
        ("2 3/ * /   /0 0", ".*./..."),
        ("3 2/  /**/  ", "../**/.."),
        ("2 5/ * * /*   *", ".*.*./*...*"),
    ],
)
def test_a_text_that_needs_its_spaces_is_read_only_as_a_list(text, board):
    with pytest.raises(FormatError, match=r"line \d has spaces .* text\.splitlines\(\)"):
        parse_minefield(lines(text))
    assert parse_minefield(lines(text).splitlines()) == field_of(board)


@pytest.mark.parametrize("text", [" */ *", " */*", "* */*", "  *//*", " 1*/ 11"])
def test_a_layout_whose_last_spaces_may_be_lost_is_refused(text):
    with pytest.raises(FormatError, match="spaces that could be cells"):
        parse_minefield(lines(text))


def test_spaces_among_the_callers_symbols():
    assert parse_minefield([" x x", "x   "], mine_symbols="x") == field_of(".*.*/*...")
    assert position(["  1#", "  1#"], legend={" ": 0}) == "..1#/..1#"
    assert position(["1  2", " 1 1"], legend={" ": CellState.COVERED}) == "1##2/#1#1"


@pytest.mark.parametrize("labels", [False, True])
@pytest.mark.parametrize("blank", [" ", "", "   "])
@pytest.mark.parametrize("board", ["....*/.....", "...........*/............"])
def test_blank_symbols_among_gaps_are_refused(blank, labels, board):
    game = game_on(board)
    game.reveal((0, 0))
    text = to_text(game.grid, labels=labels, symbols={0: blank})
    for data in text, text.splitlines():
        with pytest.raises(
            FormatError, match="pass each row as a list" if len(board) < 20 else None
        ):
            parse_grid(data, mine_count=1, legend={blank: 0})
