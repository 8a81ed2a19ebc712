"""Checks on what a caller says that symbols mean."""

import reprlib
from collections.abc import Iterable, Mapping
from numbers import Integral

from sweeplib._board._cell import CellState
from sweeplib._board._looks import HOLE, MAX_NUMBER, MEANING, MINE, OPEN
from sweeplib._errors import ConfigurationError
from sweeplib.formats._text._notation import spelled, text_of

STATE_LOOKS = {state: look for look, (state, number) in MEANING.items() if number is None}


def checked_mine_symbols(symbols: object) -> dict[str, int]:
    """A lone string or number is one symbol."""
    given = symbols if isinstance(symbols, Iterable) and text_of(symbols) is None else [symbols]
    if written := {_text(symbol, "mine_symbols"): MINE for symbol in given}:
        return written
    raise ConfigurationError("mine_symbols is empty: name at least one symbol, as ['x'] does")


def checked_legend(legend: object, states: Mapping[CellState, int] = STATE_LOOKS) -> dict[str, int]:
    """Return the look of each symbol, as it is written. It may name any of `states`."""
    if not isinstance(legend, Mapping | None):
        raise ConfigurationError(
            f"legend must be a mapping from symbols to meanings, not {reprlib.repr(legend)}"
        )
    written: dict[str, int] = {}
    looks: dict[str, int] = {}
    for symbol, meaning in (legend or {}).items():
        text = _text(symbol, "legend={symbol: meaning}")
        written[text] = look = _look(symbol, meaning, states)
        if looks.setdefault(spelled(text), look) != look:
            raise ConfigurationError(f"legend gives the symbol {spelled(text)!r} two meanings")
    return written


def _text(symbol: object, option: str) -> str:
    if (text := text_of(symbol)) is None:
        shown = reprlib.repr(symbol)
        raise ConfigurationError(f"a symbol in {option} is a string or a number, not {shown}")
    return text


def _look(symbol: object, meaning: object, states: Mapping[CellState, int]) -> int:
    if meaning is None:
        return HOLE
    if isinstance(meaning, CellState) and meaning in states:
        return states[meaning]
    if isinstance(meaning, Integral) and not isinstance(meaning, bool) and int(meaning) in OPEN:
        return int(meaning)
    raise ConfigurationError(
        f"legend maps {symbol!r} to {reprlib.repr(meaning)}: use the number of an open cell "
        f"(0 to {MAX_NUMBER}), the CellState of any other, or None for a hole"
    )
