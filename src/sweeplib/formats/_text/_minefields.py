"""Reading and writing layouts."""

import re
from functools import partial

from sweeplib._board._looks import COVERED, HOLE, IS_OPEN, MINE
from sweeplib._board._minefield import Minefield, mine_map, minefield_from
from sweeplib._errors import OutOfBoundsError
from sweeplib._geometry._lattices import SquareTopology
from sweeplib._geometry._masks import members, pack, selector, unpack
from sweeplib._wording import counted
from sweeplib.formats._decoding import checked_data, decode
from sweeplib.formats._errors import FormatError
from sweeplib.formats._mbf import Mbf, read_mbf
from sweeplib.formats._text._find_board import MAX_TEXT, Notation, Table, lines_of, read_table
from sweeplib.formats._text._split_cells import BLANK, Line
from sweeplib.formats._text._symbols import MakeTopology, make_board, place, read_looks
from sweeplib.render._text import HOLE_SYMBOL

_NOTATION = Notation("*.", blanks_are_cells=True)
_PLAIN = {"*": MINE, ".": COVERED, BLANK: COVERED, HOLE_SYMBOL: HOLE}
_NUMBERED = {**_PLAIN, BLANK: 0}
_DOT_MINE = {"H": COVERED, "F": MINE, "M": MINE, "?": MINE}
_IS_MINE, _IS_HOLE = selector({MINE}), selector({HOLE})
_SYMBOLS = bytes.maketrans(b"\0\1\2", f"{HOLE_SYMBOL}.*".encode())


def parse_minefield(data: str | bytes, *, topology: MakeTopology = SquareTopology) -> Minefield:
    """Read a layout from text, a ``.mine`` file, MBF or MBF hex, telling them apart.

    :param topology: called with ``(rows, cols)`` to make the board.
    :raises FormatError: naming the place, if the data is damaged or ambiguous.
    """
    data = checked_data(data, MAX_TEXT)
    text = decode(data)
    if isinstance(data, bytes):
        try:
            mbf = read_mbf(data)  # no text passes for MBF, but MBF can pass for text
        except FormatError:
            if text is None:
                raise
        else:
            return _from_mbf(mbf, topology)
    lines = lines_of(text or "")
    if hex_digits := _hex_digits(lines):
        return _from_mbf(read_mbf(bytes.fromhex(hex_digits)), topology)
    return read_table(lines, _NOTATION, partial(_from_table, topology))


def minefield_to_text(minefield: Minefield) -> str:
    """Write a layout with ``*`` for a mine, ``.`` for a safe cell and ``-`` for a hole."""
    mines = mine_map(minefield)
    mesh = mines.mesh
    text = unpack(mesh.packed_cells + pack(mines.mask), mesh.size).translate(_SYMBOLS).decode()
    return "\n".join(text[at : at + mesh.cols] for at in range(0, mesh.size, mesh.cols))


def _hex_digits(lines: list[Line]) -> str | None:
    """Return the hex below any titles. A text board with no mine in it has no digit but 0."""
    texts = [line.text for line in lines]
    is_hex = [re.fullmatch(r"(?:\s*[0-9a-fA-F]{2})*+\s*", text) is not None for text in texts]
    start = is_hex.index(True) if True in is_hex else len(texts)
    digits = "".join("".join(texts[start:]).split())
    below_titles = all(re.search(r"[^\W\d_]{3}", text) for text in texts[:start])
    return (
        digits
        if below_titles and all(is_hex[start:]) and len(digits) >= 8 and digits.strip("0")
        else None
    )


def _from_mbf(mbf: Mbf, make: MakeTopology) -> Minefield:
    topology, _ = make_board(make, mbf.rows, mbf.cols)
    try:
        return Minefield(topology, sorted(mbf.mines))
    except OutOfBoundsError as error:
        raise FormatError(f"a mine of the MBF data does not fit the topology: {error}") from None


def _from_table(make: MakeTopology, table: Table) -> Minefield:
    cells = set().union(*(row.cells for row in table.rows))
    numbered = "." not in cells and any(map(str.isdigit, cells))
    symbols = _DOT_MINE if table.mine_count is not None else _NUMBERED if numbered else _PLAIN
    topology, mesh, looks = read_looks(table, symbols, make)
    for index in members(looks.translate(_IS_HOLE)):
        if mesh.present[index]:
            raise FormatError(
                f"{place(table, index)}: {HOLE_SYMBOL!r} marks a hole, but this topology has a "
                "cell there: pass a topology with that hole, or write . for a safe cell"
            )
    field = minefield_from(topology, mesh, looks.translate(_IS_MINE))
    if table.mine_count not in (None, field.mine_count):
        raise FormatError(
            f"the header announces {counted(table.mine_count or 0, 'mine')}, but "
            f"{field.mine_count:,} are marked F, M or ?. For a position, use parse_grid"
        )
    numbers = mine_map(field).numbers if 1 in (is_open := looks.translate(IS_OPEN)) else b""
    for index in members(is_open):
        if looks[index] != numbers[index]:
            raise FormatError(
                f"{place(table, index)} shows {looks[index]}, "
                f"but it touches {counted(numbers[index], 'mine')}"
            )
    return field
