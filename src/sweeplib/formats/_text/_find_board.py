"""Finding the board in a text: past its titles and header, and in the one way that reads."""

import re
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Generic, TypeVar

import attrs

from sweeplib._geometry._compiler import MakeTopology
from sweeplib._geometry._lattices import SquareTopology
from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._labels import check_not_lettered, without_labels, without_lone_labels
from sweeplib.formats._text._lines import (
    Line,
    Table,
    check_rectangular,
    check_size,
    is_blank,
    lines_of,
)
from sweeplib.formats._text._list_text import parse_list
from sweeplib.formats._text._notation import BLANK, Kind, Notation
from sweeplib.formats._text._notes import check_no_notes
from sweeplib.formats._text._prose import (
    check_one_board,
    check_titles,
    split_titles,
    without_remarks,
)
from sweeplib.formats._text._rows import table_of, text_of_strings
from sweeplib.formats._text._size_lines import (
    DOT_MINE_HEADER,
    DOT_MINE_SYMBOLS,
    SIZE_LINE,
    check_announced,
    until_comment,
    until_end_mark,
)
from sweeplib.formats._text._split_cells import (
    check_indent,
    cuts,
    is_staggered,
    without_shown_indent,
)
from sweeplib.formats._text._spreadsheets import delimiter_of, fields_at

_T = TypeVar("_T")


@attrs.frozen
class BoardReader(Generic[_T]):
    """`interpret` makes the result of a table, or refuses it, so that the next cut is tried."""

    notation: Notation
    make: MakeTopology
    interpret: Callable[[Table], _T]

    def read_rows(self, rows: list[object]) -> _T:
        if (text := text_of_strings(rows)) is not None:
            notation = attrs.evolve(self.notation, is_only_rows=True)
            return attrs.evolve(self, notation=notation).read_text(lines_of(text, notation))
        return self.interpret(_tidied(table_of(rows, self.notation)))

    def read_list_or_text(self, lines: list[Line]) -> _T:
        rows = parse_list(lines, self.notation)
        return self.read_text(lines) if rows is None else self.read_rows(rows)

    def read_text(self, lines: list[Line]) -> _T:
        check_not_lettered(lines, self.notation)
        titles, body = split_titles(lines, self.notation)
        if self.notation.may_be_indented:
            body = without_shown_indent(titles, body)
        first = next((line for line in body if not is_blank(line, self.notation)), Line(0, ""))
        if not (header := DOT_MINE_HEADER.fullmatch(first.text)):
            return self._read_plain(titles, first, body)
        readings = [lambda: self._read_dot_mine(header, first, body)]
        if set(re.findall("[xX]", first.text)) <= {*self.notation.named, *self.notation.built_in}:
            readings.append(lambda: self._read_plain(titles, first, body))  # 1 X 2 X 1 is a row
        return _first_that_reads(readings)

    def _read_dot_mine(self, header: re.Match[str], first: Line, body: list[Line]) -> _T:
        cols, rows, mine_count = map(int, header.groups())
        kind = Kind.POSITION if self.notation.kind is Kind.LAYOUT else self.notation.kind
        notation = attrs.evolve(self.notation, kind=kind, built_in=DOT_MINE_SYMBOLS)

        def interpret(table: Table) -> _T:
            check_announced(first, rows, cols, table)
            return self.interpret(table._replace(mine_count=mine_count, is_staggered=False))

        return _first_cut(until_comment(_below(first, body), rows, notation), notation, interpret)

    def _read_plain(self, titles: list[Line], first: Line, body: list[Line]) -> _T:
        body = without_remarks(body, self.notation)
        check_no_notes([*titles, *body], self.notation)
        if titles and not any(line.text for line in body):
            raise FormatError(
                f"there is no board: every line up to line {titles[-1].number} has words in it. "
                f"If they are rows, {self.notation.remedy}"
            )
        if size := SIZE_LINE.fullmatch(first.text):
            return self._read_sized_or_bare(size, titles, first, body)
        if self.notation.may_be_indented:
            check_indent(body, self.notation)
        return self._read_bare(titles, body)

    def _read_sized_or_bare(
        self, size: re.Match[str], titles: list[Line], first: Line, body: list[Line]
    ) -> _T:
        """Two numbers are the size, or the top of a board that is two cells wide."""
        notation, (rows, cols) = self.notation, map(int, size.groups())

        def interpret(table: Table) -> _T:
            check_announced(first, rows, cols, table)
            return self.interpret(table)

        @cache
        def as_size() -> _T:
            lines = until_end_mark(_below(first, body), rows, notation)
            return _first_cut(lines, notation, interpret)

        @cache
        def as_row() -> _T:
            return self._read_bare(titles, body)

        # The top cells of a square board two wide touch the same mines, and so show one number.
        are_counts = self.make is SquareTopology and notation.named.isdisjoint(size.groups())
        is_surely_size = are_counts and rows != cols and _reads(as_size)
        is_row = _is_two_wide(body, notation) and not is_surely_size
        readings = [as_row, as_size] if is_row else [as_size, as_row]
        if notation.kind is Kind.LAYOUT and all(map(_reads, readings)):
            raise FormatError(
                f"line {first.number} could be the size of the board or a row of it: "
                "write the rows without spaces"
            )
        return _first_that_reads(readings)

    def _read_bare(self, titles: list[Line], body: list[Line]) -> _T:
        def interpret(table: Table) -> _T:
            check_titles(titles, table, self.notation)
            if self.notation.kind is Kind.MINES_NAMED:
                _check_only_cells(table, self.notation)
            return self.interpret(without_lone_labels(table, self.notation, self.make))

        try:
            return _first_cut(body, self.notation, interpret)
        except FormatError as failure:
            error = failure
        check_one_board(body, self.notation)
        raise error


def _below(first: Line, body: list[Line]) -> list[Line]:
    return [line for line in body if line.number > first.number]


def _is_two_wide(lines: list[Line], notation: Notation) -> bool:
    lines = [line for line in lines if not is_blank(line, notation)]
    delimiter = delimiter_of(lines, notation)
    rows = [fields_at(delimiter, text) if delimiter else notation.fields(text) for _, text in lines]
    return all(2 in (len(row), len(row) - row.count("")) for row in rows)  # with a margin, or none


def _check_only_cells(table: Table, notation: Notation) -> None:
    """Where any symbol is a safe cell, a size line or a border would pass for some."""
    line, top = table.rows[0]
    if not table.gap and BLANK in top and SIZE_LINE.fullmatch("".join(top)):
        raise FormatError(f"line {line} is the size of another board, or ambiguous: remove it")
    for col, border in enumerate(top):
        is_punctuation = border in ("|", '"') and not notation.uses(border)
        if is_punctuation and all(row.cells[col] == border for row in table.rows):
            raise FormatError(f"line {line} has {border} around its cells: remove them")


def _first_cut(lines: list[Line], notation: Notation, interpret: Callable[[Table], _T]) -> _T:
    def read(table: Table) -> _T:
        table = _tidied(table)
        if is_staggered(table, lines, notation):
            table = table._replace(is_staggered=True)
        return interpret(table)

    return _first_that_reads(partial(read, table) for table in cuts(lines, notation))


def _tidied(table: Table) -> Table:
    check_size(sum(len(row.cells) for row in table.rows))
    table = without_labels(table)
    check_rectangular(table)
    return table


def _first_that_reads(readings: Iterable[Callable[[], _T]]) -> _T:
    """Return the first that makes sense, or raise what was wrong with the likeliest."""
    failures = []
    for reading in readings:
        try:
            return reading()
        except FormatError as failure:
            failures.append(failure)
    raise failures[0]


def _reads(reading: Callable[[], object]) -> bool:
    try:
        reading()
    except FormatError:
        return False
    return True
