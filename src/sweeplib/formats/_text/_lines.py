"""Numbered lines of text, and the table of cells that they are cut into."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sweeplib._geometry._topology import MAX_CELLS
from sweeplib._wording import counted
from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._notation import BLANK, Notation

MAX_TEXT = 2**26
MAX_LINES = 2**20

GAP = r'[\s,;"]'
"""A pattern for whatever may stand between cells."""

_FENCE = re.compile(r"^\s*```(?:[a-z]{2,})?\s*$|```")  # as a chat puts around a board
_SEPARATOR_LINE = re.compile(r'"?sep=."?[,;\s]*', re.I)  # tells Excel a CSV file's delimiter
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
    mine_count: int | None = None  # only a .mine header gives one
    is_staggered: bool = False  # as hex rows are drawn
    is_open_ended: bool = False  # blank cells may be missing from the right and the bottom

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0].cells)

    def symbols(self) -> set[str]:
        return set().union(*(row.cells for row in self.rows))

    def tally(self, symbol: str) -> int:
        return sum(row.cells.count(symbol) for row in self.rows)

    def widened(self, cols: int) -> "Table":
        """Fill out the rows with blanks."""
        check_size(len(self.rows) * cols)
        rows = [Row(line, [*cells, *BLANK * (cols - len(cells))]) for line, cells in self.rows]
        return self._replace(rows=rows)

    def place(self, index: int) -> str:
        row, col = divmod(index, self.size[1])
        return f"{self.unit} {self.rows[row].line}, cell {col + 1}"


def lines_of(text: str, notation: Notation) -> list[Line]:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MAX_LINES:
        raise FormatError(f"the text is too long: the limit is {MAX_LINES:,} lines")
    lines = text.replace("\xa0", " ").rstrip("\x1a").split("\n")
    if _SEPARATOR_LINE.fullmatch(lines[0]):
        lines[0] = ""
    if "```" in text and not notation.uses("``"):
        lines = [_FENCE.sub("", line) if "```" in line else line for line in lines]
    if "||" in text and not notation.uses("|"):
        lines = [_without_spoilers(line, notation) if "||" in line else line for line in lines]
    return [Line(number, line) for number, line in enumerate(lines, start=1)]


def _without_spoilers(text: str, notation: Notation) -> str:
    parts = _SPOILER.split(text)  # every other one was hidden
    if len(parts) == 1 or any(map(notation.has_word, parts[::2])):
        return text
    cells: list[str] = []
    for at, part in enumerate(parts):
        cells += [part] if at % 2 else notation.split(part)
    return " ".join(cells).strip()


def is_blank(line: Line, notation: Notation) -> bool:
    return not line.text.strip(' \t,;"') and not any(map(notation.uses, set(line.text.strip())))


def indent_of(lines: list[Line]) -> int:
    return min((len(text) - len(text.lstrip()) for _, text in lines if text.strip()), default=0)


def without_blank_ends(lines: list[Line], spaces: str = " \t") -> list[Line]:
    filled = [at for at, line in enumerate(lines) if line.text.strip(spaces)]
    return lines[filled[0] : filled[-1] + 1] if filled else []


def check_size(cells: int) -> None:
    """Stop early. The exact limit comes later, when any labels are gone."""
    if cells > 2 * MAX_CELLS:
        raise FormatError(f"the board is too large: rows * cols is at most {MAX_CELLS:,}")


def check_rectangular(table: Table) -> None:
    rows = table.rows
    if not any(row.cells for row in rows):
        raise FormatError("there is no board: expected rows of cells, such as ..* and ...")
    width, below = len(rows[0].cells), {len(row.cells) for row in rows[1:]}
    if len(rows) > 2 and len(below) == 1 and not below & {0, width}:
        raise _ragged(table, rows[0], f"below have {below.pop()}")
    for row in rows:
        if not row.cells:
            raise FormatError(
                f"{table.unit} {row.line} is blank, in the middle of the board: remove it"
            )
        if len(row.cells) != width:
            raise _ragged(table, row, f"above have {width}")


def _ragged(table: Table, row: Row, others: str) -> FormatError:
    unit = table.unit
    message = f"{unit} {row.line} has {counted(len(row.cells), 'cell')}, but the {unit}s {others}"
    if not table.gap and BLANK in table.symbols():
        message += ": editors drop spaces at the end of a line, so write . for a safe cell"
    return FormatError(message)
