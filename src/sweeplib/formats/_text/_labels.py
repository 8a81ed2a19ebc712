"""Labels around a board: numbers from 0 or from 1, or letters for the columns."""

import re
from collections.abc import Sequence

from sweeplib._geometry._compiler import MakeTopology, make_topology
from sweeplib._geometry._lattices import SquareTopology
from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._lines import Line, Table
from sweeplib.formats._text._notation import BLANK, Kind, Notation
from sweeplib.render._names import CellNames, column_label

_FEWEST_LONE_LABELS = 3  # the edge of a square board cannot show 0 1 2, or 1 2 3
_LETTERS = re.compile(r"(?<![^\W_])A[\W_]*+B[\W_]*+(?:$|C[\W_]*+(?:$|D))", re.I)


def is_lettered(line: Line) -> bool:
    """The letters of columns would pass for words."""
    return _LETTERS.search(line.text[:200]) is not None


def are_letters(cells: Sequence[str], fewest: int = 2) -> bool:
    letters = (column_label(CellNames.LETTERS, at) for at in range(len(cells)))
    return len(cells) >= fewest and all(map(str.__eq__, letters, map(str.upper, cells)))


def without_labels(table: Table, notation: Notation) -> Table:
    """Drop labels that run along both edges. Letters or an empty corner tell them from cells."""
    if len(table.rows) < 2 or not all(row.cells for row in table.rows):
        return table
    (line, top), *others = table.rows
    has_corner = (table.gap and top[0] == BLANK) or are_letters(top[1:])
    top, left = top[1:] if has_corner else top, [row.cells[0] for row in others]
    has_letters = are_letters(top, fewest=1)
    is_framed = top and all(len(row.cells) == len(top) + 1 for row in others)
    if not (is_framed and (has_letters or _counts(top)) and _counts(left)):
        return table
    if not has_letters and "1" in (top[0], left[0]):
        if not table.gap or len(top) == len(left) == 1:
            return table  # too little to go by
        if has_corner and BLANK in notation.named and max(len(top), len(left)) < 3:
            raise FormatError(f"{table.unit} {line} could be labels or a row: fill in its corner")
    return table.cropped(1, 1)._replace(had_labels=True)


def inside_labels(table: Table) -> Table:
    """Drop a top row and a left column that count up, whether or not they might be cells."""
    return table.cropped(*map(bool, _lone_labels(table)))


def without_lone_labels(table: Table, notation: Notation, make: MakeTopology) -> Table:
    """Drop labels that run along one edge, as pandas writes them, where they cannot be cells."""
    (top, left), (rows, cols) = _lone_labels(table), table.size

    def are_labels(labels: Sequence[str], last: int) -> bool:
        inside = notation.named.keys() | inside_labels(table).symbols()
        if labels[0].isalpha():
            return not (notation.is_list or labels[0] in inside or notation.named.keys() & labels)
        topology, mesh = make_topology(make, rows, cols)
        is_too_high = int(labels[-1]) >= len(mesh.neighbors(last)) > 0
        if notation.named.keys().isdisjoint(labels):
            return is_too_high or type(topology) is SquareTopology
        # The caller gave these numbers meanings of their own, so go by the last.
        return labels[-1] not in inside and (is_too_high or notation.kind is Kind.MINES_NAMED)

    edges = (top, cols - 1), (left, (rows - 1) * cols)
    return table.cropped(*(bool(labels) and are_labels(labels, last) for labels, last in edges))


def _lone_labels(table: Table) -> list[Sequence[str]]:
    """Return the top row and the left column, each only if it could be labels."""
    if len(table.rows) < 2 or any(len(row.cells) < 2 for row in table.rows):
        return [(), ()]
    firsts = {"": "", BLANK: "0"}.get(table.gap, "01")  # only spreadsheets count from 1 alone
    edges = table.rows[0].cells, [row.cells[0] for row in table.rows]
    top, left = (e if len(e) >= _FEWEST_LONE_LABELS and _counts(e, firsts) else () for e in edges)
    return [edges[0] if are_letters(edges[0]) else top, left]


def _counts(cells: Sequence[str], firsts: str = "01") -> bool:
    return cells[0] in {*firsts} and all(c == str(n) for n, c in enumerate(cells, int(cells[0])))
