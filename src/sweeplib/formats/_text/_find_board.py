"""Finding the board in a text: past its titles and header, and in the one way that reads."""

import re
from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple, TypeVar

from sweeplib._geometry._topology import MAX_CELLS
from sweeplib._wording import counted
from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._split_cells import (
    BLANK,
    LEAST_INDENT,
    Line,
    Row,
    cuts,
    indent_of,
    rectangular,
)
from sweeplib.formats._text._titles import GAP, could_be_a_row, has_word

_T = TypeVar("_T")

MAX_TEXT = 2**26
_MAX_LINES = 2**20

_FENCE = re.compile(r"^\s*```(?:[a-z]{2,})?\s*$|```")  # as a chat puts around a board
_KATA_HEADER = re.compile(rf"{GAP}*([0-9]{{1,9}}){GAP}+([0-9]{{1,9}}){GAP}*")
_MINE_HEADER = re.compile(
    rf"{GAP}*([0-9]{{1,9}}) ?x ?([0-9]{{1,9}}) ?x ?([0-9]{{1,9}}){GAP}*", re.I
)


class Notation(NamedTuple):
    symbols: str  # all but the digits, in upper case
    blanks_are_cells: bool = False


_MINE_NOTATION = Notation("HFM?OI")


class Table(NamedTuple):
    rows: list[Row]
    mine_count: int | None = None  # only a .mine header gives one
    is_staggered: bool = False  # as hex rows are drawn


def lines_of(text: str) -> list[Line]:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > _MAX_LINES:
        raise FormatError(f"the text is too long: the limit is {_MAX_LINES:,} lines")
    lines = text.replace("\xa0", " ").rstrip("\x1a").split("\n")
    unfenced = (_FENCE.sub("", line) if "```" in line else line for line in lines)
    return [Line(number, line) for number, line in enumerate(unfenced, start=1)]


def _split_titles(lines: list[Line], notation: Notation) -> tuple[list[Line], list[Line]]:
    """Return the lines at the top that have words in them, and all that follows."""
    titles = []
    for line in lines:
        if has_word(line.text, notation.symbols):
            titles.append(line)
        elif not _is_blank(line):
            break
    return titles, lines[titles[-1].number if titles else 0 :]


def _without_shown_indent(titles: list[Line], body: list[Line]) -> list[Line]:
    """Where spaces may be cells, a title or the last line of a quoted block can show the indent."""
    closing = [len(line.text) for line in body[-1:] if not line.text.strip(BLANK)]
    shown = indent_of(titles) or sum(closing)
    if not LEAST_INDENT <= shown <= indent_of(body):
        return body
    return [Line(number, text[shown:]) for number, text in body]


def read_table(lines: list[Line], notation: Notation, interpret: Callable[[Table], _T]) -> _T:
    titles, body = _split_titles(lines, notation)
    body = _without_shown_indent(titles, body)
    first = next((line for line in body if not _is_blank(line)), Line(0, ""))
    if titles and not any(line.text for line in body):
        raise FormatError(
            f"there is no board: every line up to line {titles[-1].number} has words in it"
        )
    rest = [line for line in body if line.number > first.number]

    def as_bare_board(table: Table) -> _T:
        for title in titles:
            if could_be_a_row(title.text, table.rows, notation.symbols):
                raise FormatError(
                    f"line {title.number} could be a title or a damaged row: mend it, or remove it"
                )
        return interpret(table)

    if header := _MINE_HEADER.fullmatch(first.text):
        cols, rows, mine_count = map(int, header.groups())
        rest[rows:] = takewhile(lambda line: not _is_remark(line), rest[rows:])
        sized = _sized(first, rows, cols, lambda table: interpret(Table(table.rows, mine_count)))
        return _first_reading(rest, _MINE_NOTATION, sized)
    if notation.blanks_are_cells and (header := _KATA_HEADER.fullmatch(first.text)):
        sized = _sized(first, int(header[1]), int(header[2]), interpret)
        return _header_or_row(
            first,
            rest,
            lambda: _first_reading(_until_kata_end(rest, int(header[1])), notation, sized),
            lambda: _first_reading(body, notation, as_bare_board),
        )
    if notation.blanks_are_cells:
        _check_indent([line for line in body if line.text])
    return _first_reading(body, notation, as_bare_board)


def _check_indent(rows: list[Line]) -> None:
    """Two or three spaces before a solid block of numbers are as likely zeros as an indent."""
    if len(rows) > 1 and all(re.fullmatch(" {2,3}[1-9][1-9*]*", row.text) for row in rows):
        raise FormatError(
            f"line {rows[0].number} starts with spaces that may be safe cells or an indent: "
            "write 0 for them, or remove them"
        )


def _first_reading(lines: list[Line], notation: Notation, interpret: Callable[[Table], _T]) -> _T:
    """Return the first cut that makes sense, or raise what was wrong with the likeliest."""
    failures = []
    for rows in cuts(lines, notation.blanks_are_cells):
        if sum(len(row.cells) for row in rows) > 2 * MAX_CELLS:
            raise FormatError(f"the board is too large: rows * cols is at most {MAX_CELLS:,}")
        try:
            rows = rectangular(rows)
            return interpret(Table(rows, is_staggered=_is_staggered(rows, lines)))
        except FormatError as failure:
            failures.append(failure)
    raise failures[0]


def _sized(
    header: Line, rows: int, cols: int, interpret: Callable[[Table], _T]
) -> Callable[[Table], _T]:
    def checked(table: Table) -> _T:
        height, width = len(table.rows), len(table.rows[0].cells)
        if (height, width) != (rows, cols):
            raise FormatError(
                f"line {header.number} announces {counted(rows, 'row')} of {cols}, "
                f"but {counted(height, 'row')} of {width} follow"
            )
        return interpret(table)

    return checked


def _until_kata_end(lines: list[Line], rows: int) -> list[Line]:
    filled = [line for line in lines if not _is_blank(line)]
    for line in lines[rows:]:
        if size := _KATA_HEADER.fullmatch(line.text):
            is_end = size.groups() == ("0", "0")
            if line is filled[-1]:
                return lines[: lines.index(line)] if is_end else lines
            if is_end:
                stray = filled[filled.index(line) + 1].number
                raise FormatError(f"line {stray} comes after the end mark 0 0: remove it")
            raise FormatError(f"line {line.number} begins another board: keep one to a file")
    return lines


def _header_or_row(
    first: Line, rest: list[Line], as_header: Callable[[], _T], as_row: Callable[[], _T]
) -> _T:
    """Two numbers are the kata's ROWS COLS, or the top of a board that is two cells wide."""
    results, failures = [], []
    for reading in as_header, as_row:
        try:
            results.append(reading())
        except FormatError as failure:
            failures.append(failure)
    if len(results) == 2:
        raise FormatError(
            f"line {first.number} could be the size of the board or a row of it: "
            "write the rows without spaces"
        )
    if results:
        return results[0]
    two_wide = all(len(line.text.split()) == 2 for line in rest if not _is_blank(line))
    raise failures[two_wide]


def _is_remark(line: Line) -> bool:
    """Say whether a line below the rows of a .mine file cannot be one more of them."""
    has_cell = any(c.isdigit() or c in _MINE_NOTATION.symbols for c in line.text.upper())
    return has_word(line.text, _MINE_NOTATION.symbols) or not (has_cell or _is_blank(line))


def _is_blank(line: Line) -> bool:
    return not line.text.strip(' \t,;"')


def _is_staggered(rows: list[Row], lines: list[Line]) -> bool:
    """Say whether every other row ends half a cell further to the right."""
    ends = [len(lines[row.line - lines[0].number].text.rstrip()) for row in rows]
    even, odd = set(ends[::2]), set(ends[1::2])
    indented = len(rows) > 1 and lines[rows[1].line - lines[0].number].text.startswith(" ")
    drawn = indented and not any(BLANK in row.cells for row in rows)
    return drawn and len(even) == len(odd) == 1 and 0 < odd.pop() - even.pop() <= 2
