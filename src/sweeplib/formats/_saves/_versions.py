"""Every version of a save that was ever released must keep opening. Here they become the latest."""

from typing import Any

from sweeplib.formats._errors import FormatError
from sweeplib.formats._saves._json import Field

NAME, VERSION = "sweeplib-game", 5
_NULL_BEFORE = {"referee": 3, "joined": 5}  # the version that brought each field


def upgraded(document: Field) -> Field:
    if isinstance(document.value, dict) and "format" not in document.value:
        raise FormatError("this JSON is not a save: the field format is missing")
    if document["format"].value != NAME:
        document["format"].refuse(repr(NAME))
    if (version := document["version"].integer(1)) > VERSION:
        raise FormatError(
            f"this save has version {version}, which is newer than this sweeplib reads "
            f"({VERSION}): upgrade sweeplib"
        )
    fields: Any = _from_version_1(document.value) if version == 1 else document.value
    added = {name: None for name, since in _NULL_BEFORE.items() if version < since}
    return Field({**fields, **added}, "")


def _from_version_1(old: Any) -> dict[str, Any]:
    new = {**old, "lives": 1, "exposed": None, "restart_count": 0}
    match old.get("placer"):
        case [*wrappers, {"kind": "no-guess"} as innermost]:
            new["placer"] = [*wrappers, {**innermost, "difficulty": None}]
    return new
