"""Other people's boards: read in their own notation, and never as another board."""

import json
import random
from functools import partial

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from sweeplib import CellState, ConfigurationError, HexTopology, ToroidalTopology
from sweeplib.formats import FormatError, loads, parse_grid, parse_minefield, parse_replay
from sweeplib.render import to_text
from sweeplib.solver import ContradictionError, analyze
from tests.boards import field_of, game_on
from tests.strategies import games

COVERED, FLAGGED = CellState.COVERED, CellState.FLAGGED
ONE, ZERO = "1\ufe0f\u20e3", "0\ufe0f\u20e3"
BITS = [[0, 1, 0], [0, 0, 0]]
FIELD = field_of(".*./...")


def lines(data):
    return data.replace("/", "\n") if isinstance(data, str) else data


def position(data, mine_count=2, **options):
    grid = parse_grid(lines(data), mine_count=mine_count, **options)
    return to_text(grid).replace(" ", "").replace("\n", "/")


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
    (" x /   ", "x"),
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
    ("0 1 0/0 0 0//Mines: 1", 1),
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
        *["0101/0000", "01/01/00/00", "0109/0000", "1910/1110", "-*-/---", " -*-/ ---"],
        *['[["E","M"],["E","E"]]', "[[1, -1], [1, 1]]", BITS, "1 -1/1 1", "safe mine/mine safe"],
        *[f"{ONE}💣/{ONE}{ONE}", "|| :one: || || :boom: ||", ":one::boom:/:one::one:"],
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
        (" x x/x   ", ["x"], ".*.*/*..."),
        ("1 2 3/4 x 5", ["x"], ".../.*."),
        ("0,1,2/0,0,1", [2], "..*/..."),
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
        ("Level one/010/000", 1, "line 1"),
        ("2 3/010", 1, "announces 2 rows"),
        ("x. . ./. . .", "x", "line 1"),
        ("|x|o|/|o|o|", "x", r"\| around its cells"),
        ("x|o/o|o", "x", r"\| around its cells"),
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
        " * /   //Mines: 1/Made by me",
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


def test_a_list_of_strings_has_no_indent_and_no_title():
    assert parse_minefield(["    1*", "    11"]) == field_of(".....*/......")
    with pytest.raises(FormatError, match="line 1"):
        parse_minefield(["abc", ".*."])


@pytest.mark.parametrize(
    "data",
    [
        *["2 3/# # #/1 2 1", "2 3/###/121", "2,3,/#,#,#/1,2,1", "2 3/###/121/0 0"],
        *["0,1,2/#,#,#/1,2,1", "1,2,3/#,#,#/1,2,1", "0 1 2/# # #/1 2 1"],
        *[",0,1,2/0,#,#,#/1,1,2,1", ",1,2,3/1,#,#,#/2,1,2,1", "  1 2 3/1 # # #/2 1 2 1"],
        *["#,#,#/1.0,2.0,1.0", "###/121//Mines: 2", '["###", "121"]'],
        "012/0###/1121",
        ["###", "121"],
        [["#", "#", "#"], [1, 2.0, True]],
    ],
    ids=str,
)
def test_positions_that_read_as_they_are(data):
    assert position(data) == "###/121"


@pytest.mark.parametrize(
    ("text", "options", "shown"),
    [
        ("2 2/# #/# #", {}, "22/##/##"),
        (",2,2,/,#,#,/,#,#,", {}, "22/##/##"),
        ("2 2/##/##", {}, "##/##"),
        ("3 2/# #/# #/1 1", {}, "##/##/11"),
        ("1 2/# #", {}, "##"),
        ("1 2/# #", {"topology": HexTopology}, "12/##"),
        ("3 2/# #", {}, "32/##"),
        ("0,1/#,#", {}, ".1/##"),
        ("0,#,1/1,#,1/2,#,#", {}, "#1/#1/##"),
        ("0,1,2/#,#,#", {"topology": HexTopology}, ".12/###"),
        ("0,1,2,3/#,#,#,#", {"topology": ToroidalTopology}, ".123/####"),
        ("0,1,2,3,4/#,#,#,#,#", {"topology": HexTopology}, "#####"),
        ("0 1 2/0 0 0", {"legend": {0: COVERED}}, "#12/###"),
        ("1 X 2 X 1/1 1 2 1 1", {}, "1X2X1/11211"),
        ("x#x/121", {}, "X#X/121"),
        ("@ 2 #", {}, "@2#"),
        ("3x2x2/hMm/122", {}, "#F#/122"),
        ("3x2x2/HMM/122", {}, "###/122"),
    ],
)
def test_look_alikes_among_positions(text, options, shown):
    assert position(text, **options) == shown


@pytest.mark.parametrize(
    ("data", "symbol", "message"),
    [
        ("xxx/121", "x", "3 of them and only 2 mines"),
        (".../121", ".", "a dot is an open zero"),
        ("10,10,10/1,2,1", 10, "line 1, cell 1 shows 10, but no cell"),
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
        ("  1#/  1#", {" ": 0}, "..1#/..1#"),
        ("3x1x2/hM_", {"_": COVERED, "M": CellState.EXPOSED}, "#@#"),
    ],
)
def test_a_legend_wins_over_the_built_in_meanings(text, legend, shown):
    assert position(text, legend=legend) == shown


@pytest.mark.parametrize("text", ["8##/###", "123/###", "1 2 3/# # #", "000/121"])
def test_any_other_impossible_position_is_left_to_the_solver(text):
    grid = parse_grid(lines(text), mine_count=2)
    assert len(grid) == 6
    with pytest.raises(ContradictionError):
        analyze(grid)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (".,*,.,top row/.,.,.,", "line 1 .* notes"),
        ("0,0,0,top row/1,1,1,/1,*,1,", "line 1 .* notes"),
        (".,*,.,/.,.,.,bottom", "line 2 .* notes"),
        (".,*,notes/.,.,more", "line 1 .* notes"),
        ("top,.,*/bottom,.,.", "line 1 .* notes"),
        (".*./... <- safe", "line 2"),
        (".*./... safe", "line 2 .* notes"),
        (". * . one/. . . two", "line 1 .* notes"),
        (".*./...//*../...", "line 3 is blank, so line 4 begins another board"),
        (".,*/,/*,.", "line 2 is blank, so line 3 begins another board"),
        ("Board 1/.*.//Board 2/*..", "line 5 begins another board"),
        ("[mines]/.*./[solution]/1*1", "line 3 has words in it, so line 4 begins .* section"),
        ("3x1x1/HFH//Next/3x1x1/FHH", "line 5 begins another board"),
        ("[[[1]], [[1]]]", "one board"),
        ("[[1, 1]]/[[1, 1]]", "another board"),
    ],
)
@pytest.mark.parametrize("parse", [parse_minefield, position])
def test_notes_and_further_boards_are_refused_as_such(parse, text, message):
    with pytest.raises(FormatError, match=message):
        parse(lines(text))


def test_a_damaged_row_is_no_heading():
    with pytest.raises(FormatError, match="line 2, cell 1: 'NaN' is unknown"):
        position("#,#,#/NaN,2,1/#,#,#")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("[[__import__('os').getpid()]]", "no place in a list"),
        ("[[1 + 1]]", "no place in a list"),
        ("[[0] * 9] * 9", "no place in a list"),
        ("[" * 100_000, "nested too deeply"),
        ("[[1]]]", "no place in a list"),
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
    ids=range(14),
)
def test_what_is_no_list_of_rows(data, message):
    with pytest.raises(FormatError, match=message):
        parse_minefield(data, mine_symbols=[1])


def test_a_data_frame_is_read_by_its_values_and_not_its_labels():
    class Frame:
        def __iter__(self):
            return iter("abc")

        def to_numpy(self):
            return np.array(BITS)

    assert parse_minefield(Frame(), mine_symbols=[1]) == FIELD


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
    if seed % 3 == 1:
        texts[rng.choice([0, -5, -4])] = rng.choice([" ", "", "  ", "\u3000"])
    symbols = dict(zip(KEYS, texts, strict=True))
    text = to_text(game.grid, labels=labels, symbols=symbols)
    assume(text.strip())
    legend = {symbol: key for key, symbol in symbols.items()}
    grid = parse_grid(
        text, mine_count=game.mine_count, topology=lambda *_: game.topology, legend=legend
    )
    assert list(grid) == list(game.grid)


@pytest.mark.parametrize("labels", [False, True])
@pytest.mark.parametrize("blank", [" ", "", "   "])
def test_blank_zeros_keep_their_places(blank, labels):
    game = game_on("...../...../....*/*..../*....")
    game.reveal((0, 0))
    text = to_text(game.grid, labels=labels, symbols={0: blank})
    for ending in "", "\n":
        assert list(parse_grid(text + ending, mine_count=3, legend={blank: 0})) == list(game.grid)


@pytest.mark.parametrize("line", ["sep=;", '"sep=;"', "\ufeffsep=;\r", "SEP=;;"])
def test_excels_separator_line_changes_nothing(line):
    assert parse_minefield(f"{line}\n1;0\n0;0", mine_symbols="1") == field_of("*./..")
    assert position(f"{line}/1;#/#;#", 1) == "1#/##"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "read",
    [parse_minefield, partial(parse_minefield, mine_symbols="1"), parse_grid, parse_replay, loads],
)
@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("# MINESWEEPER-BOARD v0.1\nrows: 2\n\n.*\n..", "Metasweeper .board"),
        ('{"x_size": 2,\n "y_size": 2, "mine_coords": [[0, 1]]}', "Minegauler .mgb"),
    ],
)
def test_formats_that_are_not_read_are_refused_by_name(text, name, read, encoding):
    with pytest.raises(FormatError, match=name):
        read(text.encode(encoding))


@pytest.mark.parametrize(
    ("text", "is_title"),
    [
        ("Level 1 of 3/. * . ./. . . .", True),  # as many fields as a row, but only half are cells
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


@pytest.mark.parametrize("read", [loads, parse_replay])
def test_a_link_is_no_save_or_replay(read):
    with pytest.raises(FormatError, match="read it with parse_minefield"):
        read("?b=43&m=860")
