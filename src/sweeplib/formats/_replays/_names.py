"""Decoding the names of players and programs."""

import re
import reprlib

from sweeplib._errors import ConfigurationError

# A Chinese name has high bytes side by side, and a European one seldom has.
_TWO_HIGH_BYTES = re.compile(rb"[\x80-\xff]{2}")


def check_encoding(encoding: str | None) -> None:
    try:
        b"a".decode("ascii" if encoding is None else encoding, "replace")
    except (LookupError, TypeError, ValueError):
        raise ConfigurationError(
            f"encoding must name a text encoding, such as 'cp1251', not {reprlib.repr(encoding)}"
        ) from None


def utf8_name(data: bytes) -> str | None:
    try:
        return _trimmed(data.decode())
    except UnicodeDecodeError:
        return None


def legacy_name(data: bytes, encoding: str | None) -> str:
    """Decode a name that is not UTF-8. A bad byte is replaced: the game is still worth reading."""
    encoding = encoding or ("gb18030" if _TWO_HIGH_BYTES.search(data) else "cp1252")
    return _trimmed(data.decode(encoding, "replace"))


def utf8_or_legacy_name(data: bytes, encoding: str | None) -> str:
    return legacy_name(data, encoding) if (name := utf8_name(data)) is None else name


def undeclared_name(data: bytes, encoding: str | None = None) -> str:
    """The caller's encoding comes first, since a short name can be valid UTF-8 by chance."""
    return legacy_name(data, encoding) if encoding else utf8_or_legacy_name(data, None)


def _trimmed(name: str) -> str:
    return name.strip("\0").strip()
