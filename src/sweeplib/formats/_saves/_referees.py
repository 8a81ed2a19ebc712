"""The `referee` field of a save."""

from typing import Any

from sweeplib._game._referee import Referee
from sweeplib.formats._errors import FormatError
from sweeplib.formats._saves._json import Field
from sweeplib.formats._saves._placers import MAX_BUDGET
from sweeplib.solver._referees import REFEREES_BY_NAME, BuiltInReferee, name_of


def write_referee(referee: Referee | None) -> dict[str, Any] | None:
    if isinstance(referee, BuiltInReferee) and (kind := name_of(referee)):
        return {"kind": kind, "budget": referee.budget}
    return None if referee is None else {"kind": "custom", "name": type(referee).__name__}


def read_referee(field: Field) -> Referee | None:
    if field.value is None:
        return None
    if (kind := field["kind"].text()) == "custom":
        raise FormatError(
            f"this game was saved with the referee {field['name'].text()[:200]!r}, and a save "
            "holds no code: pass it as referee="
        )
    if kind not in REFEREES_BY_NAME:
        field["kind"].refuse(f"one of {', '.join(REFEREES_BY_NAME)}, custom")
    return REFEREES_BY_NAME[kind](budget=min(field["budget"].integer(1), MAX_BUDGET))
