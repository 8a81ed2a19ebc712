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
    """Bold, and centred `y` below the cell's centre."""

    text: str
    color: str
    size: float
    y: float = 0


Shape: TypeAlias = Tile | Area | Lines | Disc | Text
Drawing: TypeAlias = tuple[Shape, ...]
"""Shapes, from the bottom one to the top one."""


def resized(drawing: Drawing, scale: float, down: float = 0) -> Drawing:
    """Scale shapes around the centre, and then move them down."""

    def place(points: Points) -> Points:
        return tuple((x * scale, y * scale + down) for x, y in points)

    def resize(shape: Shape) -> Shape:
        match shape:
            case Lines(lines, color, width):
                return Lines(tuple(map(place, lines)), color, width * scale)
            case Disc(center, color, radius):
                return Disc(place((center,))[0], color, radius * scale)
            case Text(text, color, size, y):
                return Text(text, color, size * scale, y * scale + down)
        return shape._replace(corners=place(shape.corners))

    return tuple(map(resize, drawing))
