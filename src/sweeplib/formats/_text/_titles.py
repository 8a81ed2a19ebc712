"""Telling a title from a row of the board. `symbols` are its cells, digits apart."""

import re

from sweeplib.formats._text._split_cells import Row

GAP = r'[\s,;"]'


def has_word(text: str, symbols: str) -> bool:
    words = re.findall(r"[^\W\d_]{2,}", text.upper())
    return any(len(set(word)) > 1 and set(word) - set(symbols) for word in words)


def could_be_a_row(title: str, rows: list[Row], symbols: str) -> bool:
    """Say whether dropping a line with a word in it might drop a row of the board."""
    title, width = title.upper(), len(rows[0].cells)
    signs = "".join(symbol for symbol in symbols if not symbol.isalpha())
    return (
        _has_a_damaged_field(title, width, symbols)
        or _holds_a_row(title, width, signs)
        or _has_damaged_characters(title, rows, signs)
    )


def _has_a_damaged_field(title: str, width: int, symbols: str) -> bool:
    """As in `0,#VALUE!,0`."""
    fields = [field for field in re.split(GAP, title) if field]
    cells = sum(field.isdigit() or field in set(symbols) for field in fields)
    return len(fields) == width and 2 * cells > width


def _holds_a_row(title: str, width: int, signs: str) -> bool:
    """As in `Board: ..*..`. A number, or the `1.` of `Level 1.`, is too little to go by."""
    runs = re.findall(rf"[0-9{re.escape(signs)}]+", re.sub(GAP, "", title))
    return any(
        len(run) == width and not run.isdigit() and (width > 2 or "*" in run) for run in runs
    )


def _has_damaged_characters(title: str, rows: list[Row], signs: str) -> bool:
    """As in `.oops`."""
    cells, width = re.sub(GAP, "", title), len(rows[0].cells)
    letters, marks = list(filter(str.isalpha, cells)), sum(cell in signs for cell in cells)
    has_digits = any(cell.isdigit() for row in rows for cell in row.cells)
    mostly_digits = has_digits and 2 * sum(map(str.isdigit, cells)) >= len(cells)
    is_wordy = len(set(letters)) > 2
    as_wide = min(abs(len(cells) - width), abs(len(title.strip()) - width)) <= 1
    return marks > len(letters) or (as_wide and (marks > 0 or mostly_digits or not is_wordy))
