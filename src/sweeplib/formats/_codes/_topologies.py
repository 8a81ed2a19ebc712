"""The topology of a share code: the fields of a save, packed, and so under the same limits."""

import base64
from collections.abc import Sequence
from typing import Any

from sweeplib._geometry._masks import from_bitmap
from sweeplib._geometry._polygons._read import MAX_CORNERS, MAX_POLYGONS
from sweeplib.formats._codes._stream import Reader, Writer
from sweeplib.formats._errors import FormatError
from sweeplib.formats._saves._json import bitmap
from sweeplib.tilings._patterns import PATTERNS

# A code holds a place in these, so they grow only at the end.
_KINDS = (
    "square",
    "toroidal",
    "hex",
    "triangle",
    "offset",
    "graph",
    "shaped",
    "polygons",
    "tiling",
)
_TILINGS = ("square", "hex", "triangle")


def pack_topology(out: Writer, fields: dict[str, Any]) -> None:
    out.numbers(_KINDS.index(fields["kind"]))
    match fields["kind"]:
        case "offset":
            out.numbers(fields["wrap"], len(fields["offsets"]))
            for offset in fields["offsets"]:
                out.signed(*offset)
        case "graph":
            out.numbers(_TILINGS.index(fields["tiling"]))
            _pack_graph(out, fields)
        case "polygons":
            _pack_graph(out, fields)
            out.numbers(len(fields["polygons"]))
            # Each pair is written as a step from the one before, which is shorter.
            for numbers in fields["polygons"]:
                out.numbers(len(numbers))
                out.signed(*(b - a for a, b in zip([0, 0, *numbers], numbers, strict=False)))
        case "tiling":
            out.numbers(list(PATTERNS).index(fields["name"]))
        case "shaped":
            pack_topology(out, fields["base"])
            holes = from_bitmap(base64.b64decode(fields["holes"]))
            out.mask(holes[: fields["rows"] * fields["cols"]])


def unpack_topology(data: Reader, rows: int, cols: int, *, is_base: bool = False) -> dict[str, Any]:
    fields: dict[str, Any] = {"kind": _one_of(_KINDS, data.number()), "rows": rows, "cols": cols}
    match fields["kind"]:
        case "offset":
            fields["wrap"] = bool(data.number())
            fields["offsets"] = [[data.signed(), data.signed()] for _ in range(data.number())]
        case "graph":
            fields["tiling"] = _one_of(_TILINGS, data.number())
            fields |= _unpack_graph(data)
        case "polygons":
            fields |= _unpack_graph(data)
            fields["polygons"] = [_unpack_polygon(data) for _ in range(data.count(MAX_POLYGONS))]
        case "tiling":
            fields["name"] = _one_of(list(PATTERNS), data.number())
        case "shaped":
            if is_base:
                raise FormatError("the base of its shaped topology is shaped too")
            fields["base"] = unpack_topology(data, rows, cols, is_base=True)
            fields["holes"] = bitmap(data.mask(rows * cols))
    return fields


def _pack_graph(out: Writer, fields: dict[str, Any]) -> None:
    out.numbers(len(fields["neighbors"]))
    for steps in fields["neighbors"]:
        out.numbers(len(steps))
        out.signed(*steps)
    out.numbers(len(fields["runs"]))
    for length, entry in fields["runs"]:
        out.numbers(length, 0 if entry is None else entry + 1)


def _unpack_graph(data: Reader) -> dict[str, Any]:
    lists = [[data.signed() for _ in range(data.number())] for _ in range(data.number())]
    runs = ((data.number(), data.number()) for _ in range(data.number()))
    return {"neighbors": lists, "runs": [[size, at - 1 if at else None] for size, at in runs]}


def _unpack_polygon(data: Reader) -> list[int]:
    numbers = [0, 0]
    for _ in range(data.count(2 + 2 * MAX_CORNERS)):
        numbers.append(numbers[-2] + data.signed())
    return numbers[2:]


def _one_of(names: Sequence[str], number: int) -> str:
    if number >= len(names):
        raise FormatError(f"its topology is none of {', '.join(names)}")
    return names[number]
