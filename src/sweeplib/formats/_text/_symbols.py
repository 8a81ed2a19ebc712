"""From a table of symbols to a topology and one look for each of its cells."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from sweeplib._board._looks import HOLE, MAX_NUMBER
from sweeplib._errors import ConfigurationError
from sweeplib._geometry._compiler import recompile_if_mutable
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._topology import Tiling, Topology, checked_size
from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._find_board import Table

MakeTopology: TypeAlias = Callable[[int, int], Topology]

_NUMBERS = {str(number): number for number in range(MAX_NUMBER + 1)}


def make_board(make: MakeTopology, rows: int, cols: int) -> tuple[Topology, Mesh]:
    try:
        checked_size(rows, cols)
    except ConfigurationError as error:
        raise FormatError(str(error)) from None
    if not callable(make):
        raise ConfigurationError(
            f"topology must be callable with (rows, cols), as HexTopology is, not {make!r}"
        )
    topology = make(rows, cols)
    mesh = recompile_if_mutable(topology)
    if (mesh.rows, mesh.cols) != (rows, cols):
        raise ConfigurationError(
            f"the data holds a {rows}×{cols} board, but topology made a {mesh.rows}×{mesh.cols} one"
        )
    return topology, mesh


def read_looks(
    table: Table, symbols: Mapping[str, int], make: MakeTopology
) -> tuple[Topology, Mesh, bytearray]:
    topology, mesh = make_board(make, len(table.rows), len(table.rows[0].cells))
    if table.is_staggered and mesh.tiling is not Tiling.HEX:
        raise FormatError(
            f"line {table.rows[1].line} is shifted as on a hex board: "
            "read it with HexTopology, or line the rows up"
        )
    known = {**_NUMBERS, **symbols, **{symbol.lower(): look for symbol, look in symbols.items()}}
    looks = bytearray()
    for row in table.rows:
        try:
            looks += bytes(map(known.__getitem__, row.cells))
        except KeyError as error:
            (symbol,) = error.args
            raise FormatError(
                f"{place(table, len(looks) + row.cells.index(symbol))}: {symbol[:20]!r} is unknown "
                f"here; use a number or one of {' '.join(filter(str.strip, symbols))}"
            ) from None
    hole = mesh.present.find(0)
    while hole >= 0:
        if looks[hole] != HOLE:
            raise FormatError(f"{place(table, hole)} is a hole in this topology: write - there")
        hole = mesh.present.find(0, hole + 1)
    return topology, mesh, looks


def place(table: Table, index: int) -> str:
    row, col = divmod(index, len(table.rows[0].cells))
    return f"line {table.rows[row].line}, cell {col + 1}"
