"""One board of each kind, for both environments."""

import pytest

from sweeplib import (
    HexTopology,
    OffsetTopology,
    ShapedTopology,
    SquareTopology,
    ToroidalTopology,
    TriangleTopology,
)
from tests.shapes import KNIGHT, BaselessRows, HoledHex

BOARDS = {
    "square": SquareTopology(5, 6),
    "torus": ToroidalTopology(5, 6),
    "hex": HexTopology(5, 6),
    "triangle": TriangleTopology(5, 7),
    "knight": OffsetTopology(5, 6, KNIGHT),
    "shaped": ShapedTopology(TriangleTopology(5, 6), [(0, 0), (2, 3), (4, 5)]),
    "a user's, with holes": HoledHex(5, 6),
    "a user's, with no base": BaselessRows(3, 6),
}
on_each_board = pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
