"""A line is dropped only if it cannot be a row, and is a row only if it cannot be a title."""

from functools import partial

import pytest

from sweeplib import CellState
from sweeplib.formats import FormatError, parse_minefield, parse_puzzle
from sweeplib.render import to_text
from tests.boards import field_of
from tests.formats.text.reading import lines, position


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (".,*,.,top row/.,.,.,", "line 1 .* notes"),
        ("0,0,0,top row/1,1,1,/1,*,1,", "line 1 .* notes"),
        (".,*,.,/.,.,.,bottom", "line 2 .* notes"),
        (".,*,notes/.,.,more", "line 2 has words.* notes"),
        ("top,.,*/bottom,.,.", "line 2 has words.* notes"),
        (".*./... <- safe", "line 2"),
        (".*./... safe", "line 2 .* notes"),
        (". * . one/. . . two", "line 2 has words.* notes"),
        (".*./...//*../...", "line 3 is blank, so line 4 begins another board"),
        (".,*/,/*,.", "line 2 is blank, so line 3 begins another board"),
        ("Board 1/.*.//Board 2/*..", "line 4 has 'Board'.* one board"),
        ("[mines]/.*./[solution]/1*1", "line 3 has 'solution'.* sections"),
        ("3x1x1/HFH//Next/3x1x1/FHH", "line 5 .* begins another board"),
        ("[[[1]], [[1]]]", "one board"),
        ("[[1, 1]]/[[1, 1]]", "one board"),
    ],
)
@pytest.mark.parametrize("parse", [parse_minefield, position])
def test_notes_and_further_boards_are_refused_as_such(parse, text, message):
    with pytest.raises(FormatError, match=message):
        parse(lines(text))


def test_a_damaged_row_is_no_heading():
    with pytest.raises(FormatError, match="line 2 has 'NaN', which is no cell"):
        position("#,#,#/NaN,2,1/#,#,#")


@pytest.mark.parametrize(
    ("text", "is_title"),
    [
        ("Level 1 of 3/. * ./. . .", True),
        ("Level 1 of 3/. * . ./. . . .", False),  # as many fields as a row, and a cell among them
        ("Level 1/*....../.......", True),
        ("0 0 oops 0/. * . ./. . . .", False),
        ("go**/........./*........", True),
        ("go***/........./*........", False),  # more cells than letters
        ("Hard 123/1*100000/11100000", True),
        ("112abc/1*1000/111000", False),  # as wide as a row, and half of it digits
    ],
)
def test_a_line_that_is_mostly_cells_is_not_dropped_as_a_title(text, is_title):
    if is_title:
        assert parse_minefield(lines(text)).topology.rows == 2
    else:
        with pytest.raises(FormatError, match="could be a title or a damaged row"):
            parse_minefield(lines(text))


@pytest.mark.parametrize("line", ["sep=;", '"sep=;"', "\ufeffsep=;\r", "SEP=;;"])
def test_excels_separator_line_changes_nothing(line):
    assert parse_minefield(f"{line}\n1;0\n0;0", mine_symbols="1") == field_of("*./..")
    assert position(f"{line}/1;#/#;#", 1) == "1#/##"


EMPTY_IS_UNKNOWN = partial(parse_puzzle, legend={"": CellState.COVERED})
WITH_BOMBS = partial(parse_minefield, mine_symbols=[":bomb:"])


@pytest.mark.parametrize("gap", [",", ";", "\t"])
@pytest.mark.parametrize(
    ("parse", "text"),
    [
        (parse_puzzle, "?,maybe 2,?/1,2,1/?,?,?"),
        (parse_puzzle, "maybe,perhaps,2/?,?,?"),
        (parse_minefield, ",#REF!,*/*,,"),
        (parse_minefield, "#REF!,,/*,,"),
        (EMPTY_IS_UNKNOWN, "Quiz,,/,,/1,,/,,0"),
    ],
)
def test_a_first_line_that_is_cut_as_the_rows_are_is_not_dropped(parse, text, gap):
    with pytest.raises(FormatError, match="line 1 could be a title or a damaged row"):
        parse(lines(text).replace(",", gap))


@pytest.mark.parametrize("title", ["Score: 0.0, Flags: 0 of 2, Unflags: 0", "Quiz,,", "Easy; 2"])
def test_a_title_does_not_choose_the_separator(title):
    assert position(f"{title}/? ? ?/1 2 1") == "???/121"


def test_a_row_of_empty_cells_is_no_margin():
    assert to_text(EMPTY_IS_UNKNOWN(lines("Quiz/,,/1,,/,,0"))) == lines("# # #/1 # #/# # 0")
    with pytest.raises(FormatError, match="line 3 could be a remark or a damaged row"):
        EMPTY_IS_UNKNOWN(lines("1,,/,,/By me,,"))


@pytest.mark.parametrize("title", ["Your board:", "Level 1", "Ваша доска"])
def test_with_named_mines_words_are_no_row(title):
    with pytest.raises(FormatError, match="line 1 could be a title"):
        WITH_BOMBS(lines(f"{title}/:one: :bomb:/:one: :one:"))


def test_the_name_of_an_emoji_is_no_word():
    assert WITH_BOMBS(lines(":zero: :two: :bomb:/:one: :one: :one:")) == field_of("..*/...")
