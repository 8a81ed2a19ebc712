"""`parse_puzzle`: pencil puzzles as people write them."""

from collections.abc import Mapping
from typing import Any

from sweeplib._arguments import whole_number
from sweeplib._board._cell import CellState
from sweeplib._board._looks import COVERED, HOLE, MARKABLE
from sweeplib._board._puzzle import SAFE, Puzzle, puzzle_from
from sweeplib._errors import ConfigurationError
from sweeplib._geometry._compiler import MakeTopology, make_topology
from sweeplib._geometry._lattices import SquareTopology
from sweeplib.formats._errors import FormatError
from sweeplib.formats._links._puzz_link import read_address
from sweeplib.formats._links._recognize import MAX_LINK_CELLS, LinkKind
from sweeplib.formats._misreadings import check_possible
from sweeplib.formats._signatures import recognize
from sweeplib.formats._text._find_board import read_table
from sweeplib.formats._text._lines import Table
from sweeplib.formats._text._named_symbols import STATE_LOOKS, checked_legend
from sweeplib.formats._text._notation import Kind, Notation
from sweeplib.formats._text._read_looks import board_for, cut_holes, read_looks, total_of
from sweeplib.formats._text._rows import BoardData, text_or_rows

_UNKNOWN = "#.?"
_SYMBOLS = {**dict.fromkeys(_UNKNOWN, COVERED), "+": SAFE, "-": HOLE}
_STATES = {**STATE_LOOKS, CellState.REVEALED: SAFE}


def parse_puzzle(
    data: BoardData,
    *,
    mine_count: int | None = None,
    topology: MakeTopology = SquareTopology,
    legend: Mapping[Any, CellState | int | None] | None = None,
) -> Puzzle:
    """Read a pencil puzzle from text, from rows, or from a puzz.link address.

    A digit is a number, ``#``, ``.`` or ``?`` is unknown, ``+`` is safe, and ``-`` is a hole.
    In the text of a grid a dot is a zero instead: read that with :func:`parse_grid` and
    :meth:`Puzzle.from_grid <sweeplib.puzzles.Puzzle.from_grid>`.

    :param mine_count: the total, if there is one. A size line may give it too.
    :param topology: called with ``(rows, cols)`` to make the board.
    :param legend: what symbols mean, as for :func:`parse_grid`. ``CellState.COVERED`` is
        unknown, and ``CellState.REVEALED`` is safe.
    :raises FormatError: naming the place, if the data is damaged, ambiguous or impossible.
    """
    if mine_count is not None:
        mine_count = whole_number("mine_count", mine_count, 0)
    notation = Notation(Kind.GRID, _SYMBOLS, checked_legend(legend, _STATES), MAX_LINK_CELLS)
    if link := recognize(source := text_or_rows(data, notation), LinkKind.PUZZLE):
        rows, cols, looks = read_address(link)
        board, mesh = make_topology(topology, rows, cols)
        if mesh.cell_count < rows * cols:
            raise FormatError("a puzz.link address has no holes: pass a topology that has none")
    else:
        table = read_table(source, notation, topology)
        looks, mine_count = _looks_of(table, notation), total_of(table, mine_count)
        board, mesh = cut_holes(*board_for(table, topology), table, looks)
        check_possible(table, mesh, looks, mine_count, notation.remedy)
    try:
        return puzzle_from(mesh, looks, board, mine_count)
    except ConfigurationError as error:  # a number that its cell cannot show, or such a total
        raise FormatError(f"{error}; check it, or pass the topology") from None


def _looks_of(table: Table, notation: Notation) -> bytes:
    if table.is_dot_mine:
        raise FormatError("a .mine file holds a position: use Puzzle.from_grid(parse_grid(data))")
    remedy = f"{notation.remedy}. For the text of a game, use parse_grid"
    if len(unknown := sorted({*_UNKNOWN} & table.symbols() - notation.named.keys())) > 1:
        raise FormatError(f"{' and '.join(unknown)} each mean unknown: write only one, or {remedy}")
    if MARKABLE.isdisjoint(looks := read_looks(table, notation, remedy)):
        raise FormatError(f"the puzzle has no unknown cell: write # for those, or {remedy}")
    return looks
