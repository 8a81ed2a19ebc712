"""`parse_grid`: what a player sees."""

from collections.abc import Mapping
from typing import Any

import attrs

from sweeplib._arguments import whole_number
from sweeplib._board._cell import CellState
from sweeplib._board._grid import GridView
from sweeplib._board._looks import COVERED, FLAGGED, HOLE, OPENABLE, WRONG_FLAG
from sweeplib._geometry._compiler import MakeTopology
from sweeplib._geometry._lattices import SquareTopology
from sweeplib.formats._errors import FormatError
from sweeplib.formats._links._positions import read_position
from sweeplib.formats._links._recognize import LinkKind
from sweeplib.formats._misreadings import check_possible
from sweeplib.formats._signatures import recognize
from sweeplib.formats._text._find_board import read_table
from sweeplib.formats._text._named_symbols import STATE_LOOKS, checked_legend
from sweeplib.formats._text._notation import Kind, Notation
from sweeplib.formats._text._read_looks import board_for, cut_holes, read_looks, total_of
from sweeplib.formats._text._rows import BoardData, text_or_rows
from sweeplib.render._text import DEFAULT_SYMBOLS, HOLE_SYMBOL

_AS_DRAWN = {DEFAULT_SYMBOLS[state]: look for state, look in STATE_LOOKS.items()}
_AS_DRAWN |= {DEFAULT_SYMBOLS[0]: 0, HOLE_SYMBOL: HOLE}
# In a .mine file, M, ? and I are mines that the player has not found.
_DOT_MINE = {**dict.fromkeys("HM?I", COVERED), **dict.fromkeys("FO", FLAGGED)}
# The Java programs write h for a covered cell, m for a covered mine and M for a flagged one.
_JAVA_DOT_MINE = {**_DOT_MINE, "M": FLAGGED, "m": COVERED}


def parse_grid(
    data: BoardData,
    *,
    mine_count: int | None = None,
    topology: MakeTopology = SquareTopology,
    legend: Mapping[Any, CellState | int | None] | None = None,
) -> GridView:
    """Read a grid from a ``.mine`` file, rows or an ``analysis=`` link, or as
    :func:`~sweeplib.render.to_text` writes it.

    Whether its numbers can be true together is left to the solver.

    :param data: text or bytes; rows, as strings, lists or an array; or the text of such a list.
    :param mine_count: the total; a ``.mine`` file, a link or a size line may hold its own.
    :param topology: called with ``(rows, cols)`` to make the board. Each ``-`` cuts a hole in it.
    :param legend: what symbols mean: a :class:`~sweeplib.CellState`, the number of an open
        cell, or ``None`` for a hole. It wins over the built-in meanings.
    :raises FormatError: naming the place, if the data is damaged, ambiguous or impossible.
    """
    if mine_count is not None:
        mine_count = whole_number("mine_count", mine_count, 0)
    notation = Notation(Kind.GRID, _AS_DRAWN, checked_legend(legend))
    if link := recognize(source := text_or_rows(data, notation), LinkKind.POSITION):
        return read_position(link, topology, mine_count)
    table = read_table(source, notation, topology)
    symbols = table.symbols()
    if table.is_dot_mine:
        notation = attrs.evolve(notation, built_in=_JAVA_DOT_MINE if "h" in symbols else _DOT_MINE)
    looks = read_looks(table, notation)
    board, mesh = cut_holes(*board_for(table, topology), table, looks)
    # Other programs write X or a dot for a covered cell.
    symbols -= notation.named.keys()
    advice = f"write # for a covered cell, or {notation.remedy}"
    if {"x", "X"} & symbols and {*OPENABLE, WRONG_FLAG}.isdisjoint(looks):
        raise FormatError(f"X is an exploded mine, but there is no #, ? or !: {advice}")
    if {".", "0"} <= symbols:
        raise FormatError(f"a dot is an open zero, but so is 0, and this grid has both: {advice}")
    check_possible(table, mesh, looks, total := total_of(table, mine_count), notation.remedy)
    if total is None:
        raise FormatError("this text does not say how many mines there are: pass mine_count")
    return GridView(board, total, mesh, looks)
