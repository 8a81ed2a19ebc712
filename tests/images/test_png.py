import importlib
import math
import sys
from xml.etree import ElementTree

import attrs
import pytest
from PIL import Image, ImageChops

from sweeplib import (
    ConfigurationError,
    Game,
    GridView,
    HexTopology,
    SquareTopology,
    TriangleTopology,
)
from sweeplib._board._grid import flatten
from sweeplib._board._looks import MEANING
from sweeplib._board._puzzle import SAFE
from sweeplib.images import to_png
from sweeplib.images._painter import video_frame
from sweeplib.render import DARK, LIGHT, PRINT, CellNames, Highlight, Layout, to_svg, to_text
from tests.boards import game_on
from tests.images.pixels import colors_in, opened, rgb
from tests.shapes import HoledHex

on_each_tiling = pytest.mark.parametrize(
    "topology", [SquareTopology, HexTopology, TriangleTopology]
)


def one_cell(topology, look):
    mesh, _ = flatten(Game(topology(1, 1), 0).grid)
    return GridView(topology(1, 1), 0, mesh, bytes([look]))


@on_each_tiling
@pytest.mark.parametrize("options", [{}, {"cell_size": 17.5, "labels": CellNames.LETTERS}])
def test_a_png_is_as_large_as_the_svg(topology, options):
    grid = Game(topology(3, 4), 1).grid
    svg = ElementTree.fromstring(to_svg(grid, **options))
    size = tuple(math.ceil(float(svg.get(side))) for side in ("width", "height"))
    assert opened(to_png(grid, **options)).size == size


@pytest.mark.parametrize("theme", [LIGHT, DARK])
@pytest.mark.parametrize("cell_size", [10, 100])
def test_cells_are_where_the_layout_has_them_in_the_colours_of_the_theme(theme, cell_size):
    game = game_on("*../.../...", HoledHex, revealed=[(2, 2)])
    image = opened(to_png(game.grid, theme=theme, cell_size=cell_size))
    layout = Layout(HexTopology(3, 3), cell_size)
    colors = {(0, 0): theme.covered, (1, 1): theme.background, (2, 2): theme.revealed}
    for cell, color in colors.items():
        assert image.getpixel(tuple(map(int, layout.center(cell)))) == rgb(color)


def test_slanted_edges_are_smooth():
    assert len(colors_in(opened(to_png(one_cell(TriangleTopology, 0), theme=PRINT)))) > 10


@on_each_tiling
def test_every_look_has_a_face_of_its_own_that_keeps_clear_of_the_outline(topology):
    looks = [look for look in [*MEANING, SAFE] if not 12 < look < 98]
    faces = {look: opened(to_png(one_cell(topology, look), theme=PRINT)) for look in looks}
    assert len({face.tobytes() for face in faces.values()}) == len(looks)
    blank, (x, y) = faces[255], Layout(topology(1, 1), 24).center((0, 0))
    for number in 8, 10, 98, 100:
        left, top, right, bottom = ImageChops.difference(faces[number], blank).getbbox()
        assert x - 11 <= left < x < right <= x + 11
        assert y - 7 <= top < y < bottom <= y + 8


def test_paper_needs_no_colour_even_for_highlights_and_a_heat_map():
    grid = game_on("..*").grid
    options = {"theme": PRINT, "labels": True, "probabilities": {(0, 1): 0.3}}
    files = {to_png(grid, highlights={(0, 0): each}, **options) for each in Highlight}
    assert len(files) == 4
    assert all(r == g == b for file in files for r, g, b in colors_in(opened(file)))


def test_a_picture_of_a_grid_does_not_depend_on_hidden_mines():
    one, other = (game_on(board, revealed=[(0, 0)]).grid for board in (".*.*.", ".*..*"))
    assert to_png(one) == to_png(other)


@on_each_tiling
def test_the_smallest_cells_can_be_drawn(topology):
    grid = game_on("*..", topology, revealed=[(0, 1)], flagged=[(0, 0)]).grid
    assert (
        opened(to_png(grid, cell_size=1, labels=True, highlights={(0, 2): Highlight.MINE})).width
        < 7
    )


@pytest.mark.parametrize(
    ("size", "options", "message"),
    [
        ((300, 300), {}, "7,200×7,200 pixels.*smaller cell_size"),
        ((1, 3000), {}, "65,535 to a side"),
        ((1, 2), {"cell_size": 1e300}, "from 1 to 512"),
        ((1, 2), {"cell_size": 0.5}, "from 1 to 512"),
        ((1, 2), {"cell_size": math.nan}, "positive number"),
        ((1, 2), {"theme": attrs.evolve(LIGHT, ink="var(--ink)")}, "ink is 'var"),
        ((1, 2), {"theme": attrs.evolve(LIGHT, background="#fff0")}, "opaque"),
    ],
)
def test_what_cannot_be_drawn_is_refused_before_any_image_is_made(
    monkeypatch, size, options, message
):
    monkeypatch.delattr(Image, "new")
    with pytest.raises(ConfigurationError, match=message):
        to_png(Game(SquareTopology(*size), 1).grid, **options)


def test_a_video_frame_is_the_picture_with_even_sides():
    grid = Game(HexTopology(2, 3), 1).grid
    frame, picture = video_frame(grid), opened(to_png(grid))
    assert (picture.size, frame.size) == ((84, 49), (84, 50))
    assert frame.crop((0, 0, 84, 49)).tobytes() == picture.tobytes()


def test_without_pillow_the_import_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL.Image", None)
    monkeypatch.delitem(sys.modules, "sweeplib.images")
    with pytest.raises(ModuleNotFoundError, match=r"sweeplib\[images\]"):
        importlib.import_module("sweeplib.images")


@pytest.mark.parametrize("color", ["rgb(300,0,0)", "rgb(200%,0%,0%)", "hsl(0,100%,900%)"])
def test_a_channel_out_of_range_is_refused_by_name(color):
    with pytest.raises(ConfigurationError, match=r"theme's flag .* from 0 to 255"):
        to_png(game_on(".*").grid, theme=attrs.evolve(LIGHT, flag=color))


@pytest.mark.parametrize("draw", [to_png, to_svg])
@pytest.mark.parametrize("digits", [400, 5000])
def test_a_cell_size_that_no_float_holds_is_refused(draw, digits):
    with pytest.raises(ConfigurationError, match=r"cell_size must be .* too large"):
        draw(game_on(".*").grid, cell_size=10**digits)


@pytest.mark.parametrize("draw", [to_png, to_svg, to_text])
@pytest.mark.parametrize("labels", [str, ["a", "b"], 2])
def test_labels_that_would_be_ignored_are_refused(draw, labels):
    with pytest.raises(TypeError, match="labels is a bool or a CellNames"):
        draw(game_on(".*").grid, labels=labels)


def test_a_pillow_without_freetype_is_named_before_any_number_needs_it(monkeypatch):
    monkeypatch.setattr("PIL.features.check", lambda feature: feature != "freetype2")
    with pytest.raises(ConfigurationError, match="without FreeType"):
        to_png(game_on(".*").grid)
