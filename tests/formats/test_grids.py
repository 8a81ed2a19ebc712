"""`parse_grid`: what a player sees."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeplib import CellState, HexTopology, OffsetTopology, ToroidalTopology
from sweeplib.formats import FormatError, parse_grid
from sweeplib.render import CellNames, to_text
from sweeplib.solver import ContradictionError, analyze
from tests.boards import game_on
from tests.formats.text.reading import position
from tests.shapes import AROUND_24, HoledHex
from tests.strategies import games

COVERED = CellState.COVERED


@given(games(), st.sampled_from([False, *CellNames]))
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
        ("3x1x4\nH1H", None, "the total is 4, but the board has at most 2 mines"),
        ("# 101", 1, "cell 2"),
        ("- -", 0, "no cells"),
        ("X X X\n1 2 1", 2, "X is an exploded mine.*legend="),
        ("1 x 2 x 1\n1 1 2 1 1", 5, "X is an exploded mine, but there is no #.*legend="),
        ("01F.\n011.", 1, "a dot is an open zero, but so is 0.*legend="),
    ],
)
def test_a_bad_position_names_its_cause(text, mine_count, message):
    with pytest.raises(FormatError, match=message):
        parse_grid(text, mine_count=mine_count)


@pytest.mark.parametrize(("meaning", "text"), [(CellState.COVERED, ". 1 F #"), (0, ". 1 F .")])
def test_a_legend_settles_what_a_dot_is(meaning, text):
    assert to_text(parse_grid("01F.", mine_count=1, legend={".": meaning})) == text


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
        ("2 2/# #", {}, "22/##"),
        ("0,1/#,#", {}, ".1/##"),
        ("0,#,1/1,#,1/2,#,#", {}, "#1/#1/##"),
        ("0,1,2/#,#,#", {"topology": HexTopology}, ".12/###"),
        ("0,1,2,3/#,#,#,#", {"topology": ToroidalTopology}, ".123/####"),
        ("0,1,2,3,4/#,#,#,#,#", {"topology": HexTopology}, "#####"),
        ("0 1 2/0 0 0", {"legend": {0: COVERED}}, "#12/###"),
        ("x#x/121", {}, "X#X/121"),
        ("@ 2 #", {}, "@2#"),
        ("3x2x2/hMm/122", {}, "#F#/122"),
        ("3x2x2/HMM/122", {}, "###/122"),
    ],
)
def test_look_alikes_among_positions(text, options, shown):
    assert position(text, **options) == shown


@pytest.mark.parametrize(
    ("text", "mine_count", "message"),
    [
        ("8##/###", 2, "line 1, cell 1 shows 8, but it touches at most 3 mines"),
        ("Easy one/F?#/!3!/-!-/-!4", 3, "line 5, cell 3 shows 4, but it touches 0 mines"),
        ("@*#/X2#", 3, "line 2, cell 2 shows 2, but it touches at least 3 mines"),
        ("F1?!", 3, "the total is 3, but the board has at most 2 mines"),
        ("@#@", 1, "the total is 1, but the board has at least 2 mines"),
    ],
)
def test_what_no_game_could_show_is_refused(text, mine_count, message):
    with pytest.raises(
        FormatError, match=f"{message}: check the symbols, the labels and the topology"
    ):
        position(text, mine_count)


def test_whether_the_numbers_can_be_true_together_is_left_to_the_solver():
    grid = parse_grid("1#0", mine_count=1)
    with pytest.raises(ContradictionError):
        analyze(grid)
