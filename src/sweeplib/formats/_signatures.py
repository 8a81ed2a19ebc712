"""The step before the text reader: data that its signature identifies is never guessed at."""

import re

from sweeplib.formats._decoding import decode
from sweeplib.formats._links._recognize import Link, LinkKind, read_link
from sweeplib.formats._text._rows import text_of_strings
from sweeplib.formats._unsupported import refuse_unsupported

_BLANK_LINE = re.compile(r"\n[ \t\r,;]*+\n")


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
