"""One topology written from scratch, and one cut out of a built-in."""

from dataclasses import dataclass

from sweeplib import HexTopology, Position, Topology


@dataclass(frozen=True)
class Cylinder(Topology):
    """The left and right edges meet; the top and bottom do not."""

    rows: int
    cols: int

    def neighbors(self, position: Position, /) -> set[tuple[int, int]]:
        rows = range(max(position.row - 1, 0), min(position.row + 2, self.rows))
        cols = [(position.col + step) % self.cols for step in (-1, 0, 1)]
        # A set, since on a narrow cylinder two steps reach the same cell.
        return {(row, col) for row in rows for col in cols} - {position}


class Honeycomb(HexTopology):
    """A hex board with evenly spaced holes. A built-in leaves holes out of its neighbours."""

    def has_cell(self, position: Position, /) -> bool:
        row, col = position
        return not (row % 4 == 2 and col % 4 == (2 if row % 8 == 2 else 0))
