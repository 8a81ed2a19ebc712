"""Reading positions: what a player sees."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from sweeplib._board._cell import CellState
from sweeplib._board._grid import GridView
from sweeplib._board._looks import (
    COVERED,
    FLAGGED,
    HOLE,
    IS_OPEN,
    IS_OVER_EIGHT,
    MAX_NUMBER,
    MEANING,
    highest_number,
)
from sweeplib._geometry._compiler import MakeTopology
from sweeplib._geometry._masks import selector
from sweeplib._geometry._mesh import Mesh
from sweeplib._wording import counted
from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._find_board import BoardReader
from sweeplib.formats._text._lines import Table
from sweeplib.formats._text._named_symbols import checked_legend
from sweeplib.formats._text._notation import Kind, Notation, spelled
from sweeplib.formats._text._read_looks import board_for, cut_holes, filled_out, read_looks
from sweeplib.render._text import DEFAULT_SYMBOLS, HOLE_SYMBOL

_AS_DRAWN = {
    DEFAULT_SYMBOLS[0]: 0,
    **{
        DEFAULT_SYMBOLS[state]: look
        for look, (state, _) in MEANING.items()
        if state is not CellState.REVEALED
    },
    HOLE_SYMBOL: HOLE,
}
# In a .mine file, M, ? and I are mines that the player has not found.
_DOT_MINE = {**dict.fromkeys("HM?I", COVERED), **dict.fromkeys("FO", FLAGGED)}
# The Java programs write h for a covered cell, m for a covered mine and M for a flagged one.
_JAVA_DOT_MINE = {**_DOT_MINE, "M": FLAGGED, "m": COVERED}


def position_reader(
    make: MakeTopology, mine_count: int | None, legend: Mapping[Any, CellState | int | None] | None
) -> BoardReader[GridView]:
    written = {} if legend is None else checked_legend(legend)
    named = {spelled(symbol): look for symbol, look in written.items()}
    notation = Notation(Kind.POSITION, "".join(_AS_DRAWN), frozenset(written))
    return BoardReader(notation, make, partial(_from_table, notation, named, make, mine_count))


def _from_table(
    notation: Notation,
    named: Mapping[str, int],
    make: MakeTopology,
    mine_count: int | None,
    table: Table,
) -> GridView:
    table = filled_out(table, make) if table.is_open_ended else table
    board = board_for(table, make)
    dot_mine = _JAVA_DOT_MINE if table.mine_count is not None and table.tally("h") else _DOT_MINE
    looks = read_looks(table, _AS_DRAWN if table.mine_count is None else dot_mine, named, notation)
    topology, mesh = cut_holes(board, table, looks)
    _check_numbers(table, mesh, looks, notation)
    mine_count = _total(table.mine_count, mine_count, mesh)
    _check_covered_cells(
        table, mine_count, mesh.cell_count - looks.translate(IS_OPEN).count(1), notation
    )
    return GridView(topology, mine_count, mesh, looks)


def _check_covered_cells(table: Table, mine_count: int, unopened: int, notation: Notation) -> None:
    """Other notations write x or a dot for a covered cell."""
    if "x" not in notation.named and (count := table.tally("x")) > mine_count:
        raise FormatError(
            f"x is an exploded mine, but there are {count:,} of them and only "
            f"{counted(mine_count, 'mine')}: {notation.remedy}"
        )
    if unopened < mine_count and "." not in notation.named and table.tally("."):
        raise FormatError(
            f"a dot is an open zero, which leaves {counted(unopened, 'cell')} for "
            f"{counted(mine_count, 'mine')}: write # for a covered cell, or {notation.remedy}"
        )


def _check_numbers(table: Table, mesh: Mesh, looks: bytes, notation: Notation) -> None:
    """A number over 8 that no cell can show is some program's code for a covered cell or a flag."""
    if 1 not in looks.translate(IS_OVER_EIGHT):
        return
    too_high = selector(range(highest_number(mesh) + 1, MAX_NUMBER + 1))
    if (index := looks.translate(too_high).find(1)) >= 0:
        raise FormatError(
            f"{table.place(index)} shows {looks[index]}, but no cell of this topology has more "
            f"than {counted(mesh.most_neighbors(), 'neighbour')}: {notation.remedy}, "
            "or pass the topology"
        )


def _total(stated: int | None, passed: int | None, mesh: Mesh) -> int:
    if stated is None:
        if passed is None:
            raise FormatError("this text does not say how many mines there are: pass mine_count")
        return passed
    if passed not in (None, stated):
        raise FormatError(
            f"the header announces {counted(stated, 'mine')}, but mine_count is {passed}"
        )
    if stated > mesh.cell_count:
        raise FormatError(f"the header's {stated:,} mines do not fit in {mesh.cell_count:,} cells")
    return stated
