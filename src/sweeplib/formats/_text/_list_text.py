"""The text of a list of rows, as JSON, Python or NumPy writes it. None of it is run."""

import ast
import contextlib
import json
import re

from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._lines import Line, check_decoded, is_blank
from sweeplib.formats._text._notation import Notation
from sweeplib.formats._text._prose import split_remarks

_MAX_PYTHON = 2**20  # characters, each of which takes Python's parser hundreds of bytes
_OPENING = re.compile(r"""\s*+(?:\w++\s*+=\s*+)?(?=[\[(]\s*+(?:[\[\]("'#0-9-]|\w++,|$))""")
# Python warns of other escapes, and of a letter after a number, so an item ends before those.
_STRING = "|".join(rf"""{q}(?:[^{q}\\]|\\[\\'"0-3nrtxuU])*+{q}?""" for q in "'\"")
_ITEM = re.compile(rf"#.*|({_STRING}|[\d.eE_+-]++|\w++|[\])])\s*+[,;]?")
_CELLS = re.compile(rf"(\[)?[\[(] *+(?:{_STRING}|[\w.+-]++) *+[\])](?(1) *+|[\s,;]*+)[\[(]")
_CONSTANTS = {"true": "1", "false": "0", "null": "None", "nan": "None", "NaN": "None"}


def parse_list(lines: list[Line], notation: Notation) -> list[object] | None:
    """Return the rows, or `None` if the text, below any titles and a `name =`, is not a list."""
    for at, (number, text) in enumerate(lines):
        if opening := _OPENING.match(text):
            first = Line(number, text[opening.end() :])
            body, _ = split_remarks([first, *lines[at + 1 :]], notation)
            text = "\n".join(line.text for line in body).rstrip(" \t\n,;")
            # A bracket may also open a title such as `(1) Easy`, or a cell, as in `[0][1]`.
            is_title = notation.word_in(first.text) and not text.endswith(("]", ")"))
            if is_title or _CELLS.match(text) or notation.split(text[:100])[0] in notation.named:
                break
            check_decoded(body)
            return _rows_in(number, text)
        if not (is_blank(lines[at], notation) or notation.word_in(text)):
            break
    return None


def _rows_in(line: int, text: str) -> list[object]:
    with contextlib.suppress(ValueError, RecursionError):
        return list(json.loads(text))
    if len(text) > _MAX_PYTHON:
        raise FormatError(f"line {line}: a list of over {_MAX_PYTHON:,} characters must be JSON")
    # NumPy writes no commas. The line break makes a string that ended early a syntax error.
    source = _ITEM.sub(lambda m: f"{_CONSTANTS.get(m[1], m[1])},\n" if m[1] else "", text)
    try:
        lists = ast.literal_eval(f"[{source}]")
    except (SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
        raise FormatError(
            f"the list that begins on line {line} is damaged or cut short: "
            "it may hold only rows of numbers and quoted strings"
        ) from None
    return list(lists[0] if len(lists) == 1 else lists)  # rows need no brackets around them all
