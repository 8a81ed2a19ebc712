"""Rows as lists and arrays, and the text of a list."""

import numpy as np
import pytest

from sweeplib.formats import FormatError, parse_minefield
from tests.boards import field_of

BITS = [[0, 1, 0], [0, 0, 0]]
FIELD = field_of(".*./...")


def test_a_list_of_strings_has_no_indent_and_no_title():
    assert parse_minefield(["    1*", "    11"]) == field_of(".....*/......")
    with pytest.raises(FormatError, match="line 1"):
        parse_minefield(["abc", ".*."])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("[[__import__('os').getpid()]]", "only rows of numbers and quoted strings"),
        ("[[1 + 1]]", "only rows of numbers and quoted strings"),
        ("[[0] * 9] * 9", "only rows of numbers and quoted strings"),
        ("[" * 100_000, "damaged"),
        ("[[1]]]", "only rows of numbers and quoted strings"),
        ("[" + "[0,1,]," * 2**18 + "]", "must be JSON"),
        (f"[[0, {'9' * 400}+1j]]", "damaged"),
        ("[]", "no board"),
        ([], "no board"),
        ([[]], "no board"),
        ([0, 1], "row 1 is 0, not a row"),
        ([[0, 1], [0]], "row 2 has 1 cell, but the rows above have 2"),
        ([[0, [1]]], "row 1, cell 2 is no symbol"),
        ([[10**5000]], "row 1, cell 1 is no symbol"),
        (np.zeros((2, 2, 2)), "one board"),
        (iter(lambda: "0", None), "too large"),
    ],
    ids=range(16),
)
def test_what_is_no_list_of_rows(data, message):
    with pytest.raises(FormatError, match=message):
        parse_minefield(data, mine_symbols=[1])


@pytest.mark.parametrize(
    "text", [r"['.\*', '..']", r'["\777", "."]', "[[0, 1if]]", "[[0, 0x1for]]"]
)
def test_python_does_not_warn_of_a_damaged_list(text, recwarn):
    with pytest.raises(FormatError, match="damaged"):
        parse_minefield(text)
    assert not recwarn


def test_a_data_frame_is_read_by_its_values_and_not_its_labels():
    class Frame:
        def __iter__(self):
            return iter("abc")

        def to_numpy(self):
            return np.array(BITS)

    assert parse_minefield(Frame(), mine_symbols=[1]) == FIELD
