"""Lines that give a board's size: `ROWS COLS [MINES]`, and a .mine file's `WIDTHxHEIGHTxMINES`."""

import re
from typing import NamedTuple

from sweeplib._geometry._compiler import MakeTopology
from sweeplib._geometry._lattices import SquareTopology
from sweeplib._wording import counted
from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._lines import GAPS, Line, is_blank
from sweeplib.formats._text._notation import BLANK, Kind, Notation
from sweeplib.formats._text._split_cells import cut, separator_of

_NUMBER, _GAP = "([0-9]{1,9})", f"[{GAPS}]"
_NEXT = f'(?={_GAP})[ "]*+[,;\\t]?[ "]*+{_NUMBER}'
_SIZE_LINE = re.compile(f"{_GAP}*+{_NUMBER}{_NEXT}(?:{_NEXT})?{_GAP}*+")
_DOT_MINE_HEADER = re.compile(f"{_GAP}*+{_NUMBER} ?x ?{_NUMBER} ?x ?{_NUMBER}{_GAP}*+", re.I)
_COLUMN_LABELS = [1, 2], [1, 2, 3]


class Size(NamedTuple):
    line: int
    rows: int
    cols: int
    mine_count: int | None
    is_dot_mine: bool = False

    def error(self, fault: str) -> FormatError:
        rows = counted(self.rows, "row")
        return FormatError(f"line {self.line} announces {rows} of {self.cols}, but {fault}")


def dot_mine_size(first: Line, below: list[Line], notation: Notation) -> Size | None:
    if not (header := _DOT_MINE_HEADER.fullmatch(first.text)):
        return None
    (cols, rows, mine_count), length = map(int, header.groups()), len(first.text.strip())
    # Where x is a cell, 1x2x1 is a row, if it stands above such rows and cannot be their size.
    if {*re.findall("[xX]", first.text)} <= notation.looks.keys() and cols != length:
        texts = [line.text.strip().upper() for line in below if not is_blank(line, notation)]
        if all(len(text) == length and "H" not in text for text in texts):
            return None
    return Size(first.number, rows, cols, mine_count, is_dot_mine=True)


def plain_size(
    first: Line, below: list[Line], notation: Notation, make: MakeTopology
) -> Size | None:
    """Read `ROWS COLS [MINES]`, unless the line is a row or labels."""
    if not (numbers := _numbers_in(first)) or 0 in numbers[:2]:
        return None
    size = Size(first.number, numbers[0], numbers[1], numbers[2] if numbers[2:] else None)
    gap = separator_of(below, notation)
    top, *rows = ([*cut(text, gap, notation)] for _, text in [first, *below] if text.strip(BLANK))
    has_blanks, is_delimited = notation.blanks_are_cells(set().union(*rows)), gap.strip(BLANK)
    if not (has_blanks and is_delimited):
        top, *rows = filter(None, ([c for c in row if c != BLANK] for row in [top, *rows]))
    has_end_mark = len(rows) == size.rows + 1 and rows[-1][:2] == ["0", "0"]
    fits = rows and (len(rows) - has_end_mark, len(rows[0])) == (size.rows, size.cols)
    is_whole = fits or ({*map(len, rows)} == {len(top)} and len(first.text) == size.cols)
    if has_blanks and not is_delimited and (BLANK in notation.named or not is_whole):
        # Spaces may be cells, so go by the lengths of the lines.
        lengths = [len(line.text) for line in below if line.text]
        if lengths[: size.rows].count(size.cols) == size.rows:
            return size
        if {*lengths} == {len(first.text)}:
            return None
    if not rows:
        return None
    if not gap or len(top) != len(rows[0]):
        return size if fits or not gap or numbers not in _COLUMN_LABELS else None
    is_size = fits and BLANK not in top[:2] and _is_no_row(size, rows, notation, make)
    return size if is_size else None


def _is_no_row(size: Size, rows: list[list[str]], notation: Notation, make: MakeTopology) -> bool:
    """The size fits the rows below it, but has as many fields as they have."""
    is_pair = size.mine_count is None
    # The top cells of a square board two cells wide touch the same mines, and so show one number.
    are_counts = make is SquareTopology and notation.named.keys().isdisjoint({str(size.rows), "2"})
    if is_pair and (size.cols > 2 or (are_counts and size.rows != 2)):
        return True
    may_be_size = is_pair and notation.kind is Kind.LAYOUT
    if notation.kind is Kind.MINES_NAMED or (may_be_size and {*rows[0]} == {"*"}):
        raise FormatError(f"line {size.line} could be the size or a row: write rows without gaps")
    return may_be_size and (are_counts or any("." in row for row in rows))


def until_end(size: Size, lines: list[Line], notation: Notation) -> list[Line]:
    """Drop the `0 0` that may close the rows, or the comment under those of a .mine file."""
    extra = [e for e in [e for e in lines if e.text][size.rows :] if not is_blank(e, notation)]
    if not extra:
        return lines
    is_end = _numbers_in(extra[0]) == [0, 0]
    if size.is_dot_mine:
        has_no_cell = notation.looks.keys().isdisjoint(notation.split(extra[0].text))
        is_end = has_no_cell or bool(notation.word_in(extra[0].text))
        is_end &= not any(notation.has_named_mine(line.text) for line in extra)
    for line in extra[is_end:]:
        is_size = _numbers_in(line) or _DOT_MINE_HEADER.fullmatch(line.text)
        if is_size or (is_end and not size.is_dot_mine):
            raise size.error(f"line {line.number} is one too many, or begins another board")
    return lines[: lines.index(extra[0])] if is_end else lines


def _numbers_in(line: Line) -> list[int]:
    found = _SIZE_LINE.fullmatch(line.text)
    return [int(number) for number in found.groups() if number] if found else []
