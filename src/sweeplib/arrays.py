"""Boards as arrays, with no need of NumPy.

Each array is a two-dimensional :class:`memoryview` of its own data, which ``numpy.asarray`` takes
without a copy, and ``.tolist()`` makes ready for JSON.
"""

import enum
import math
import operator
from array import array
from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING, Any, SupportsIndex

from sweeplib._arguments import shown, whole_number
from sweeplib._board import _looks
from sweeplib._board._grid import Grid, GridView, flatten
from sweeplib._board._minefield import Minefield, mine_map
from sweeplib._errors import ConfigurationError
from sweeplib._geometry._compiler import MakeTopology, make_topology, recompile_if_mutable
from sweeplib._geometry._lattices import SquareTopology
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._shaped import with_holes
from sweeplib._geometry._topology import CLASSIC_NEIGHBORS, MAX_CELLS, Topology, checked_size
from sweeplib._wording import counted
from sweeplib.solver._analysis import Analysis, chances_of

__all__ = [
    "Code",
    "grid_from_array",
    "grid_to_array",
    "minefield_to_array",
    "neighbor_table",
    "probabilities_to_array",
]

if TYPE_CHECKING:
    _Array = memoryview[Any]
else:
    _Array = memoryview  # it takes no type argument at run time before Python 3.14


class Code(enum.IntEnum):
    """What stands in an array for a cell that shows no number."""

    COVERED = -1
    """Unopened, with no mark."""
    FLAGGED = -2
    """Unopened, with a flag."""
    QUESTIONED = -3
    """Unopened, with a question mark."""
    EXPOSED = -4
    """A mine that the player knows of while the game goes on."""
    MINE = -5
    """An unflagged mine, shown after a loss."""
    EXPLODED = -6
    """The mine that lost the game."""
    WRONG_FLAG = -7
    """A flag on a safe cell, shown after a loss."""
    HOLE = -8
    """No cell."""


_LOOK_OF_VALUE: dict[int, int] = {
    **{number: number for number in range(_looks.MAX_NUMBER + 1)},
    **{code: getattr(_looks, code.name) for code in Code},
}
_AS_VALUES = bytes.maketrans(
    bytes(_LOOK_OF_VALUE.values()), bytes(value % 256 for value in _LOOK_OF_VALUE)
)


def grid_to_array(grid: Grid) -> memoryview:
    """Return rows × cols of int8: an open cell's number, or else a :class:`Code`."""
    mesh, looks = flatten(grid)
    return memoryview(bytearray(looks).translate(_AS_VALUES)).cast("b", (mesh.rows, mesh.cols))


def grid_from_array(
    array: Iterable[Iterable[SupportsIndex]] | memoryview,
    mine_count: int,
    *,
    topology: MakeTopology = SquareTopology,
) -> GridView:
    """Read a grid from any rows of integers, as :func:`grid_to_array` writes them.

    :param topology: called with ``(rows, cols)`` to make the board. Each :attr:`Code.HOLE` cuts a
        hole in it.
    :raises ~sweeplib.ConfigurationError: naming the cell, if a shape or a value is bad.
    """
    mine_count, rows = whole_number("mine_count", mine_count, 0), _rows(array)
    board, mesh = make_topology(topology, len(rows), len(rows[0]))
    highest = max(CLASSIC_NEIGHBORS, mesh.most_neighbors())  # a higher number must be a code
    looks = b"".join(_looks_of_row(mesh, at, row, highest) for at, row in enumerate(rows))
    board, mesh = with_holes(board, mesh, looks.translate(_looks.IS_HOLE))
    return GridView(board, mine_count, mesh, looks)


def minefield_to_array(minefield: Minefield) -> _Array:
    """Return rows × cols of bool: true at each mine."""
    mines = mine_map(minefield)
    return memoryview(bytearray(mines.mask)).cast("?", (mines.mesh.rows, mines.mesh.cols))


def probabilities_to_array(analysis: Analysis) -> _Array:
    """Return rows × cols of float64: each cell's chance of a mine, and 0 if open or a hole."""
    chances = chances_of(analysis)
    mesh = chances.view.mesh
    return memoryview(chances.every_risk()).cast("B").cast("d", (mesh.rows, mesh.cols))


def neighbor_table(topology: Topology) -> memoryview:
    """Return int32, with a row for each ``row * cols + col``: its neighbours, rising, then -1s.

    It has as many columns as any cell has neighbours, and at least one.
    """
    mesh = recompile_if_mutable(topology)
    width, table = max(1, mesh.most_neighbors()), array("i")
    for index, steps in enumerate(mesh.steps):
        table.extend([index + step for step in steps] + [-1] * (width - len(steps)))
    return memoryview(table).cast("B").cast("i", (mesh.size, width))


def _rows(array: Any) -> list[list[Any]]:
    """List the rows, and stop as soon as they are known to be too many or too long."""
    rows: list[list[Any]] = []
    given = _items(array, "the array")
    height = operator.length_hint(given)
    for at, row in enumerate(given):
        rows.append(list(islice(_items(row, f"row {at}"), MAX_CELLS + 1)))
        length, width = len(rows[at]), len(rows[0])
        if length != width:
            raise ConfigurationError(
                f"row {at} has {counted(length, 'cell')}, but row 0 has {width}: "
                f"they part at {at, min(length, width)}"
            )
        checked_size(max(height, at + 1), max(width, 1))
    if not (rows and rows[0]):
        raise ConfigurationError("the array is empty: a board needs at least the cell (0, 0)")
    return rows


def _items(sequence: Any, name: str) -> Iterable[Any]:
    if (size := math.prod(getattr(sequence, "shape", ()))) > MAX_CELLS:
        raise ConfigurationError(
            f"{name} is too large: it has {size:,} items, and rows * cols is at most {MAX_CELLS:,}"
        )
    try:
        sequence = sequence.tolist() if hasattr(sequence, "tolist") else sequence
    except NotImplementedError:  # a memoryview reads native formats only
        raise ConfigurationError(
            f"{name} is a memoryview of the format {sequence.format!r}, which Python cannot read: "
            "pass it through numpy.asarray"
        ) from None
    if not isinstance(sequence, Iterable) or isinstance(sequence, str | Mapping | Set):
        raise ConfigurationError(
            f"{name} is {shown(sequence)}: pass rows of integers, such as [[1, -1]]"
        )
    return sequence


def _looks_of_row(mesh: Mesh, row: int, values: list[Any], highest: int) -> bytes:
    looks = []
    for col, value in enumerate(values):
        if type(value) not in (int, bool):
            with suppress(TypeError):
                value = operator.index(value)
        if type(value) is not int or not Code.HOLE <= value <= highest:
            raise ConfigurationError(
                f"the cell {row, col} holds {shown(value)}: give an integer, either its "
                f"number, up to {highest}, or a Code, from {Code.COVERED} to {Code.HOLE}"
            )
        if not mesh.present[row * mesh.cols + col] and value != Code.HOLE:
            raise ConfigurationError(f"{row, col} is a hole in this topology: put Code.HOLE there")
        looks.append(_LOOK_OF_VALUE[value])
    return bytes(looks)
