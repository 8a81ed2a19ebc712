"""A picture as SVG."""

from functools import cache
from typing import Any

from sweeplib._arguments import positive_number
from sweeplib._board._grid import Grid
from sweeplib._board._minefield import Minefield
from sweeplib._board._puzzle import Puzzle
from sweeplib._geometry._mesh import Mesh
from sweeplib.render._drawable import Drawable, looks_of
from sweeplib.render._names import CellNames
from sweeplib.render._picture import Heat, Highlights, Picture
from sweeplib.render._shapes import (
    BASELINE,
    UNIT,
    Area,
    Disc,
    Drawing,
    Lines,
    Points,
    Shape,
    Text,
    Tile,
)
from sweeplib.render._theme import LIGHT, Theme
from sweeplib.render._tiles import Point

MAX_NOTEBOOK_CELLS = 10_000

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;"})


def to_svg(
    grid: Grid | Minefield | Puzzle,
    *,
    cell_size: float = 24,
    probabilities: Heat | None = None,
    labels: bool | CellNames = False,
    highlights: Highlights | None = None,
    theme: Theme = LIGHT,
) -> str:
    """Draw a grid, a minefield or a puzzle as a self-contained SVG image, which a notebook shows.

    Each cell is a ``<g>`` with ``data-row`` and ``data-col``, for a page to tell which was clicked.

    :param probabilities: the chance of a mine in some unopened cells, shown as a heat
        map from green to red, with percentages.
    :param labels: name the rows and columns in a margin. ``True`` is ``CellNames.NUMBERS``.
        On a board of polygons, each unopened cell shows its own name.
    :param highlights: the cells to mark, such as a hint's ``highlights``.
    :param theme: the colours.
    """
    picture = Picture(
        grid, probabilities=probabilities, labels=labels, highlights=highlights, theme=theme
    )
    mesh, elements = picture.mesh, cache(_elements)
    scale = positive_number("cell_size", cell_size) / UNIT
    parts = [_opening_tag(picture.width, picture.height, scale, mesh)]
    if picture.names or theme != LIGHT:  # a plain board lets the page show through
        parts.append(_background(theme))
    for row, col in picture.positions():
        is_cell = mesh.present[row * mesh.cols + col]
        data = f' data-row="{row}" data-col="{col}"' if is_cell else ""
        parts.append(_group(picture.center(row, col), elements(picture.face(row, col)), data))
    parts += [_group(center, _elements(label)) for center, label in picture.labels()]
    svg = _Svg("\n".join([*parts, "</svg>"]))
    svg.notice = _size_notice(mesh)
    return svg


class _Svg(str):
    """Text that a notebook shows as a picture."""

    notice: str | None = None

    def _repr_svg_(self) -> str:
        return self.notice or str(self)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """A notebook stores this text beside the picture, so it must be short too."""
        printer.text(f"<SVG of {len(self):,} characters>" if self.notice else repr(self))


def notebook_svg(board: Drawable, probabilities: Heat | None = None) -> str:
    """Draw a board, or only state its size if it would swell the notebook by megabytes."""
    return _size_notice(looks_of(board)[0]) or str(to_svg(board, probabilities=probabilities))


def _size_notice(mesh: Mesh) -> str | None:
    """Return what a notebook shows in place of a board that is too large, or else `None`."""
    if mesh.cell_count <= MAX_NOTEBOOK_CELLS:
        return None
    text = Text(f"A {mesh.rows}×{mesh.cols} board, too large to draw here", LIGHT.ink, 14)
    return (
        f"{_opening_tag(420, 36, 1, mesh)}{_background(LIGHT)}"
        f"{_group((210, 18), _element(text))}</svg>"
    )


def _opening_tag(width: float, height: float, scale: float, mesh: Mesh) -> str:
    description = f"A {mesh.rows} by {mesh.cols} Minesweeper board"
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" '
        f'width="{width * scale:g}" height="{height * scale:g}" '
        f'viewBox="0 0 {width:g} {height:g}" role="img" aria-label="{description}" '
        'font-family="sans-serif" font-weight="bold" text-anchor="middle">'
    )


def _background(theme: Theme) -> str:
    return f'<rect width="100%" height="100%" fill="{theme.background.translate(_ESCAPES)}"/>'


def _group(center: Point, content: str, attributes: str = "") -> str:
    x, y = center
    return f'<g transform="translate({x:g} {y:g})"{attributes}>{content}</g>'


def _elements(drawing: Drawing) -> str:
    return "".join(map(_element, drawing))


def _element(shape: Shape) -> str:
    color = shape.color.translate(_ESCAPES)
    match shape:
        case Tile(corners, _, outline):
            points = " ".join(f"{x:.2f},{y:.2f}" for x, y in corners)
            stroke = outline.translate(_ESCAPES)
            return f'<polygon points="{points}" fill="{color}" stroke="{stroke}"/>'
        case Area(corners, _, opacity):
            faded = f' fill-opacity="{opacity:g}"' if opacity < 1 else ""
            return f'<path d="{_path(corners)}z" fill="{color}"{faded}/>'
        case Lines(lines, _, width):
            path = "".join(_path(line) + "z" * (line[0] == line[-1]) for line in lines)
            return f'<path d="{path}" stroke="{color}" stroke-width="{width:g}" fill="none"/>'
        case Disc((x, y), _, radius):
            return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{color}"/>'
        case Text(text, _, size, y):
            baseline = y + size * BASELINE
            return f'<text y="{baseline:g}" font-size="{size:g}" fill="{color}">{text}</text>'


def _path(points: Points) -> str:
    return "M" + "L".join(f"{round(x, 2):g} {round(y, 2):g}" for x, y in points)
