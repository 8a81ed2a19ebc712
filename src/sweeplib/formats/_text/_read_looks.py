"""From a table of symbols to a topology and one look for each of its cells."""

from sweeplib._board._looks import HOLE, IS_HOLE
from sweeplib._geometry._compiler import MakeTopology, make_topology
from sweeplib._geometry._masks import pack, unpack
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._shaped import with_holes
from sweeplib._geometry._topology import Tiling, Topology
from sweeplib._wording import counted
from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._lines import Table
from sweeplib.formats._text._notation import Notation


def read_looks(table: Table, notation: Notation, remedy: str | None = None) -> bytes:
    looks = bytearray()
    for row in table.rows:
        try:
            looks += bytes(map(notation.looks.__getitem__, row.cells))
        except KeyError as error:
            (symbol,) = error.args
            choices = " ".join(filter(str.strip, {**notation.named, **notation.built_in}))
            raise FormatError(
                f"{table.place(len(looks) + row.cells.index(symbol))}: {symbol[:20]!r} is unknown "
                f"here; use a number or one of {choices}, or {remedy or notation.remedy}"
            ) from None
    return bytes(looks)


def board_for(table: Table, make: MakeTopology) -> tuple[Topology, Mesh]:
    topology, mesh = make_topology(make, *table.size)
    if table.is_staggered and mesh.tiling is not Tiling.HEX:
        raise FormatError(
            f"line {table.rows[1].line} is shifted as on a hex board: "
            "read it with HexTopology, or line the rows up"
        )
    return topology, mesh


def cut_holes(topology: Topology, mesh: Mesh, table: Table, looks: bytes) -> tuple[Topology, Mesh]:
    """Cut the holes that the topology lacks. Those that it has must be written as holes."""
    holes = looks.translate(IS_HOLE)
    if (index := unpack(mesh.packed_cells | pack(holes), mesh.size).find(0)) >= 0:
        raise FormatError(f"{table.place(index)} is a hole in this topology: write - there")
    if looks.count(HOLE) == len(looks):
        raise FormatError("the board has no cells, only holes")
    return with_holes(topology, mesh, holes)


def total_of(table: Table, passed: int | None) -> int | None:
    """Return the total of mines, which the size line and the caller may each give."""
    if (stated := table.mine_count) is not None and passed not in (None, stated):
        mines = counted(stated, "mine")
        raise FormatError(f"the header announces {mines}, but mine_count is {passed}")
    return passed if stated is None else stated
