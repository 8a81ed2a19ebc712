"""The game IDs of Mines, in Simon Tatham's Portable Puzzle Collection: `5x3:4,0,m8440`."""

import hashlib
import re

from sweeplib._board._minefield import minefield_from
from sweeplib._game._setup import Setup
from sweeplib._geometry._compiler import MakeTopology, compile_topology
from sweeplib._geometry._masks import from_bitmap, pack, to_bitmap, unpack
from sweeplib._geometry._position import Position
from sweeplib.formats._errors import FormatError
from sweeplib.formats._links._recognize import MAY_BE_MOSAIC, MOSAIC_ID

_NUMBER = "([0-9]{1,9})(?![0-9])"
_SIZE = re.compile(rf"{_NUMBER}(?:x{_NUMBER}|(?!x[0-9]))[^:#]*([:#])")
_LAYOUT = re.compile(rf"(?:{_NUMBER},{_NUMBER},)?([mu]?)([0-9a-fA-F]*)")
_REMEDY = "open a cell in Mines, then copy the ID under Game, Specific"


def is_game_id(text: str) -> bool:
    return _SIZE.match(text) is not None


def read_game_id(text: str, make: MakeTopology) -> Setup:
    try:
        return _read(text, make)
    except FormatError as error:
        if MOSAIC_ID.fullmatch(text):
            raise FormatError(f"{error}. It {MAY_BE_MOSAIC}") from None
        raise


def _read(text: str, make: MakeTopology) -> Setup:
    if not (size := _SIZE.match(text)):
        raise FormatError(f"this game ID holds no layout: {_REMEDY}")
    if size[3] == "#":
        raise FormatError(
            f"this game ID holds only a seed for the generator of Mines, not a layout: {_REMEDY}"
        )
    if text.startswith("r", size.end()):
        raise FormatError(
            f"this game ID is from before the first click, so it holds no layout: {_REMEDY}"
        )
    if not (layout := _LAYOUT.fullmatch(text, size.end())):
        raise FormatError(
            "this game ID is damaged: after its colon comes X,Y, then m or u, and hex"
        )
    board = make(int(size[2] or size[1]), int(size[1]))
    mines = _mines(layout[4], len(board), is_masked=layout[3] == "m")
    click = Position(int(layout[2]), int(layout[1])) if layout[1] else None
    if click is not None and click not in board:
        raise FormatError(f"the first click of this game ID, {click}, is off its board")
    field = minefield_from(board, mesh := compile_topology(board), mines)
    return Setup(
        topology=board, mesh=mesh, mine_count=field.mine_count, minefield=field, first_click=click
    )


def _mines(digits: str, cells: int, *, is_masked: bool) -> bytes:
    if len(digits) != (due := (cells + 3) // 4):
        raise FormatError(
            f"this game ID is damaged: {cells:,} cells take {due:,} hex digits, not {len(digits):,}"
        )
    bitmap = bytes.fromhex(digits + "0" * (due % 2))
    if from_bitmap(bitmap).find(1, cells) >= 0:
        raise FormatError("this game ID is damaged: its last digit marks a cell off the board")
    if is_masked:
        half = len(bitmap) // 2
        second = _xor_with_key(bitmap[half:], bitmap[:half])
        second = to_bitmap(from_bitmap(second)[: cells - 8 * half])  # the padding is no part of it
        bitmap = _xor_with_key(bitmap[:half], second) + second
    return from_bitmap(bitmap)[:cells]


def _xor_with_key(data: bytes, seed: bytes) -> bytes:
    """The key is the SHA-1 of the seed and "0", then of the seed and "1", and so on."""
    seeded, key = hashlib.sha1(seed, usedforsecurity=False), bytearray()
    while len(key) < len(data):
        block = seeded.copy()
        block.update(b"%d" % (len(key) // block.digest_size))
        key += block.digest()
    return unpack(pack(data) ^ pack(key[: len(data)]), len(data))
