"""Triangles on a screen, and the keyboard cursor."""

import math
from xml.etree import ElementTree

import pytest
from hypothesis import given

from sweeplib import (
    Game,
    OutOfBoundsError,
    ShapedTopology,
    SquareTopology,
    ToroidalTopology,
    TriangleTopology,
)
from sweeplib.render import Layout, to_svg
from sweeplib.testing import topologies
from tests.boards import game_on


def test_a_triangles_cell_size_is_half_a_side():
    layout = Layout(TriangleTopology(2, 3), 10)
    height = 10 * math.sqrt(3)
    assert (layout.width, layout.height) == pytest.approx((40, 2 * height))
    assert sum(layout.polygon((0, 0)), ()) == pytest.approx((10, 0, 20, height, 0, height))
    assert sum(layout.polygon((0, 1)), ()) == pytest.approx((10, 0, 30, 0, 20, height))
    assert layout.position_at(1, 1) is layout.position_at(39, 1) is None


@pytest.mark.parametrize(("room", "size"), [((80, 999), (80, 40)), ((999, 30), (60, 30))])
def test_a_fitted_layout_fills_the_width_or_the_height(room, size):
    layout = Layout.fitted(SquareTopology(2, 4), *room)
    assert (layout.width, layout.height) == size


def test_a_step_jumps_holes_and_stays_put_at_the_edge():
    layout = Layout(ShapedTopology(SquareTopology(2, 5), [(0, 1), (0, 2), (0, 4)]), 1)
    assert [layout.step((0, 0), *way) for way in ((0, 1), (1, 1), (-1, 0), (0, 0))] == [
        (0, 3),
        (1, 1),
        (0, 0),
        (0, 0),
    ]
    assert layout.step((0, 3), 0, 1) == (0, 3)
    assert Layout(ToroidalTopology(2, 2), 1).step((0, 1), 0, 1) == (0, 1)
    with pytest.raises(OutOfBoundsError):
        layout.step((0, 1), 0, 1)


@given(topologies())
def test_each_cell_of_a_picture_says_where_it_is_and_has_its_own_outline(topology):
    layout, picture = Layout(topology, 24), ElementTree.fromstring(to_svg(Game(topology, 0).grid))
    assert [(int(g.get("data-row")), int(g.get("data-col"))) for g in picture] == list(topology)
    for cell, group in zip(topology, picture, strict=True):
        x, y = map(float, group[0].get("points").split()[0].split(","))
        center, corner = layout.center(cell), layout.polygon(cell)[0]
        assert (center[0] + x, center[1] + y) == pytest.approx(corner, abs=0.01)


def test_an_exposed_mine_is_drawn_unlike_any_other():
    game = game_on("***.", exposed=[(0, 0)])
    game.reveal((0, 1))
    assert len({group[0].get("fill") for group in ElementTree.fromstring(to_svg(game.grid))}) == 4
