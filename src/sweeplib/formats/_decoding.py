"""From bytes, as editors and spreadsheets save them, to text."""

import codecs
import os
import re
import reprlib

from sweeplib.formats._errors import FormatError

# UTF-32 comes first, since its mark begins with that of UTF-16.
_MARKS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
}
_CONTROL = re.compile(rb"[\0-\x08\x0e-\x19]")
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
    for marks, encoding in _MARKS.items():
        if data.startswith(marks):
            return data.decode(encoding, "replace")
    if not _CONTROL.search(data):
        try:
            return data.decode("utf-8-sig")
        except UnicodeDecodeError:
            return data.decode("cp1252", "replace")
    for low, high, encoding in (
        (data[::2], data[1::2], "utf-16-le"),
        (data[1::2], data[::2], "utf-16-be"),
    ):
        if not high.strip(b"\0") and not _CONTROL.search(low):
            return data.decode(encoding, "replace")
    return None
