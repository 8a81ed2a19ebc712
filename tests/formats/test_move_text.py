import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeplib import Action, Move, OutOfBoundsError, SquareTopology
from sweeplib.formats import FormatError, move_to_text, parse_move
from sweeplib.render import CellNames
from tests.shapes import HoledHex

NUMBERS, LETTERS = CellNames


@pytest.mark.parametrize(
    ("position", "name"),
    [((0, 0), "A1"), ((3, 4), "E4"), ((9, 25), "Z10"), ((0, 26), "AA1"), ((0, 702), "AAA1")],
)
def test_letters_name_cells_as_a_spreadsheet_does(position, name):
    assert LETTERS.name_of(position) == name
    assert NUMBERS.name_of(list(position)) == str(position)


@pytest.mark.parametrize("position", [(-1, 0), (0, -1)])
def test_no_letters_name_a_cell_before_the_first(position):
    with pytest.raises(OutOfBoundsError, match="A1"):
        LETTERS.name_of(position)


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (Action.REVEAL, ["", "r", "reveal", "open", "Clear", "click", "dig"]),
        (Action.FLAG, ["f", "FLAG"]),
        (Action.CHORD, ["c", "chord"]),
        (Action.QUESTION, ["q", "question"]),
        (Action.UNMARK, ["u", "unmark", "unflag"]),
    ],
)
def test_every_action_goes_with_every_spelling_of_a_cell(action, words):
    for word in words:
        for cell in ["3 4", " 3,4", "(3, 4)", " [3 4]\r\n", "\xa03\t04", " 3-4", " 3;4", " 3 4."]:
            assert parse_move(word + cell) == Move(action, (3, 4))
        for cell in [" E4", ", e4 ", "(E4)", " E4!", " (e4) !!\n"]:
            assert parse_move(word + cell, names=LETTERS) == Move(action, (3, 4))


def test_a_letter_that_touches_the_row_is_a_column():
    assert parse_move("f4", names=LETTERS) == Move(Action.REVEAL, (3, 5))
    assert parse_move("f f4", names=LETTERS) == Move(Action.FLAG, (3, 5))
    assert parse_move("ff4", names=LETTERS) == Move(Action.REVEAL, (3, 161))


def test_the_game_says_whether_a_cell_is_on_the_board():
    assert parse_move("-1 -99999").position == (-1, -99999)


@pytest.mark.parametrize(
    ("text", "names", "board", "message"),
    [
        ("j1", LETTERS, SquareTopology(9, 9), "J1 is off the board, which runs from A1 to I9"),
        ("f a17", LETTERS, SquareTopology(16, 30), "A17 is off .* A1 to AD16"),
        ("-1 0", NUMBERS, SquareTopology(2, 3), r"\(-1, 0\) is off .* \(0, 0\) to \(1, 2\)"),
        ("b2", LETTERS, HoledHex(2, 3), "B2 is a hole"),
    ],
)
def test_a_topology_refuses_a_cell_by_the_name_that_was_typed(text, names, board, message):
    with pytest.raises(OutOfBoundsError, match=message):
        parse_move(text, names=names, topology=board)


def test_a_topology_takes_each_of_its_cells():
    for cell in (board := HoledHex(2, 3)):
        assert parse_move(LETTERS.name_of(cell), names=LETTERS, topology=board).position == cell


@pytest.mark.parametrize(
    "text",
    ["", "34", "3 4 5", "3.4", "E4", "flag", "poke 3 4", "f f 3 4", "3 4 f", "9" * 5000 + " 1"],
)
def test_anything_else_gets_an_example_in_numbers(text):
    with pytest.raises(FormatError, match="'flag 3 4'") as caught:
        parse_move(text)
    assert len(str(caught.value)) < 150


@pytest.mark.parametrize("text", ["", "3 4", "f 4", "4E", "A0", "E4 E5", "poke E4", "é4", "E-4"])
def test_anything_else_gets_an_example_in_letters(text):
    with pytest.raises(FormatError, match="'flag E4'"):
        parse_move(text, names=LETTERS)


def test_a_move_is_written_with_its_whole_action():
    move = Move(Action.FLAG, (3, 4))
    assert (move_to_text(move), move_to_text(move, names=LETTERS)) == ("flag 3 4", "flag E4")


@given(
    st.sampled_from(Action),
    st.integers(0, 2**24),
    st.integers(0, 2**24),
    st.sampled_from(CellNames),
)
def test_what_is_written_reads_back(action, row, col, names):
    move = Move(action, (row, col))
    assert parse_move(move_to_text(move, names=names), names=names) == move


def test_arguments_of_the_wrong_type_are_named():
    with pytest.raises(TypeError, match="CellNames"):
        parse_move("E4", names="letters")
    with pytest.raises(TypeError, match="expected a str"):
        parse_move(None)
    with pytest.raises(TypeError, match="expected a Move"):
        move_to_text((3, 4))
