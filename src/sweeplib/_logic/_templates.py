"""Sentences whose cells are named later. A template writes the cell (3, 4) as `{3,4}`."""

import enum
import reprlib
from collections.abc import Callable
from string import Formatter
from typing import TypeAlias

from sweeplib._geometry._position import Position
from sweeplib.render._names import CellNames

Names: TypeAlias = CellNames | Callable[[Position], str]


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
        f"{text}{name_of(Position(*map(int, cell.split(','))))}" if cell else text
        for text, cell, _, _ in Formatter().parse(template)
    )
