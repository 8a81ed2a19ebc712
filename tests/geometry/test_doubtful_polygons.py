"""Polygons whose neighbours are in doubt are refused, unless the neighbours are given."""

import math
import random

import attrs
import pytest
import shapely

from sweeplib import ConfigurationError, Game, PolygonTopology, Touching, tilings
from sweeplib.formats import dumps, from_code, loads
from tests.geometry.test_polygons import links
from tests.polygons import bricks, rectangle, squares, turned

ISLES = shapely.MultiPolygon([shapely.box(0, 0, 2, 2), shapely.box(8, 8, 10, 10)])
LAKE = shapely.box(0, 0, 9, 9) - shapely.box(1, 1, 2, 2)
DOUBTFUL = {
    "apart": (squares(9, 9, 39 / 40), "81 of the 81 polygons share no point .* close the gap"),
    "no diagonals": (squares(9, 9, 39.4 / 40), "gap"),
    "two apart": (squares(1, 2, 0.5), "gap"),
    "far apart, but for one pair": ([*squares(3, 3, 0.5), rectangle(2.5, 2, 0.5, 0.5)], "gap"),
    "rows further apart": ([rectangle(at % 3, at // 3, 0.99, 0.9) for at in range(9)], "gap"),
    "parts": ([rectangle(6, 2, 2, 2), shapely.get_coordinates(ISLES)], "1 closes .* several parts"),
    "hole": ([shapely.get_coordinates(LAKE)], "polygon 0 closes .* holes"),
    "bow tie": ([[(0, 0), (4, 0), (1, 3), (3, 3)]], "polygon 0 crosses itself"),
    "tied at a corner": ([[(0, 0), (4, 0), (2, 2), (1, 3), (3, 3), (2, 2)]], "0 crosses itself"),
    "bars": ([rectangle(0, 1, 9, 1), rectangle(1, 0, 1, 9)], "polygons 1 and 0 cross each other"),
}


@pytest.mark.parametrize(("polygons", "message"), DOUBTFUL.values(), ids=DOUBTFUL)
def test_it_is_refused_but_is_drawn_and_saved_if_the_neighbours_are_given(polygons, message):
    with pytest.raises(ConfigurationError, match=message):
        PolygonTopology(polygons)
    cells = {(0, col): polygon for col, polygon in enumerate(polygons)}
    board = PolygonTopology(cells, neighbors=dict.fromkeys(cells, ()))
    assert loads(dumps(Game(board, 0))).topology == board
    with pytest.raises(ConfigurationError):
        attrs.evolve(board, neighbors=Touching.CORNER)


def test_a_code_of_two_parts_from_0_4_0_keeps_its_neighbour_across_the_sea():
    code = (
        "AwECQAcCAQIBAQIBAQECAhYAAAAAiBAAoECgQACIEIcQAACHEIgQAJ9An0AAiBCHEAAKAAKYMIYQiBAAAIgQhxAAAQ"
        "ABAQEI_qhDaA"
    )
    assert links(from_code(code).topology) == {(0, 0): ((0, 1),), (0, 1): ((0, 0),)}


@pytest.mark.parametrize("way", Touching)
@pytest.mark.parametrize("whole", [tilings.tetrakis(4, 4), PolygonTopology(bricks(4, 3))], ids=repr)
def test_tiles_drawn_apart_get_all_their_neighbours_or_are_refused(whole, way):
    expected, refused = links(attrs.evolve(whole, neighbors=way)), []
    for gap in 0.004, 0.012, 0.017, 0.03, 0.4:
        tiles = {
            cell: shapely.Polygon(corners).buffer(-gap / 2).exterior.coords
            for cell, corners in whole.polygons.items()
        }
        try:
            assert links(PolygonTopology(tiles, neighbors=way)) == expected
        except ConfigurationError:
            refused.append(gap)
    assert 0.004 not in refused


@pytest.mark.parametrize(
    ("polygons", "most_neighbors"),
    [
        (squares(1, 1), 0),
        ([*squares(2, 2), rectangle(2.05, 0), rectangle(9, 9)], 3),
        ([rectangle(at % 3, at // 3, 1, 0.95) for at in range(9)], 2),
        (turned([rectangle(at / 3, at / 2, 1, 0.5) for at in range(9)], 33), 2),
    ],
    ids=["one cell", "islands", "strips", "no corner in common"],
)
def test_what_is_no_gap(polygons, most_neighbors):
    assert max(map(len, links(PolygonTopology(polygons)).values())) == most_neighbors


def test_only_neighbours_may_overlap():
    wall = [rectangle(2 * (at % 2) + at // 2, at // 2, 2, 1.1) for at in range(4)]
    assert len(PolygonTopology(wall).neighbors((0, 1))) == 3
    with pytest.raises(ConfigurationError, match="cross each other"):
        PolygonTopology(wall, neighbors=Touching.SIDE)


def test_a_ring_is_refused_just_if_shapely_finds_it_is_not_simple():
    rng, points = random.Random(0), [(x, y) for x in range(5) for y in range(5)]
    for _ in range(300):
        ring = shapely.LinearRing(rng.sample(points, rng.randint(4, 6)))
        if ring.is_simple:
            assert len(PolygonTopology([ring.coords])) == 1
        else:
            with pytest.raises(ConfigurationError, match=r"crosses itself|no area"):
                PolygonTopology([ring.coords])


def test_a_circle_may_end_a_rounding_error_past_its_start():
    angles = [*(math.tau * at / 12 for at in range(12)), math.tau + 1e-9]
    assert len(PolygonTopology([[(math.cos(each), math.sin(each)) for each in angles]])) == 1


def test_a_bay_may_be_so_narrow_that_rounding_closes_it():
    cell = shapely.box(0, 0, 2, 2) - shapely.box(1, 0, 1.00001, 1)
    board = PolygonTopology([cell.exterior.coords])
    assert attrs.evolve(board) == board
