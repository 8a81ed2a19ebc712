"""Boards as text, for the report of a failure. Unlike `to_text`, it can draw a wrong board."""

from collections.abc import Container

from sweeplib._board._minefield import Minefield
from sweeplib._geometry._position import Position
from sweeplib._geometry._topology import Tiling


def draw(minefield: Minefield, opened: Container[Position] | None = None) -> str:
    """Show what lies in the opened cells, and `#` elsewhere. By default, all are open."""

    def symbol(cell: Position) -> str:
        if cell not in topology:
            return "-"
        if opened is not None and cell not in opened:
            return "#"
        return "*" if minefield.is_mine(cell) else str(minefield.adjacent_mines(cell) or ".")

    topology = minefield.topology
    indent = " " if topology.tiling is Tiling.HEX else ""
    return "\n".join(
        indent * (row % 2) + " ".join(symbol(Position(row, col)) for col in range(topology.cols))
        for row in range(topology.rows)
    )
