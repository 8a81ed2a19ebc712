"""Small pieces of English for messages and hints."""

from collections.abc import Iterable

_JOINERS = "\u200c\u200d"  # invisible, but part of Persian words and of emoji


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(things: Iterable[object]) -> str:
    *others, last = map(str, things)
    return f"{', '.join(others)} and {last}" if others else last


def one_line(text: str) -> str:
    """Make a user's text safe to print: no line break, and no code that a terminal would obey."""
    return "".join(
        char if char.isprintable() or char in _JOINERS else repr(char)[1:-1]
        for char in " ".join(text.split())
    )
