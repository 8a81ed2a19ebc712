"""`PolygonTopology`, held to Shapely."""

import copy
import math
import pickle
import random
from fractions import Fraction
from itertools import combinations, count, repeat

import attrs
import numpy as np
import pytest
import shapely

from sweeplib import (
    ConfigurationError,
    Game,
    GraphTopology,
    Minefield,
    OffsetTopology,
    PolygonTopology,
    ShapedTopology,
    SquareTopology,
    Tiling,
    Topology,
    ToroidalTopology,
    Touching,
    tilings,
)
from sweeplib.formats import dumps
from sweeplib.puzzles import Puzzle
from sweeplib.render import Layout, to_svg
from sweeplib.testing import check_topology
from tests.polygons import bricks, dartboard, hooks, rectangle, squares, turned, voronoi

SAMPLES = {
    "voronoi": voronoi(7, 8),
    "voronoi, rounded": turned(voronoi(6, 6, seed=1), 10, scale=3, digits=2),
    "bricks": bricks(5, 4),
    "bricks, turned and rounded": turned(bricks(5, 4), 33, digits=2),
    "hooks": hooks(4, 3),
    "hooks, turned and rounded": turned(hooks(3, 3), 100, digits=2),
    "dartboard": turned(dartboard(2, 5), 0, digits=2),
    "one large cell": [*squares(2, 12), rectangle(0, 2, 12, 30)],
}
on_each_sample = pytest.mark.parametrize("polygons", SAMPLES.values(), ids=SAMPLES)
PAIR = squares(1, 2)


def shapes_of(board):
    return {cell: shapely.Polygon(corners) for cell, corners in board.polygons.items()}


def links(board):
    return {cell: board.neighbors(cell) for cell in board}


@on_each_sample
def test_cells_touch_by_a_corner_if_they_are_within_a_fiftieth(polygons):
    board = PolygonTopology(polygons)
    check_topology(board)
    assert len(board) == len(polygons)
    for (cell, shape), (other, beside) in combinations(shapes_of(board).items(), 2):
        assert (other in board.neighbors(cell)) == (shape.distance(beside) <= 1 / 50)


@on_each_sample
def test_cells_touch_by_a_side_if_their_borders_run_together(polygons):
    board = PolygonTopology(polygons, neighbors=Touching.SIDE)
    for (cell, shape), (other, beside) in combinations(shapes_of(board).items(), 2):
        shared = (shape.exterior & beside.buffer(0.015)).length
        if not 0.04 < shared < 0.12:  # around a corner, the buffer takes in some of two sides
            assert (other in board.neighbors(cell)) == (shared > 0.1)


@on_each_sample
def test_a_centre_is_that_of_nearly_the_largest_circle_in_its_cell(polygons):
    layout, widths = Layout(PolygonTopology(polygons), 1), []
    for cell, shape in shapes_of(layout.topology).items():
        center, radius = shapely.Point(layout.center(cell)), layout.inner_radius(cell)
        assert shape.contains(center)
        assert shape.exterior.is_ccw  # which is clockwise, with y downward
        assert radius == pytest.approx(shape.exterior.distance(center))
        assert radius > 0.96 * shapely.maximum_inscribed_circle(shape, 0.001).length
        widths.append(2 * radius)
    assert sorted(widths)[len(widths) // 4] == pytest.approx(1, abs=0.01)


@on_each_sample
def test_the_cell_under_a_point_is_the_one_that_holds_it(polygons):
    layout, rng = Layout(PolygonTopology(polygons), 10), random.Random(0)
    shapes = shapes_of(layout.topology)
    for _ in range(150):
        x, y = rng.uniform(-5, layout.width + 5), rng.uniform(-5, layout.height + 5)
        distances = shapely.distance(list(shapes.values()), shapely.Point(x / 10, y / 10))
        near = {cell for cell, far in zip(shapes, distances, strict=True) if far <= 0.01}
        assert layout.position_at(x, y) in (near if min(distances) == 0 else {None, *near})


@on_each_sample
def test_the_four_directions_reach_every_cell(polygons):
    board = ShapedTopology(PolygonTopology(polygons), [(1, 1), (1, 2)])
    layout, ways = Layout(board, 1), [(0, 1), (0, -1), (1, 0), (-1, 0)]
    steps = {cell: {layout.step(cell, *way) for way in ways} for cell in board}
    for start in board:
        reached, front = set(), {start}
        while front:
            reached |= front
            front = set().union(*map(steps.get, front)) - reached
        assert reached == set(board)


def test_a_gap_that_is_none_belongs_to_the_nearer_cell():
    layout = Layout(PolygonTopology(squares(1, 2, side=0.99)), 990)
    assert [layout.position_at(x, 500) for x in (993, 997)] == [(0, 0), (0, 1)]


def test_a_step_goes_to_the_nearest_cell_that_way_however_far():
    layout = Layout(PolygonTopology([*PAIR, rectangle(90, 0)]), 1)
    assert [layout.step((0, 1), *way) for way in [(0, -1), (0, 1), (1, 0), (0, 0)]] == [
        (0, 0),
        (0, 2),
        (0, 1),
        (0, 1),
    ]


def test_steps_on_long_bricks_keep_to_a_row_and_skip_none():
    wall = [[(3 * x, y) for x, y in brick] for brick in bricks(6, 4)]
    layout = Layout(PolygonTopology(wall), 1)
    assert [layout.step((row, 1), 1, 0).row for row in range(6)] == [1, 2, 3, 4, 5, 5]
    assert [layout.step((2, col), 0, 1) for col in range(3)] == [(2, 1), (2, 2), (2, 3)]


@pytest.mark.parametrize("unit", [1, 0.1, 7, 1e-200, 1e200, Fraction(1, 3), np.float32(0.5)])
def test_squares_in_any_unit_and_order_come_out_as_the_classic_board(unit):
    polygons = [[((x - 9) * unit, (y + 2) * unit) for x, y in each] for each in squares(3, 5)]
    random.Random(0).shuffle(polygons)
    ours, classic = Layout(PolygonTopology(polygons), 24), Layout(SquareTopology(3, 5), 24)
    assert links(ours.topology) == links(classic.topology)
    assert (ours.width, ours.height) == (classic.width, classic.height)
    for cell in classic.topology:
        assert ours.polygon(cell) == classic.polygon(cell)
        assert ours.inner_radius(cell) == classic.inner_radius(cell)
        for way in (0, 1), (1, 0), (0, -1), (-1, 0):
            assert ours.step(cell, *way) == classic.step(cell, *way)
    assert to_svg(Game(ours.topology, 1).grid) == to_svg(Game(classic.topology, 1).grid)


def test_an_oblongs_centre_is_its_middle_however_it_is_turned():
    for degrees in range(0, 180, 7):
        layout = Layout(PolygonTopology(turned([rectangle(0, 0, 5, 1)], degrees)), 1)
        middle = layout.width / 2, layout.height / 2
        assert layout.center((0, 0)) == pytest.approx(middle, abs=0.01)


def test_a_polygon_may_be_written_in_any_usual_way():
    board = PolygonTopology(polygons := hooks(2, 2))
    assert board == PolygonTopology(each[::-1] for each in polygons)
    assert board == PolygonTopology([[*each[2:], *each[:3]] for each in polygons])
    assert board == PolygonTopology(np.array(polygons))
    assert board == PolygonTopology(shapely.Polygon(each).exterior.coords for each in polygons)


@pytest.mark.parametrize("side", [0.99, 1.01])
def test_a_small_gap_or_an_overlap_still_touches(side):
    boards = [PolygonTopology(squares(3, 3, side), neighbors=way) for way in Touching]
    assert [len(board.neighbors((1, 1))) for board in boards] == [8, 4]


def test_two_corners_in_common_are_no_side():
    cup = [(0, 0), (2, 1), (4, 0), (4, 3), (0, 3)]
    pair = [cup, [(x, -y) for x, y in cup]]
    assert [len(links(PolygonTopology(pair, neighbors=way))[0, 0]) for way in Touching] == [1, 0]


def test_a_mapping_gives_the_positions_and_another_the_neighbours():
    torus = ToroidalTopology(4, 4)
    apart = {cell: rectangle(2 * cell.col, 2 * cell.row) for cell in torus}
    board = PolygonTopology(apart, neighbors=links(torus))
    assert (links(board), board.tiling) == (links(torus), Tiling.POLYGON)
    sparse = PolygonTopology({(0, 0): PAIR[1], (2, 3): PAIR[0]})
    assert (sparse.rows, sparse.cols, links(sparse)[0, 0]) == (3, 4, ((2, 3),))


@pytest.mark.parametrize(
    ("polygons", "message"),
    [
        ([], "no polygons"),
        (3, "a list or a mapping, not 3"),
        (PAIR[0], "polygon 0 must be a sequence of"),
        ([shapely.box(0, 0, 1, 1)], "polygon 0 .* exterior.coords"),
        (shapely.box(0, 0, 1, 1), "not <POLYGON .* exterior.coords"),
        (shapely.box(0, 0, 1, 1).__geo_interface__, "not GeoJSON: pass each cell's outer ring"),
        ([[(0, 0, 0), (1, 0, 0), (0, 1, 0)]], "polygon 0 has a third coordinate"),
        ([[("0", "0"), ("1", "0"), ("0", "1")]], "polygon 0 must be a sequence of"),
        ([*PAIR, []], "polygon 2 has no area"),
        ([*PAIR, [(5, 5), (6, 6), (8, 8)]], "polygon 2 has no area"),
        ([*PAIR, rectangle(5, 5, 1e-5), *squares(3, 2)[2:]], "polygon 2 has .* too little to draw"),
        ([[(0, 0), (1, 0), (0, 1), (1, 1)]], "polygon 0 crosses itself"),
        ({(1, 2): [(0, 0), (1, 0), (0, math.nan)]}, r"polygon \(1, 2\) is not finite"),
        ([[(0, 0), (math.inf, 0), (0, 1)]], "polygon 0 is not finite"),
        ([*PAIR, PAIR[0]], "polygon 2 covers the centre of polygon 0"),
        ([rectangle(0, 0, 9, 9), rectangle(4, 4)], "polygon 1 is an enclave in polygon 0"),
        ([rectangle(1, 1), rectangle(0, 0, 9, 9)], "polygon 0 is an enclave in polygon 1"),
        ({(-1, 0): PAIR[0]}, r"\(-1, 0\) lies outside"),
        ([((x, x * x) for x in count())], "polygon 0 has over 1,000 corners"),
        (repeat([]), "at most 100,000 polygons"),
        ([rectangle(0, row, 900) for row in range(900)], "over 500 thin .* around polygon 500"),
        ([*PAIR, rectangle(1e6, 0)], "the board is 1,000,001 small cells across"),
        ([*PAIR, rectangle(2, 0, 2000)], "polygon 2 is 2,000 small cells across"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_polygons_are_refused_by_name(polygons, message):
    with pytest.raises(ConfigurationError, match=message):
        PolygonTopology(polygons)


@pytest.mark.parametrize(
    ("neighbors", "message"),
    [
        ("side", "a Touching, or a mapping"),
        ({(0, 0): []}, r"\(0, 1\) must be a key of both"),
        ({(0, 0): [(0, 1)], (0, 1): []}, "mutual"),
    ],
)
def test_bad_neighbours_are_refused(neighbors, message):
    with pytest.raises(ConfigurationError, match=message):
        PolygonTopology(PAIR, neighbors=neighbors)


def test_only_polygons_can_have_that_tiling():
    class Own(Topology):
        rows, cols, tiling = 1, 1, Tiling.POLYGON

        def neighbors(self, position):
            return []

    for make in lambda: Game(Own(), 0), lambda: GraphTopology({(0, 0): []}, tiling=Tiling.POLYGON):
        with pytest.raises(ConfigurationError, match="pass your neighbours to it"):
            make()


def test_holes_keep_the_polygons_of_their_base():
    whole = Layout(tilings.cairo(3, 3), 10)
    cut = Layout(ShapedTopology(whole.topology, [(0, 0)]), 10)
    assert (cut.polygon((1, 1)), cut.width) == (whole.polygon((1, 1)), whole.width)
    assert cut.position_at(*whole.center((0, 0))) is None


@on_each_sample
def test_a_boards_own_polygons_give_it_again(polygons):
    board = PolygonTopology(polygons)
    assert board == PolygonTopology(dict(board.polygons))


def test_boards_differ_by_their_shapes_alone():
    assert PolygonTopology(PAIR) != PolygonTopology(bricks(1, 2))
    assert repr(PolygonTopology(PAIR)) == "<PolygonTopology: 2 cells in 1×2>"


@pytest.mark.parametrize(
    "board",
    [
        SquareTopology(2, 2),
        OffsetTopology(2, 2, [(0, 1), (0, -1)], wrap=True),
        GraphTopology({(0, 0): [(0, 1)], (0, 1): [(0, 0)]}, rows=3, tiling=Tiling.HEX),
        ShapedTopology(SquareTopology(2, 3), [(1, 1)]),
        ShapedTopology(tilings.kites(2, 3), [(1, 1)]),
        PolygonTopology(bricks(2, 2), neighbors=Touching.SIDE),
        PolygonTopology(PAIR, neighbors={(0, 0): [], (0, 1): []}),
        tilings.penrose(2, 3),
    ],
    ids=repr,
)
def test_a_copy_of_a_frozen_value_is_equal_and_behaves_alike(board):
    def saved(topology):
        return dumps(Game.from_minefield(Minefield(topology, [(0, 0)])))

    layout, puzzle = Layout(board, 5), Puzzle(board, {(0, 0): 0}, safe=[(0, 1)])
    for clone in attrs.evolve, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value)):
        twin = clone(board)
        assert (twin, hash(twin), repr(twin)) == (board, hash(board), repr(board))
        assert (links(twin), saved(twin)) == (links(board), saved(board))
        assert (clone(layout), clone(layout).polygon((0, 1))) == (layout, layout.polygon((0, 1)))
        assert (clone(puzzle), to_svg(clone(puzzle))) == (puzzle, to_svg(puzzle))


def test_evolve_changes_one_argument():
    graph = GraphTopology(links(SquareTopology(2, 2)))
    assert links(wider := attrs.evolve(graph, cols=5)) == links(graph)
    assert wider.cols == 5
    ring = ShapedTopology(SquareTopology(3, 3), [(1, 1)])
    assert attrs.evolve(ring, base=SquareTopology(2, 4)).holes == {(1, 1)}
    assert len(attrs.evolve(ring, holes=[])) == 9
    by_side = attrs.evolve(tilings.cairo(5, 5), neighbors=Touching.SIDE)
    assert (len(by_side.neighbors((2, 2))), repr(by_side)[0]) == (5, "<")
    assert len(attrs.evolve(by_side, polygons=squares(3, 3)).neighbors((1, 1))) == 4
