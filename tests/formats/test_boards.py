"""Layouts and positions, as people write them."""

import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sweeplib import (
    CellState,
    ConfigurationError,
    HexTopology,
    Minefield,
    OffsetTopology,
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
from sweeplib.render import to_text
from tests.boards import field_of, game_on, outside_data
from tests.shapes import AROUND_24, HoledHex
from tests.strategies import games, minefields

FIELD = field_of("*..../...../.*.*.")
DOTS = ["*....", ".....", ".*.*."]
DIGITS = ["*1000", "22211", "1*2*1"]
BLANKS = [row.replace(".", " ") for row in DOTS]
MBF = bytes([5, 3, 0, 3, 0, 0, 1, 2, 3, 2])
SPELLINGS = [
    DOTS,
    DIGITS,
    BLANKS,
    ["*1   ", "22211", "1*2*1"],
    ["*1...", "22211", "1*2*1"],
    ["*....", ".  ..", ".*.*."],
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
    ["\t" + row for row in BLANKS],
    ["  *1   ", "  22211", "  1*2*1"],
    ["  " + "\t".join(row) for row in DOTS],
    ["*....  ", "    .....", "    .*.*. "],
    ["\xa0".join(row) for row in DOTS],
    ["```text", *DOTS, "```"],
    ["3 5", *DOTS],
    ["3 5", *DOTS, "0 0"],
    ["3 5", *BLANKS, "0 0"],
    ["3 5", *("  " + row for row in BLANKS)],
    ["3,5,,,", *map(",".join, DOTS), "0,0,,,"],
    ["5x3x3", "F1000", "HH2HH", "H?HMH"],
    ["5X3X3", "f1000", "hh2hh", "h?hmh", "MSG: good luck"],
    [MBF.hex(" ")],
    [MBF[:4].hex().upper(), MBF[4:].hex()],
]


@pytest.mark.parametrize("lines", SPELLINGS, ids="/".join)
def test_every_spelling_reads_alike(lines):
    for above in [[], ["", ""], ["Level 1"], ["Field #1:", ""], ["# Démineur, no. 3"], ["Tough"]]:
        for newline in ["\n", "\r\n", "\r"]:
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
        ("* *", "*.*"),
        ("1\n*\n1\n ", "./*/./."),
        ("   1*", "....*"),
        (" 1*\n 11", "..*/..."),
        ("  1*\n  11\n    ", "...*/..../...."),
        ("2 2\n  1*\n  11", ".*/.."),
        ("  *1\n  11", "*./.."),
        ("    111\n    1*1\n    111", ".../.*./..."),
        ("\t1\t*\n\t1\t1", "..*/..."),
        ("\t*\t1\n\t1\t1", "*./.."),
        (",*,1\n,1,1", "*./.."),
        ("    Level 1\n     1*\n     11", "..*/..."),
        ("      Level 1\n  *\n  *", "..*/..*"),
        ("\n    * \n     *\n    ", "*./.*"),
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
        ("\n* *\n*", "line 3 has 1 cell, but .* write . for"),
        ("...\n.x.", "line 2, cell 2: 'x'"),
        ("...\n.²*", "line 2, cell 2"),
        ("*2.\n...", "line 1, cell 2 shows 2, but it touches 1 mine"),
        (".x.\n...", "line 1, cell 2: 'x'"),
        ("xxx\n...", "line 1"),
        (".ab..\n.....", "line 1 could be a title or a damaged row"),
        (". a b c .\n. . . . .", "line 1, cell 2"),
        (".oops\n.....", "line 1 could be a title or a damaged row"),
        ("xoox\n....", "line 1 could be a title or a damaged row"),
        ("..\n...\n...", "line 1 has 2 cells, but the lines below have 3"),
        ("Board: ..*..\n       .....", "line 1 could be a title or a damaged row"),
        ("Board: . . *\n       . . .", "line 1 could be a title or a damaged row"),
        ("..*.. first row\n.....", "line 1 could be a title or a damaged row"),
        ("0,#VALUE!,0\n1,1,1\n1,*,1", "line 1 could be a title or a damaged row"),
        ("0 0 NaN 0\n1 1 0 0\n* 1 0 0", "line 1 could be a title or a damaged row"),
        ("  1*\n  11", "line 1 starts with spaces that may be"),
        ("*...\n....\n0 0", "line 3 is ambiguous"),
        ("*..\n...\nmade by me", "line 3 is not a row"),
        ("1 2\n.*\n0 0\nbye", "line 4 comes after the end"),
        ("...\n\n...", "line 2 is blank"),
        ("...\n...\nThe end", "line 3"),
        (".,*,.\n.,,.", "line 2, cell 2 is empty"),
        (" .*\n*. ", "line 1 .* a space"),
        (". . .\n. .*.\n. . .", "line 2"),
        ("-*-\n---", "line 1, cell 1: '-'"),
        (". .\n . *\n. .", "HexTopology"),
        ("3 3\n...\n...", "line 1 announces 3 rows of 3, but 2 rows of 3 follow"),
        ("1 2\n.*\n1 2\n*.\n0 0", "line 3 begins another board"),
        ("2 2\n* *\n. .", "line 1 could be .* or a row"),
        ("3x1x2\nHFH", "announces 2 mines, but 1"),
        ("3x2x1\nHFH", "announces 2 rows of 3"),
        ("3x1x1\nHFH\nHHH", "announces 1 row of 3"),
        ("3x1x1\nOFH", "line 2, cell 1"),
        ("99999x99999x1\nH", "announces"),
        ("05 03 00 02 00 00", "MBF .* 2 mines"),
        ("." * (2**24 + 1), "16,777,216"),
        ("\n" * (2**20 + 1), "too long"),
    ],
    ids=lambda value: value[:24],
)
def test_a_damaged_or_ambiguous_board_names_the_place(text, message):
    with pytest.raises(FormatError, match=message):
        parse_minefield(text)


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
        field = parse_minefield("\n".join(case["input"]["minefield"]))
        shown = [
            "*" if field.is_mine(p) else str(field.adjacent_mines(p) or " ") for p in field.topology
        ]
        assert "".join(shown) == "".join(case["expected"])
        assert field.topology.rows == len(case["expected"])
        assert parse_minefield("\n".join(case["expected"])) == field


@given(minefields())
def test_layouts_are_read_back_as_written(field):
    assert parse_minefield(minefield_to_text(field), topology=lambda *_: field.topology) == field
    assert parse_minefield(minefield_to_mbf(field), topology=lambda *_: field.topology) == field


def test_what_is_written():
    assert (minefield_to_text(FIELD), minefield_to_mbf(FIELD)) == ("\n".join(DOTS), MBF)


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


@given(games(), st.booleans())
def test_parse_grid_reads_back_what_to_text_writes(game, labels):
    text = to_text(game.grid, labels=labels)
    grid = parse_grid(text, mine_count=game.mine_count, topology=lambda *_: game.topology)
    assert (list(grid), grid.mine_count) == (list(game.grid), game.mine_count)


def test_numbers_of_two_digits_are_read_back():
    def wide(rows, cols):
        return OffsetTopology(rows, cols, AROUND_24)

    game = game_on("****/*.**/***.", wide, revealed=[(1, 1)])
    assert list(parse_grid(str(game), mine_count=10, topology=wide)) == list(game.grid)


def test_dashes_cut_holes_in_the_topology():
    grid = parse_grid("# 1 #\n # - #", mine_count=1, topology=HexTopology)
    assert list(grid.topology) == list(HoledHex(2, 3))
    assert grid.topology.neighbors((0, 1)) == HoledHex(2, 3).neighbors((0, 1))


@pytest.mark.parametrize(
    "text", ["01#F", ". 1 # F", "A puzzle\n0,1,#,f", "4x1x2\n01HF", "4X1X2\r\n01?o"]
)
def test_spellings_of_a_position(text):
    grid = parse_grid(text, mine_count=2)
    assert (to_text(grid), grid.mine_count) == (". 1 # F", 2)


def test_a_position_may_begin_with_a_row_of_letters():
    assert parse_grid("FXF\n###", mine_count=3)[0, 1].state is CellState.EXPLODED


@pytest.mark.parametrize(
    ("text", "mine_count", "message"),
    [
        ("#1#", None, "pass mine_count"),
        ("3x1x1\nH1H", 2, "1 mine, but mine_count is 2"),
        ("3x1x4\nH1H", None, "4 mines do not fit"),
        ("# 101", 1, "cell 2"),
        ("- -", 0, "no cells"),
    ],
)
def test_a_bad_position_names_its_cause(text, mine_count, message):
    with pytest.raises(FormatError, match=message):
        parse_grid(text, mine_count=mine_count)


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
