"""Reading and writing layouts."""

from functools import partial

from sweeplib._board._looks import COVERED, HOLE, IS_HOLE, IS_OPEN, MINE
from sweeplib._board._minefield import Minefield, mine_map, minefield_from
from sweeplib._geometry._compiler import MakeTopology
from sweeplib._geometry._masks import members, pack, selector, unpack
from sweeplib._wording import counted
from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._find_board import BoardReader
from sweeplib.formats._text._lines import Table
from sweeplib.formats._text._named_symbols import checked_mine_symbols
from sweeplib.formats._text._notation import BLANK, Kind, Notation
from sweeplib.formats._text._read_looks import Board, board_for, cut_holes, read_looks
from sweeplib.render._text import HOLE_SYMBOL

_PLAIN = {"*": MINE, ".": COVERED, BLANK: COVERED, HOLE_SYMBOL: HOLE}
_NUMBERED = {**_PLAIN, BLANK: 0}
_DOT_MINE = {"H": COVERED, "F": MINE, "M": MINE, "?": MINE}
_IS_MINE = selector({MINE})
_SYMBOLS = bytes.maketrans(b"\0\1\2", f"{HOLE_SYMBOL}.*".encode())


def layout_reader(make: MakeTopology, mine_symbols: object) -> BoardReader[Minefield]:
    if mine_symbols is None:
        notation = Notation(Kind.LAYOUT, "*.")
        return BoardReader(notation, make, partial(_from_table, notation, make))
    notation = Notation(Kind.MINES_NAMED, "", checked_mine_symbols(mine_symbols))
    return BoardReader(notation, make, partial(_from_named_mines, notation, make))


def minefield_to_text(minefield: Minefield) -> str:
    """Write a layout with ``*`` for a mine, ``.`` for a safe cell and ``-`` for a hole."""
    mines = mine_map(minefield)
    mesh = mines.mesh
    text = unpack(mesh.packed_cells + pack(mines.mask), mesh.size).translate(_SYMBOLS).decode()
    return "\n".join(text[at : at + mesh.cols] for at in range(0, mesh.size, mesh.cols))


def _from_table(notation: Notation, make: MakeTopology, table: Table) -> Minefield:
    cells, board = table.symbols(), board_for(table, make)
    numbered = "." not in cells and any(map(str.isdigit, cells))
    symbols = _DOT_MINE if table.mine_count is not None else _NUMBERED if numbered else _PLAIN
    looks = read_looks(table, symbols, {}, notation)
    if HOLE_SYMBOL in cells and cells <= {HOLE_SYMBOL, "*", BLANK}:
        _check_no_new_hole(board, table, looks, notation)
    field = minefield_from(*cut_holes(board, table, looks), looks.translate(_IS_MINE))
    _check_total(table, field, "F, M or ?. For a position, use parse_grid")
    numbers = mine_map(field).numbers if 1 in (is_open := looks.translate(IS_OPEN)) else b""
    for index in members(is_open):
        if looks[index] != numbers[index]:
            advice = "" if field.mine_count else f": write * for a mine, or {notation.remedy}"
            raise FormatError(
                f"{table.place(index)} shows {looks[index]}, "
                f"but it touches {counted(numbers[index], 'mine')}{advice}"
            )
    return field


def _check_no_new_hole(board: Board, table: Table, looks: bytes, notation: Notation) -> None:
    """In a layout with no other safe cell, the dashes are surely meant to be those."""
    for index in members(looks.translate(IS_HOLE)):
        if board.mesh.present[index]:
            raise FormatError(
                f"{table.place(index)}: {HOLE_SYMBOL!r} marks a hole, but then no cell would be "
                f"safe: write . for a safe cell, or {notation.remedy}"
            )


def _from_named_mines(notation: Notation, make: MakeTopology, table: Table) -> Minefield:
    topology, mesh = board_for(table, make)
    mines = b"".join(bytes(map(notation.named.__contains__, row.cells)) for row in table.rows)
    for index in members(mines):
        if not mesh.present[index]:
            raise FormatError(f"{table.place(index)} is a mine, but a hole in this topology")
    if 1 not in mines:
        _check_not_a_list_of_symbols(notation, table)
    field = minefield_from(topology, mesh, mines)
    _check_total(table, field, "with mine_symbols")
    return field


def _check_not_a_list_of_symbols(notation: Notation, table: Table) -> None:
    """`mine_symbols="xX"` is one symbol, though it may well be meant as two."""
    symbol, *others = notation.named
    is_run = len(symbol) > 1 and not symbol.lstrip("-").isdigit() and symbol[0] != ":"
    if is_run and not others and not table.symbols().isdisjoint(symbol):
        raise FormatError(
            f"no cell is {symbol!r}, which is one symbol: "
            f"for several, pass mine_symbols={[*symbol]}"
        )


def _check_total(table: Table, field: Minefield, marked: str) -> None:
    if table.mine_count not in (None, field.mine_count):
        raise FormatError(
            f"the header announces {counted(table.mine_count or 0, 'mine')}, but "
            f"{field.mine_count:,} are marked {marked}"
        )
