"""The text of a list of rows, as JSON, Python or NumPy writes it. None of it is evaluated."""

import re

from sweeplib.formats._errors import FormatError
from sweeplib.formats._text._lines import Line, is_blank
from sweeplib.formats._text._notation import Notation
from sweeplib.formats._text._prose import without_remarks

_NAME = r"\s*+(?:\w++\s*+=\s*+)?"  # as in "board = "
_OPENING = re.compile(rf"""{_NAME}(?=[\[(]\s*+(?:[\[\]("'#0-9-]|$))""")
_TOKEN = re.compile(
    r"""
      (?P<gap>[\s,;]++|\#.*+)
    | (?P<open>[\[(])
    | (?P<close>[\])])
    | (?P<string>"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')
    | (?P<bare>(?:-?[0-9]++(?:\.[0-9]*+)?(?:[eE][-+][0-9]++)?|[Tt]rue|[Ff]alse)(?![^\s,\])]))
    | (?P<nothing>(?:null|None|NaN|nan)\b)
    | (?P<other>[^\s,]{1,20})
    """,
    re.X,
)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|U00(?:0[0-9a-fA-F]|10)[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)")
_CONTROLS = {"n": "\n", "r": "\r", "t": "\t"}
_DEEPEST = 2  # a list of rows of cells


def parse_list(lines: list[Line], notation: Notation) -> list[object] | None:
    """Return the rows, or `None` if the text, below any titles, is not a list."""
    for at, line in enumerate(lines):
        if opening := _OPENING.match(line.text):
            body = [Line(line.number, line.text[opening.end() :]), *lines[at + 1 :]]
            if _is_a_list(body := without_remarks(body, notation), notation):
                return _rows_in(body)
            return None
        if not (is_blank(line, notation) or notation.has_word(line.text)):
            break
    return None


def _is_a_list(body: list[Line], notation: Notation) -> bool:
    """A bracket may also open one of the caller's symbols, or a title such as `(1) Easy`."""
    last = next(line.text for line in reversed(body) if line.text.strip())
    is_closed = last.rstrip(" \t,;").endswith(("]", ")"))
    is_title = notation.has_titles and notation.has_word(body[0].text) and not is_closed
    return not is_title and notation.split(body[0].text[:100])[0] not in notation.named


def _rows_in(lines: list[Line]) -> list[object]:
    lists: list[list[object]] = [[]]  # what stands outside all brackets, then each open list
    for number, text in lines:
        for token in _TOKEN.finditer(text):
            kind = token.lastgroup
            if kind == "gap":
                continue
            if kind == "other" or (len(lists) == 1 and kind != "open"):
                raise FormatError(
                    f"line {number}: {token[0][:20]!r} has no place in a list of rows, "
                    "which holds only numbers and quoted strings"
                )
            if kind == "close":
                lists.pop()
            elif kind != "open":
                lists[-1].append(_value(token))
            elif len(lists) > _DEEPEST:
                raise FormatError(
                    f"line {number}: the lists are nested too deeply for rows of cells: "
                    "keep one board to a file"
                )
            else:
                inner: list[object] = []
                lists[-1].append(inner)
                lists.append(inner)
    if len(lists) > 1:
        raise FormatError(f"line {lines[-1].number}: the list is cut short: a bracket is missing")
    return _one_board(lists[0])


def _one_board(outermost: list[object]) -> list[object]:
    """Rows may also stand one to a line, with no brackets around them all."""
    first = outermost[0]
    if len(outermost) == 1 and isinstance(first, list):
        return first
    if isinstance(first, list) and any(isinstance(item, list) for item in first):
        raise FormatError("a second list begins another board: keep one to a file")
    return outermost


def _value(token: re.Match[str]) -> object:
    if token.lastgroup == "string":
        text = _ESCAPE.sub(_unescaped, token[0][1:-1])
        # JSON writes an emoji as two surrogates.
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    if token.lastgroup == "nothing":
        return None
    return float({"t": "1", "f": "0"}.get(token[0][0].lower(), token[0]))


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else _CONTROLS.get(code, code)
