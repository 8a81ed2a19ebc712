"""Headers that give a board's size: `ROWS COLS`, and the `WIDTHxHEIGHTxMINES` of a .mine file."""

import re
from itertools import takewhile

from sweeplib._wording import counted
from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._lines import GAP, Line, Table, is_blank
from sweeplib.formats._text._notation import Notation

SIZE_LINE = re.compile(rf"{GAP}*([0-9]{{1,9}}){GAP}+([0-9]{{1,9}}){GAP}*")
DOT_MINE_HEADER = re.compile(
    rf"{GAP}*([0-9]{{1,9}}) ?x ?([0-9]{{1,9}}) ?x ?([0-9]{{1,9}}){GAP}*", re.I
)
DOT_MINE_SYMBOLS = "HFM?OI"


def check_announced(header: Line, rows: int, cols: int, table: Table) -> None:
    height, width = table.size
    if (height, width) != (rows, cols):
        raise FormatError(
            f"line {header.number} announces {counted(rows, 'row')} of {cols}, "
            f"but {counted(height, 'row')} of {width} follow"
        )


def until_end_mark(lines: list[Line], rows: int, notation: Notation) -> list[Line]:
    """Return the lines under a size line, less the `0 0` that may close them."""
    filled = [line for line in lines if not is_blank(line, notation)]
    for line in lines[rows:]:
        if size := SIZE_LINE.fullmatch(line.text):
            is_end = size.groups() == ("0", "0")
            if line is filled[-1]:
                return lines[: lines.index(line)] if is_end else lines
            if is_end:
                stray = filled[filled.index(line) + 1].number
                raise FormatError(f"line {stray} comes after the end mark 0 0: remove it")
            raise _another_board(line)
    return lines


def until_comment(lines: list[Line], rows: int, notation: Notation) -> list[Line]:
    """Return the lines under a .mine header. Anything but a board may follow its rows."""

    def could_be_a_row(line: Line) -> bool:
        has_cell = any(map(notation.knows, notation.split(line.text)))
        return (has_cell or is_blank(line, notation)) and not notation.has_word(line.text)

    for line in lines[rows:]:
        if DOT_MINE_HEADER.fullmatch(line.text):
            raise _another_board(line)
    return [*lines[:rows], *takewhile(could_be_a_row, lines[rows:])]


def _another_board(header: Line) -> FormatError:
    return FormatError(f"line {header.number} begins another board: keep one to a file")
