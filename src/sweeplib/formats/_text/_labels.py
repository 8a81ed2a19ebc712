"""Row and column numbers around a board, counted from 0 or from 1."""

from collections.abc import Sequence
from itertools import pairwise

from sweeplib._geometry._compiler import MakeTopology
from sweeplib._geometry._lattices import SquareTopology
from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._lines import Line, Row, Table
from sweeplib.formats._text._notation import BLANK, Kind, Notation
from sweeplib.formats._text._read_looks import make_board, size_made
from sweeplib.render._names import CellNames, column_label

_FEWEST_LONE_LABELS = 3  # the edge of a square board cannot show 0 1 2, or 1 2 3


def check_not_lettered(lines: list[Line], notation: Notation) -> None:
    """Past Z, lettered labels would pass for a title, and the row numbers for cells."""
    for (number, text), below in pairwise(line for line in lines if line.text.strip()):
        if text.lstrip().startswith("A") and below.text.split()[0] == "1":
            top = text.split()
            is_lettered = all(x == column_label(CellNames.LETTERS, at) for at, x in enumerate(top))
            if is_lettered and not notation.named.issuperset(notation.spell(top)):
                raise FormatError(
                    f"line {number} has lettered labels: write the board without them"
                )


def without_labels(table: Table) -> Table:
    """Drop labels that run along both edges. Their empty corner tells them from cells."""
    if len(table.rows) < 2 or not all(row.cells for row in table.rows):
        return table
    (_, top), *others = table.rows
    top = top[1:] if table.gap and top[0] == BLANK else top
    left = [row.cells[0] for row in others]
    if not (_counts(top) and _counts(left)) or any(len(r.cells) != len(top) + 1 for r in others):
        return table
    if "1" in (top[0], left[0]) and (not table.gap or len(top) == len(left) == 1):
        return table  # too little to go by
    return table._replace(rows=[Row(line, cells[1:]) for line, cells in others])


def inside_labels(table: Table) -> Table:
    """Drop a top row and a left column that count up, whether or not they might be cells."""
    top, left = _lone_labels(table)
    return _cropped(table, bool(top), bool(left))


def without_lone_labels(table: Table, notation: Notation, make: MakeTopology) -> Table:
    """Drop labels that run along one edge, as pandas writes them, where they cannot be cells."""
    top, left = _lone_labels(table)
    if not (top or left):
        return table
    rows, cols = table.size
    inside = _cropped(table, bool(top), bool(left))
    if size_made(make, rows, cols) == inside.size:
        return inside  # a topology of a fixed size has settled it
    topology, mesh = make_board(make, rows, cols)

    def are_labels(labels: Sequence[str], last: int) -> bool:
        if not labels:
            return False
        is_too_high = int(labels[-1]) >= len(mesh.neighbors(last)) > 0
        if notation.named.isdisjoint(labels):
            return is_too_high or type(topology) is SquareTopology
        # The caller gave these numbers meanings of their own, so go by the last.
        is_foreign = labels[-1] not in notation.named | inside.symbols()
        return is_foreign and (is_too_high or notation.kind is Kind.MINES_NAMED)

    return _cropped(table, are_labels(top, cols - 1), are_labels(left, (rows - 1) * cols))


def _lone_labels(table: Table) -> tuple[Sequence[str], Sequence[str]]:
    """Return the top row and the left column, each only if it could be labels."""
    if not table.gap or len(table.rows) < 2 or any(len(row.cells) < 2 for row in table.rows):
        return (), ()

    def if_labels(cells: Sequence[str]) -> Sequence[str]:
        is_usual = cells[0] == "0" or table.gap != BLANK  # only spreadsheets count from 1 alone
        return cells if len(cells) >= _FEWEST_LONE_LABELS and is_usual and _counts(cells) else ()

    return if_labels(table.rows[0].cells), if_labels([row.cells[0] for row in table.rows])


def _counts(cells: Sequence[str]) -> bool:
    if not cells or cells[0] not in ("0", "1"):
        return False
    return all(cell == str(number) for number, cell in enumerate(cells, int(cells[0])))


def _cropped(table: Table, top: int, left: int) -> Table:
    if not (top or left):
        return table
    return table._replace(rows=[Row(line, cells[left:]) for line, cells in table.rows[top:]])
