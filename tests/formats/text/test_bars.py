"""Cells between bars, and Markdown tables."""

import pytest

from sweeplib.formats import FormatError, parse_minefield
from tests.boards import field_of
from tests.formats.text.reading import lines, position


@pytest.mark.parametrize(
    "text",
    [
        *["#|1|./#|1|.", "|#|1|.|/|#|1|.|", "|#|1|./|#|1|.", "  | # | 1 | . |/  | # | 1 | . | "],
        "| # | 1 | . |/|---|---|---|/| # | 1 | . |",
        "# | 1 | ./| :-- | :-: | ----: |/# | 1 | .",
        "| | | |/|---|---|---|/|#|1|.|/|#|1|.|",
        "My board//|A|B|C|/|---|---|---|/|#|1|.|/|#|1|.|//Good luck",
        "|1|2|3|/|---|---|---|/|#|1|.|/|#|1|.|",
        "|#|A|B|C|/|---|---|---|---|/|1|#|1|.|/|2|#|1|.|",
        "| |0|1|2|/|---|---|---|---|/|0|#|1|.|/|1|#|1|.|",
        "| ||#|| | 1 | . |/|---|---|---|/| ||#|| | 1 | . |",
    ],
)
def test_a_table_reads_with_or_without_labels(text):
    assert position(text, 1) == "#1./#1."


@pytest.mark.parametrize(
    "text", ["| |x| |/| | | |", " |x| / | | ", "|A|B|C| /|---|---|---| /| |x| | /| | | | "]
)
def test_the_bars_at_the_ends_add_no_empty_cell(text):
    assert parse_minefield(lines(text), mine_symbols="x") == field_of(".*./...")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("|o|x|/|-|-|/|o|o|", "line 2 could be rows"),
        ("|o|x|/|---|:-|/|o|o|", "line 2 could be rows"),
        ("| | |/|---|---|/|x| |", "line 1 and line 2 could be rows"),
        ("|1|2|/|---|---|/|x|o|", "line 1 and line 2 could be rows"),
        ("|o|x|/|---|---|/|o|o|/|---|---|/|o|o|", "line 4: '---' is not one cell"),
        ("|oox|/|ooo|", "line 1"),
    ],
)
def test_dashes_and_headers_that_could_be_rows_are_refused(text, message):
    with pytest.raises(FormatError, match=message):
        parse_minefield(lines(text), mine_symbols="x")
