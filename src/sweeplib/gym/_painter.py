"""An observation as pixels, on any tiling."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from sweeplib._geometry._topology import Topology
from sweeplib.arrays import Code
from sweeplib.render import Layout
from sweeplib.render._colors import BLAST, CLOSED, INK, OPEN, OUTLINE, RED, WARNING, number_color

_Bitmap: TypeAlias = NDArray[np.bool_]

_CELL_SIZE = 24
_LINE = 0.75  # how far a line reaches into the cell on each side
_PAPER = "#ffffff"
_DIGIT_SHEET = """
### .#. ### ### #.# ### ### ### ### ###
#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#
#.# .#. ### .## ### ### ### ..# ### ###
#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#
### ### ### ### ..# ### ### ..# ### ###
"""
_SIGN_SHEET = """
...#... .###... .#####. #.....#
.#####. .#####. .#...#. .#...#.
.#.###. .###### .....#. ..#.#..
####### .#####. ...###. ...#...
.#####. .#..... ...#... ..#.#..
.#####. .#..... ....... .#...#.
...#... ####... ...#... #.....#
"""


class _Face(NamedTuple):
    fill: str
    emblem: _Bitmap = np.zeros((0, 0), np.bool_)
    ink: str = INK


def _bitmaps(sheet: str) -> list[_Bitmap]:
    lines = (line.split() for line in sheet.strip().splitlines())
    return [np.array(list(map(list, rows))) == "#" for rows in zip(*lines, strict=True)]


def _enlarged(bitmap: _Bitmap, scale: int) -> _Bitmap:
    return bitmap.repeat(scale, axis=0).repeat(scale, axis=1)


_DIGITS = _bitmaps(_DIGIT_SHEET)
_MINE, _FLAG, _QUESTION, _CROSS = (_enlarged(sign, 2) for sign in _bitmaps(_SIGN_SHEET))
_FACES = {
    0: _Face(OPEN),
    Code.COVERED: _Face(CLOSED),
    Code.FLAGGED: _Face(CLOSED, _FLAG, RED),
    Code.QUESTIONED: _Face(CLOSED, _QUESTION),
    Code.EXPOSED: _Face(WARNING, _MINE),
    Code.MINE: _Face(OPEN, _MINE),
    Code.EXPLODED: _Face(BLAST, _MINE),
    Code.WRONG_FLAG: _Face(OPEN, _CROSS, RED),
    Code.HOLE: _Face(_PAPER),
}


class Painter:
    """Finds the pixels of each cell once, so that a frame is one look-up and a few stamps."""

    def __init__(self, topology: Topology) -> None:
        layout = Layout(topology, _CELL_SIZE)
        # Video encoders want even sides.
        height, width = (2 * math.ceil(side / 2) for side in (layout.height, layout.width))
        # At each pixel: the index of a cell, or else -2 on a line and -1 off the board.
        self._owners = np.full((height, width), -1, np.int32)
        self._centers = np.zeros((topology.rows * topology.cols, 2), np.intp)
        for cell in topology:
            index, corners = cell.row * topology.cols + cell.col, layout.polygon(cell)
            left, top = np.min(corners, axis=0).clip(0).astype(int)
            box = self._owners[top : top + 2 * _CELL_SIZE, left : left + 2 * _CELL_SIZE]
            x, y = np.arange(box.shape[1]), np.arange(box.shape[0])[:, None]
            depth = _depth_inside(corners, left + x + 0.5, top + y + 0.5)
            box[depth >= 0], box[depth > _LINE] = -2, index
            self._centers[index] = np.round(layout.center(cell))

    def paint(self, observation: NDArray[np.int8]) -> NDArray[np.uint8]:
        codes, kinds = np.unique(observation.ravel(), return_inverse=True)
        faces = [_FACES.get(code) or _number_face(code) for code in codes.tolist()]
        fills = np.array([_rgb(face.fill) for face in faces])[kinds]
        frame = np.vstack([fills, _rgb(OUTLINE), _rgb(_PAPER)]).take(self._owners, axis=0)
        for kind, face in enumerate(faces):
            down, right = (np.argwhere(face.emblem) - np.array(face.emblem.shape) // 2).T
            x, y = self._centers[kinds == kind].T
            frame[y[:, None] + down, x[:, None] + right] = _rgb(face.ink)
        return frame


def _depth_inside(
    corners: Sequence[tuple[float, float]], x: NDArray[np.float64], y: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Measure from each point to the nearest side of a convex tile: below 0 outside it."""
    depths = [
        ((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) / math.hypot(x1 - x0, y1 - y0)
        for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]])
    ]
    nearest: NDArray[np.float64] = np.min(depths, axis=0)
    return nearest


def _number_face(number: int) -> _Face:
    spaced = [np.pad(_DIGITS[int(digit)], [(0, 0), (1, 0)]) for digit in str(number)]
    emblem = _enlarged(np.hstack(spaced)[:, 1:], 4 - len(spaced))  # more digits, smaller ones
    return _Face(OPEN, emblem, number_color(number))


def _rgb(color: str) -> NDArray[np.uint8]:
    return np.frombuffer(bytes.fromhex(color[1:]), np.uint8)
