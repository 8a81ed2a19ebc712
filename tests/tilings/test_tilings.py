"""The twelve tilings: what each is, and that none ever changes."""

import ast
import cmath
import inspect
import math
import subprocess
import sys
import zlib
from collections import defaultdict
from functools import cache

import pytest
import shapely

from sweeplib import ConfigurationError, Game, Status, plugins, tilings
from sweeplib.render import Layout
from sweeplib.solver import NoGuessPlacer, autoplay
from sweeplib.tilings import _patch, _patterns
from tests.strategies import IS_QUICK

# The sides of the tiles around an inner corner, and an inner tile's neighbours by its sides.
KNOWN = {
    "kagome": ({"3.3.6.6"}, {3: {6}, 6: {12}}),
    "rhombille": ({"4.4.4", "4.4.4.4.4.4"}, {4: {10}}),
    "octagons": ({"4.8.8"}, {4: {4}, 8: {8}}),
    "tetrakis": ({"3.3.3.3", "3.3.3.3.3.3.3.3"}, {3: {14}}),
    "snub_square": ({"3.3.3.4.4"}, {3: {9}, 4: {12}}),
    "cairo": ({"5.5.5", "5.5.5.5"}, {5: {7}}),
    "snub_hexagonal": ({"3.3.3.3.6"}, {3: {9}, 6: {18}}),
    "floret": ({"5.5.5", "5.5.5.5.5.5"}, {5: {8}}),
    "great_hexagonal": ({"3.4.4.6"}, {3: {6}, 4: {8}, 6: {12}}),
    "kites": ({"4.4.4", "4.4.4.4", "4.4.4.4.4.4"}, {4: {9}}),
    "dodecagons": ({"4.6.12"}, {4: {4}, 6: {6}, 12: {12}}),
    "penrose": ({".".join("4" * tiles) for tiles in range(3, 8)}, {4: {7, 8, 9, 10, 11}}),
}
# Saves and codes name a tiling and its size, so these must never be edited.
PINNED = {
    "kagome": [258005915, 3110240746, 2369123044, 1020374085, 2785589568, 1945574925],
    "rhombille": [201078560, 1717308434, 2358642339, 466083820, 213118571, 3775620373],
    "octagons": [3266532164, 3274025756, 475304574, 368972698, 1572471320, 1401225669],
    "tetrakis": [38464326, 4290123899, 4092614632, 2667510217, 330397603, 1058864179],
    "snub_square": [2783845068, 1314264178, 3507075469, 4211302077, 3606104407, 3739094098],
    "cairo": [193366877, 2929339293, 1564074535, 3445001376, 2722093988, 3703431173],
    "snub_hexagonal": [299932523, 1176323581, 3739510175, 2115501699, 1794828006, 1472306118],
    "floret": [2918285545, 835650006, 3725428720, 1734005331, 3200995369, 2442032423],
    "great_hexagonal": [838197131, 2428185269, 443068729, 2787513630, 4076297592, 3137657589],
    "kites": [3241641770, 432576551, 1946047427, 1122567938, 4275722965, 2768586465],
    "dodecagons": [838197131, 3943098787, 3865877329, 2391773521, 3444528641, 5324319],
    "penrose": [2737166375, 3444227468, 3858272040, 4070442619, 182693623, 73421544],
}
PINNED_SIZES = (1, 1), (2, 7), (9, 9), (16, 16), (16, 30), (40, 26)
# Each of these changes with some constant to which the sizes above are blind.
SENSITIVE = {
    ("great_hexagonal", 2, 60): 745059112,
    ("kagome", 25, 40): 3365033300,
    ("kagome", 60, 3): 81855643,
    ("kites", 12, 7): 1981525512,
    ("octagons", 2, 2): 1487081217,
    ("penrose", 1, 300): 2733499761,
    ("penrose", 6, 8): 3610466410,
    ("penrose", 11, 3): 1375007532,
    ("penrose", 15, 20): 2225969450,
    ("penrose", 18, 2): 165779860,
    ("penrose", 60, 3): 2061836835,
    ("penrose", 400, 3): 4099282816,
    ("rhombille", 5, 15): 1511202907,
    ("rhombille", 13, 11): 66271996,
    ("rhombille", 13, 77): 2525814215,
    ("snub_hexagonal", 9, 5): 200866143,
    ("snub_hexagonal", 14, 2): 3449832206,
    ("snub_square", 12, 14): 1994343252,
    ("snub_square", 16, 12): 3313399878,
}

on_each = pytest.mark.parametrize("name", tilings.__all__)


@cache
def board_of(name, rows, cols):
    return getattr(tilings, name)(rows, cols)


def fingerprint(board):
    cells = [(len(board.polygons[cell]), *map(tuple, board.neighbors(cell))) for cell in board]
    layout = Layout(board, 1)
    return zlib.crc32(repr([cells, f"{layout.width:.1f} {layout.height:.1f}"]).encode())


@on_each
def test_a_tiling_has_its_known_corners_and_neighbours(name):
    board, owners = board_of(name, 16, 16), defaultdict(list)
    whole = shapely.union_all(list(map(shapely.Polygon, board.polygons.values())))
    for polygon in board.polygons.values():
        for corner in polygon:
            owners[corner].append(len(polygon))
    inner = owners.keys() - set(whole.exterior.coords)
    counts = defaultdict(set)
    for cell, polygon in board.polygons.items():
        if inner.issuperset(polygon):
            counts[len(polygon)].add(len(board.neighbors(cell)))
    assert ({".".join(map(str, sorted(owners[at]))) for at in inner}, counts) == KNOWN[name]


def test_penroses_rhombs_are_thick_and_thin_in_the_golden_ratio():
    areas = [shapely.Polygon(each).area for each in board_of("penrose", 40, 26).polygons.values()]
    thick, golden = sum(area > 1.3 * min(areas) for area in areas), (1 + math.sqrt(5)) / 2
    assert max(areas) / min(areas) == pytest.approx(golden, abs=0.01)
    assert thick / (len(areas) - thick) == pytest.approx(golden, abs=0.1)


@on_each
def test_a_board_fills_its_rectangle_and_is_one_piece_with_no_gap(name):
    for rows, cols in PINNED_SIZES[: 3 if IS_QUICK else -1]:
        board = board_of(name, rows, cols)
        assert (board.rows, board.cols, len(board)) == (rows, cols, rows * cols)
        shapes = list(map(shapely.Polygon, board.polygons.values()))
        whole = shapely.union_all(shapes)
        assert (whole.geom_type, len(whole.interiors)) == ("Polygon", 0)
        assert whole.area == pytest.approx(sum(shape.area for shape in shapes))


@on_each
def test_on_the_classic_sizes_numbers_can_tell_any_two_cells_apart(name):
    for size in [(9, 9), (16, 16), (16, 30)][: 2 if IS_QUICK else None]:
        board = board_of(name, *size)
        assert len({frozenset({cell, *board.neighbors(cell)}) for cell in board}) == len(board)


@on_each
def test_cells_and_positions_are_fixed_for_good(name):
    sizes = PINNED_SIZES[: 4 if IS_QUICK else None]
    assert [fingerprint(board_of(name, *size)) for size in sizes] == PINNED[name][: len(sizes)]


@pytest.mark.volume
def test_so_are_the_boards_that_depend_most_on_a_constant():
    assert {board: fingerprint(board_of(*board)) for board in SENSITIVE} == SENSITIVE


def test_no_number_in_their_code_changes():
    """A small change may alter only a rare size, and there are too many to pin them all."""
    nodes = ast.walk(ast.parse(inspect.getsource(_patch) + inspect.getsource(_patterns)))
    values = (node.value for node in nodes if isinstance(node, ast.Constant))
    numbers = sorted(repr(value) for value in values if type(value) in (int, float, complex))
    assert zlib.crc32(repr(numbers).encode()) == 737936322


@on_each
def test_no_choice_hangs_on_the_last_digits_of_a_sine(name, monkeypatch):
    def toward(degrees):
        return cmath.rect(1 + 3e-15, math.radians(degrees) + 3e-15)

    expected = fingerprint(board_of(name, 9, 9))
    monkeypatch.setattr(_patterns, "_toward", toward)
    assert fingerprint(getattr(tilings, name)(9, 9)) == expected


@on_each
def test_a_no_guess_game_is_won(name):
    assert autoplay(Game(board_of(name, 9, 9), 10, placer=NoGuessPlacer(), seed=1)) is Status.WON


def test_each_is_a_plugin_with_dashes_and_prints_as_its_call():
    found = plugins.topologies()
    for name in tilings.__all__:
        assert repr(found[name.replace("_", "-")](1, 1)) == f"tilings.{name}(1, 1)"


@pytest.mark.parametrize(
    ("size", "message"),
    [((0, 3), "rows must be at least 1"), ((400, 400), "100,000 cells"), ((1, 1001), "1,000 rows")],
)
def test_a_bad_size_is_refused(size, message):
    with pytest.raises(ConfigurationError, match=message):
        tilings.cairo(*size)


def test_importing_the_library_does_not_load_the_tilings():
    code = "import sys, sweeplib; sys.exit('sweeplib.tilings' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
