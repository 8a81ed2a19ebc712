"""Refusing a column of notes, which would otherwise pass for titles or for cells."""

from collections.abc import Sequence
from typing import NamedTuple

from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._lines import Line, is_blank
from sweeplib.formats._text._notation import BLANK, Kind, Notation
from sweeplib.formats._text._prose import DOUBTFUL_TITLE
from sweeplib.formats._text._spreadsheets import delimiter_of, fields_at


class _Start(NamedTuple):
    """What a line holds before its first word."""

    cells: Sequence[str]
    has_words: bool
    ends_in_word: bool

    @property
    def filled_width(self) -> int:
        return next((n for n in range(len(self.cells), 0, -1) if self.cells[n - 1] != BLANK), 0)


def check_no_notes(lines: list[Line], notation: Notation) -> None:
    """Refuse words that stand beside whole rows of cells."""
    wordy = {line for line in lines if notation.has_word(line.text)}
    if not wordy:
        return
    lines = [line for line in lines if not is_blank(line, notation)]
    delimiter = delimiter_of(lines[-1:], notation)
    rows = [fields_at(delimiter, text) if delimiter else notation.fields(text) for _, text in lines]
    sides = [rows]
    if delimiter and len(set(map(len, rows))) == 1 and wordy != {lines[0]}:
        sides.append([row[::-1] for row in rows])  # notes on the left
    for side in sides:
        starts = [
            _start_of(fields, delimiter, notation, may_have_words=line in wordy)
            for line, fields in zip(lines, side, strict=True)
        ]
        if (at := _first_with_note(starts, delimiter, notation)) is not None:
            doubt = f"{DOUBTFUL_TITLE}, since it " if at == 0 and notation.has_titles else ""
            raise FormatError(
                f"line {lines[at].number} {doubt}has a note beside its cells: "
                "remove the column of notes"
            )


def _start_of(
    fields: list[str], delimiter: str | None, notation: Notation, *, may_have_words: bool
) -> _Start:
    words = (at for at, field in enumerate(fields) if notation.has_word(field))
    end = next(words, len(fields)) if may_have_words else len(fields)
    has_words = end < len(fields)
    is_packed = end == 1 and not delimiter and not (has_words and fields[0].isdigit())
    cells = notation.split(fields[0]) if is_packed else notation.spell(fields[:end])
    return _Start(cells, has_words, has_words and notation.has_word(fields[-1]))


def _first_with_note(starts: list[_Start], delimiter: str | None, notation: Notation) -> int | None:
    symbols = set().union(*(start.cells for start in starts))
    if notation.kind is Kind.MINES_NAMED and symbols <= notation.named:
        return None  # the words are the safe cells
    plain = [start for start in starts if not start.has_words]
    width = max(start.filled_width for start in plain or starts)
    usual = {*notation.named, *notation.built_in, *"012345678"}
    could_be_title = notation.has_titles
    for at, (cells, has_words, ends_in_word) in enumerate(starts):
        could_be_title &= has_words
        if not has_words or len(cells) < width or (len(cells) > width and not delimiter):
            continue
        filled = [cell for cell in cells if cell != BLANK]
        # Titles such as "1. Easy" and "* * * Expert * * *" are no rows.
        is_enough = len(starts) > 1 and ends_in_word and len(filled) >= (2 if delimiter else 3)
        if could_be_title and not is_enough:
            continue
        if filled and (notation.kind is Kind.MINES_NAMED or usual >= {*filled}):
            return at
    return None
