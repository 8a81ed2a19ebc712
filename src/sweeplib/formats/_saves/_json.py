"""JSON that may be anything, read so that every complaint names its field."""

import base64
import enum
import json
import reprlib
import sys
from collections.abc import Iterator
from typing import Any, NoReturn, TypeVar

from sweeplib._errors import OutOfBoundsError
from sweeplib._geometry._masks import Bytes, from_bitmap, pack, to_bitmap
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._position import Position
from sweeplib.formats._errors import FormatError

_T = TypeVar("_T")
_E = TypeVar("_E", bound=enum.Enum)


def bitmap(mask: Bytes) -> str:
    """Write a mask as base64, one bit a cell, the first cell in the highest bit."""
    return base64.b64encode(to_bitmap(mask)).decode()


class Field:
    """A JSON value, and the path to it."""

    def __init__(self, value: object, path: str) -> None:
        self.value, self.path = value, path

    @staticmethod
    def parse(text: str) -> "Field":
        try:
            return Field(json.loads(text, object_pairs_hook=_without_repeats), "")
        except RecursionError:
            raise FormatError("this is not a save: its JSON is nested too deeply") from None
        except ValueError as error:
            raise FormatError(f"this is not a whole save: bad JSON ({error})") from None

    def refuse(self, expected: str) -> NoReturn:
        raise FormatError(
            f"{self.path or 'a save'} must be {expected}, not {reprlib.repr(self.value)}"
        )

    def __getitem__(self, key: str) -> "Field":
        members, path = self._typed(dict, "an object"), f"{self.path}.{key}".lstrip(".")
        if key not in members:
            raise FormatError(f"the field {path} is missing")
        return Field(members[key], path)

    def length(self) -> int:
        return len(self._typed(list, "a list"))

    def items(self, most: int, least: int = 0) -> Iterator["Field"]:
        values = self._typed(list, "a list")
        if not least <= len(values) <= most:
            self.refuse(
                f"a list of {most:,}" if least == most else f"a list of {least} to {most:,}"
            )
        return (Field(value, f"{self.path}[{at}]") for at, value in enumerate(values))

    def parts(self, count: int) -> list["Field"]:
        return list(self.items(count, count))

    def text(self) -> str:
        return self._typed(str, "a string")

    def boolean(self) -> bool:
        return self._typed(bool, "true or false")

    def integer(self, least: int | None = None) -> int:
        value = self._typed(int, "an integer")
        if least is not None and value < least:
            self.refuse(f"at least {least}")
        return value

    def seconds(self) -> float:
        value: Any = self.value
        if type(value) not in (int, float) or not 0 <= value <= sys.float_info.max:
            self.refuse("a number of seconds, 0 or more")
        return float(value)

    def member(self, kind: type[_E]) -> _E:
        try:
            return kind(self.text())
        except ValueError:
            self.refuse(f"one of {', '.join(member.value for member in kind)}")

    def pair(self) -> tuple[int, int]:
        first, second = self.parts(2)
        return first.integer(), second.integer()

    def cell(self, mesh: Mesh) -> Position:
        try:
            return mesh.position(mesh.index(self.pair()))
        except OutOfBoundsError as error:
            raise FormatError(f"{self.path}: {error}") from None

    def bitmap(self, places: int) -> bytes:
        try:
            data = base64.b64decode(self.text(), validate=True)
        except ValueError:
            self.refuse("a bitmap in base64")
        if len(data) != (size := (places + 7) // 8):
            self.refuse(f"a bitmap of {size:,} bytes")
        return data

    def mask(self, mesh: Mesh) -> bytes:
        mask = from_bitmap(self.bitmap(mesh.size))
        if pack(mask) & ~mesh.packed_cells:
            raise FormatError(f"{self.path} marks a cell that is off the board")
        return mask[: mesh.size]

    def _typed(self, kind: type[_T], expected: str) -> _T:
        if type(self.value) is not kind:
            self.refuse(expected)
        return self.value


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    members: dict[str, object] = {}
    for key, value in pairs:
        if key in members:
            raise ValueError(f"the field {reprlib.repr(key)} comes twice")
        members[key] = value
    return members
