"""`parse_minefield` and `parse_grid`: choosing the reader for the data."""

from collections.abc import Iterable, Mapping
from typing import Any

from sweeplib._arguments import whole_number
from sweeplib._board._cell import CellState
from sweeplib._board._grid import GridView
from sweeplib._board._minefield import Minefield
from sweeplib._errors import OutOfBoundsError
from sweeplib._geometry._compiler import MakeTopology, make_topology
from sweeplib._geometry._lattices import SquareTopology
from sweeplib.formats._decoding import decode
from sweeplib.formats._errors import FormatError
from sweeplib.formats._links._layouts import read_layout
from sweeplib.formats._links._positions import read_position
from sweeplib.formats._links._recognize import LinkKind
from sweeplib.formats._mbf import Mbf, read_mbf
from sweeplib.formats._signatures import recognize
from sweeplib.formats._text._grids import position_reader
from sweeplib.formats._text._hex import read_hex
from sweeplib.formats._text._lines import lines_of
from sweeplib.formats._text._minefields import layout_reader
from sweeplib.formats._text._rows import BoardData, text_or_rows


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
    reader, source = layout_reader(topology, mine_symbols), text_or_rows(data)
    if isinstance(source, bytes) and (mbf := _binary_mbf(source)):
        return _from_mbf(mbf, topology)
    if link := recognize(source, LinkKind.LAYOUT, has_titles=reader.notation.has_titles):
        return read_layout(link, topology)
    if isinstance(source, list):
        return reader.read_rows(source)
    lines = lines_of(decode(source) or "", reader.notation)
    if mine_symbols is None and (mbf := read_hex(lines, reader.notation)):
        return _from_mbf(mbf, topology)
    return reader.read_list_or_text(lines)


def parse_grid(
    data: BoardData,
    *,
    mine_count: int | None = None,
    topology: MakeTopology = SquareTopology,
    legend: Mapping[Any, CellState | int | None] | None = None,
) -> GridView:
    """Read a grid from a ``.mine`` file, rows or an ``analysis=`` link, or as
    :func:`~sweeplib.render.to_text` writes it.

    Whether its numbers can all be true is left to the solver.

    :param data: text or bytes; rows, as strings, lists or an array; or the text of such a list.
    :param mine_count: the total; only a ``.mine`` file or a link holds its own.
    :param topology: called with ``(rows, cols)`` to make the board. Each ``-`` cuts a hole in it.
    :param legend: what symbols mean: a :class:`~sweeplib.CellState`, the number of an open
        cell, or ``None`` for a hole. It wins over the built-in meanings.
    :raises FormatError: naming the place, if the data is damaged or ambiguous.
    """
    if mine_count is not None:
        mine_count = whole_number("mine_count", mine_count, 0)
    reader, source = position_reader(topology, mine_count, legend), text_or_rows(data)
    if link := recognize(source, LinkKind.POSITION):
        return read_position(link, topology, mine_count)
    if isinstance(source, list):
        return reader.read_rows(source)
    if (text := decode(source)) is None:
        raise FormatError("the data is not text: for an MBF layout, use parse_minefield")
    return reader.read_list_or_text(lines_of(text, reader.notation))


def _binary_mbf(data: bytes) -> Mbf | None:
    """No text passes for MBF, but MBF can pass for text, so MBF is tried first."""
    try:
        return read_mbf(data)
    except FormatError:
        if decode(data) is None:
            raise
    return None


def _from_mbf(mbf: Mbf, make: MakeTopology) -> Minefield:
    topology, _ = make_topology(make, mbf.rows, mbf.cols)
    try:
        return Minefield(topology, sorted(mbf.mines))
    except OutOfBoundsError as error:
        raise FormatError(f"a mine of the MBF data does not fit the topology: {error}") from None
