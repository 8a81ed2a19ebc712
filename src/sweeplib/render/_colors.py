"""The colours of the library's pictures."""

OPEN, CLOSED, BLAST, WARNING = "#eef0f3", "#a9b6c8", "#f0524a", "#f7b84b"
OUTLINE, INK, RED = "#7d8a9c", "#222222", "#d91e18"

_NUMBERS = ("#0000ff", "#007b00", "#e00000", "#00007b", "#7b0000", "#007b7b", "#000000", "#666666")


def number_color(number: int) -> str:
    return _NUMBERS[(number - 1) % len(_NUMBERS)]
