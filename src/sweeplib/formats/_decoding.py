"""From bytes, as editors and spreadsheets save them, to text."""

import json
import os
import re
import reprlib

from sweeplib.formats._errors import FormatError

_CONTROL = re.compile(r"[\0-\x08\x0e-\x19]")
_FILE_NAME = re.compile(r".*\w\.(?:txt|csv|tsv|json|mine|[am]bf|[aem]vf|rmv|rawvf)", re.I)


def checked_data(data: object, most: int) -> str | bytes:
    is_path = isinstance(data, os.PathLike)
    if is_path or (isinstance(data, str) and len(data) < 500 and _FILE_NAME.fullmatch(data)):
        raise (TypeError if is_path else FormatError)(
            f"data must be str or bytes from a file, not its name {str(data)!r}: "
            "pass Path(name).read_bytes()"
        )
    if not isinstance(data, str | bytes | bytearray | memoryview):
        raise TypeError(f"data must be str or bytes, not {reprlib.repr(data)}")
    if len(data) > most:
        raise FormatError(f"the data is too long: the limit is {most:,} bytes")
    return data if isinstance(data, str) else bytes(data)


def decode(data: str | bytes) -> str | None:
    """Return the text, or `None` for binary data."""
    if isinstance(data, str):
        return data.removeprefix("\ufeff")
    text = data.decode(json.detect_encoding(data), "replace")
    return None if _CONTROL.search(text) else text
