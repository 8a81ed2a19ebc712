"""MBF, the binary format of layouts."""

import pytest

from sweeplib import Minefield, SquareTopology
from sweeplib.formats import FormatError, minefield_to_mbf, parse_minefield

MBF = bytes([5, 3, 0, 3, 0, 0, 1, 2, 3, 2])


@pytest.mark.parametrize(("rows", "cols"), [(10, 10), (42, 46), (32, 32), (254, 255), (255, 254)])
@pytest.mark.parametrize("mines", [[], [(9, 9)]])
def test_mbf_whose_header_looks_like_text(rows, cols, mines):
    field = Minefield(SquareTopology(rows, cols), mines)
    assert parse_minefield(minefield_to_mbf(field)) == field


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (MBF[:3], "4 bytes"),
        (MBF[:-1], "3 mines, which take 10 bytes, but there are 9"),
        (b"\n\n\0\1\n\0", r"mine 1, at byte 4, is off the board"),
        (b"\2\2\0\2\1\1\1\1", "mine 2, at byte 6, is listed twice"),
        (b"\0\2\0\0", "at least 1"),
    ],
)
def test_damaged_mbf(data, message):
    with pytest.raises(FormatError, match=f"MBF.*{message}"):
        parse_minefield(data)


def test_a_board_too_large_for_mbf():
    with pytest.raises(FormatError, match="at most 255"):
        minefield_to_mbf(Minefield(SquareTopology(1, 256), []))
