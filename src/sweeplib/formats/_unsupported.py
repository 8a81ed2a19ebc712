"""Formats that sweeplib recognizes but does not read, so that it can refuse them by name."""

import re

from sweeplib.formats._errors import FormatError

_AS_LAYOUT = "write the board as rows of . and *, or as MBF, for parse_minefield"
_AS_PUZZLE = "write it as rows of numbers and #, for parse_puzzle"
_FORMATS = [  # a pattern for the start of the text, the format's name, and the remedy
    (r"# MINESWEEPER-BOARD", "a Metasweeper .board file", _AS_LAYOUT),
    (r'\{(?=.*"x_size")(?=.*"y_size")(?=.*"mine_coords")', "a Minegauler .mgb file", _AS_LAYOUT),
    (r"pzprv3|\S*[?&]pzprv3", "a pzprv3 board", "export its URL from puzz.link, for parse_puzzle"),
    (r"SAVEFILE:", "a SAVEFILE of Tatham's", "copy the ID under Game, Specific, for from_code"),
    (r"(?=\S*penpa)(?=\S*[?&#]p=)\S++\s*+\Z", "a Penpa link", _AS_PUZZLE),
    (r"(?=\S*mosaic(?:\.html)?#)\S++\s*+\Z", "a link to Tatham's Mosaic", _AS_PUZZLE),
]


def refuse_unsupported(text: str) -> None:
    for pattern, name, remedy in _FORMATS:
        if re.match(rf'[\s",;`]*+(?:{pattern})', text, re.DOTALL):
            raise FormatError(f"this is {name}, which sweeplib does not read: {remedy}")
