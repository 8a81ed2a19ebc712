"""A picture as PNG."""

import io

from sweeplib._board._grid import Grid
from sweeplib._board._minefield import Minefield
from sweeplib._board._puzzle import Puzzle
from sweeplib.images._painter import Painter
from sweeplib.render._names import CellNames
from sweeplib.render._picture import Heat, Highlights, Picture
from sweeplib.render._theme import LIGHT, Theme


def to_png(
    grid: Grid | Minefield | Puzzle,
    *,
    cell_size: float = 24,
    probabilities: Heat | None = None,
    labels: bool | CellNames = False,
    highlights: Highlights | None = None,
    theme: Theme = LIGHT,
) -> bytes:
    """Draw what :func:`~sweeplib.render.to_svg` draws, with the same options, as a PNG file.

    :param cell_size: in pixels, from 1 to 512.
    :raises ConfigurationError: past 50 million pixels, or 65,535 to a side.
    """
    picture = Picture(
        grid, probabilities=probabilities, labels=labels, highlights=highlights, theme=theme
    )
    painter, file = Painter(picture, cell_size), io.BytesIO()
    painter.check_size()
    painter.paint().save(file, "PNG", compress_level=3)  # the default takes half as long again
    return file.getvalue()
