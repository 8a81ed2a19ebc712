"""Formats that sweeplib recognizes but does not read, so that it can refuse them by name."""

import re

from sweeplib.formats._errors import FormatError

_METASWEEPER_BOARD = re.compile(r'[\s"]*+# MINESWEEPER-BOARD')
_JSON_OBJECT = re.compile(r"\s*+\{")
_MINEGAULER_KEYS = ('"x_size"', '"y_size"', '"mine_coords"')


def refuse_unsupported(text: str) -> None:
    if _METASWEEPER_BOARD.match(text):
        name = "a Metasweeper .board file"
    elif _JSON_OBJECT.match(text) and all(key in text for key in _MINEGAULER_KEYS):
        name = "a Minegauler .mgb file"
    else:
        return
    raise FormatError(
        f"this is {name}, which sweeplib does not read: "
        "write the board as rows of . and *, or as MBF, for parse_minefield"
    )
