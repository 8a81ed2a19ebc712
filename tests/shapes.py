"""Topologies as users write them."""

import dataclasses

import attrs

from sweeplib import HexTopology, Position, Tiling, Topology

KNIGHT = [(r, c) for r in (-2, -1, 1, 2) for c in (-2, -1, 1, 2) if abs(r) != abs(c)]
AROUND_24 = [(r, c) for r in range(-2, 3) for c in range(-2, 3) if r or c]


def beside(topology, position):
    row, col = position
    return [(row, c) for c in (col - 1, col + 1) if 0 <= c < topology.cols]


class PlainRows(Topology):
    rows: int
    cols: int

    def __init__(self, rows, cols):
        self.rows, self.cols = rows, cols

    neighbors = beside


@dataclasses.dataclass(frozen=True)
class DataclassRows(Topology):
    rows: int
    cols: int

    neighbors = beside


@attrs.define
class UnhashableRows(Topology):
    rows: int
    cols: int

    neighbors = beside


class BaselessRows:
    tiling = Tiling.SQUARE

    def __init__(self, rows, cols):
        self.rows, self.cols = rows, cols

    neighbors = beside

    def has_cell(self, position):
        return True

    def __iter__(self):
        return (Position(r, c) for r in range(self.rows) for c in range(self.cols))

    def __len__(self):
        return self.rows * self.cols

    def __contains__(self, position):
        return position in list(self)


class HoledHex(HexTopology):
    def has_cell(self, position):
        return position.row % 3 != 1 or position.col % 3 != 1


CLASS_STYLES = [PlainRows, DataclassRows, UnhashableRows, BaselessRows]
