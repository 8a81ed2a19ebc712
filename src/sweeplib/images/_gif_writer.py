"""A GIF, written a frame at a time. Pillow's `save` would hold every whole frame in memory."""

import math
from itertools import product

from PIL import GifImagePlugin, Image, ImageChops, ImageColor

from sweeplib.render._theme import Theme

MAX_DELAY_MS = 655_000
"""About the longest that one frame can last."""

_TRANSPARENT = 255  # the index for a pixel that stays as it was
_KEEP_FRAME = 1  # the disposal method that draws the next frame over this one
_BLEND_STEPS = 6
_LEAST_DISTANCE = 11
_IS_ZERO = [255] + [0] * 255


class GifWriter:
    """Its images are in mode L, and their values are indices into the palette."""

    def __init__(self, size: tuple[int, int], theme: Theme) -> None:
        channels = bytes(value for color in _colors(theme)[:_TRANSPARENT] for value in color)
        self._palette = Image.new("P", (1, 1))
        self._palette.putpalette(channels)
        self._screen = Image.new("L", size, _TRANSPARENT)
        blank = Image.new("P", size)
        blank.putpalette(channels.ljust(768, b"\0"))
        self._parts, _ = GifImagePlugin.getheader(blank, info={"loop": 0, "optimize": False})
        self._frame: tuple[Image.Image, tuple[int, int]] | None = None  # not yet written
        self._frame_ms = 0

    def indexed(self, image: Image.Image) -> Image.Image:
        """Replace each pixel with the index of the nearest colour."""
        nearest = image.convert("RGB").quantize(palette=self._palette, dither=Image.Dither.NONE)
        return Image.frombytes("L", image.size, nearest.tobytes())

    def show(self, patch: Image.Image, left: int, top: int, milliseconds: int) -> None:
        """Change a part of the picture at some time. Only pixels that differ are stored."""
        before = self._screen.crop((left, top, left + patch.width, top + patch.height))
        difference = ImageChops.difference(patch, before)
        if box := difference.getbbox():
            self._write_until(milliseconds)
            self._screen.paste(patch, (left, top))
            frame = patch.crop(box)
            frame.paste(_TRANSPARENT, mask=difference.crop(box).point(_IS_ZERO))
            self._frame = frame, (left + box[0], top + box[1])

    def finish(self, milliseconds: int) -> bytes:
        self._write_until(milliseconds)
        return b"".join([*self._parts, b";"])

    def _write_until(self, milliseconds: int) -> None:
        """Write the waiting frame, now that it is known how long it lasts."""
        while self._frame and self._frame_ms < milliseconds:
            delay = min(milliseconds - self._frame_ms, MAX_DELAY_MS)
            options = {"disposal": _KEEP_FRAME, "duration": delay}
            if self._frame_ms:  # the first frame is opaque, or a viewer may add an alpha channel
                options["transparency"] = _TRANSPARENT
            image, corner = self._frame
            self._parts += GifImagePlugin.getdata(image, corner, **options)
            self._frame = Image.new("L", (1, 1), _TRANSPARENT), (0, 0)  # for a longer wait
            self._frame_ms += delay


def _colors(theme: Theme) -> list[tuple[int, ...]]:
    """List the theme's colours, and then the blends that smooth edges are made of."""
    fills = theme.covered, theme.revealed, theme.background, theme.exploded, theme.exposed
    named = [
        *product(fills, [theme.outline, theme.ink, theme.flag]),
        ("white", "black"),  # the pointer
        *product([theme.revealed], theme.numbers),
    ]
    pairs = [(ImageColor.getrgb(one)[:3], ImageColor.getrgb(other)[:3]) for one, other in named]
    blends = (
        tuple(a + (b - a) * step // _BLEND_STEPS for a, b in zip(*pair, strict=True))
        for step in [0, _BLEND_STEPS, *range(1, _BLEND_STEPS)]
        for pair in pairs
    )
    colors: list[tuple[int, ...]] = []
    for color in dict.fromkeys(blends):
        # Pillow finds the nearest colour only roughly, and might take a close blend for a fill.
        if all(math.dist(color, other) > _LEAST_DISTANCE for other in colors):
            colors.append(color)
    return colors
