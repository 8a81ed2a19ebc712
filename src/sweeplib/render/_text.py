"""A board as text."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from sweeplib._board._cell import CellState
from sweeplib._board._grid import Grid
from sweeplib._board._looks import HOLE, MEANING, OPEN
from sweeplib._board._minefield import Minefield
from sweeplib._board._puzzle import SAFE, Puzzle
from sweeplib._errors import ConfigurationError
from sweeplib._geometry._topology import Tiling
from sweeplib.render._drawable import looks_of
from sweeplib.render._names import CellNames, column_label, label_names, row_label

HOLE_SYMBOL = "-"
SAFE_SYMBOL = "+"
DEFAULT_SYMBOLS: dict[CellState | int, str] = {
    0: ".",
    CellState.COVERED: "#",
    CellState.FLAGGED: "F",
    CellState.QUESTIONED: "?",
    CellState.MINE: "*",
    CellState.EXPLODED: "X",
    CellState.WRONG_FLAG: "!",
    CellState.EXPOSED: "@",
}

COLOR_CODE = "\x1b\\[[0-9;]*m"
JOINED = (
    "\u200d.|[\u0300-\u036f\u20d0-\u20ff\ufe00-\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]"
)
"""A pattern for the accents, variation selectors and joined parts of a single character."""


def to_text(
    grid: Grid | Minefield | Puzzle,
    *,
    labels: bool | CellNames = False,
    symbols: Mapping[Any, str] | None = None,
) -> str:
    """Draw a board with one line a row, and cells right-aligned and one space apart.

    ``#`` is covered, ``F`` a flag, ``?`` a question mark, ``.`` a zero, ``*`` a mine,
    ``X`` exploded, ``!`` a wrong flag and ``-`` a hole. A minefield shows every mine and
    number. In a puzzle, ``#`` is unknown, ``+`` is safe and a zero is ``0``.

    :param labels: name the rows and columns. ``True`` is ``CellNames.NUMBERS``.
    :param symbols: other text for a :class:`~sweeplib.CellState`, a number, or ``None`` (a
        hole). An ANSI colour code takes no room. An emoji counts as one character, or under
        labels as the two columns that it takes in a terminal.
    """
    mesh, looks = looks_of(grid)
    names, chosen = label_names(labels), _checked(symbols or {})
    text_of = _text_in_puzzle if isinstance(grid, Puzzle) else _text_of
    texts = {look: text_of(look, chosen) for look in set(looks)}
    length = _columns_in if names else _characters_in
    width = max(
        len(column_label(names, mesh.cols - 1)) if names else 1, *map(length, texts.values())
    )
    padded = {look: " " * (width - length(text)) + text for look, text in texts.items()}
    shift = " " * ((width + 1) // 2) if mesh.tiling is Tiling.HEX else ""
    lines = [
        shift * (row % 2) + " ".join([padded[look] for look in looks[at : at + mesh.cols]])
        for row, at in enumerate(range(0, mesh.size, mesh.cols))
    ]
    if names:
        margin = len(row_label(names, mesh.rows - 1))
        header = " ".join(column_label(names, col).rjust(width) for col in range(mesh.cols))
        rows = (f"{row_label(names, row):>{margin}} {line}" for row, line in enumerate(lines))
        lines = [f"{'':{margin}} {header}", *rows]
    return "\n".join(line.rstrip(" ") for line in lines)


def _checked(symbols: Mapping[Any, str]) -> Mapping[Any, str]:
    for key, text in symbols.items():
        if not (isinstance(key, CellState | None) or (isinstance(key, int) and key >= 0)):
            raise ConfigurationError(
                f"a key of symbols is a CellState, a number, or None for a hole, not {key!r}"
            )
        if not isinstance(text, str):
            raise ConfigurationError(f"a value of symbols is a string, not {text!r}")
    return symbols


def _text_of(look: int, symbols: Mapping[Any, str]) -> str:
    if look == HOLE:
        return symbols.get(None, HOLE_SYMBOL)
    state, number = MEANING[look]
    key = state if number is None else number
    return symbols.get(key, symbols.get(state, DEFAULT_SYMBOLS.get(key, str(number))))


def _text_in_puzzle(look: int, symbols: Mapping[Any, str]) -> str:
    if look == SAFE:
        return symbols.get(CellState.REVEALED, SAFE_SYMBOL)
    return symbols.get(look, str(look)) if look in OPEN else _text_of(look, symbols)


def _characters_in(text: str) -> int:
    return len(text if len(text) == 1 else re.sub(f"{COLOR_CODE}|{JOINED}", "", text))


def _columns_in(text: str) -> int:
    """Measure text as a terminal does, where an emoji or an East Asian character takes two."""
    return sum(
        1 + ("\ufe0f" in character or unicodedata.east_asian_width(character[0]) in "WF")
        for character in re.findall(f".(?:{JOINED})*", re.sub(COLOR_CODE, "", text))
    )
