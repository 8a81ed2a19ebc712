"""Labels over symbols that are not one column wide."""

import pytest

from sweeplib import CellState, HexTopology
from sweeplib.render import to_text
from tests.boards import game_on

FAMILY = "👩\u200d👩\u200d👧"


@pytest.mark.parametrize(
    "wide",
    ["⬜", "💣", "雷", "1\ufe0f\u20e3", "◻\ufe0f", "👍🏽", "🇫🇷", FAMILY, "\x1b[1;31m🚩\x1b[0m"],
)
def test_labels_stay_over_symbols_that_take_two_columns(wide):
    grid = game_on(".*.", revealed=[(0, 0)]).grid
    text = to_text(grid, labels=True, symbols={CellState.COVERED: wide})
    assert text == f"   0  1  2\n0  1 {wide} {wide}"


@pytest.mark.parametrize("narrow", ["■", "e\u0301", "\x1b[2m#\x1b[0m"])
def test_labels_stay_over_symbols_that_take_one(narrow):
    text = to_text(game_on(".*").grid, labels=True, symbols={CellState.COVERED: narrow})
    assert text == f"  0 1\n0 {narrow} {narrow}"


def test_hex_rows_of_emoji_are_shifted_under_their_labels():
    text = to_text(
        game_on(".*/..", HexTopology).grid, labels=True, symbols={CellState.COVERED: "⬜"}
    )
    assert text == "   0  1\n0 ⬜ ⬜\n1  ⬜ ⬜"
