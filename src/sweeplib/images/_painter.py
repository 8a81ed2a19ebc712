"""A `Picture` as a Pillow image."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from typing import TypeAlias

from PIL import Image, ImageColor, ImageDraw, features

from sweeplib._arguments import positive_number
from sweeplib._board._grid import Grid
from sweeplib._errors import ConfigurationError
from sweeplib._geometry._position import Position
from sweeplib.images._sprites import SUBPIXELS, draw_outline, sprite_maker
from sweeplib.render._picture import Picture
from sweeplib.render._shapes import UNIT, Drawing
from sweeplib.render._theme import named_colors
from sweeplib.render._tiles import Point

MAX_PIXELS = 50_000_000
MAX_SIDE = 65_535  # all that a GIF can state
MIN_CELL_SIZE, MAX_CELL_SIZE = 1, 512

_BLOCK = 8  # cells to a side
_PATCH = 256  # pixels to a side

Box: TypeAlias = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""


class Painter:
    """Making one checks the options, and allocates no image."""

    def __init__(self, picture: Picture, cell_size: float) -> None:
        if not MIN_CELL_SIZE <= positive_number("cell_size", cell_size) <= MAX_CELL_SIZE:
            raise ConfigurationError(
                f"cell_size must be from {MIN_CELL_SIZE} to {MAX_CELL_SIZE}, not {cell_size!r}"
            )
        if not features.check("freetype2"):
            raise ConfigurationError(
                "this Pillow was built without FreeType, so it cannot draw numbers: "
                "install its wheel, with pip install --force-reinstall --only-binary :all: pillow"
            )
        for name, color in named_colors(picture.theme):
            _check_color(name, color)
        self.picture, self.cell_size = picture, float(cell_size)
        self.scale = self.cell_size / UNIT
        # Without the rounding, an error in a float's last digit could add a pixel.
        self.width = math.ceil(round(picture.width * self.scale, 6))
        self.height = math.ceil(round(picture.height * self.scale, 6))
        self._sprite = sprite_maker(self.scale)

    def check_size(self) -> None:
        if self.width * self.height > MAX_PIXELS or max(self.width, self.height) > MAX_SIDE:
            raise ConfigurationError(
                f"the picture would be {self.width:,}×{self.height:,} pixels, but the limit is "
                f"{MAX_PIXELS:,} in all and {MAX_SIDE:,} to a side: pass a smaller cell_size"
            )

    def paint(self, size: tuple[int, int] | None = None) -> Image.Image:
        """Paint everything, at the top left of an image that is by default just large enough."""
        width, height = size or (self.width, self.height)
        image = self._paint_box((0, 0, width, height), self.picture.positions())
        for center, label in self.picture.labels():
            self._stamp(image, 0, 0, center, label)
        return image

    def paint_around(self, cells: Iterable[Position]) -> Iterator[tuple[Box, Image.Image]]:
        """Paint patches that cover some cells, exactly as `paint` would have them."""
        # Cells far apart get a patch each, and not one that takes in all between them.
        blocks = defaultdict(list)
        for cell in cells:
            blocks[cell.row // _BLOCK, cell.col // _BLOCK].append(cell)
        for block in blocks.values():
            corners = [corner for cell in block for corner in self.picture.corners(*cell)]
            xs, ys = ([each * self.scale for each in axis] for axis in zip(*corners, strict=True))
            # A smooth edge spills into the next pixel.
            left, top, right, bottom = min(xs) - 1, min(ys) - 1, max(xs) + 2, max(ys) + 2
            box = self.clipped(int(left), int(top), int(right), int(bottom))
            yield box, self._paint_box(box, self._places_in(box))

    def clipped(self, left: int, top: int, right: int, bottom: int) -> Box:
        return max(left, 0), max(top, 0), min(right, self.width), min(bottom, self.height)

    def _paint_box(self, box: Box, cells: Iterable[tuple[int, int]]) -> Image.Image:
        """Paint a part of the picture, given the cells that reach into it, row by row."""
        picture, (left, top, right, bottom) = self.picture, box
        image = Image.new("RGB", (right - left, bottom - top), picture.theme.background)
        if picture.mesh.outlines:
            for x, y in product(range(left, right, _PATCH), range(top, bottom, _PATCH)):
                patch = x, y, min(x + _PATCH, right), min(y + _PATCH, bottom)
                image.paste(self._paint_polygons(patch), (x - left, y - top))
            return image
        for row, col in cells:
            if drawing := picture.face(row, col):
                self._stamp(image, left, top, picture.center(row, col), drawing)
        return image

    def _paint_polygons(self, box: Box) -> Image.Image:
        """Few polygons are alike to the subpixel, so only what they hold is stamped."""
        picture, (left, top, right, bottom) = self.picture, box
        size = (right - left) * SUBPIXELS, (bottom - top) * SUBPIXELS
        large, zoom = Image.new("RGB", size, picture.theme.background), self.scale * SUBPIXELS
        pen = ImageDraw.Draw(large)
        faces = [(picture.center(*cell), picture.face(*cell)) for cell in self._places_in(box)]
        for (x, y), drawing in faces:
            if drawing:
                at = x * zoom - left * SUBPIXELS, y * zoom - top * SUBPIXELS
                draw_outline(pen, drawing[0], at, zoom)
        image = large.reduce(SUBPIXELS)
        for center, drawing in faces:
            if drawing[1:]:
                x, y = (round(each * self.scale) / self.scale for each in center)
                self._stamp(image, left, top, (x, y), drawing[1:])
        return image

    def _places_in(self, box: Box) -> Iterable[tuple[int, int]]:
        """Outlines and smooth edges spill over a little. There must be no margin for labels."""
        spill = (2 + self.scale) / self.cell_size
        left, top, right, bottom = (each / self.cell_size for each in box)
        reach = left - spill, top - spill, right + spill, bottom + spill
        return self.picture.tiles.places_in(reach)

    def _stamp(self, image: Image.Image, left: int, top: int, at: Point, drawing: Drawing) -> None:
        x, right = divmod(round(at[0] * self.scale * SUBPIXELS), SUBPIXELS)
        y, down = divmod(round(at[1] * self.scale * SUBPIXELS), SUBPIXELS)
        sprite = self._sprite(drawing, right, down)
        image.paste(sprite.image, (x + sprite.left - left, y + sprite.top - top), sprite.image)


def video_frame(grid: Grid) -> Image.Image:
    """Paint a grid in RGB with the default options, and the even sides that video encoders want."""
    painter = Painter(Picture(grid), UNIT)
    return painter.paint((painter.width + painter.width % 2, painter.height + painter.height % 2))


def _check_color(name: str, color: str) -> None:
    try:
        channels = ImageColor.getrgb(color)
        is_opaque = channels[3:] in ((), (255,)) and all(0 <= each <= 255 for each in channels)
    except (ValueError, OverflowError):
        is_opaque = False
    if not is_opaque:
        raise ConfigurationError(
            f"the theme's {name} is {color[:40]!r}, but a PNG or GIF needs an opaque colour "
            "that Pillow knows, with channels from 0 to 255, such as '#ff8800' or 'navy'"
        )
