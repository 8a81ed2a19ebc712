"""Decoding the names of players and programs."""

import reprlib

from sweeplib._errors import ConfigurationError


def check_encoding(encoding: str | None) -> None:
    try:
        b"a".decode("ascii" if encoding is None else encoding, "backslashreplace")
    except (LookupError, TypeError, ValueError):
        raise ConfigurationError(
            f"encoding must name a text encoding, such as 'cp1251', not {reprlib.repr(encoding)}"
        ) from None


def decode_name(data: bytes, encoding: str | None = None) -> str:
    """Bytes do not tell their encoding, so those that do not fit are kept as escapes."""
    return data.decode(encoding or "utf-8", "backslashreplace").strip("\0").strip()
