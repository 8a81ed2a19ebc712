"""Links to Tatham's Mines, `?b=…&m=…` layouts and `analysis=` positions."""

import io
import string
import textwrap
from functools import partial
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeplib import CellState, HexTopology, ShapedTopology, SquareTopology
from sweeplib.arrays import Code, grid_from_array
from sweeplib.formats import FormatError, from_code, parse_grid, parse_minefield
from sweeplib.solver import FairReferee
from tests.boards import field_of, picture

MINES = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/mines.html"
GAME = f"{MINES}#5x3:4,0,m8440"
LAYOUT = "https://llamasweeper.com/#/game/board-editor?b=43&m=860"
POSITION = "https://davidnhill.github.io/JSMinesweeper/index.html?board=4x3x2&analysis="
POSITION += "aeadaaac2bTclSclS"
PUZZLE = "https://puzz.link/p?mines/7/5/.1zi8o"
FIELD = field_of(".*../...*/*...")

PASTES = {
    "plain": lambda link: link,
    "with white space": lambda link: f"\n \t{link}\xa0\r\n\r\n",
    "in angle brackets": lambda link: f"<{link}>",
    "in quotes": lambda link: f'"{link}"',
    "in a code fence": lambda link: f"```\n{link}\n```\n",
    "as a Markdown link": lambda link: f"[{link}]({link})",
    "at the end of a sentence": lambda link: f"Try this one: {link}.",
    "in bold": lambda link: f"**{link}**",
    "from a spreadsheet": lambda link: f',,\r\n,"{link}",\r\n,,\r\n,,\r\n',
    "from HTML": lambda link: link.replace("&", "&amp;"),
    "without its scheme": lambda link: link.removeprefix("https://"),
    "wrapped": lambda link: "\r\n".join(textwrap.wrap(link, 20, break_on_hyphens=False)),
    "with escapes": lambda link: link.replace(",", "%2C").replace("3", "%33") + "%0A",
    "in a redirect": lambda link: f"https://example.com/out?url={quote(link, safe='')}&id=7",
    "as a shortcut file": lambda link: f"[InternetShortcut]\r\nURL={link}\r\n".encode(),
    "in UTF-8 with a mark": lambda link: f"{link}\r\n".encode("utf-8-sig"),
    "in UTF-16": lambda link: f"{link}\r\n".encode("utf-16"),
}


def grid_on(rows):
    codes = {"#": Code.COVERED, "F": Code.FLAGGED, "-": Code.HOLE}
    array = [[codes.get(cell) or int(cell) for cell in row] for row in rows.split("/")]
    return list(grid_from_array(array, mine_count=0))


def with_a_hole(row, col):
    return lambda rows, cols: ShapedTopology(SquareTopology(rows, cols), [(row, col)])


@pytest.mark.parametrize("paste", PASTES.values(), ids=PASTES)
def test_links_are_read_however_they_are_pasted(paste):
    game = from_code(paste(GAME))
    assert (game.minefield, game.first_click) == (field_of(".*.../...../*.*.."), (0, 4))
    assert from_code(paste(LAYOUT)).minefield == FIELD
    assert parse_minefield(paste(LAYOUT)) == FIELD
    assert parse_minefield(paste(LAYOUT), mine_symbols="8") == FIELD
    for legend in None, {"a": CellState.COVERED}:
        grid = parse_grid(paste(POSITION), legend=legend)
        assert (list(grid), grid.mine_count) == (grid_on("F1##/111#/001#"), 2)


@pytest.mark.parametrize(
    "query",
    ["b=43&m=860", "?m=860&b=43", "?tab=1&b=43&zoom=2&m=860#top", "?b=43&m=860&note=a%26m%3D1"],
)
def test_a_bare_query_may_have_other_parameters_in_any_order(query):
    assert parse_minefield(query) == from_code(query).minefield == FIELD


def test_a_link_may_come_as_the_lines_of_a_file():
    assert parse_minefield(io.StringIO(f"{LAYOUT}\n"), mine_symbols="8") == FIELD


def test_a_link_above_a_remark_is_not_read_as_a_row_of_cells():
    assert parse_minefield(f"{LAYOUT}\r\n\r\nMy best board", mine_symbols="8") == FIELD


def test_a_layout_link_starts_a_game_with_nothing_open():
    game = from_code(LAYOUT, clock=lambda: 5.0, referee=FairReferee())
    assert (picture(game), game.first_click) == ("####/####/####", None)
    assert game.referee == FairReferee()


@pytest.mark.parametrize(
    ("query", "size", "mines"),
    [
        ("b=310&m=g00001", (10, 3), {(0, 0), (9, 2)}),
        ("b=1003&m=G00001", (3, 10), {(0, 0), (2, 9)}),
        (f"b=1&m={'0' * 16}g", (9, 9), {(8, 8)}),
        (f"b=2&m={'0' * 51}g", (16, 16), {(15, 15)}),
        (f"b=3&m={'0' * 95}1", (16, 30), {(15, 29)}),
    ],
)
def test_the_size_of_a_layout(query, size, mines):
    field = parse_minefield(query)
    assert (field.topology, field.mines) == (SquareTopology(*size), mines)


@given(st.integers(1, 9), st.integers(1, 12), st.data())
def test_any_layout_is_read_back(cols, rows, data):
    bits = data.draw(st.text("01", min_size=rows * cols, max_size=rows * cols))
    fives = (five.ljust(5, "0") for five in textwrap.wrap(bits, 5))
    digits = "".join((string.digits + string.ascii_lowercase)[int(five, 2)] for five in fives)
    expected = parse_minefield(textwrap.wrap(bits.replace("0", ".").replace("1", "*"), cols))
    assert parse_minefield(f"?b={cols}{rows}&m={digits}") == expected


@pytest.mark.parametrize(
    ("value", "rows"),
    [
        ("adabaaabbOb", "1#1"),  # a covered cell that was taken for a mine
        ("adabaaabl9l", "1F1"),  # a flag that was not taken off its neighbours
        ("adacaaac2b2d", "F2F/121"),
        ("ahabaaaasxCGJLM", "2345678"),
        ("aeabaaaaLL99", "77FF"),  # with one digit, each character is a cell
        ("amabaaabST", "#" * 12),
        ("amabaaablp", "1" * 12),  # 15 in base 7
    ],
)
def test_the_runs_of_a_position(value, rows):
    assert list(parse_grid(f"analysis={value}")) == grid_on(rows)


def test_a_link_is_read_onto_the_topology_that_is_passed():
    assert parse_minefield(LAYOUT, topology=HexTopology) == field_of(".*../...*/*...", HexTopology)
    grid = parse_grid(POSITION, topology=HexTopology, mine_count=2)
    assert (grid.topology, list(grid)) == (HexTopology(3, 4), grid_on("F1##/111#/001#"))


def test_a_hole_of_the_topology_must_be_empty_in_the_link():
    assert parse_minefield(LAYOUT, topology=with_a_hole(0, 0)).mines == FIELD.mines
    assert list(parse_grid(POSITION, topology=with_a_hole(0, 3))) == grid_on("F1#-/111#/001#")
    for read, link in (parse_minefield, LAYOUT), (parse_grid, POSITION):
        with pytest.raises(FormatError, match=r"\(0, 1\), a hole"):
            read(link, topology=with_a_hole(0, 1))


@pytest.mark.parametrize(
    ("link", "reader"),
    [
        (GAME, "from_code"),
        ("5x3:4,0,m8440", "from_code"),
        (LAYOUT, "parse_minefield or from_code"),
        (POSITION, "parse_grid"),
        (PUZZLE, "parse_puzzle"),
        ("<http://pzv.jp/p.html?lang=en&mines_edit/v:/a/7/5/>", "parse_puzzle"),
        ("mines/7/5/.1zi8o", "parse_puzzle"),
    ],
)
def test_a_link_of_the_wrong_kind_names_the_function_that_reads_it(link, reader):
    for read, options in [
        (from_code, {}),
        (parse_minefield, {}),
        (parse_minefield, {"mine_symbols": "8"}),
        (parse_grid, {"mine_count": 1}),
    ]:
        if read.__name__ not in reader:
            with pytest.raises(FormatError, match=f"read it with {reader}$"):
                read(link, **options)


@pytest.mark.parametrize(
    ("read", "link", "message"),
    [
        (from_code, f"{MINES}#9x9n10#12345", "only a seed"),
        (from_code, f"{MINES}#9x9n10%2312345", "only a seed"),
        (from_code, f"{MINES}#9x9n10", "holds no layout"),
        (from_code, f"{MINES}#99999x99999:0", "too large"),
        (from_code, MINES, "holds no board"),
        (from_code, GAME.replace("mines", "minesweeper/net"), "holds no board"),
        (from_code, "b=11&m=g", "do not fit"),
        (from_code, b"\0\1\2", "binary data"),
        (partial(parse_minefield, mine_symbols="e"), "https://example.com/", "holds no board"),
        (partial(parse_minefield, mine_symbols="4"), "?b=43", "holds no board"),
        (parse_minefield, "b=43&m=86", "length of 2, but this board takes 3"),
        (parse_minefield, "b=43&m=8600", "length of 4"),
        (parse_minefield, "b=43&m=8_0", "has a '_'"),
        (parse_minefield, "b=43&m=861", "off the board"),
        (parse_minefield, "b=43&m=862", "off the board"),
        (parse_minefield, "b=43&m=864", "off the board"),
        (parse_minefield, "b=43&m=860&m=000", "two different values of m="),
        (parse_minefield, "b=4&m=860", "not '4'"),
        (parse_minefield, "b=40&m=", "not '40'"),
        (parse_minefield, "b=40964096&m=0", "length of 1"),
        (parse_minefield, "b=9999999999&m=0", "too large"),
        (parse_grid, POSITION[:-1], "stops after 11 of its 12 cells"),
        (parse_grid, POSITION + "0" * 30, "more cells than the 12"),
        (parse_grid, POSITION + "0", "more cells than the 12"),
        (parse_grid, POSITION + "-", "has a '-'"),
        (parse_grid, "analysis=aead", "does not begin with a width"),
        (parse_grid, "analysis=ababaaacS", "2 mines do not fit in 1 cell"),
        (parse_grid, "analysis=acabaaabM2", r"\(0, 0\) shows 9"),
        (parse_grid, "analysis=9999aaaaSVYYUTV0", "3843×3843 board is too large"),
        (partial(parse_grid, mine_count=3), POSITION, "has 2 mines, but mine_count is 3"),
    ],
)
def test_a_bad_link_is_refused_with_its_reason(read, link, message):
    with pytest.raises(FormatError, match=message):
        read(link)


@pytest.mark.parametrize("link", [GAME, LAYOUT, POSITION, PUZZLE])
def test_a_link_in_the_title_or_remarks_of_a_board_is_not_read(link):
    assert parse_minefield(f"{link}\n*.") == field_of("*.")
    for text in f"{link}\n#1\n11", f"#1\n11\n\nFrom {link}", f"{link}\n2x2x1\nH1\n11":
        assert list(parse_grid(text, mine_count=1)) == grid_on("#1/11")


def test_the_lines_of_a_format_that_is_not_read_are_refused_by_name():
    with pytest.raises(FormatError, match="Metasweeper"):
        parse_minefield(["# MINESWEEPER-BOARD v0.1\n", ".*\n"], mine_symbols="*")
