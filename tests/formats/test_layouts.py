"""`parse_minefield`: layouts, as people write them."""

import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sweeplib import (
    ConfigurationError,
    SquareTopology,
    ToroidalTopology,
)
from sweeplib.formats import (
    FormatError,
    minefield_to_mbf,
    minefield_to_text,
    parse_grid,
    parse_minefield,
)
from sweeplib.testing import minefields
from tests.boards import field_of, outside_data
from tests.shapes import HoledHex
from tests.strategies import IS_QUICK

FIELD = field_of("*..../...../.*.*.")
DOTS = ["*....", ".....", ".*.*."]
DIGITS = ["*1000", "22211", "1*2*1"]
BLANKS = [row.replace(".", " ") for row in DOTS]
MBF = bytes([5, 3, 0, 3, 0, 0, 1, 2, 3, 2])
SPELLINGS = [
    DOTS,
    DIGITS,
    ["*1...", "22211", "1*2*1"],
    *(
        [gap.join(row) for row in rows]
        for gap in [" ", "  ", "\t", ",", "; "]
        for rows in [DOTS, DIGITS]
    ),
    *([gap.join(cell.strip() for cell in row) for row in BLANKS] for gap in ",;\t"),
    [",".join(f'"{cell}"' for cell in row) for row in DOTS],
    [",,,,,,", *(f",{','.join(row)}," for row in DOTS), ",,,,,,"],
    [f"{row},," for row in DOTS],
    *([indent + row for row in rows] for indent in ["    ", "\t"] for rows in [DOTS, DIGITS]),
    ["  " + "\t".join(row) for row in DOTS],
    ["*....  ", "    .....", "    .*.*. "],
    ["```text", *DOTS, "```"],
    ["3 5", *DOTS],
    ["3 5", *DOTS, "0 0"],
    ["3,5,,,", *map(",".join, DOTS), "0,0,,,"],
    ["5x3x3", "F1000", "HH2HH", "H?HMH"],
    ["5X3X3", "f1000", "hh2hh", "h?hmh", "MSG: good luck"],
    [MBF.hex(" ")],
    [MBF[:4].hex().upper(), MBF[4:].hex()],
]


@pytest.mark.parametrize("lines", SPELLINGS, ids="/".join)
def test_every_spelling_reads_alike(lines):
    for above in [[], ["", ""], ["Level 1"], ["Field #1:", ""], ["# Démineur, no. 3"], ["Tough"]]:
        for newline in ["\n"] if above and IS_QUICK else ["\n", "\r\n", "\r"]:
            text = newline.join([*above, *lines]) + newline * len(above)
            assert parse_minefield(text) == parse_minefield("\ufeff" + text) == FIELD
            for encoding in ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]:
                assert parse_minefield(text.encode(encoding)) == FIELD


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("1 1\n* 1\n1 1\n0 0", "../*./../.."),
        ("1 1\n*\n0 0", "*"),
        ("2 3\n* * *\n* * *", "***/***"),
        ("0 0\n0 0", "../.."),
        ("0000\n0000", "..../...."),
        ("2 2\n  1*\n  11", ".*/.."),
        ("  *1\n  11", "*./.."),
        ("\t1\t*\n\t1\t1", "..*/..."),
        ("```*..\n...\n..*```", "*../.../..*"),
        ("3x1x1\nHFH\n---\nThe end", ".*."),
    ],
)
def test_look_alikes(text, board):
    assert parse_minefield(text) == field_of(board)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no board"),
        ("\n\n", "no board"),
        ("Just a title", "no board"),
        ("...\n...\n..", "line 3 has 2 cells, but the lines above have 3"),
        ("...\n.x.", "line 2, cell 2: 'x'"),
        ("...\n.²*", "line 2, cell 2"),
        ("*2.\n...", "line 1, cell 2 shows 2, but it touches 1 mine"),
        (".x.\n...", "line 1, cell 2: 'x'"),
        ("xxx\n...", "line 1"),
        (".ba..\n.....", "line 1 could be a title or a damaged row"),
        (". a b c .\n. . . . .", "line 1, cell 2"),
        (".oops\n.....", "line 1 could be a title or a damaged row"),
        ("xoox\n....", "line 1 could be a title or a damaged row"),
        ("..\n...\n...", "line 1 has 2 cells, but the lines below have 3"),
        ("Board: ..*..\n       .....", "line 1 could be a title or a damaged row"),
        ("Board: . . *\n       . . .", "line 1 could be a title or a damaged row"),
        ("..*.. first row\n.....", "line 1 could be a title or a damaged row"),
        ("0,#VALUE!,0\n1,1,1\n1,*,1", "line 1 could be a title or a damaged row"),
        ("0 0 NaN 0\n1 1 0 0\n* 1 0 0", "line 1 could be a title or a damaged row"),
        ("*...\n....\n0 0", "line 3 is ambiguous"),
        ("*..\n...\nmade by me", "line 3 has 'made', which is no cell"),
        ("1 2\n.*\n0 0\nbye", "line 4 is one too many"),
        ("...\n\n...", "line 2 is blank"),
        ("...\n...\nThe end", "line 3"),
        (".,*,.\n.,,.", "line 2, cell 2 is empty"),
        (" .*\n*. ", "line 1 .* a space"),
        (". . .\n. .*.\n. . .", "line 2"),
        ("-*-\n---", "line 1, cell 1: '-'"),
        (". .\n . *\n. .", "HexTopology"),
        ("3 3\n...\n...", "line 1 announces 3 rows of 3, but the board below it is 2×3"),
        ("1 2\n.*\n1 2\n*.\n0 0", "line 3 is one too many, or begins another board"),
        (",*,1\n,1,1", "line 1, cell 1 .* empty margin"),
        ("2 2\n* *\n. .", "line 1 could be .* or a row"),
        ("3x1x2\nHFH", "announces 2 mines, but 1"),
        ("3x2x1\nHFH", "announces 2 rows of 3"),
        ("3x1x1\nHFH\nHHH", "announces 1 row of 3"),
        ("3x1x1\nOFH", "line 2, cell 1"),
        ("99999x99999x1\nH", "announces"),
        ("05 03 00 02 00 00", "MBF .* 2 mines"),
        pytest.param("." * (2**24 + 1), "16,777,216", marks=pytest.mark.volume),
        ("\n" * (2**20 + 1), "too long"),
    ],
    ids=lambda value: value[:24],
)
def test_a_damaged_or_ambiguous_board_names_the_place(text, message):
    with pytest.raises(FormatError, match=message):
        parse_minefield(text)


def test_a_row_that_is_not_utf8_is_refused_until_it_is_decoded():
    data = "\n".join("\xa0".join(row) for row in DOTS).encode("cp1252")
    with pytest.raises(FormatError, match="line 1 is not UTF-8: decode"):
        parse_minefield(data)
    assert parse_minefield(data.decode("cp1252")) == FIELD


def test_digits_are_checked_on_the_topology_that_is_asked_for():
    assert parse_minefield("*1.1", topology=ToroidalTopology) == field_of("*...", ToroidalTopology)
    with pytest.raises(FormatError, match="cell 4 shows 1"):
        parse_minefield("*1.1")
    with pytest.raises(FormatError, match="line 2, cell 2 is a hole"):
        parse_minefield("...\n.*.", topology=HoledHex)


@pytest.mark.parametrize(
    "topology", [SquareTopology(1, 2), lambda rows, cols: SquareTopology(5, 5)]
)
def test_topology_must_make_a_board_of_the_size_read(topology):
    with pytest.raises(ConfigurationError, match="topology"):
        parse_minefield(".*", topology=topology)


def test_the_exercism_cases():
    cases = [c for c in json.loads(outside_data("exercism.json"))["cases"] if any(c["expected"])]
    assert len(cases) == 10
    for case in cases:
        field = parse_minefield(case["input"]["minefield"])
        shown = [
            "*" if field.is_mine(p) else str(field.adjacent_mines(p) or " ") for p in field.topology
        ]
        assert "".join(shown) == "".join(case["expected"])
        assert field.topology.rows == len(case["expected"])
        assert parse_minefield(case["expected"]) == field


@given(minefields())
def test_layouts_are_read_back_as_written(field):
    assert parse_minefield(minefield_to_text(field), topology=lambda *_: field.topology) == field
    assert parse_minefield(minefield_to_mbf(field), topology=lambda *_: field.topology) == field


def test_what_is_written():
    assert (minefield_to_text(FIELD), minefield_to_mbf(FIELD)) == ("\n".join(DOTS), MBF)


@pytest.mark.parametrize("parse", [parse_minefield, parse_grid])
@pytest.mark.parametrize("data", [None, 5, {"*.": 1}, {"*.", ".."}])
def test_only_text_bytes_and_rows_are_parsed(parse, data):
    with pytest.raises(TypeError, match="str or bytes, or a list of rows"):
        parse(data)


@settings(max_examples=5 * settings().max_examples)
@given(
    st.binary(max_size=16)
    | st.text('*. \t,;\n\r012x#-HF"', max_size=24)
    | st.lists(st.sampled_from(sum(SPELLINGS, ["Title", "", "0 0"])), max_size=5).map("\n".join)
)
def test_any_data_gives_a_board_or_a_format_error(data):
    with contextlib.suppress(FormatError):
        field = parse_minefield(data)
        assert parse_minefield(minefield_to_text(field)) == field
    with contextlib.suppress(FormatError):
        assert parse_grid(data, mine_count=3).mine_count == 3
