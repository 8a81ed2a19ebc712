"""MBF that is written in hex digits."""

import re

from sweeplib.formats._errors import FormatError
from sweeplib.formats._mbf import Mbf, read_mbf
from sweeplib.formats._text._lines import Line
from sweeplib.formats._text._notation import Notation
from sweeplib.formats._text._prose import without_remarks

_BYTES = re.compile(r"(?:\s*[0-9a-fA-F]{2})*+\s*")


def read_hex(lines: list[Line], notation: Notation) -> Mbf | None:
    """Read the hex below any titles. A text board with no mine in it has no digit but 0."""
    start = next((at for at, line in enumerate(lines) if _BYTES.fullmatch(line.text)), len(lines))
    if not all(re.search(r"[^\W\d_]{3}", line.text) for line in lines[:start]):
        return None
    texts = [line.text.strip() for line in without_remarks(lines[start:], notation)]
    if not all(map(_BYTES.fullmatch, texts)):
        return None
    digits = "".join("".join(texts).split())
    if len(digits) < 8 or not digits.strip("0"):
        return None
    try:
        mbf = read_mbf(bytes.fromhex(digits))
    except FormatError as error:
        raise FormatError(f"{error}. If these are cells, {notation.remedy}") from None
    rows = list(filter(None, texts))
    is_block = len(rows) > 1 and len(set(map(len, rows))) == 1 and "".join(rows) == digits
    if is_block and (set(digits) <= {"0", "1"} or not mbf.mines):
        raise FormatError(
            f"these digits could be cells or MBF hex: {notation.remedy}, "
            "or write the hex on one line"
        )
    return mbf
