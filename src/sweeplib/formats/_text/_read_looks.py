"""From a table of symbols to a topology and one look for each of its cells."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeAlias

from sweeplib._board._looks import HOLE, MAX_NUMBER
from sweeplib._errors import ConfigurationError
from sweeplib._geometry._compiler import compile_topology, recompile_if_mutable
from sweeplib._geometry._masks import selector
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._shaped import shaped_from
from sweeplib._geometry._topology import Tiling, Topology, checked_size
from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._lines import Row, Table
from sweeplib.formats._text._notation import Notation

MakeTopology: TypeAlias = Callable[[int, int], Topology]

IS_HOLE = selector({HOLE})
_NUMBERS = {str(number): number for number in range(MAX_NUMBER + 1)}


class Board(NamedTuple):
    topology: Topology
    mesh: Mesh


def check_maker(make: MakeTopology) -> None:
    if not callable(make):
        raise ConfigurationError(
            f"topology must be callable with (rows, cols), as HexTopology is, not {make!r}"
        )


def ask_for_board(make: MakeTopology, rows: int, cols: int) -> Board:
    """Return what `make` gives, which may be of a fixed size that is not this one."""
    try:
        checked_size(rows, cols)
    except ConfigurationError as error:
        raise FormatError(str(error)) from None
    topology = make(rows, cols)
    return Board(topology, recompile_if_mutable(topology))


def make_board(make: MakeTopology, rows: int, cols: int) -> Board:
    topology, mesh = ask_for_board(make, rows, cols)
    if (mesh.rows, mesh.cols) != (rows, cols):
        raise ConfigurationError(
            f"the data holds a {rows}×{cols} board, but topology made a {mesh.rows}×{mesh.cols} one"
        )
    return Board(topology, mesh)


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
    mesh, last = ask_for_board(make, *table.size).mesh, table.rows[-1].line
    missing = [Row(last + n, ()) for n in range(1, mesh.rows - len(table.rows) + 1)]
    return table._replace(rows=[*table.rows, *missing]).widened(mesh.cols)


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


def with_holes(board: Board, table: Table, looks: bytes) -> Board:
    """Cut the holes that the topology lacks. Those that it has must be written as holes."""
    mesh, holes = board.mesh, bytearray(looks.translate(IS_HOLE))
    hole = mesh.present.find(0)
    while hole >= 0:
        if not holes[hole]:
            raise FormatError(f"{table.place(hole)} is a hole in this topology: write - there")
        holes[hole] = 0
        hole = mesh.present.find(0, hole + 1)
    if 1 not in holes:
        return board
    if holes.count(1) == mesh.cell_count:
        raise FormatError("the board has no cells, only holes")
    shaped = shaped_from(board.topology, holes)
    return Board(shaped, compile_topology(shaped))
