"""MBF: the width, the height, a two-byte mine count, then each mine's column and row."""

from typing import NamedTuple

from sweeplib._board._minefield import Minefield, mine_map
from sweeplib._wording import counted
from sweeplib.formats._errors import FormatError

_HEADER, _LONGEST_SIDE = 4, 255


class Mbf(NamedTuple):
    rows: int
    cols: int
    mines: set[tuple[int, int]]


def minefield_to_mbf(minefield: Minefield) -> bytes:
    """Write a layout as MBF, the binary format of ``.mbf`` and ``.abf`` files.

    It holds the size and the mines, but not the topology.
    """
    mesh = mine_map(minefield).mesh
    rows, cols = mesh.rows, mesh.cols
    if max(rows, cols) > _LONGEST_SIDE:
        raise FormatError(
            f"MBF cannot hold a {rows}×{cols} board: a side is at most {_LONGEST_SIDE}. "
            "Use minefield_to_text"
        )
    mines = bytes(number for row, col in sorted(minefield.mines) for number in (col, row))
    return bytes([cols, rows]) + minefield.mine_count.to_bytes(2, "big") + mines


def read_mbf(data: bytes) -> Mbf:
    if len(data) < _HEADER:
        raise _damaged(f"its header takes {_HEADER} bytes, but there are {len(data)}")
    cols, rows, count = data[0], data[1], int.from_bytes(data[2:_HEADER], "big")
    if not (rows and cols):
        raise _damaged(f"its size is {rows}×{cols}, but each side is at least 1")
    if len(data) != (size := _HEADER + 2 * count):
        raise _damaged(
            f"its header announces {counted(count, 'mine')}, which take {size:,} bytes, "
            f"but there are {len(data):,}"
        )
    mines: set[tuple[int, int]] = set()
    for at in range(_HEADER, size, 2):
        row, col = mine = data[at + 1], data[at]
        if row >= rows or col >= cols or mine in mines:
            fault = "is listed twice" if mine in mines else "is off the board"
            raise _damaged(f"mine {len(mines) + 1}, at byte {at}, {fault}: {mine}")
        mines.add(mine)
    return Mbf(rows, cols, mines)


def _damaged(reason: str) -> FormatError:
    return FormatError(f"this looks like MBF data, but {reason}")
