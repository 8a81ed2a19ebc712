"""Shapes as pixels. Pillow's edges are jagged, so each shape is drawn large and then reduced."""

import math
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from PIL import Image, ImageDraw, ImageFont

from sweeplib.render._shapes import BASELINE, Area, Disc, Drawing, Lines, Points, Shape, Text, Tile
from sweeplib.render._tiles import Point

SUBPIXELS = 4
"""To a pixel, each way."""

_Stroke: TypeAlias = Area | Lines | Disc | Text

_REACH = 29  # no shape goes further from its centre: a triangle's tip, and its outline
_LARGEST_SCALE_KEPT = 3  # larger masks are not worth their memory once a picture is done
_FONT_SCALE, _EMBOLDEN = 1.04, 0.03  # Pillow's own font is small and thin beside a bold one


class Sprite(NamedTuple):
    """An image, and where its top left corner is from the pixel that holds the drawing's centre."""

    image: Image.Image
    left: int
    top: int


def sprite_maker(scale: float) -> Callable[[Drawing, int, int], Sprite]:
    """Return a function that draws, once each, a drawing centred so many subpixels into a pixel."""
    mask_of = _kept_mask if scale <= _LARGEST_SCALE_KEPT else cache(_mask)

    @cache
    def sprite(drawing: Drawing, right: int, down: int) -> Sprite:
        strokes = [stroke for shape in drawing for stroke in _strokes(shape)]
        masks = [mask_of(stroke._replace(color=""), scale, right, down) for stroke in strokes]
        left, top = min(mask.left for mask in masks), min(mask.top for mask in masks)
        width = max(mask.left + mask.image.width for mask in masks) - left
        height = max(mask.top + mask.image.height for mask in masks) - top
        image = Image.new("RGBA", (width, height))
        for stroke, mask in zip(strokes, masks, strict=True):
            layer = Image.new("RGB", mask.image.size, stroke.color)
            layer.putalpha(mask.image)
            image.alpha_composite(layer, (mask.left - left, mask.top - top))
        return Sprite(image, left, top)

    return sprite


def draw_outline(pen: ImageDraw.ImageDraw, shape: Shape, at: Point, zoom: float) -> None:
    """Draw a tile or a hole's hatching straight on a large image, however far it reaches."""

    def place(points: Points) -> list[Point]:
        return [(math.floor(at[0] + x * zoom), math.floor(at[1] + y * zoom)) for x, y in points]

    for stroke in _strokes(shape):
        if isinstance(stroke, Area):
            pen.polygon(place(stroke.corners), stroke.color)
        elif isinstance(stroke, Lines):
            for line in stroke.lines:
                pen.line(place(line), stroke.color, max(1, round(stroke.width * zoom)))


def _strokes(shape: Shape) -> Iterator[_Stroke]:
    """Split a shape into parts of one colour."""
    if isinstance(shape, Tile):
        yield Area(shape.corners, shape.color)
        yield Lines(((*shape.corners, shape.corners[0]),), shape.outline, 1)
    else:
        yield shape


def _mask(shape: _Stroke, scale: float, right: int, down: int) -> Sprite:
    """Find how much of each pixel a shape covers."""
    reach, zoom = int(_REACH * scale) + 2, scale * SUBPIXELS
    large = Image.new("L", (2 * reach * SUBPIXELS,) * 2)
    pen = ImageDraw.Draw(large)

    def place(point: Point) -> Point:
        x, y = point
        return reach * SUBPIXELS + right + x * zoom, reach * SUBPIXELS + down + y * zoom

    match shape:
        case Area(corners, _, opacity):
            pen.polygon(list(map(place, corners)), round(255 * opacity))
        case Lines(lines, _, width):
            for line in lines:
                for piece in _thick_line(list(map(place, line)), width * zoom):
                    pen.polygon(piece, 255)
        case Disc((x, y), _, radius):
            pen.ellipse([place((x - radius, y - radius)), place((x + radius, y + radius))], 255)
        case Text(text, _, size, y):
            font = ImageFont.load_default(max(1, size * zoom * _FONT_SCALE))
            bold = round(size * zoom * _EMBOLDEN)
            pen.text(place((0, y + size * BASELINE)), text, 255, font, "ms", stroke_width=bold)
    mask = large.reduce(SUBPIXELS)
    box = mask.getbbox() or (reach, reach, reach + 1, reach + 1)
    return Sprite(mask.crop(box), box[0] - reach, box[1] - reach)


def _thick_line(points: list[Point], width: float) -> Iterator[list[Point]]:
    """Yield polygons that cover a line and its joints. Pillow's lines are whole pixels wide."""
    half = max(0, width - 1) / 2  # a polygon also covers the pixels on its edges
    ends = []
    for (x0, y0), (x1, y1) in pairwise(points):
        across = half / math.hypot(x1 - x0, y1 - y0)
        dx, dy = (y1 - y0) * across, (x0 - x1) * across
        start, end = (
            [(x0 - dx, y0 - dy), (x0 + dx, y0 + dy)],
            [(x1 + dx, y1 + dy), (x1 - dx, y1 - dy)],
        )
        yield start + end
        ends.append((start, end))
    for (_, end), (start, _) in pairwise(ends + ends[:1] * (points[0] == points[-1])):
        yield [end[0], start[1], end[1], start[0]]


_kept_mask = lru_cache(maxsize=1024)(_mask)
