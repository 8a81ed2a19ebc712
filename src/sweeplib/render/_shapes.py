"""What pictures are made of. Points are measured from the centre of a cell that is `UNIT` wide."""

from typing import NamedTuple, TypeAlias

from sweeplib.render._tiles import Point

UNIT = 24
BASELINE = 0.36
"""How far below the centre the baseline of a `Text` is, as a share of its size."""

Points: TypeAlias = tuple[Point, ...]


class Tile(NamedTuple):
    """A cell's polygon, with an outline of width 1."""

    corners: Points
    color: str
    outline: str


class Area(NamedTuple):
    corners: Points
    color: str
    opacity: float = 1


class Lines(NamedTuple):
    """A line that ends where it starts is a closed loop."""

    lines: tuple[Points, ...]
    color: str
    width: float


class Disc(NamedTuple):
    center: Point
    color: str
    radius: float


class Text(NamedTuple):
    """Bold, and centred on the cell."""

    text: str
    color: str
    size: float


Shape: TypeAlias = Tile | Area | Lines | Disc | Text
Drawing: TypeAlias = tuple[Shape, ...]
"""Shapes, from the bottom one to the top one."""
