"""The step before the text reader: data that its signature identifies is never guessed at."""

import re

from sweeplib.formats._decoding import decode
from sweeplib.formats._errors import FormatError
from sweeplib.formats._links._recognize import Link, LinkKind, read_link
from sweeplib.formats._text._rows import text_of_strings

_BLANK_LINE = re.compile(r"\n[ \t\r,;]*+\n")
_AS_LAYOUT = "write the board as rows of . and *, or as MBF, for parse_minefield"
_AS_PUZZLE = "write it as rows of numbers and #, for parse_puzzle"
_UNSUPPORTED = [  # a pattern for the start of the text, the format's name, and the remedy
    (r"# MINESWEEPER-BOARD", "a Metasweeper .board file", _AS_LAYOUT),
    (r'\{(?=.*"x_size")(?=.*"y_size")(?=.*"mine_coords")', "a Minegauler .mgb file", _AS_LAYOUT),
    (r"pzprv3|\S*[?&]pzprv3", "a pzprv3 board", "export its URL from puzz.link, for parse_puzzle"),
    (r"SAVEFILE:", "a SAVEFILE of Tatham's", "copy the ID under Game, Specific, for from_code"),
    (r"(?=\S*penpa)(?=\S*[?&#]p=)\S++\s*+\Z", "a Penpa link", _AS_PUZZLE),
    (r"(?=\S*mosaic(?:\.html)?#)\S++\s*+\Z", "a link to Tatham's Mosaic", _AS_PUZZLE),
]


def recognize(
    source: str | bytes | list[object], *wanted: LinkKind, has_titles: bool = True
) -> Link | None:
    """Return the link that `source` is, or `None` if it has no signature.

    :param source: text, bytes, or the lines of a file.
    :param has_titles: if not, a link cannot be a board's title, so remarks may follow it.
    :raises FormatError: for a format that is not read, or a link of a kind that is not `wanted`.
    """
    text = (text_of_strings(source) if isinstance(source, list) else decode(source)) or ""
    refuse_unsupported(text)
    return read_link(text if has_titles else _BLANK_LINE.split(text.lstrip(), 1)[0], *wanted)


def refuse_unsupported(text: str) -> None:
    for pattern, name, remedy in _UNSUPPORTED:
        if re.match(rf'[\s",;`]*+(?:{pattern})', text, re.DOTALL):
            raise FormatError(f"this is {name}, which sweeplib does not read: {remedy}")
