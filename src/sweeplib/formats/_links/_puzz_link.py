"""The addresses of puzz.link, which hold a whole puzzle: `...?mines/COLS/ROWS/BODY`.

The body lists the cells row by row. A digit is a number, a dot is a safe cell, and a letter from
g to z is a run of 1 to 20 unknown cells.
"""

import re
import reprlib

from sweeplib._board._looks import COVERED
from sweeplib._board._puzzle import SAFE, Puzzle, flatten_puzzle
from sweeplib._geometry._compiler import compile_topology
from sweeplib._geometry._lattices import SquareTopology
from sweeplib.formats._errors import FormatError
from sweeplib.formats._links._recognize import MAX_LINK_CELLS, Link, damaged

_ADDRESS = re.compile(
    r"mines(?:_edit|_play)?/(?:v:[^/]*+/)?(?:[^/\d][^/]*+/)?"
    r"(?P<cols>[0-9]{1,18})/(?P<rows>[0-9]{1,18})(?:/(?P<body>[^/]*+))?/?"
)
_LOOKS_OF = {
    **{str(number): bytes([number]) for number in range(9)},
    ".": bytes([SAFE]),
    **{letter: bytes([COVERED]) * run for run, letter in enumerate("ghijklmnopqrstuvwxyz", 1)},
}
_SYMBOL_OF = {looks: symbol for symbol, looks in _LOOKS_OF.items()}
_LOOKS_OF_ONE_SYMBOL = re.compile(b"%c{1,20}|." % COVERED, re.S)


def read_address(link: Link) -> tuple[int, int, bytes]:
    """Return the rows, the columns and the looks of the puzzle in an address."""
    if not (address := _ADDRESS.fullmatch(link.value)):
        raise damaged(f"expected mines/COLS/ROWS/BODY, not {reprlib.repr(link.value)}")
    rows, cols = int(address["rows"]), int(address["cols"])
    size, looks = _checked_size(rows, cols), bytearray()
    for symbol in address["body"] or "":
        if symbol not in _LOOKS_OF:
            raise FormatError(
                f"{symbol!r} is no cell of a puzz.link address: expected 0 to 8, a dot, or g to z"
            )
        looks += _LOOKS_OF[symbol]
        if len(looks) > size:
            raise FormatError(f"the address lists more cells than a {rows}×{cols} board has")
    return rows, cols, bytes(looks).ljust(size, bytes([COVERED]))


def puzzle_to_url(puzzle: Puzzle) -> str:
    """Return the address at which puzz.link shows a puzzle, ready to be solved in a browser.

    :raises FormatError: if the puzzle has a total or counts, or is not on a plain square board.
    """
    mesh, looks = flatten_puzzle(puzzle)
    _checked_size(mesh.rows, mesh.cols)
    if puzzle.mine_count is not None:
        lacking = "a total of mines"
    elif puzzle.counts:
        lacking = "a Count"
    elif not mesh.same_board(compile_topology(SquareTopology(mesh.rows, mesh.cols))):
        lacking = "any board but a SquareTopology"
    else:
        body = "".join(map(_SYMBOL_OF.__getitem__, _LOOKS_OF_ONE_SYMBOL.findall(looks)))
        return f"https://puzz.link/p?mines/{mesh.cols}/{mesh.rows}/{body}"
    raise FormatError(
        f"a puzz.link address cannot hold {lacking}: share render.to_text(puzzle) instead, "
        "and give the rest in words"
    )


def _checked_size(rows: int, cols: int) -> int:
    if not 0 < rows * cols <= MAX_LINK_CELLS:
        raise FormatError(
            f"a puzz.link address holds from 1 to {MAX_LINK_CELLS:,} cells, not {rows}×{cols}"
        )
    return rows * cols
