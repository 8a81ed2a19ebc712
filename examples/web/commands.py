"""What a page may say, such as {"type": "press", "button": "left", "cell": [3, 4]}."""

import enum
import json
import time

import attrs

import limits
from changes import Change
from limits import RefusedError
from sweeplib import Position
from sweeplib.controls import Button

SWITCHES = "question_marks", "click_chords", "flag_chords", "double"


class Kind(enum.Enum):
    PRESS = "press"
    RELEASE = "release"
    MOVE = "move"
    CANCEL = "cancel"
    UNDO = "undo"
    HINT = "hint"
    PONG = "pong"


@attrs.frozen
class Command:
    kind: Kind
    button: Button = Button.LEFT
    cell: Position | None = None  # None is off the board
    seen: int | None = None  # the revision of the game that the sender had taken in, if it says
    # These count with a press.
    question_marks: bool = False
    click_chords: bool = False
    flag_chords: bool = False
    double: bool = False  # it is the second of a double click
    received_at: float = attrs.field(factory=time.monotonic)

    def missed(self, change: Change) -> bool:
        """Whether this was sent before its player could have reacted to a change."""
        is_behind = self.seen is not None and self.seen < change.revision
        return is_behind or self.received_at < change.told_at + limits.REACTION_SECONDS


def parse(text: str) -> Command:
    try:
        fields = json.loads(text)
    except ValueError:
        fields = None
    if not isinstance(fields, dict):
        raise RefusedError("A message must be a JSON object, sent as text.")
    try:
        kind, button = Kind(fields.get("type")), Button(fields.get("button", "left"))
    except ValueError:
        raise RefusedError(
            f"The type must be one of {', '.join(kind.value for kind in Kind)}, "
            "and the button left, middle or right."
        ) from None
    switches = {name: fields.get(name) is True for name in SWITCHES}
    if (seen := fields.get("seen")) is not None and type(seen) is not int:
        raise RefusedError("The field seen must be the revision of a state, or null.")
    return Command(kind, button, _cell(fields.get("cell")), seen, **switches)


def _cell(value: object) -> Position | None:
    match value:
        case None:
            return None
        case [row, col] if type(row) is type(col) is int:
            return Position(row, col)
    raise RefusedError("A cell must be [row, column] in whole numbers, or null.")
