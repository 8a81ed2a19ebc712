"""Reading positions: what a player sees."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from sweeplib._arguments import whole_number
from sweeplib._board._cell import CellState
from sweeplib._board._grid import GridView
from sweeplib._board._looks import COVERED, FLAGGED, HOLE, IS_OPEN, MAX_NUMBER, MEANING
from sweeplib._geometry._lattices import SquareTopology
from sweeplib._geometry._masks import selector
from sweeplib._geometry._mesh import Mesh
from sweeplib._wording import counted
from sweeplib.formats._decoding import decode
from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._find_board import BoardReader
from sweeplib.formats._text._lines import Table, lines_of
from sweeplib.formats._text._named_symbols import checked_legend
from sweeplib.formats._text._notation import Kind, Notation, spelled
from sweeplib.formats._text._read_looks import (
    MakeTopology,
    board_for,
    check_maker,
    filled_out,
    read_looks,
    with_holes,
)
from sweeplib.formats._text._rows import BoardData, text_or_rows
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
_HIGHEST_USUAL = 8


def parse_grid(
    data: BoardData,
    *,
    mine_count: int | None = None,
    topology: MakeTopology = SquareTopology,
    legend: Mapping[Any, CellState | int | None] | None = None,
) -> GridView:
    """Read a position from a ``.mine`` file, from rows, or as :func:`~sweeplib.render.to_text`
    writes it.

    Whether its numbers can all be true is left to the solver.

    :param data: text or bytes; rows, as strings, lists or an array; or the text of such a list.
    :param mine_count: the total; only a ``.mine`` file holds its own.
    :param topology: called with ``(rows, cols)`` to make the board. Each ``-`` cuts a hole in it.
    :param legend: what symbols mean: a :class:`~sweeplib.CellState`, the number of an open
        cell, or ``None`` for a hole. It wins over the built-in meanings.
    :raises FormatError: naming the place, if the data is damaged or ambiguous.
    """
    if mine_count is not None:
        mine_count = whole_number("mine_count", mine_count, 0)
    check_maker(topology)
    written = {} if legend is None else checked_legend(legend)
    named = {spelled(symbol): look for symbol, look in written.items()}
    notation = Notation(Kind.POSITION, "".join(_AS_DRAWN), frozenset(written))
    reader = BoardReader(
        notation, topology, partial(_from_table, notation, named, topology, mine_count)
    )
    source = text_or_rows(data)
    if isinstance(source, list):
        return reader.read_rows(source)
    if (text := decode(source)) is None:
        raise FormatError("the data is not text: for an MBF layout, use parse_minefield")
    return reader.read_list_or_text(lines_of(text, notation))


def _from_table(
    notation: Notation,
    named: Mapping[str, int],
    make: MakeTopology,
    mine_count: int | None,
    table: Table,
) -> GridView:
    table = filled_out(table, make) if table.is_open_ended else table
    board, unnamed = board_for(table, make), table.symbols() - notation.named
    dot_mine = _JAVA_DOT_MINE if "h" in unnamed else _DOT_MINE
    looks = read_looks(table, _AS_DRAWN if table.mine_count is None else dot_mine, named, notation)
    topology, mesh = with_holes(board, table, looks)
    _check_numbers(table, mesh, looks, notation)
    mine_count = _total(table.mine_count, mine_count, mesh)
    # These two are how other notations write a covered cell.
    if "x" in unnamed and (count := sum(row.cells.count("x") for row in table.rows)) > mine_count:
        raise FormatError(
            f"x is an exploded mine, but there are {count:,} of them and only "
            f"{counted(mine_count, 'mine')}: {notation.remedy}"
        )
    if (
        "." in unnamed
        and (room := mesh.cell_count - looks.translate(IS_OPEN).count(1)) < mine_count
    ):
        raise FormatError(
            f"a dot is an open zero, which leaves {counted(room, 'cell')} for "
            f"{counted(mine_count, 'mine')}: write # for a covered cell, or {notation.remedy}"
        )
    return GridView(topology, mine_count, mesh, looks)


def _check_numbers(table: Table, mesh: Mesh, looks: bytes, notation: Notation) -> None:
    """A number over 8 that no cell can show is some program's code for a covered cell or a flag."""
    if _first_over(_HIGHEST_USUAL, looks) >= 0:
        most = max(len(mesh.neighbors(cell)) for cell in mesh.cells())
        if (index := _first_over(max(most, _HIGHEST_USUAL), looks)) >= 0:
            raise FormatError(
                f"{table.place(index)} shows {looks[index]}, but no cell of this topology has "
                f"more than {counted(most, 'neighbour')}: {notation.remedy}, or pass the topology"
            )


def _first_over(number: int, looks: bytes) -> int:
    return looks.translate(selector(range(number + 1, MAX_NUMBER + 1))).find(1)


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
