"""The polygons of a whole board, and finding those at a place. Lengths are in cell sizes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import product
from typing import Generic, TypeVar

from sweeplib._errors import ConfigurationError
from sweeplib._geometry._polygons._measure import Bounds, Outline, bounds, mean_size
from sweeplib._geometry._position import Position

GRAIN = 1024
"""Corners are rounded to so many parts of a cell size. Saves and codes depend on it."""
GAP = 1 / 50
"""Cells that are no further apart than this touch."""
_MOST_IN_A_SQUARE = 500  # each is compared with all the others

_Key = TypeVar("_Key")


class BoxIndex(Generic[_Key]):
    """Each size of polygon has a grid of its own, so that no polygon is in more than 4 squares."""

    def __init__(self, outlines: Mapping[_Key, Outline], margin: float = GAP) -> None:
        self.margin = margin
        self._grids: dict[int, dict[tuple[int, int], list[tuple[_Key, Bounds]]]] = defaultdict(dict)
        for key, outline in outlines.items():
            box = left, top, right, bottom = bounds(outline.corners, margin)
            size = 2 ** int(max(right - left, bottom - top, 1)).bit_length()
            for square in _squares(box, size):
                (crowd := self._grids[size].setdefault(square, [])).append((key, box))
                if len(crowd) > _MOST_IN_A_SQUARE:
                    raise ConfigurationError(
                        f"over {_MOST_IN_A_SQUARE} thin or tiny polygons crowd around polygon {key}"
                    )

    def near(self, box: Bounds) -> set[_Key]:
        """Return the polygons whose bounds come within `margin` of a box."""
        x0, y0, x1, y1 = box
        return {
            key
            for size, grid in self._grids.items()
            for square in _squares(box, size)
            for key, (left, top, right, bottom) in grid.get(square, ())
            if left <= x1 and x0 <= right and top <= y1 and y0 <= bottom
        }

    def at(self, point: complex) -> list[_Key]:
        """Do as `near` does for a point, in half the time."""
        x, y = point.real, point.imag
        return [
            key
            for size, grid in self._grids.items()
            for key, (left, top, right, bottom) in grid.get((int(x // size), int(y // size)), ())
            if left <= x <= right and top <= y <= bottom
        ]


def _squares(box: Bounds, size: int) -> Iterable[tuple[int, int]]:
    left, top, right, bottom = box
    across = range(int(left // size), int(right // size) + 1)
    return product(across, range(int(top // size), int(bottom // size) + 1))


class Outlines(Mapping[Position, tuple[tuple[float, float], ...]]):
    """Polygons that are checked, scaled and rounded. `name` is that of a built-in tiling."""

    def __init__(
        self,
        cells: Mapping[Position, Outline],
        name: str | None = None,
        *,
        are_simple: bool = False,
    ) -> None:
        self.cells, self.name, self.are_simple = dict(sorted(cells.items())), name, are_simple
        _, _, self.width, self.height = bounds([p for cell in cells.values() for p in cell.corners])

    @cached_property
    def index(self) -> BoxIndex[Position]:
        return BoxIndex(self.cells)

    @cached_property
    def mean_size(self) -> complex:
        return mean_size(self.cells.values())

    def __getitem__(self, position: Position) -> tuple[tuple[float, float], ...]:
        return tuple((corner.real, corner.imag) for corner in self.cells[position].corners)

    def __iter__(self) -> Iterator[Position]:
        return iter(self.cells)

    def __len__(self) -> int:
        return len(self.cells)
