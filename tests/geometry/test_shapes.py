"""Triangles, and boards with holes."""

import copy
import pickle

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeplib import (
    ConfigurationError,
    GraphTopology,
    HexTopology,
    OutOfBoundsError,
    ShapedTopology,
    SquareTopology,
    Tiling,
    TriangleTopology,
)
from sweeplib.render import Layout
from sweeplib.testing import check_topology, topologies
from tests.shapes import HoledHex, PlainRows


@pytest.mark.parametrize("size", [(1, 1), (1, 6), (5, 1), (4, 7), (5, 8)])
def test_a_triangle_touches_those_that_share_a_corner(size):
    board = TriangleTopology(*size)
    layout = Layout(board, 10)
    corners = {p: {(round(x), round(y)) for x, y in layout.polygon(p)} for p in board}
    for cell in board:
        assert list(board.neighbors(cell)) == [
            other for other in board if other != cell and corners[cell] & corners[other]
        ]


def test_a_triangle_points_up_where_row_and_col_add_up_to_an_even_number():
    board = TriangleTopology(5, 9)
    assert [sum(row == 1 for row, _ in board.neighbors((2, col))) for col in (4, 5)] == [3, 5]
    assert (board.tiling, len(board.neighbors((2, 4)))) == (Tiling.TRIANGLE, 12)


@given(topologies() | st.sampled_from([HoledHex(4, 5), PlainRows(2, 3)]), st.data())
def test_a_shape_is_its_base_less_the_holes_and_equals_that_graph(base, data):
    holes = data.draw(st.frozensets(st.sampled_from(list(base)), max_size=len(base) - 1))
    shaped = ShapedTopology(base, holes)
    left = {cell: set(base.neighbors(cell)) - holes for cell in base if cell not in holes}
    assert (shaped.base, shaped.holes, list(shaped), len(shaped)) == (
        base,
        holes,
        [*left],
        len(left),
    )
    if base.tiling is not Tiling.POLYGON:  # a graph has no polygons
        graph = GraphTopology(left, rows=base.rows, cols=base.cols, tiling=base.tiling)
        assert (shaped, graph, hash(shaped)) == (graph, shaped, hash(graph))
    assert shaped == pickle.loads(pickle.dumps(shaped)) == copy.deepcopy(shaped)
    check_topology(shaped)


def test_a_shape_is_frozen_and_tells_itself_from_others():
    ring = ShapedTopology(SquareTopology(3, 3), [[1, 1], (1, 1)])
    assert repr(ring) == "<ShapedTopology: 1 hole in SquareTopology(rows=3, cols=3)>"
    assert isinstance(ring, GraphTopology)  # as a parsed board with holes always was
    assert ring != ShapedTopology(HexTopology(3, 3), [(1, 1)])
    assert ring != ShapedTopology(SquareTopology(3, 3), [(0, 1)])
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        ring.holes = frozenset()
    with pytest.raises(OutOfBoundsError, match="hole"):
        ring.neighbors((1, 1))


def test_a_subclass_of_a_shape_keeps_its_overrides():
    class Narrower(ShapedTopology):
        def has_cell(self, position):
            return position.col > 0 and super().has_cell(position)

    board = Narrower(SquareTopology(1, 4), [(0, 3)])
    assert (list(board), len(board)) == ([(0, 1), (0, 2)], 2)
    check_topology(board)


@pytest.mark.parametrize(
    ("base", "holes", "message"),
    [
        (SquareTopology(2, 2), [(2, 0)], r"\(2, 0\) lies outside the 2×2"),
        (SquareTopology(2, 2), [(0, -1)], r"\(0, -1\) lies outside"),
        (SquareTopology(1, 1), [(0, 0)], "every cell is a hole"),
        (SquareTopology, [], "is not a topology"),
    ],
)
def test_a_bad_shape_is_refused(base, holes, message):
    with pytest.raises(ConfigurationError, match=message):
        ShapedTopology(base, holes)
