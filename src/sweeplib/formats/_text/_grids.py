"""Reading positions: what a player sees."""

from functools import partial

from sweeplib._arguments import whole_number
from sweeplib._board._cell import CellState
from sweeplib._board._grid import GridView
from sweeplib._board._looks import COVERED, FLAGGED, HOLE, MEANING
from sweeplib._geometry._compiler import compile_topology
from sweeplib._geometry._graph import GraphTopology
from sweeplib._geometry._lattices import SquareTopology
from sweeplib._geometry._mesh import Mesh
from sweeplib._wording import counted
from sweeplib.formats._decoding import checked_data, decode
from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._find_board import MAX_TEXT, Notation, Table, lines_of, read_table
from sweeplib.formats._text._symbols import MakeTopology, read_looks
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


def parse_grid(
    data: str | bytes, *, mine_count: int | None = None, topology: MakeTopology = SquareTopology
) -> GridView:
    """Read a position from a ``.mine`` file, or as :func:`~sweeplib.render.to_text` writes it.

    Whether its numbers can all be true is left to the solver.

    :param mine_count: the total; only a ``.mine`` file holds its own.
    :param topology: called with ``(rows, cols)`` to make the board. Each ``-`` cuts a hole in it.
    :raises FormatError: naming the place, if the data is damaged or ambiguous.
    """
    if mine_count is not None:
        mine_count = whole_number("mine_count", mine_count, 0)
    text = decode(checked_data(data, MAX_TEXT))
    if text is None:
        raise FormatError("the data is not text: for an MBF layout, use parse_minefield")
    notation = Notation("".join(_AS_DRAWN))
    return read_table(lines_of(text), notation, partial(_from_table, topology, mine_count))


def _from_table(make: MakeTopology, mine_count: int | None, table: Table) -> GridView:
    stated = table.mine_count
    topology, mesh, looks = read_looks(table, _AS_DRAWN if stated is None else _DOT_MINE, make)
    if stated is not None:
        if mine_count not in (None, stated):
            raise FormatError(
                f"the header announces {counted(stated, 'mine')}, but mine_count is {mine_count}"
            )
        if stated > mesh.cell_count:
            raise FormatError(
                f"the header's {stated:,} mines do not fit in {mesh.cell_count:,} cells"
            )
        mine_count = stated
    if mine_count is None:
        raise FormatError("this text does not say how many mines there are: pass mine_count")
    if looks.count(HOLE) > mesh.size - mesh.cell_count:
        topology = _with_holes(mesh, looks)
        mesh = compile_topology(topology)
    return GridView(topology, mine_count, mesh, bytes(looks))


def _with_holes(mesh: Mesh, looks: bytearray) -> GraphTopology:
    graph = {
        mesh.position(cell): [mesh.position(n) for n in mesh.neighbors(cell) if looks[n] != HOLE]
        for cell in mesh.cells()
        if looks[cell] != HOLE
    }
    if not graph:
        raise FormatError("the board has no cells, only holes")
    return GraphTopology(graph, rows=mesh.rows, cols=mesh.cols, tiling=mesh.tiling)
