"""Moves as people type them."""

import re
import reprlib

from sweeplib._arguments import expect
from sweeplib._errors import OutOfBoundsError
from sweeplib._geometry._compiler import compile_topology
from sweeplib._geometry._position import Position
from sweeplib._geometry._topology import Topology
from sweeplib._moves import Action, Move
from sweeplib.formats._errors import FormatError
from sweeplib.render._names import CellNames, column_named

_ACTIONS = {
    **dict.fromkeys(["", "open", "clear", "click", "dig"], Action.REVEAL),
    "unflag": Action.UNMARK,
    **{word: action for action in Action for word in (action.value, action.value[0])},
}
_SEPARATORS = r"[\s,;()\[\]{}]+"
# The limits on length are far past any board, and keep a huge number from being converted.
_PATTERNS = {
    CellNames.NUMBERS: r"(?P<action>[a-z]*) ?(?P<row>-?\d{1,20})[ -](?P<col>-?\d{1,20})",
    CellNames.LETTERS: r"(?:(?P<action>[a-z]+) )?(?P<col>[a-z]{1,6})(?P<row>\d{1,20})",
}
_ADVICE = {
    CellNames.NUMBERS: "give a row and a column, as in '3 4' or 'flag 3 4'",
    CellNames.LETTERS: "give a column's letter and a row from 1, as in 'E4' or 'flag E4'",
}


def parse_move(
    text: str, *, names: CellNames = CellNames.NUMBERS, topology: Topology | None = None
) -> Move:
    """Read an optional action and then one cell, such as ``3 4`` or ``flag E4``.

    The action is ``reveal`` (the default; also ``open``, ``clear``, ``click`` and ``dig``),
    ``flag``, ``chord``, ``question`` or ``unmark`` (also ``unflag``), or one of ``r``, ``f``,
    ``c``, ``q`` and ``u``. Case, commas, brackets and a final ``.`` or ``!`` do not matter.

    :param topology: the board that the cell must be on. Without it, that is for the game to say.
    :raises FormatError: for anything else, with an example of a move.
    :raises ~sweeplib.OutOfBoundsError: for a cell that `topology` lacks, worded in `names`.
    """
    words = re.sub(_SEPARATORS, " ", expect(str, text)).rstrip(" .!").lstrip().lower()
    found = re.fullmatch(_PATTERNS[expect(CellNames, names)], words)
    if not found or (names is CellNames.LETTERS and int(found["row"]) == 0):
        raise FormatError(f"{reprlib.repr(text)} is not a move: {_ADVICE[names]}")
    if (action := _ACTIONS.get(found["action"] or "")) is None:
        raise FormatError(
            f"{reprlib.repr(found['action'])} is not reveal, flag, chord, question or unmark: "
            f"{_ADVICE[names]}"
        )
    if names is CellNames.LETTERS:
        cell = Position(int(found["row"]) - 1, column_named(found["col"]))
    else:
        cell = Position(int(found["row"]), int(found["col"]))
    if topology is not None:
        _check_on_board(cell, topology, names)
    return Move(action, cell)


def _check_on_board(cell: Position, topology: Topology, names: CellNames) -> None:
    mesh, name = compile_topology(topology), names.name_of(cell)
    if not (0 <= cell.row < mesh.rows and 0 <= cell.col < mesh.cols):
        first, last = names.name_of((0, 0)), names.name_of((mesh.rows - 1, mesh.cols - 1))
        raise OutOfBoundsError(f"{name} is off the board, which runs from {first} to {last}")
    if not mesh.present[cell.row * mesh.cols + cell.col]:
        raise OutOfBoundsError(f"{name} is a hole in the board: choose one of its cells")


def move_to_text(move: Move, *, names: CellNames = CellNames.NUMBERS) -> str:
    """Write a move as :func:`parse_move` reads it: ``flag 3 4``, or ``flag E4``."""
    row, col = cell = expect(Move, move).position
    name = f"{row} {col}" if expect(CellNames, names) is CellNames.NUMBERS else names.name_of(cell)
    return f"{move.action.value} {name}"
