"""Numbered lines of text, and the table of cells that they are cut into."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from sweeplib._wording import counted
from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._notation import BLANK, Notation

MAX_LINES = 2**20
GAPS = ' \t,;"'  # whatever may stand between cells

# A chat's code fence, and the first line by which a CSV file tells Excel its delimiter.
_FENCE = re.compile(r"^[ \t]*+```(?:[a-z]{2,})?[ \t]*+$|```", re.M)
_SEPARATOR_LINE = re.compile(r'\A"?sep=."?[,; \t]*$', re.I | re.M)
_SPOILER = re.compile(r"\|\|([^|]+)\|\|")  # as a chat puts around a cell


class Line(NamedTuple):
    number: int
    text: str


class Row(NamedTuple):
    line: int
    cells: Sequence[str]


class Table(NamedTuple):
    rows: list[Row]
    gap: str = ""  # what stood between the cells
    unit: str = "line"  # what a message calls a row
    mine_count: int | None = None  # if a size line gives it
    is_dot_mine: bool = False
    had_labels: bool = False
    is_staggered: bool = False  # as hex rows are drawn

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0].cells)

    @property
    def is_delimited(self) -> bool:
        return self.gap not in ("", BLANK)

    def symbols(self) -> set[str]:
        return set().union(*(row.cells for row in self.rows))

    def place(self, index: int) -> str:
        row, col = divmod(index, self.size[1])
        return f"{self.unit} {self.rows[row].line}, cell {col + 1}"

    def cropped(self, top: int, left: int, right: int | None = None) -> "Table":
        return self._replace(rows=[Row(line, cells[left:right]) for line, cells in self.rows[top:]])

    def trimmed(self, is_row: Callable[[Sequence[str]], object]) -> "Table":
        kept = [at for at, row in enumerate(self.rows) if is_row(row.cells)]
        return self._replace(rows=self.rows[kept[0] : kept[-1] + 1] if kept else [])


def lines_of(text: str, notation: Notation) -> list[Line]:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MAX_LINES:
        raise FormatError(f"the text is too long: the limit is {MAX_LINES:,} lines")
    text = _SEPARATOR_LINE.sub("", text.replace("\xa0", " ").rstrip("\x1a"))
    if "```" in text and not notation.uses("``"):
        text = _FENCE.sub("", text)
    if "||" in text and not notation.uses("|"):
        text = "\n".join(_without_spoilers(line, notation) for line in text.split("\n"))
    notation.check_size(max(map(text.count, ",;|\t")), slack=2)
    return [Line(number, line) for number, line in enumerate(text.split("\n"), start=1)]


def _without_spoilers(text: str, notation: Notation) -> str:
    parts = _SPOILER.split(text)  # every other one was hidden
    if len(parts) == 1 or any(map(notation.word_in, parts[::2])):
        return text
    parts[::2] = [" ".join(notation.split(part)) for part in parts[::2]]
    return " ".join(parts).strip()


def is_blank(line: Line, notation: Notation) -> bool:
    return not line.text.strip(GAPS) and not any(map(notation.uses, set(line.text.strip())))


def check_decoded(lines: list[Line]) -> None:
    if bad := next((line.number for line in lines if "\ufffd" in line.text), None):
        raise FormatError(f"line {bad} is not UTF-8: decode the file yourself, and pass the text")


def checked(table: Table, notation: Notation) -> Table:
    rows, unit = table.rows, table.unit
    if not any(row.cells for row in rows):
        raise FormatError("there is no board: expected rows of cells, such as ..* and ...")
    for above, row in pairwise(rows):
        if row.cells and not above.cells:
            parting = f"{unit} {above.line} is blank, so {unit} {row.line} begins another board"
            raise FormatError(f"{parting}: keep one to a file, with no blank line in it")
    first_is_odd = len(rows) > 2 and len({len(row.cells) for row in rows[1:]}) == 1
    side, width = "below" if first_is_odd else "above", len(rows[first_is_odd].cells)
    if odd := next((row for row in rows if len(row.cells) != width), None):
        cells = counted(len(odd.cells), "cell")
        raise FormatError(f"{unit} {odd.line} has {cells}, but the {unit}s {side} have {width}")
    notation.check_size(len(rows) * width)
    return table
