"""The topology of a share code: the fields of a save, packed, and so under the same limits."""

import base64
from collections.abc import Sequence
from typing import Any

from sweeplib._geometry._masks import from_bitmap
from sweeplib.formats._codes._stream import Reader, Writer
from sweeplib.formats._errors import FormatError
from sweeplib.formats._saves._json import bitmap

# A code holds a place in these, so they grow only at the end.
_KINDS = ("square", "toroidal", "hex", "triangle", "offset", "graph", "shaped")
_TILINGS = ("square", "hex", "triangle")


def pack_topology(out: Writer, fields: dict[str, Any]) -> None:
    out.numbers(_KINDS.index(fields["kind"]))
    match fields["kind"]:
        case "offset":
            out.numbers(fields["wrap"], len(fields["offsets"]))
            for offset in fields["offsets"]:
                out.signed(*offset)
        case "graph":
            out.numbers(_TILINGS.index(fields["tiling"]), len(fields["neighbors"]))
            for steps in fields["neighbors"]:
                out.numbers(len(steps))
                out.signed(*steps)
            out.numbers(len(fields["runs"]))
            for length, entry in fields["runs"]:
                out.numbers(length, 0 if entry is None else entry + 1)
        case "shaped":
            pack_topology(out, fields["base"])
            holes = from_bitmap(base64.b64decode(fields["holes"]))
            out.mask(holes[: fields["rows"] * fields["cols"]])


def unpack_topology(
    data: Reader, rows: int, cols: int, kinds: Sequence[str] = _KINDS
) -> dict[str, Any]:
    fields: dict[str, Any] = {"kind": _one_of(kinds, data.number()), "rows": rows, "cols": cols}
    match fields["kind"]:
        case "offset":
            fields["wrap"] = bool(data.number())
            fields["offsets"] = [[data.signed(), data.signed()] for _ in range(data.number())]
        case "graph":
            fields["tiling"] = _one_of(_TILINGS, data.number())
            fields["neighbors"] = [
                [data.signed() for _ in range(data.number())] for _ in range(data.number())
            ]
            runs = ((data.number(), data.number()) for _ in range(data.number()))
            fields["runs"] = [[length, entry - 1 if entry else None] for length, entry in runs]
        case "shaped":
            fields["base"] = unpack_topology(data, rows, cols, _KINDS[: _KINDS.index("shaped")])
            fields["holes"] = bitmap(data.mask(rows * cols))
    return fields


def _one_of(names: Sequence[str], number: int) -> str:
    if number >= len(names):
        raise FormatError(f"its topology is none of {', '.join(names)}")
    return names[number]
