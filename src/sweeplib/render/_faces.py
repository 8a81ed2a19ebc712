"""What a cell looks like. SVG, PNG and GIF all draw these shapes."""

import math
from collections.abc import Iterable
from itertools import pairwise

from sweeplib._board import _looks
from sweeplib._board._puzzle import SAFE
from sweeplib.render._highlight import Highlight
from sweeplib.render._shapes import Area, Disc, Drawing, Lines, Points, Text, Tile, resized
from sweeplib.render._theme import LIGHT, Theme

_NUMBER_SIZE, _PERCENT_SIZE, _NAME_SIZE = 15, 9, 9
_ROOM, _ROOM_IN_HIGHLIGHT = 22, 14.5  # the width that text may take
CHARACTER_WIDTH = 0.7
"""The width of a digit in the widest of the common bold fonts, as a share of its size."""

_POLE = ((2, -7), (2, 6)), ((-4, 6), (6, 6))
_CLOTH = (2, -8), (2, 1), (-6, -3.5)
_SPIKES = (
    ((-8, 0), (8, 0)),
    ((0, -8), (0, 8)),
    ((-5.5, -5.5), (5.5, 5.5)),
    ((-5.5, 5.5), (5.5, -5.5)),
)
_CROSS = ((-7, -7), (7, 7)), ((-7, 7), (7, -7))


def face(
    theme: Theme,
    corners: Points,
    look: int,
    chance: float | None,
    highlight: Highlight | None,
    *,
    is_shaded: bool,
    scale: float,
    name: str,
) -> Drawing:
    """Draw one cell: first its outline, and then what it holds, at `scale`.

    `chance` is that of a mine. It and `name` are shown only on an unopened cell.
    """
    if look == _looks.HOLE:
        return (Lines(_hatching(corners), theme.outline, 0.6),) if hatches_holes(theme) else ()
    room = _ROOM if highlight is None else _ROOM_IN_HIGHLIGHT
    if chance is None or look not in _looks.MARKABLE:
        ink = theme.ink
        fill, emblem = _fill(theme, look), _emblem(theme, look, ink, room)
    else:
        ink = LIGHT.ink  # a heat map is pale in every theme
        fill = _heat_color(theme, chance)
        emblem = _emblem(theme, look, ink, room) or _text(
            _percent(chance), ink, _PERCENT_SIZE, room
        )
    if name and look in _looks.MARKABLE:
        label = _text(name, ink, _NAME_SIZE, room)
        emblem = (*resized(emblem, 0.7, -3.5), *resized(label, 0.8, 5.5)) if emblem else label
    return (
        Tile(corners, fill, theme.outline),
        *([shade(theme, corners)] if is_shaded else []),
        *resized((*(_mark(theme, highlight) if highlight else ()), *emblem), scale),
    )


def hatches_holes(theme: Theme) -> bool:
    """An empty hole among cells would pass for one of them, if they had the same colour."""
    return theme.background in (theme.covered, theme.revealed)


def _hatching(corners: Points) -> tuple[Points, ...]:
    """Cut the diagonals `x + y == offset` to a polygon. They enter and leave it in turn."""
    sides, sums = list(pairwise([*corners, corners[0]])), [x + y for x, y in corners]
    crossings = [
        (offset, x0 + (x1 - x0) * (offset - x0 - y0) / (x1 + y1 - x0 - y0))
        for offset in range(int(min(sums)) // 6 * 6 - 3, int(max(sums)) + 1, 6)
        for (x0, y0), (x1, y1) in sides
        if (x0 + y0 < offset) != (x1 + y1 < offset)
    ]
    ends = [(x, offset - x) for offset, x in sorted(crossings)]
    return tuple(line for line in zip(ends[::2], ends[1::2], strict=True) if line[0] != line[1])


def shade(theme: Theme, corners: Points) -> Area:
    return Area(corners, theme.ink, opacity=0.11)


def _fill(theme: Theme, look: int) -> str:
    if look in _looks.MARKABLE:
        return theme.covered
    return {_looks.EXPLODED: theme.exploded, _looks.EXPOSED: theme.exposed}.get(
        look, theme.revealed
    )


def _emblem(theme: Theme, look: int, ink: str, room: float) -> Drawing:
    if look == SAFE:
        return (Disc((0, 0), ink, 2),)
    match look:
        case 0:
            return _text("0", ink, _NUMBER_SIZE, room) if theme.shows_zeros else ()
        case _looks.COVERED:
            return ()
        case _looks.FLAGGED:
            return Lines(_POLE, ink, 1.6), Area(_CLOTH, theme.flag)
        case _looks.WRONG_FLAG:
            return *_emblem(theme, _looks.FLAGGED, ink, room), Lines(_CROSS, ink, 2)
        case _looks.QUESTIONED:
            return _text("?", ink, _NUMBER_SIZE, room)
        case _looks.MINE | _looks.EXPLODED | _looks.EXPOSED:
            glint = Disc((-1.8, -1.8), theme.background, 1.4)
            return Lines(_SPIKES, ink, 1.6), Disc((0, 0), ink, 5.5), glint
        case number:
            color = theme.numbers[(number - 1) % len(theme.numbers)]
            return _text(str(number), color, _NUMBER_SIZE, room)


def _text(text: str, color: str, size: float, room: float) -> Drawing:
    return (Text(text, color, min(size, round(room / (CHARACTER_WIDTH * len(text)), 1))),)


def _heat_color(theme: Theme, chance: float) -> str:
    if len(set(theme.highlights.values())) == 1:  # the theme does without colour
        return "#" + f"{round(240 - 75 * chance):02x}" * 3
    red, green = min(1, 2 * chance), min(1, 2 - 2 * chance)
    return f"#{round(110 + 135 * red):02x}{round(100 + 115 * green):02x}6e"


def _percent(chance: float) -> str:
    """Only a certainty reads 0 or 100."""
    percent = round(chance * 100)
    return str(min(max(percent, 1), 99) if 0 < chance < 1 else percent)


def _mark(theme: Theme, highlight: Highlight) -> Drawing:
    """Each kind has its own shape, and a border that sets it off from any colour below."""
    lines: tuple[Points, ...]
    match highlight:
        case Highlight.SAFE:  # a ring
            lines = (_around(range(0, 361, 15), 9.5),)
        case Highlight.GUESS:  # a broken ring
            lines = tuple(_around(range(at - 15, at + 16, 15), 9.5) for at in range(0, 360, 60))
        case Highlight.CLUE:  # a square
            lines = (_around(range(45, 406, 90), 11.8),)
        case Highlight.MINE:  # a star
            lines = (_around((22.5 * step for step in range(17)), 10.6, 7.6),)
    return Lines(lines, theme.background, 3.2), Lines(lines, theme.highlights[highlight], 1.8)


def _around(degrees: Iterable[float], *radii: float) -> Points:
    """Return a point at each angle from the centre, taking the radii in turn."""
    polar = ((radii[at % len(radii)], math.radians(angle)) for at, angle in enumerate(degrees))
    return tuple((round(r * math.cos(a), 2), round(r * math.sin(a), 2)) for r, a in polar)
