"""When a game began. Every date is naive, and one that makes no sense is `None`."""

import re
from datetime import UTC, datetime, timedelta

SECOND, MICROSECOND = timedelta(seconds=1), timedelta(microseconds=1)
EPOCH = datetime(1970, 1, 1)

_ARBITER = re.compile(r"(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)\b")
_NUMBER = re.compile(r"\d{1,18}(\.\d*)?")


def from_parts(*parts: int) -> datetime | None:
    """Take the year, month, day, hour, minute and second."""
    year, month, day, hour, minute, second = parts
    try:
        return datetime(year, month, day, hour, minute, second)
    except ValueError:
        return None


def from_unix(count: float, unit: timedelta) -> datetime | None:
    """Programs write 0 for a time that they do not know."""
    try:
        return EPOCH + count * unit if count else None
    except OverflowError:
        return None


def from_text(text: str, unit: timedelta = SECOND) -> datetime | None:
    """Read a Unix time in some unit, ISO 8601, or the first date in Arbiter's style."""
    if found := _ARBITER.search(text):
        day, month, year, *clock = map(int, found.groups())
        return from_parts(year, month, day, *clock)
    if found := _NUMBER.fullmatch(text):
        return from_unix(float(text) if found[1] else int(text), unit)
    try:
        date = datetime.fromisoformat(text.upper())
        return date.astimezone(UTC).replace(tzinfo=None) if date.tzinfo else date
    except (ValueError, OverflowError):
        return None
