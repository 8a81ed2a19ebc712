"""Other people's boards: read in their own notation, and never as another board."""

import json
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeplib import CellState, ConfigurationError
from sweeplib.formats import FormatError, parse_grid, parse_minefield
from sweeplib.render import to_text
from tests.boards import field_of
from tests.formats.text.reading import lines, position
from tests.strategies import games

COVERED, FLAGGED = CellState.COVERED, CellState.FLAGGED
ONE, ZERO = "1\ufe0f\u20e3", "0\ufe0f\u20e3"
BITS = [[0, 1, 0], [0, 0, 0]]
FIELD = field_of(".*./...")
NAMED = [
    ("0 1 0/0 0 0", 1),
    ("010/000", "1"),
    ("0,1,0,/0,0,0,", True),
    ("0.0 1.0 0.0/0.0 0.0 0.0", 1),
    ("0,0;1,0;0,0/0,0;0,0;0,0", 1.0),
    ("0.000e+00 1.000e+00 0.000e+00/0.000e+00 0.000e+00 0.000e+00", 1),
    ("False,True,False/False,False,False", True),
    ("1 x 1/1 1 1", "x"),
    ("7x7/X77", "x"),
    ("-*-/---", "*"),
    ("EME/EEE", "M"),
    ("safe mine safe/safe safe safe", "mine"),
    ("safe,mine,safe/safe,safe,safe", "mine"),
    (" 1 -1  1/ 1  1  1", -1),
    ("1 -1.0 1/1 -10 1", -1),
    ("10 1 11/0 21 0", 1),
    (",M,/,,", "M"),
    ("\tM\t/\t\t", "M"),
    (",0,1,2/0,,M,/1,,,", "M"),
    ("0,1,2/,M,/,,", "M"),
    (",0,1,2/0,0,1,0/1,0,0,0", 1),
    ("0,1,2/0,1,0/0,0,0", 1),
    ("  1 2 3/1 0 1 0/2 0 0 0", 1),
    ("2 3/010/000", 1),
    ("2,3,/0,1,0/0,0,0", 1),
    ("3x2x1/oxo/ooo", "x"),
    ("0 1 0/0 0 0//By me", 1),
    ("2 3//oxo/ooo", "x"),
    ("2 3//safe True safe/safe safe safe", True),
    ("A B C/o x o/o o o", "x"),
    (" abc/1oxo/2ooo", "x"),
    (f"{ONE}💣{ONE}/{ONE * 3}", "💣"),
    (f"{ONE} 💣\ufe0f {ONE}/{ONE} {ONE} {ONE}", "💣"),
    (f"{ONE}1{ONE}/{ONE * 3}", 1),
    (":one::boom::one:/:one::one::one:", ":boom:"),
    ("|| :one: || || :boom: || || :one: ||/|| :one: || || :one: || || :one: ||", ":boom:"),
    (f"||{ONE}||||💣||||{ONE}||/{ONE}{ONE}||{ONE}||", "💣"),
    ("||:one:||||:boom:||||:one:||/||:one:||||:one:||||:one:||", "||:boom:||"),
    ('[["E","M","E"],["E","E","E"]]', "M"),
    ("[[1, -1, 1], [1, 1, 1]]", -1),
    ("board = [/  (0, 1, 0),  # the top/  (0, 0, 0),/];", 1),
    ("Level 1/```json/[[false, true, null], [false, false, false]]/```//By me", True),
    ("[0, 1, 0],/[0, 0, 0]", 1),
    ("['oxo', 'ooo']", "x"),
    (json.dumps([["⬜", "💣", "⬜"], ["⬜"] * 3]), "💣"),
    (ascii([[ONE, "💣", ONE], [ONE] * 3]), "💣"),
    (str(np.array(BITS, float)), 1),
    (BITS, "1"),
    (["010", "000"], 1),
    (np.array(BITS), 1),
    (np.array(BITS, bool), 1),
    (np.array(BITS, np.float32), np.int8(1)),
    (list(np.array(BITS, bool)), True),
    (memoryview(np.array(BITS, np.int8)), 1),
    ([["E", "M", None], ("", float("nan"), "m")], "M"),
]


@pytest.mark.parametrize(("data", "mine"), NAMED, ids=range(len(NAMED)))
def test_a_layout_reads_once_its_mines_are_named(data, mine):
    assert parse_minefield(lines(data), mine_symbols=[mine]) == FIELD
    assert parse_minefield(lines(data), mine_symbols=mine) == FIELD


@pytest.mark.parametrize(
    "data",
    [
        *["0 1 0/0 0 0", "1 x 1/1 1 1", "EM/EE", "EM/ME", "EMEE/EEEE", "EEEE/EBEE", ",M,/,,"],
        *["0101/0000", "01/01/00/00", "0109/0000", "1910/1110", "-*-/---"],
        *['[["E","M"],["E","E"]]', "[[1, -1], [1, 1]]", BITS, "1 -1/1 1", "safe mine/mine safe"],
        *[
            f"{ONE}💣/{ONE}{ONE}",
            "||:one:|| ||:boom:||/||:one:|| ||:one:||",
            ":one::boom:/:one::one:",
        ],
    ],
    ids=str,
)
def test_until_then_the_message_says_to_name_them(data):
    with pytest.raises(FormatError, match="mine_symbols"):
        parse_minefield(lines(data))


@pytest.mark.parametrize(
    ("text", "symbols", "board"),
    [
        ("0101/0000", [1], ".*.*/...."),
        ("1x2x1/11211", ["x"], ".*.*./....."),
        ("1 1/1 1", [1], "**/**"),
        ("1 1/0 0", [1], "**/.."),
        ("ab/ba", ["b"], ".*/*."),
        ("[[0]/ [1]]", [1], "./*"),
        ("[0,1],[0,0]", [1], ".*/.."),
        ("mine/safe", ["mine"], "*/."),
        ("M,safe/M,safe", ["M"], "*./*."),
        ("xX*.", ["x", "*"], "*.*."),
        ("0 0", [1], ".."),
    ],
)
def test_look_alikes_with_named_mines(text, symbols, board):
    assert parse_minefield(lines(text), mine_symbols=symbols) == field_of(board)


@pytest.mark.parametrize(
    ("text", "symbols", "message"),
    [
        ("Level one/010/000", 1, "line 1 could be a title"),
        ("2 3/010", 1, "announces 2 rows"),
        ("x. . ./. . .", "x", "line 1"),
        ("0 1 0/0 0 0//Mines: 1", 1, "line 4 could be a title"),
        ("ooxo//By me/xenon", "x", "line 3 could be a title"),
        ("2x1x1/ox//xenon", "x", "line 4 begins another board"),
        ("2 3 1/o x o/o o o", "x", "could be the size or a row"),
        ("2 3 1/a b c/o x o/o o o", "x", "line 2 could be a title"),
        ("2x3/oxo/ooo", "x", "the top row, 2x3, could be the size"),
        ("2 2/0 1/0 0", 1, "could be the size or a row"),
        *((text, 1, "not one cell") for text in ["[0][0]/[0][1]", "[0],[1]", "[[0][1]/[0][0]]"]),
        *((text, "x", "not one cell") for text in ["[o][x]", "('o')('x')", "<o><x>", "│o│x│"]),
        ("[100]/[000]", 1, "not one cell"),
        ("{0,1},/{0,0},", 1, "not one cell"),
        ("[[0, 1], [0, 0]", 1, "cut short"),
        ("0,1,corner/0,0,", 1, "notes"),
        ("EM/EE//BM/1E", "M", "another board"),
        ("x.X/...", "xX", r"mine_symbols=\['x', 'X'\]"),
    ],
)
def test_named_mines_do_not_make_a_board_of_anything(text, symbols, message):
    with pytest.raises(FormatError, match=message):
        parse_minefield(lines(text), mine_symbols=symbols)


@pytest.mark.parametrize(
    "data",
    [
        ",0,1,2/0,1,*,1/1,1,1,1",
        ",1,2,3/1,.,*,./2,.,.,.",
        ",0,1,2/0,,*,/1,,,",
        "  1 2 3/1 . * ./2 . . .",
        "0,1,2/.,*,./.,.,.",
        "1.0,*,1.0/1.0,1.0,1.0",
        "1.0 * 1.0/1.0 1.0 1.0",
        ".*./...//Mines: 1",
        ".,*,./.,.,./,,/Mines: 1,,",
        "2 3/.*./.../0 0//Mines: 1",
        "03 02 00 01 01 00//Mines: 1",
        "(1) Easy/.*./...",
        "1. Easy to do/.*./...",
        '[" * ", "   "]',
        [".*.", "..."],
        (" * \n", "   \n"),
        [b".*.", b"..."],
        [[1, "*", 1.0], "111"],
        np.array([".*.", "..."]),
    ],
    ids=str,
)
def test_layouts_that_read_as_they_are(data):
    assert parse_minefield(lines(data)) == FIELD


@pytest.mark.parametrize(
    ("data", "symbol", "message"),
    [
        ("xxx/121", "x", "X is an exploded mine"),
        (".../121", ".", "touches 0 mines"),
        ("---/121", "-", "line 2, cell 1 shows 1, but it touches 0 mines"),
        ("* * */1 2 1", "*", "line 2, cell 1 shows 1, but it touches 2 mines"),
        ("10,10,10/1,2,1", 10, "line 1, cell 1 shows 10"),
        ("999/121", 9, "shows 9"),
        ("-1 -1 -1/1 2 1", -1, "unknown"),
        ([[None] * 3, [1, 2, 1]], None, "row 1, cell 1"),
        ("⬜⬜⬜/121", "⬜", "unknown"),
    ],
)
def test_a_position_in_another_notation_is_refused_until_it_has_a_legend(data, symbol, message):
    with pytest.raises(FormatError, match=f"{message}.*legend"):
        position(data)
    assert position(data, legend={symbol: COVERED}) == "###/121"


@pytest.mark.parametrize(
    ("text", "legend", "shown"),
    [
        (",,/1,2,1", {"": COVERED}, "###/121"),
        ("Level 1/shut flag shut/1 2 1", {"shut": COVERED, "flag": FLAGGED}, "#F#/121"),
        ("EME/B1B", {"E": COVERED, "M": FLAGGED, "B": 0}, "#F#/.1."),
        (
            f"⬜\ufe0f🚩⬛/{ONE}{ZERO}1",
            {"⬜": COVERED, "🚩": FLAGGED, "⬛": None, ONE: 1, ZERO: 0},
            "#F-/1.1",
        ),
        ("fF-", {"f": COVERED, "-": COVERED}, "#F#"),
        ("[ ][F][ ]", {"[ ]": COVERED, "[F]": FLAGGED}, "#F#"),
        ("3x1x2/hM_", {"_": COVERED, "M": CellState.EXPOSED}, "#@#"),
    ],
)
def test_a_legend_wins_over_the_built_in_meanings(text, legend, shown):
    assert position(text, legend=legend) == shown


@pytest.mark.parametrize("symbols", [[], [[1]], object()])
def test_bad_mine_symbols(symbols):
    with pytest.raises(ConfigurationError, match="mine_symbols"):
        parse_minefield("*.", mine_symbols=symbols)


@pytest.mark.parametrize(
    "legend",
    [
        ["x"],
        {COVERED: "x"},
        {1: COVERED, "1.0": FLAGGED},
        *({"x": meaning} for meaning in ["covered", -1, 101, True, CellState.REVEALED]),
    ],
)
def test_a_bad_legend(legend):
    with pytest.raises(ConfigurationError, match="legend"):
        position("##", legend=legend)


KEYS = [*(state for state in CellState if state is not CellState.REVEALED), None, 0, 1, 2, 3]
ODD_SYMBOLS = [
    *"xXhf,;\"'[](|`_é雷💣⬜",
    *[
        ONE,
        ZERO,
        "👩\u200d🚒",
        "🇫🇷",
        ":boom:",
        "||💣||",
        "flag",
        "no mine",
        "[ ]",
        "[1]",
        "-1",
        "a ",
        " b",
    ],
    *["\x1b[1;31m*\x1b[0m", "\x1b[47m \x1b[0m", "```", "#", ".", "0", "1", "2", "77"],
]


@given(games(), st.booleans(), st.integers(0, 10**6))
def test_whatever_to_text_writes_reads_back_with_its_symbols_turned_round(game, labels, seed):
    rng = random.Random(seed)
    texts = rng.sample(ODD_SYMBOLS, len(KEYS))
    symbols = dict(zip(KEYS, texts, strict=True))
    text = to_text(game.grid, labels=labels, symbols=symbols)
    legend = {symbol: key for key, symbol in symbols.items()}
    grid = parse_grid(
        text, mine_count=game.mine_count, topology=lambda *_: game.topology, legend=legend
    )
    assert list(grid) == list(game.grid)
