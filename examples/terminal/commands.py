"""How the player types a move, and how the console asks for one."""

import os
import re

import attrs

from sweeplib import Move, Topology
from sweeplib.formats import FormatError, parse_move
from sweeplib.render import CellNames

HELP = """\
  {cell}  or  r {cell}\tclear the cell in {place}
  f {cell}\tput a flag on it, or take the flag off
  q {cell}, u {cell}\tput a question mark on it, or take any mark off
  c {cell}\tchord: clear around a number that has all its flags
  hint\tshow a safe cell and why, or the best guess
  undo, redo\ttake back a move, or play it again
  restart, new\tplay this board from the start, or deal another
  code\tshow a code of this board; a friend plays it by: code CODE
  save FILE\tsave the game; go on with it by: open FILE
  help, quit"""


@attrs.frozen(kw_only=True)
class Wording:
    prompt: str
    help: str
    advice: str
    triangles: str


WORDING = {
    CellNames.NUMBERS: Wording(
        prompt="Row and column to clear, or f and the cell to flag > ",
        help=HELP.format(cell="3 4", place="row 3, column 4").expandtabs(19),
        advice="Type a row and a column, as in 3 4 or f 3 4.",
        triangles="A cell points up where row + column is even, and touches all that share a "
        "corner.",
    ),
    CellNames.LETTERS: Wording(
        prompt="Cell to clear, or f and the cell to flag > ",
        help=HELP.format(cell="E4", place="column E, row 4").expandtabs(19),
        advice="Type a column's letter and a row, as in E4 or f E4.",
        triangles="Cells point up and down by turns, A1 up, and touch all that share a corner.",
    ),
}


def words_in(line: str) -> list[str]:
    """Split a line into words and numbers, in lower case. `3-4` is two numbers."""
    return re.findall(r"-?\d+|[^\s\d,;()\[\]]+", re.sub(r"(?<=\d)-", " ", line.lower()))


def move_in(line: str, names: CellNames, topology: Topology) -> Move | None:
    """Return the move that a line spells, if it spells one."""
    match names, line.split():
        case CellNames.NUMBERS, _:  # the action may also follow the numbers
            line = " ".join(sorted(words_in(line), key=lambda word: word[-1].isdecimal()))
        case _, [action, name] if action.lower() == "open" and os.path.isfile(name):
            return None  # a file such as game1, though that is also the name of a cell
    try:
        return parse_move(line, names=names, topology=topology)
    except FormatError:
        return None
