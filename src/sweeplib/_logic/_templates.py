"""Sentences whose cells are named later. A template writes the cell (3, 4) as `{3,4}`."""

import enum
import reprlib
from collections.abc import Callable
from string import Formatter
from typing import TypeAlias

from sweeplib._geometry._position import Position
from sweeplib.render._names import CellNames

Names: TypeAlias = CellNames | Callable[[Position], str]

_PARSE = Formatter().parse


def placeholder(position: Position) -> str:
    return f"{{{position.row},{position.col}}}"


def escaped(text: str) -> str:
    """Keep a user's text as it is, whatever braces it has."""
    return text.replace("{", "{{").replace("}", "}}")


def fill(template: str, names: Names = CellNames.NUMBERS) -> str:
    name_of = names.name_of if isinstance(names, CellNames) else names
    if not callable(name_of) or isinstance(name_of, enum.EnumType):
        raise TypeError(
            "expected a CellNames, such as CellNames.LETTERS, or a function of a Position, "
            f"not {reprlib.repr(names)}"
        )
    return "".join(
        f"{text}{name_of(_position(cell))}" if cell else text
        for text, cell, _, _ in _PARSE(template)
    )


def named_in(template: str) -> tuple[Position, ...]:
    """Return the cells that a template names, in the order of their first mention."""
    return tuple(dict.fromkeys(_position(cell) for _, cell, _, _ in _PARSE(template) if cell))


def _position(field: str) -> Position:
    return Position(*map(int, field.split(",")))
