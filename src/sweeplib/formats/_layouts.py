"""`parse_minefield` and `minefield_to_text`: where the mines are."""

from collections.abc import Iterable

import attrs

from sweeplib._board._looks import HOLE, IS_HOLE, IS_SHOWN_MINE, MINE
from sweeplib._board._minefield import Minefield, mine_map, minefield_from
from sweeplib._board._puzzle import SAFE
from sweeplib._geometry._compiler import MakeTopology
from sweeplib._geometry._lattices import SquareTopology
from sweeplib._geometry._masks import members, pack, unpack
from sweeplib._wording import counted
from sweeplib.formats._errors import FormatError
from sweeplib.formats._links._layouts import minefield_on, read_layout
from sweeplib.formats._links._recognize import LinkKind
from sweeplib.formats._mbf import read_binary, read_hex
from sweeplib.formats._misreadings import check_no_labels, check_possible
from sweeplib.formats._signatures import recognize
from sweeplib.formats._text._find_board import read_table
from sweeplib.formats._text._lines import Table
from sweeplib.formats._text._named_symbols import checked_mine_symbols
from sweeplib.formats._text._notation import BLANK, Kind, Notation
from sweeplib.formats._text._read_looks import board_for, cut_holes, read_looks
from sweeplib.formats._text._rows import BoardData, text_or_rows
from sweeplib.render._text import HOLE_SYMBOL

_BUILT_IN = Notation(Kind.LAYOUT, {"*": MINE, ".": SAFE, HOLE_SYMBOL: HOLE})
_DOT_MINE = {"H": SAFE, "F": MINE, "M": MINE, "?": MINE}
_SYMBOLS = bytes.maketrans(b"\0\1\2", f"{HOLE_SYMBOL}.*".encode())


def parse_minefield(
    data: BoardData,
    *,
    topology: MakeTopology = SquareTopology,
    mine_symbols: Iterable[object] | float | None = None,
) -> Minefield:
    """Read a layout from text, rows, a ``.mine`` file, MBF, MBF hex or a ``?b=…&m=…`` link.

    :param data: text or bytes; rows, as strings, lists or an array; or the text of such a list.
    :param topology: called with ``(rows, cols)`` to make the board. Each ``-`` cuts a hole in it.
    :param mine_symbols: the symbols that are mines, such as ``["x", "X"]``, or just one, such as
        ``-1`` or ``":boom:"``. Every other symbol is then a safe cell, and no line is a title.
    :raises FormatError: naming the place, if the data is damaged or ambiguous.
    """
    notation = _BUILT_IN
    if mine_symbols is not None:
        notation = Notation(Kind.MINES_NAMED, {}, checked_mine_symbols(mine_symbols))
    if mbf := read_binary(source := text_or_rows(data, notation)):
        return minefield_on(topology, *mbf)
    if link := recognize(source, LinkKind.LAYOUT, has_titles=notation is _BUILT_IN):
        return read_layout(link, topology)
    if mbf := read_hex(source, notation):
        return minefield_on(topology, *mbf)
    table = read_table(source, notation, topology)
    field = (_from_built_in if notation is _BUILT_IN else _from_named)(table, notation, topology)
    if table.mine_count not in (None, field.mine_count):
        raise FormatError(
            f"the header announces {counted(table.mine_count or 0, 'mine')}, but "
            f"{field.mine_count:,} are marked. For a position, use parse_grid"
        )
    return field


def minefield_to_text(minefield: Minefield) -> str:
    """Write a layout with ``*`` for a mine, ``.`` for a safe cell and ``-`` for a hole."""
    mines = mine_map(minefield)
    mesh = mines.mesh
    text = unpack(mesh.packed_cells + pack(mines.mask), mesh.size).translate(_SYMBOLS).decode()
    return "\n".join(text[at : at + mesh.cols] for at in range(0, mesh.size, mesh.cols))


def _from_built_in(table: Table, notation: Notation, make: MakeTopology) -> Minefield:
    cells, (topology, mesh) = table.symbols(), board_for(table, make)
    blank = 0 if "." not in cells and any(map(str.isdigit, cells)) else SAFE
    symbols = _DOT_MINE if table.is_dot_mine else {**notation.built_in, BLANK: blank}
    looks = read_looks(table, attrs.evolve(notation, built_in=symbols))
    # In a layout with no other safe cell, the dashes are surely meant to be those.
    for index in members(looks.translate(IS_HOLE)) if cells <= {HOLE_SYMBOL, "*", BLANK} else ():
        if mesh.present[index]:
            raise FormatError(
                f"{table.place(index)}: {HOLE_SYMBOL!r} marks a hole, but then no cell would be "
                f"safe: write . for a safe cell, or {notation.remedy}"
            )
    topology, mesh = cut_holes(topology, mesh, table, looks)
    if table.mine_count in (None, looks.count(MINE)):  # or else that is what to report
        check_possible(table, mesh, looks, None, notation.remedy)
    return minefield_from(topology, mesh, looks.translate(IS_SHOWN_MINE))


def _from_named(table: Table, notation: Notation, make: MakeTopology) -> Minefield:
    check_no_labels(table)
    topology, mesh = board_for(table, make)
    mines = b"".join(bytes(map(notation.named.__contains__, row.cells)) for row in table.rows)
    for index in members(unpack(pack(mines) & ~mesh.packed_cells, mesh.size)):
        raise FormatError(f"{table.place(index)} is a mine, but a hole in this topology")
    return minefield_from(topology, mesh, mines)
