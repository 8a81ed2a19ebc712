"""Labels, highlights, themes and the other kinds of board, as text and SVG."""

import pickle
from types import SimpleNamespace
from xml.etree import ElementTree

import attrs
import pytest

from sweeplib import (
    CellState,
    ConfigurationError,
    Game,
    HexTopology,
    Minefield,
    OutOfBoundsError,
    SquareTopology,
    TriangleTopology,
)
from sweeplib._board._puzzle import Puzzle
from sweeplib.render import DARK, LIGHT, PRINT, CellNames, Highlight, Layout, to_svg, to_text
from tests.boards import field_of, game_on
from tests.shapes import HoledHex

SVG = "{http://www.w3.org/2000/svg}"
PUZZLE = Puzzle(HoledHex(3, 3), {(0, 0): 0, (2, 1): 2}, safe=[(0, 1)])


def groups(svg):
    """Map where each group is to its elements."""
    return {
        tuple(map(float, group.get("transform")[10:-1].split())): group
        for group in ElementTree.fromstring(svg).iter(f"{SVG}g")
    }


def cells(svg):
    return {
        (int(group.get("data-row")), int(group.get("data-col"))): b"".join(
            map(ElementTree.tostring, group)
        ).decode()
        for group in groups(svg).values()
        if group.get("data-row")
    }


def test_lettered_text_counts_rows_from_one_and_goes_on_after_z():
    assert to_text(game_on(".*/..").grid, labels=CellNames.LETTERS) == "  A B\n1 # #\n2 # #"
    grid = Game(SquareTopology(10, 28), 0).grid
    lines = to_text(grid, labels=CellNames.LETTERS).splitlines()
    assert (lines[0][-8:], lines[1][:5], lines[10][:5]) == (" Z AA AB", " 1  #", "10  #")
    assert to_text(grid, labels=CellNames.NUMBERS) == to_text(grid, labels=True)


def test_a_minefield_shows_every_mine_and_number():
    field = field_of("*../.../...", HoledHex)
    assert to_text(field) == "* 1 .\n 1 - .\n. . ."
    assert to_text(field_of("*."), symbols={CellState.MINE: "B"}) == "B 1"
    assert "circle" in cells(to_svg(field))[0, 0]


def test_a_puzzle_tells_unknown_safe_and_zero_apart():
    assert to_text(PUZZLE) == "0 + #\n # - #\n# 2 #"
    symbols = {CellState.REVEALED: "s", CellState.COVERED: ".", 2: "b"}
    assert to_text(PUZZLE, symbols=symbols) == "0 s .\n . - .\n. b ."
    for theme in LIGHT, DARK, PRINT:
        drawn = cells(to_svg(PUZZLE, theme=theme))
        assert len({drawn[0, col] for col in range(3)}) == 3
        assert ">0<" in drawn[0, 0]


@pytest.mark.parametrize("topology", [SquareTopology, HexTopology, TriangleTopology])
def test_each_label_is_level_with_its_row_or_over_its_column(topology):
    drawn = groups(to_svg(Game(topology(11, 4), 1).grid, labels=CellNames.LETTERS))
    labels = {"".join(g.itertext()): at for at, g in drawn.items() if not g.get("data-row")}
    assert list(labels) == [*"ABCD", *map(str, range(1, 12))]
    for (x, y), cell in drawn.items():
        if cell.get("data-row"):
            row, col = int(cell.get("data-row")), int(cell.get("data-col"))
            assert min(range(11), key=lambda n: abs(labels[str(n + 1)][1] - y)) == row
            assert row % 2 or labels["ABCD"[col]][0] == x
            is_shaded = any(shape.get("fill-opacity") for shape in cell)
            assert is_shaded == (col % 2 == 1 and topology is not SquareTopology)


def test_without_labels_the_picture_is_as_large_as_its_layout():
    layout = Layout(HexTopology(3, 4), 30)
    svg = ElementTree.fromstring(to_svg(Game(layout.topology, 1).grid, cell_size=30, theme=DARK))
    size = float(svg.get("width")), float(svg.get("height"))
    assert size == pytest.approx((layout.width, layout.height), abs=0.001)


def test_highlights_differ_without_colour():
    highlights = {(0, col): highlight for col, highlight in enumerate(Highlight)}
    svg = to_svg(game_on("....*").grid, highlights=highlights, theme=PRINT)
    assert len(set(cells(svg).values())) == 5


def test_only_a_plain_light_picture_has_no_background():
    grid = game_on(".*").grid
    options = [{}, {"labels": True}, {"theme": PRINT}]
    assert ["<rect" in to_svg(grid, **each) for each in options] == [False, True, True]


def test_a_hole_on_paper_is_hatched_and_is_no_cell():
    svg = to_svg(Game(HoledHex(3, 3), 1).grid, theme=PRINT)
    assert (len(groups(svg)), len(cells(svg))) == (9, 8)


def test_a_theme_stays_data():
    odd = "\"'/><script>&"
    colors = {field.name: odd for field in attrs.fields(type(LIGHT)) if field.type is str}
    theme = attrs.evolve(LIGHT, **colors, numbers=[odd], highlights=dict.fromkeys(Highlight, odd))
    game = game_on("*..*.*", HexTopology, revealed=[(0, 1)], flagged=[(0, 3)], exposed=[(0, 5)])
    game.reveal((0, 0))
    svg = to_svg(game.grid, theme=theme, labels=True, highlights={(0, 1): Highlight.CLUE})
    shapes = list(ElementTree.fromstring(svg).iter())
    assert "<script" not in svg
    assert {s.get(key) for s in shapes for key in ("fill", "stroke")} == {odd, "none", None}


@pytest.mark.parametrize(
    "change",
    [
        {"ink": None},
        {"ink": ""},
        {"ink": "red\0"},
        {"flag": "URL(other.svg#a)"},
        {"flag": r"\75rl(other.svg#a)"},
        {"numbers": "red"},
        {"numbers": []},
        {"numbers": [(0, 0, 255)]},
        {"highlights": {Highlight.SAFE: "red"}},
        {"highlights": dict.fromkeys(Highlight, 1)},
        {"shows_zeros": "no"},
    ],
)
def test_a_bad_theme_is_refused_by_the_name_of_the_field(change):
    with pytest.raises(ConfigurationError, match=next(iter(change))):
        attrs.evolve(LIGHT, **change)


def test_a_theme_is_a_value():
    copy = pickle.loads(pickle.dumps(DARK))
    assert (copy, hash(copy), len(copy.highlights)) == (DARK, hash(DARK), 4)
    with pytest.raises(TypeError):
        DARK.highlights[Highlight.SAFE] = "red"


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"labels": "letters"}, TypeError, "CellNames.LETTERS"),
        ({"theme": "dark"}, TypeError, "Theme"),
        ({"highlights": [(0, 0)]}, TypeError, "mapping from positions to Highlights"),
        ({"highlights": {(0, 0): "safe"}}, TypeError, "Highlight.SAFE"),
        ({"highlights": {(5, 5): Highlight.SAFE}}, OutOfBoundsError, "off the board"),
    ],
)
def test_a_bad_option_is_named(options, error, message):
    with pytest.raises(error, match=message):
        to_svg(game_on(".*").grid, **options)


def test_boards_and_their_pictures_draw_themselves():
    game = game_on("*.")
    svg = to_svg(game.grid)
    assert svg._repr_svg_() == game.grid._repr_svg_() == pickle.loads(pickle.dumps(svg)) == svg
    assert game.minefield._repr_svg_() == to_svg(game.minefield) != svg


def test_past_ten_thousand_cells_a_notebook_gets_only_the_size():
    assert Game(SquareTopology(100, 100), 1).grid._repr_svg_().count("<polygon") == 10_000
    field = Minefield(SquareTopology(73, 137), [])
    svg, printed = to_svg(field), []
    svg._repr_pretty_(SimpleNamespace(text=printed.append), cycle=False)
    assert svg.count("<polygon") == 10_001
    assert len(printed[0]) < 100
    for thing in field, Game.from_minefield(field).grid, svg:
        assert len(thing._repr_svg_()) < 1000
        assert "73×137" in "".join(ElementTree.fromstring(thing._repr_svg_()).itertext())
