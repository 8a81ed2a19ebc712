"""From a table of symbols to a topology and one look for each of its cells."""

from collections.abc import Mapping
from typing import NamedTuple

from sweeplib._board._looks import HOLE, IS_HOLE, MAX_NUMBER
from sweeplib._errors import ConfigurationError
from sweeplib._geometry._compiler import MakeTopology, make_topology
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._shaped import with_holes
from sweeplib._geometry._topology import Tiling, Topology, checked_size
from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._lines import Row, Table
from sweeplib.formats._text._notation import Notation

_NUMBERS = {str(number): number for number in range(MAX_NUMBER + 1)}


class Board(NamedTuple):
    topology: Topology
    mesh: Mesh


def make_board(make: MakeTopology, rows: int, cols: int) -> Board:
    _check_size(rows, cols)
    return Board(*make_topology(make, rows, cols))


def size_made(make: MakeTopology, rows: int, cols: int) -> tuple[int, int]:
    """Return the size that `make` gives for this one. It differs if `make` has only one board."""
    _check_size(rows, cols)
    board = make(rows, cols) if callable(make) else None
    return getattr(board, "rows", rows), getattr(board, "cols", cols)


def _check_size(rows: int, cols: int) -> None:
    try:
        checked_size(rows, cols)
    except ConfigurationError as error:
        raise FormatError(str(error)) from None


def board_for(table: Table, make: MakeTopology) -> Board:
    board = make_board(make, *table.size)
    if table.is_staggered and board.mesh.tiling is not Tiling.HEX:
        raise FormatError(
            f"line {table.rows[:2][-1].line} is shifted as on a hex board: "
            "read it with HexTopology, or line the rows up"
        )
    return board


def filled_out(table: Table, make: MakeTopology) -> Table:
    """Blanks at the right and the bottom leave no trace, but a topology of a fixed size knows."""
    (rows, cols), last = size_made(make, *table.size), table.rows[-1].line
    missing = [Row(last + n, ()) for n in range(1, rows - len(table.rows) + 1)]
    return table._replace(rows=[*table.rows, *missing]).widened(cols)


def read_looks(
    table: Table, built_in: Mapping[str, int], named: Mapping[str, int], notation: Notation
) -> bytes:
    lower = {symbol.lower(): look for symbol, look in built_in.items()}
    known = {**_NUMBERS, **lower, **built_in, **named}
    looks = bytearray()
    for row in table.rows:
        try:
            looks += bytes(map(known.__getitem__, row.cells))
        except KeyError as error:
            (symbol,) = error.args
            choices = " ".join(filter(str.strip, {**named, **built_in}))
            raise FormatError(
                f"{table.place(len(looks) + row.cells.index(symbol))}: {symbol[:20]!r} is unknown "
                f"here; use a number or one of {choices}, or {notation.remedy}"
            ) from None
    return bytes(looks)


def cut_holes(board: Board, table: Table, looks: bytes) -> Board:
    """Cut the holes that the topology lacks. Those that it has must be written as holes."""
    hole = board.mesh.present.find(0)
    while hole >= 0:
        if looks[hole] != HOLE:
            raise FormatError(f"{table.place(hole)} is a hole in this topology: write - there")
        hole = board.mesh.present.find(0, hole + 1)
    if looks.count(HOLE) == len(looks):
        raise FormatError("the board has no cells, only holes")
    return Board(*with_holes(*board, looks.translate(IS_HOLE)))
