"""The last checks on a board that was read from text, for signs that it was misread."""

import re

from sweeplib._arguments import shown
from sweeplib._board._looks import IS_OPEN, IS_POSSIBLE_MINE, IS_SHOWN_MINE
from sweeplib._geometry._masks import only, pack, unpack
from sweeplib._geometry._mesh import Mesh
from sweeplib._wording import counted
from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._lines import Table
from sweeplib.formats._text._notation import BLANK

_LABELS = "01234567", "12345678", "ABCDEFGH"


def check_possible(table: Table, mesh: Mesh, looks: bytes, total: int | None, remedy: str) -> None:
    """Refuse what no game could show, as far as each number alone and the total tell."""
    must, may = looks.translate(IS_SHOWN_MINE), looks.translate(IS_POSSIBLE_MINE)
    numbers = only(pack(looks), is_open := pack(looks.translate(IS_OPEN)))
    _, too_low = mesh.subtract(numbers, mesh.count_neighbors(pack(must)))
    _, too_high = mesh.subtract(mesh.count_neighbors(pack(may)), numbers)
    if (index := unpack((too_low | too_high) & is_open, mesh.size).find(1)) < 0:
        mines, fault = total, f"the total is {shown(total)}, but the board has"
        least, most = must.count(1), may.count(1)
    else:
        mines, fault = looks[index], f"{table.place(index)} shows {looks[index]}, but it touches"
        least, most = (sum(mask[at] for at in mesh.neighbors(index)) for mask in (must, may))
    if mines is not None and not least <= mines <= most:
        bound = "" if least == most else "at least " if mines < least else "at most "
        margin = " remove any empty margin," * (BLANK in table.symbols())
        raise FormatError(
            f"{fault} {bound}{counted(least if mines < least else most, 'mine')}: "
            f"check the symbols, the labels and the topology,{margin} or {remedy}"
        )


def check_no_labels(table: Table) -> None:
    """Where any symbol is a safe cell, labels that were not dropped would pass for some."""
    rows = [row.cells for row in table.rows]
    top, below = "".join(rows[0]), {cell for cells in rows[1:] for cell in cells}
    if below and re.fullmatch(r"\d+[xX×]\d+", top) and not any(map(str.isdigit, below)):
        raise FormatError(f"the top row, {top}, could be the size: remove it")
    left, right = ([cells[col] for cells in rows] for col in (0, -1))
    for side, edge in {"top": rows[0], "bottom": rows[-1], "left": left, "right": right}.items():
        for cells in edge[:8], edge[1:9], edge[:-9:-1]:  # also past a corner, and backwards
            ends = "".join(re.sub(r"\W", "", cell).upper()[-1:] or BLANK for cell in cells)
            if len(ends) >= 3 and any(labels.startswith(ends) for labels in _LABELS):
                advice = "remove them, or if they are cells, write another symbol for a safe one"
                raise FormatError(f"the {side} edge could be labels: {advice}")
