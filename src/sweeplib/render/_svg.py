"""A grid as a picture. Each cell is drawn around its own centre, `_UNIT` wide."""

import reprlib
from collections.abc import Mapping
from typing import TypeAlias

from sweeplib._board import _looks
from sweeplib._board._grid import Grid, flatten
from sweeplib._errors import ConfigurationError
from sweeplib._geometry._position import Position, PositionLike
from sweeplib.render._colors import BLAST, CLOSED, INK, OPEN, OUTLINE, RED, WARNING, number_color
from sweeplib.render._layout import Layout, checked_cell_size

Heat: TypeAlias = Mapping[Position, float] | Mapping[PositionLike, float]

_UNIT = 24
_FLAG = (
    f'<path d="M2-7V6M-4 6H6" stroke="{INK}" stroke-width="1.6" fill="none"/>'
    f'<path d="M2-8V1L-6-3.5z" fill="{RED}"/>'
)
_MINE = (
    f'<path d="M-8 0H8M0-8V8M-5.5-5.5L5.5 5.5M-5.5 5.5L5.5-5.5" stroke="{INK}" stroke-width="1.6"/>'
    f'<circle r="5.5" fill="{INK}"/><circle cx="-1.8" cy="-1.8" r="1.4" fill="#fff"/>'
)
_CROSS = f'<path d="M-7-7L7 7M-7 7L7-7" stroke="{INK}" stroke-width="2"/>'


def to_svg(grid: Grid, *, cell_size: float = 24, probabilities: Heat | None = None) -> str:
    """Draw a grid as a self-contained SVG image.

    Each cell is a ``<g>`` with ``data-row`` and ``data-col``, for a page to tell which was clicked.

    :param probabilities: the chance of a mine in some unopened cells, shown as a heat
        map from green to red, with percentages.
    """
    mesh, looks = flatten(grid)
    layout = Layout(grid.topology, _UNIT)
    scale = checked_cell_size(cell_size) / _UNIT
    if not (probabilities is None or hasattr(probabilities, "items")):
        raise TypeError(
            "probabilities must be a mapping from positions to chances, such as "
            f"analyze(grid).probabilities, not {reprlib.repr(probabilities)}"
        )
    heat = {mesh.index(cell): _checked(chance) for cell, chance in (probabilities or {}).items()}
    outlines: dict[int, str] = {}  # by parity, which tells the two kinds of triangle apart
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" '
        f'width="{layout.width * scale:g}" height="{layout.height * scale:g}" '
        f'viewBox="0 0 {layout.width:g} {layout.height:g}" role="img" '
        f'aria-label="A {mesh.rows} by {mesh.cols} Minesweeper board" '
        'font-family="sans-serif" font-weight="bold" text-anchor="middle">'
    ]
    for index in mesh.cells():
        fill, emblem = _face(looks[index])
        if index in heat and looks[index] >= _looks.FLAGGED:
            fill, emblem = _heat_color(heat[index]), emblem or _percentage(heat[index])
        row, col = cell = mesh.position(index)
        (x, y), parity = layout.center(cell), (row + col) % 2
        outline = outlines.get(parity) or outlines.setdefault(parity, _outline(layout, cell))
        parts.append(
            f'<g transform="translate({x:g} {y:g})" data-row="{row}" data-col="{col}">'
            f'<polygon points="{outline}" fill="{fill}" stroke="{OUTLINE}"/>{emblem}</g>'
        )
    return "\n".join([*parts, "</svg>"])


def _outline(layout: Layout, cell: Position) -> str:
    cx, cy = layout.center(cell)
    return " ".join(f"{x - cx:.2f},{y - cy:.2f}" for x, y in layout.polygon(cell))


def _face(look: int) -> tuple[str, str]:
    match look:
        case 0:
            return OPEN, ""
        case _looks.COVERED:
            return CLOSED, ""
        case _looks.FLAGGED:
            return CLOSED, _FLAG
        case _looks.QUESTIONED:
            return CLOSED, _text("?", INK)
        case _looks.MINE:
            return OPEN, _MINE
        case _looks.EXPLODED:
            return BLAST, _MINE
        case _looks.EXPOSED:
            return WARNING, _MINE
        case _looks.WRONG_FLAG:
            return OPEN, _FLAG + _CROSS
        case number:
            return OPEN, _text(number, number_color(number))


def _text(text: object, color: str, size: int = 15) -> str:
    return f'<text y="{size * 0.36:g}" font-size="{size}" fill="{color}">{text}</text>'


def _checked(chance: float) -> float:
    if not 0 <= chance <= 1:
        raise ConfigurationError(f"a probability is from 0 to 1, not {chance!r}")
    return float(chance)


def _heat_color(chance: float) -> str:
    red, green = min(1, 2 * chance), min(1, 2 - 2 * chance)
    return f"#{round(110 + 135 * red):02x}{round(100 + 115 * green):02x}6e"


def _percentage(chance: float) -> str:
    """Only a certainty reads 0 or 100."""
    percent = round(chance * 100)
    return _text(min(max(percent, 1), 99) if 0 < chance < 1 else percent, INK, size=9)
