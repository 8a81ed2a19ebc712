"""`parse_puzzle`: pencil puzzles as people write them."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import attrs

from sweeplib._board._cell import CellState
from sweeplib._board._looks import COVERED, HOLE, MARKABLE
from sweeplib._board._puzzle import SAFE, Puzzle, puzzle_from
from sweeplib._errors import ConfigurationError
from sweeplib._geometry._compiler import MakeTopology
from sweeplib._geometry._lattices import SquareTopology
from sweeplib.formats._decoding import decode
from sweeplib.formats._errors import FormatError
from sweeplib.formats._links._puzz_link import read_address
from sweeplib.formats._links._recognize import LinkKind
from sweeplib.formats._signatures import recognize
from sweeplib.formats._text._find_board import BoardReader
from sweeplib.formats._text._lines import Table, lines_of
from sweeplib.formats._text._named_symbols import STATE_LOOKS, checked_legend
from sweeplib.formats._text._notation import Kind, Notation, spelled
from sweeplib.formats._text._read_looks import (
    Board,
    board_for,
    cut_holes,
    filled_out,
    make_board,
    read_looks,
)
from sweeplib.formats._text._rows import BoardData, text_or_rows

_SYMBOLS = {**dict.fromkeys("#.?", COVERED), "+": SAFE, "-": HOLE}
_STATES = {**STATE_LOOKS, CellState.REVEALED: SAFE}


def parse_puzzle(
    data: BoardData,
    *,
    mine_count: int | None = None,
    topology: MakeTopology = SquareTopology,
    legend: Mapping[Any, CellState | int | None] | None = None,
) -> Puzzle:
    """Read a pencil puzzle from text, from rows, or from a puzz.link address.

    A digit is a number, ``#``, ``.`` and ``?`` are unknown, ``+`` is safe, and ``-`` is a hole.
    In the text of a grid a dot is a zero instead: read that with :func:`parse_grid` and
    :meth:`Puzzle.from_grid <sweeplib.puzzles.Puzzle.from_grid>`.

    :param mine_count: the total, if the puzzle states one.
    :param topology: called with ``(rows, cols)`` to make the board.
    :param legend: what symbols mean, as for :func:`parse_grid`. ``CellState.COVERED`` is
        unknown, and ``CellState.REVEALED`` is safe.
    :raises FormatError: naming the place, if the data is damaged or ambiguous.
    """
    written = {} if legend is None else checked_legend(legend, _STATES)
    named = {spelled(symbol): look for symbol, look in written.items()}
    notation = Notation(Kind.POSITION, "".join(_SYMBOLS), frozenset(written))
    reader = BoardReader(notation, topology, partial(_from_table, notation, named, topology))
    source = text_or_rows(data)
    if link := recognize(source, LinkKind.PUZZLE):
        rows, cols, looks = read_address(link)
        puzzle = _puzzle(_whole_board(topology, rows, cols), looks)
    elif isinstance(source, list):
        puzzle = reader.read_rows(source)
    elif (text := decode(source)) is None:
        raise FormatError("the data is not text: expected rows of cells, such as #1# and ###")
    else:
        puzzle = reader.read_list_or_text(lines_of(text, notation))
    return puzzle if mine_count is None else attrs.evolve(puzzle, mine_count=mine_count)


def _from_table(
    notation: Notation, named: Mapping[str, int], make: MakeTopology, table: Table
) -> Puzzle:
    if table.mine_count is not None:
        raise FormatError("a .mine file holds a position: use Puzzle.from_grid(parse_grid(data))")
    table = filled_out(table, make) if table.is_open_ended else table
    looks = read_looks(table, _SYMBOLS, named, notation)
    if MARKABLE.isdisjoint(looks):
        raise FormatError(
            f"the puzzle has no unknown cell: write # for those, or {notation.remedy}"
        )
    return _puzzle(cut_holes(board_for(table, make), table, looks), looks)


def _whole_board(make: MakeTopology, rows: int, cols: int) -> Board:
    board = make_board(make, rows, cols)
    if board.mesh.cell_count < rows * cols:
        raise FormatError("a puzz.link address has no holes: pass a topology that has none")
    return board


def _puzzle(board: Board, looks: bytes) -> Puzzle:
    try:
        return puzzle_from(board.mesh, looks, board.topology, None)
    except ConfigurationError as error:  # a number that its cell cannot show
        raise FormatError(f"{error}; check it, or pass the topology or a legend") from None
