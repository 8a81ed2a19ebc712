"""MBF: the width, the height, a two-byte mine count, then each mine's column and row."""

import re
from itertools import dropwhile
from typing import NamedTuple

from sweeplib._board._minefield import Minefield, mine_map
from sweeplib._wording import counted
from sweeplib.formats._decoding import decode
from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._lines import lines_of
from sweeplib.formats._text._notation import Notation
from sweeplib.formats._text._prose import split_remarks

_HEADER, _LONGEST_SIDE = 4, 255
_BYTES = re.compile(r"(?:\s*+[0-9a-fA-F]{2})*+")
_TITLE = re.compile(r"(?![\s0-9a-fA-F]*+$).*?[^\W\d_]{3}")


class Mbf(NamedTuple):
    rows: int
    cols: int
    mines: bytes  # a mask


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


def read_binary(source: object) -> Mbf | None:
    """No text passes for MBF, but MBF can pass for text, so this comes before any text reader."""
    try:
        return _read(source) if isinstance(source, bytes) else None
    except FormatError:
        if isinstance(source, bytes) and decode(source) is None:
            raise
    return None


def read_hex(source: str | bytes | list[object], notation: Notation) -> Mbf | None:
    """Read the hex below any titles. A text board with no mine in it has no digit but 0."""
    if isinstance(source, list) or notation.named:
        return None
    lines = lines_of(decode(source) or "", notation)
    body = [*dropwhile(lambda line: not line.text.strip() or _TITLE.match(line.text), lines)]
    rows = [text.strip() for _, text in split_remarks(body, notation)[0] if text.strip()]
    digits = "".join("".join(rows).split())
    if len(digits) < 2 * _HEADER or not digits.strip("0") or not _BYTES.fullmatch(" ".join(rows)):
        return None
    try:
        mbf = _read(bytes.fromhex(digits))
    except FormatError as error:
        raise FormatError(f"{error}. If these are cells, {notation.remedy}") from None
    is_block = len(rows) > 1 and len(set(map(len, rows))) == 1 and "".join(rows) == digits
    if is_block and (set(digits) <= {"0", "1"} or 1 not in mbf.mines):
        raise FormatError(f"this could be cells or MBF hex: join its lines, or {notation.remedy}")
    return mbf


def _read(data: bytes) -> Mbf:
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
    mines = bytearray(rows * cols)
    for number, at in enumerate(range(_HEADER, size, 2), start=1):
        row, col = mine = data[at + 1], data[at]
        if (is_off := row >= rows or col >= cols) or mines[row * cols + col]:
            fault = "is off the board" if is_off else "is listed twice"
            raise _damaged(f"mine {number}, at byte {at}, {fault}: {mine}")
        mines[row * cols + col] = 1
    return Mbf(rows, cols, bytes(mines))


def _damaged(reason: str) -> FormatError:
    return FormatError(f"this looks like MBF data, but {reason}")
