"""Boards as text, for the report of a failure. Unlike `to_text`, it can draw a wrong board."""

from collections.abc import Container, Mapping

from sweeplib import Minefield, Position, Tiling, Topology


def draw(minefield: Minefield, opened: Container[Position] | None = None) -> str:
    """Show what lies in the opened cells, and `#` elsewhere. By default, all are open."""
    shown = (cell for cell in minefield.topology if opened is None or cell in opened)
    symbols = {c: "*" if minefield.is_mine(c) else minefield.adjacent_mines(c) for c in shown}
    return draw_symbols(minefield.topology, symbols)


def draw_symbols(topology: Topology, symbols: Mapping[Position, object]) -> str:
    def symbol(cell: Position) -> str:
        return str(symbols.get(cell, "#") or ".") if cell in topology else "-"

    indent = " " if topology.tiling is Tiling.HEX else ""
    return "\n".join(
        indent * (row % 2) + " ".join(symbol(Position(row, col)) for col in range(topology.cols))
        for row in range(topology.rows)
    )
