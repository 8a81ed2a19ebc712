import math
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeplib import (
    CellState,
    ConfigurationError,
    Game,
    GraphTopology,
    HexTopology,
    OffsetTopology,
    OutOfBoundsError,
    SquareTopology,
)
from sweeplib.render import Layout, to_svg, to_text
from sweeplib.testing import topologies
from tests.boards import game_on
from tests.shapes import AROUND_24, HoledHex

SVG = "{http://www.w3.org/2000/svg}"


def test_hex_rows_are_indented_and_holes_are_dashes():
    game = game_on("..*/.../...", HoledHex)
    game.reveal((0, 1))
    assert str(game) == "# 1 #\n # - #\n# # #"


def test_cells_are_right_aligned():
    game = game_on("****/*.**/***.", lambda r, c: OffsetTopology(r, c, AROUND_24))
    game.reveal((1, 1))
    assert str(game) == " #  #  #  #\n # 10  #  #\n #  #  #  #"


def test_labels_line_up_with_their_columns():
    assert to_text(game_on(".*/..").grid, labels=True) == "  0 1\n0 # #\n1 # #"
    lines = to_text(Game(SquareTopology(11, 11), 0).grid, labels=True).splitlines()
    assert (lines[0][-8:], lines[1][:8], lines[11][:8]) == (" 8  9 10", " 0  #  #", "10  #  #")


def test_symbols_of_many_code_points_count_as_one_character():
    game = game_on("..*.")
    game.reveal((0, 0))
    symbols = {CellState.COVERED: "⬜", 1: "1\ufe0f\u20e3", 0: "\x1b[2m.\x1b[0m"}
    assert to_text(game.grid, symbols=symbols) == " ".join([symbols[0], symbols[1], "⬜", "⬜"])


def test_a_symbol_for_revealed_serves_every_number_without_its_own():
    game = game_on("..*.")
    game.reveal((0, 0))
    assert to_text(game.grid, symbols={0: "_", CellState.REVEALED: "o"}) == "_ o # #"


def test_none_is_the_key_for_holes_alone():
    game = Game(GraphTopology({(0, 0): [], (0, 2): []}), 1)
    assert to_text(game.grid, symbols={None: "⬛"}) == "# ⬛ #"


def test_a_blank_symbol_leaves_no_trailing_space():
    game = game_on("*..")
    game.reveal((0, 2))
    assert to_text(game.grid, symbols={0: " "}) == "F 1"


@pytest.mark.parametrize("symbols", [{"covered": "x"}, {1: 1}, {-1: "x"}])
def test_bad_symbols_are_refused(symbols):
    with pytest.raises(ConfigurationError, match="symbols"):
        to_text(game_on(".*").grid, symbols=symbols)


def test_a_game_is_not_a_grid():
    with pytest.raises(TypeError, match=r"game\.grid"):
        to_text(game_on(".*"))


def test_square_layout():
    layout = Layout(SquareTopology(2, 3), 10)
    assert (layout.width, layout.height, layout.center((1, 2))) == (30, 20, (25, 15))
    assert set(layout.polygon((0, 1))) == {(10, 0), (20, 0), (20, 10), (10, 10)}
    assert [layout.position_at(x, 0) for x in (-0.1, 0, 10, 30)] == [None, (0, 0), (0, 1), None]
    assert layout.position_at(math.nan, 0) is layout.position_at(0, math.inf) is None
    with pytest.raises(OutOfBoundsError):
        layout.center((2, 0))


def test_hex_neighbors_are_one_cell_size_apart():
    topology = HexTopology(4, 4)
    layout = Layout(topology, 10)
    for cell in topology:
        for neighbor in topology.neighbors(cell):
            assert math.dist(layout.center(cell), layout.center(neighbor)) == pytest.approx(10)
    assert layout.position_at(0.5, 0.5) is None  # the notch beside the first tip


def test_a_click_in_a_hole_hits_nothing():
    assert (
        Layout(HoledHex(3, 3), 9).position_at(*Layout(HexTopology(3, 3), 9).center((1, 1))) is None
    )


@given(topologies(), st.floats(1, 100))
def test_each_polygon_is_on_the_canvas_and_is_hit_up_to_its_corners(topology, size):
    layout = Layout(topology, size)
    for cell in topology:
        cx, cy = layout.center(cell)
        for x, y in layout.polygon(cell):
            assert -1e-9 <= x <= layout.width + 1e-9
            assert -1e-9 <= y <= layout.height + 1e-9
            assert layout.position_at(cx + (x - cx) * 0.99, cy + (y - cy) * 0.99) == cell


@pytest.mark.parametrize("size", [0, -1, math.nan, math.inf, "9"])
def test_a_bad_cell_size_is_refused(size):
    with pytest.raises(ConfigurationError, match="cell_size"):
        Layout(SquareTopology(1, 1), size)


def test_svg_has_a_shape_for_each_cell_and_no_spoilers():
    game = game_on("..*/.../...", HoledHex)
    game.reveal((0, 1))
    svg = ElementTree.fromstring(game._repr_svg_())
    assert len(svg.findall(f".//{SVG}polygon")) == 8
    assert [text.text for text in svg.iter(f"{SVG}text")] == ["1"]
    assert to_svg(game_on("*.").grid) == to_svg(game_on(".*").grid)


def test_svg_tells_every_state_apart():
    game = game_on("***...")
    game.flag((0, 1))
    game.flag((0, 3))
    game.question((0, 4))
    game.reveal((0, 0))
    cells = ElementTree.fromstring(to_svg(game.grid))
    assert len({ElementTree.tostring(c).split(b">", 1)[1] for c in cells}) == 6


def test_a_heat_map_shows_percentages_and_never_rounds_to_certainty():
    heat = {(0, 0): 0.0, (0, 1): 0.001, (0, 2): 0.5, (0, 3): 0.999, (0, 4): 1.0}
    svg = ElementTree.fromstring(to_svg(game_on("....*").grid, probabilities=heat))
    assert [text.text for text in svg.iter(f"{SVG}text")] == ["0", "1", "50", "99", "100"]
    with pytest.raises(ConfigurationError, match="from 0 to 1"):
        to_svg(game_on(".*").grid, probabilities={(0, 0): 50})
