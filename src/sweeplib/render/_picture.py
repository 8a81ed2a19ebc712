"""`Picture`: what is drawn where, whatever the format. Lengths are in `UNIT`s to a cell."""

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias

import attrs

from sweeplib._arguments import expect, shown
from sweeplib._board._puzzle import Puzzle
from sweeplib._errors import ConfigurationError
from sweeplib._geometry._position import Position, PositionLike
from sweeplib._geometry._topology import Tiling
from sweeplib.render._drawable import Drawable, looks_of
from sweeplib.render._faces import CHARACTER_WIDTH, face, hatches_holes, shade
from sweeplib.render._highlight import Highlight
from sweeplib.render._names import CellNames, column_label, label_names, row_label
from sweeplib.render._shapes import UNIT, Drawing, Text
from sweeplib.render._theme import LIGHT, Theme
from sweeplib.render._tiles import Point, tiles_of

Heat: TypeAlias = Mapping[Position, float] | Mapping[PositionLike, float]
Highlights: TypeAlias = Mapping[Position, Highlight] | Mapping[PositionLike, Highlight]

_LABEL_SIZE = 11
_LABEL_BAND = 18  # the height of the column labels' margin
_PADDING = 4
_LARGEST_SCALE = 2  # of what a large polygon holds


class Picture:
    """A board with its options checked. It follows a grid that changes."""

    def __init__(
        self,
        board: Drawable,
        *,
        probabilities: Heat | None = None,
        labels: bool | CellNames = False,
        highlights: Highlights | None = None,
        theme: Theme = LIGHT,
    ) -> None:
        self.mesh, self._looks = mesh, _ = looks_of(board)
        self.theme = expect(Theme, theme)
        if isinstance(board, Puzzle):  # where a 0 is a clue, and a blank cell is not
            self.theme = attrs.evolve(theme, shows_zeros=True)
        # Polygons have no straight rows to label, so each shows its own name.
        self.names = None if mesh.outlines else label_names(labels)
        self._cell_names = label_names(labels) if mesh.outlines else None
        chances = _items("probabilities", probabilities, "chances", "analyze(grid)")
        self._heat = {mesh.index(cell): _checked_chance(chance) for cell, chance in chances}
        marks = _items("highlights", highlights, "Highlights", "hint(grid)")
        self._highlights = {mesh.index(cell): expect(Highlight, mark) for cell, mark in marks}
        self.tiles = tiles_of(mesh)
        self._faces: dict[object, Drawing] = {}
        # Columns of hexagons zigzag, and those of triangles overlap. Shading every other
        # one shows which cells a label means.
        self._shades_columns = self.names is not None and mesh.tiling is not Tiling.SQUARE

        self._left = self._top = padding = 0
        if self.names:
            digits = len(row_label(self.names, mesh.rows - 1))
            self._left = math.ceil(digits * CHARACTER_WIDTH * _LABEL_SIZE) + 2 * _PADDING
            self._top, padding = _LABEL_BAND, _PADDING
        self.width = self._left + self.tiles.width * UNIT + padding
        self.height = self._top + self.tiles.height * UNIT + padding

    def positions(self) -> Iterable[Position]:
        """Yield every place that has something to draw, row by row."""
        mesh = self.mesh
        return (
            self.tiles.places() if hatches_holes(self.theme) else map(mesh.position, mesh.cells())
        )

    def center(self, row: int, col: int) -> Point:
        x, y = self.tiles.center(row, col)
        return self._left + x * UNIT, self._top + y * UNIT

    def corners(self, row: int, col: int) -> list[Point]:
        x, y = self.center(row, col)
        return [(x + dx * UNIT, y + dy * UNIT) for dx, dy in self.tiles.corners(row, col)]

    def face(self, row: int, col: int) -> Drawing:
        """Draw a cell around its centre. Cells that look alike share one drawing."""
        index = row * self.mesh.cols + col
        shown = self._looks[index], self._heat.get(index), self._highlights.get(index)
        corners, is_shaded = self.tiles.corners(row, col), self._is_shaded(col)
        name = self._cell_names.name_of((row, col)) if self._cell_names else ""
        if (drawing := self._faces.get(key := (shown, corners, is_shaded, name))) is None:
            drawing = self._faces[key] = face(
                self.theme,
                tuple((x * UNIT, y * UNIT) for x, y in corners),
                *shown,
                is_shaded=is_shaded,
                scale=self._scale(row, col),
                name=name.strip("()").replace(" ", ""),
            )
        return drawing

    def labels(self) -> Iterator[tuple[Point, Drawing]]:
        """Yield the centre and the drawing of each label: the columns', and then the rows'."""
        if not (names := self.names):
            return
        ink, right, down = self.theme.ink, UNIT / 2, _LABEL_BAND / 2 - 1
        tab = shade(self.theme, ((-right, -down), (right, -down), (right, down), (-right, down)))
        longest = len(column_label(names, self.mesh.cols - 1))
        size = min(_LABEL_SIZE, round((UNIT - _PADDING) / (CHARACTER_WIDTH * longest), 1))
        for col in range(self.mesh.cols):
            text = Text(column_label(names, col), ink, size)
            center = self.center(0, col)[0], self._top / 2
            yield center, (tab, text) if self._is_shaded(col) else (text,)
        for row in range(self.mesh.rows):
            # Two triangles side by side have their centres above and below the row's middle.
            middle = (self.center(row, 0)[1] + self.center(row, 1)[1]) / 2
            yield (self._left / 2, middle), (Text(row_label(names, row), ink, _LABEL_SIZE),)

    def _scale(self, row: int, col: int) -> float:
        """Sizes come in steps, so that cells share what is drawn in them."""
        width = 2 * self.tiles.inner_radius(row, col) if self.mesh.outlines else 1
        return min(max(round(width * 20), 1) / 20, _LARGEST_SCALE)

    def _is_shaded(self, col: int) -> bool:
        return self._shades_columns and col % 2 == 1


def _items(name: str, mapping: Any, values: str, source: str) -> Any:
    if mapping is None:
        return ()
    if not hasattr(mapping, "items"):
        raise TypeError(
            f"{name} must be a mapping from positions to {values}, such as "
            f"{source}.{name}, not {shown(mapping)}"
        )
    return mapping.items()


def _checked_chance(chance: float) -> float:
    if not 0 <= chance <= 1:
        raise ConfigurationError(f"a probability is from 0 to 1, not {chance!r}")
    return float(chance)
