"""The grammar of a text board, in one pass: titles, a size line, the rows, and remarks."""

import attrs

from sweeplib._board._looks import COVERED
from sweeplib._geometry._compiler import MakeTopology
from sweeplib.formats._decoding import decode
from sweeplib.formats._errors import FormatError
from sweeplib.formats._text import _labels, _prose, _size_lines
from sweeplib.formats._text._lines import Line, Table, checked, is_blank, lines_of
from sweeplib.formats._text._list_text import parse_list
from sweeplib.formats._text._notation import Kind, Notation
from sweeplib.formats._text._rows import table_of, text_of_strings
from sweeplib.formats._text._spaces import read_spaces
from sweeplib.formats._text._split_cells import cut, cut_table, out_of_one_column, separator_of

_DOT_MINE = dict.fromkeys("HFM?OI", COVERED)  # what each means is for a layout or a grid to say


def read_table(data: str | bytes | list[object], notation: Notation, make: MakeTopology) -> Table:
    if not isinstance(data, list):
        if (text := decode(data)) is None:
            raise FormatError("the data is not text: for an MBF layout, use parse_minefield")
        lines = lines_of(text, notation)
        if (rows := parse_list(lines, notation)) is None:
            return _from_lines(lines, notation, make)
        data = rows
    if (text := text_of_strings(data)) is not None:
        return _from_lines(lines_of(text, notation), attrs.evolve(notation, is_list=True), make)
    return checked(_labels.without_labels(table_of(data, notation), notation), notation)


def _from_lines(lines: list[Line], notation: Notation, make: MakeTopology) -> Table:
    _check_not_vast(lines, notation)
    titles, body = _prose.split_titles(lines, notation)
    first, below = _first_and_rest(body, notation)
    if size := _size_lines.dot_mine_size(first, below, notation):
        if notation.kind is not Kind.MINES_NAMED:
            notation = attrs.evolve(notation, kind=Kind.GRID, built_in=_DOT_MINE)
        return _under(size, below, notation)._replace(is_dot_mine=True, is_staggered=False)
    body, remarks = _prose.split_remarks(body, notation)
    body = out_of_one_column(body, notation)
    if size := _size_lines.plain_size(*_first_and_rest(body, notation), notation, make):
        table = _under(size, [line for line in body if line.number > size.line], notation)
    else:
        table = _table(body, notation, None)
        _prose.check_titles(titles, lines[table.rows[0].line - 1], table, notation)
        table = _labels.without_lone_labels(table, notation, make)
    if remarks and remarks[0].number == table.rows[-1].line + 1:  # under a row of blank cells
        raise FormatError(f"line {remarks[0].number} could be a remark or a damaged row: remove it")
    return table


def _check_not_vast(lines: list[Line], notation: Notation) -> None:
    """Count the cells of one line, so that a board far past the limit is refused at once."""
    middle = lines[len(lines) // 2]
    cells = cut(middle.text, separator_of([middle], notation), notation)
    rows = sum(len(line.text) == len(middle.text) for line in lines) - 2  # labels, or a title
    notation.check_size(rows * sum(map(notation.looks.__contains__, cells)))


def _first_and_rest(lines: list[Line], notation: Notation) -> tuple[Line, list[Line]]:
    first = next((line for line in lines if not is_blank(line, notation)), Line(0, ""))
    return first, [line for line in lines if line.number > first.number]


def _under(size: _size_lines.Size, lines: list[Line], notation: Notation) -> Table:
    table = _table(_size_lines.until_end(size, lines, notation), notation, size)
    if table.size != (size.rows, size.cols):
        raise size.error("the board below it is {}×{}".format(*table.size))
    return table._replace(mine_count=size.mine_count)


def _table(lines: list[Line], notation: Notation, size: _size_lines.Size | None) -> Table:
    _prose.check_no_words(lines, notation)
    lines = out_of_one_column(lines, notation)
    table = cut_table(lines, notation)
    if notation.kind is Kind.MINES_NAMED:
        _prose.check_only_cells(table, notation)
    if not table.is_delimited:
        table = read_spaces(lines, table, notation, size)
    return checked(table, notation)
