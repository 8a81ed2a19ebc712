"""The referee of a share code: the fields of a save, packed, and so under the same limits."""

from typing import Any

from sweeplib.formats._codes._stream import Reader, Writer
from sweeplib.formats._errors import FormatError
from sweeplib.formats._saves._placers import MAX_BUDGET

# Released codes depend on these values, and on the order of the kinds.
_KINDS = ("fair", "forgiving", "cruel", "custom", None)
_USUAL_BUDGET = 5_000_000  # it is left out, which keeps an expert code at 100 characters


def pack_referee(out: Writer, fields: dict[str, Any] | None) -> None:
    fields = fields or {"kind": None}
    has_budget = fields.get("budget", _USUAL_BUDGET) != _USUAL_BUDGET
    out.numbers(2 * _KINDS.index(fields["kind"]) + has_budget)
    if has_budget:
        out.numbers(min(fields["budget"], MAX_BUDGET))


def unpack_referee(data: Reader) -> dict[str, Any] | None:
    kind, has_budget = divmod(data.number(), 2)
    if kind >= len(_KINDS):
        raise FormatError("it has an unknown kind of referee")
    budget = data.number() if has_budget else _USUAL_BUDGET
    return {"kind": _KINDS[kind], "budget": budget} if _KINDS[kind] else None
