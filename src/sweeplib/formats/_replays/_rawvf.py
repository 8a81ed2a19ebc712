"""RAWVF, the text that every other replay format can be converted to."""

import re
import reprlib
from collections.abc import Iterator

from sweeplib._board._minefield import Minefield
from sweeplib.formats._replays._gestures import Gesture
from sweeplib.formats._replays._source import Source, text_of
from sweeplib.replay._playback import Recording
from sweeplib.replay._trace import STANDARD_CELL, Kind, Sample

_KINDS: dict[bytes, int] = {
    b"mv": Kind.MOVE,
    b"lc": Kind.LEFT_PRESS,
    b"lr": Kind.LEFT_RELEASE,
    b"rc": Kind.RIGHT_PRESS,
    b"rr": Kind.RIGHT_RELEASE,
    b"mc": Kind.MIDDLE_PRESS,
    b"mr": Kind.MIDDLE_RELEASE,
    b"pf": Kind.PREFLAG,
    b"cc": Kind.BOTH_PRESS,
    b"mt": Kind.SWITCH_MARKS,
    b"sc": Gesture.SHIFTED_PRESS,
}
_OTHER_RULES = {"level": "marathon", "mode": "cheat", "superclick": "on"}
_MAX_DIGITS = 9
_AS_MASK = bytes.maketrans(b"0*", b"\0\1")


def _lines_like(pattern: bytes) -> re.Pattern[bytes]:
    """Compile a pattern for the start of a line. A space in it is any blank but a line's end."""
    return re.compile((b"^ *+" + pattern).replace(b" ", rb"[^\S\n]"), re.IGNORECASE | re.MULTILINE)


_BOARD = _lines_like(rb"board *: *$")
_OPTION = _lines_like(
    rb"(width|height|mines|squaresize|marks|questionmarks|player|program|level|mode|superclick)"
    rb" *:(.*)"
)
_ROW = re.compile(rb"\S.*")
_EVENT = _lines_like(
    rb"([-+]?\d++(?:[.,]\d*+)?) ++"
    rb"(?:mt\b|(%b) *+(?:-?\d++ ++-?\d++ *+)?\( *+(-?\d++) ++(-?\d++) *+\))" % b"|".join(_KINDS)
)


class _Text(Source):
    """The header's options, and errors that give a line."""

    def __init__(self, data: bytes, header_end: int) -> None:
        super().__init__("RAWVF", data, header_end)
        self._options = {
            match[1].lower().decode(): match for match in _OPTION.finditer(data, 0, header_end)
        }

    def place(self, at: int) -> str:
        line = 1 + self.data.count(b"\n", 0, at)
        return f"line {line}"

    def option(self, key: str) -> str:
        return text_of(self._options[key][2]) if key in self._options else ""

    def start_of(self, key: str) -> int:
        return self._options[key].start() if key in self._options else self.at

    def count(self, key: str, default: int | None = None) -> int:
        if not (value := self.option(key.lower())):
            if default is None:
                raise self.error(f"a line such as '{key}: 8' must come before the board")
            return default
        if not (value.isascii() and value.isdigit() and len(value) <= _MAX_DIGITS):
            raise self.error(
                f"{key} must be a whole number of up to {_MAX_DIGITS} digits, "
                f"not {reprlib.repr(value)}",
                self.start_of(key.lower()),
            )
        return int(value)

    def is_on(self, key: str) -> bool:
        if (value := self.option(key.lower())).lower() not in ("on", "off", ""):
            reason = f"{key} must be on or off, not {reprlib.repr(value)}"
            raise self.error(reason, self.start_of(key.lower()))
        return value.lower() == "on"


def read_rawvf(data: bytes) -> Recording | None:
    """Read text in which ASCII stands for itself. Without a `Board:` line, it is no RAWVF."""
    if b"\n" not in data:
        data = data.replace(b"\r", b"\n")
    if not (board := _BOARD.search(data)):
        return None
    text = _Text(data, board.end())
    for key, value in _OTHER_RULES.items():
        if text.option(key).lower() == value:
            raise text.error(f"a game with {key} {value} has other rules", text.start_of(key))
    cell_size = text.cell_size(text.count("SquareSize", STANDARD_CELL), text.start_of("squaresize"))
    return Recording(
        minefield=_minefield(text),
        trace=text.trace(_samples(text), cell_size),
        question_marks=text.is_on("Marks") or text.is_on("QuestionMarks"),
        player=text.option("player"),
        program=text.option("program"),
    )


def _minefield(text: _Text) -> Minefield:
    rows, cols = text.count("Height"), text.count("Width")
    text.check_size(rows, cols)
    mask, lines = bytearray(), _ROW.finditer(text.data, text.at)
    for number in range(rows):
        if not (line := next(lines, None)):
            raise text.cut_short("the board")
        text.at = line.end()
        if not _is_row(row := line[0].rstrip(), cols):
            raise text.error(
                f"row {number + 1} of the board must be {cols:,} of * and 0, "
                f"not {reprlib.repr(text_of(row))}"
            )
        mask += row.translate(_AS_MASK)
    if (line := next(lines, None)) and _is_row(line[0].rstrip(), cols):
        raise text.error(f"the board has more rows than its Height, {rows:,}", line.start())
    return text.minefield(rows, cols, mask, text.count("Mines", mask.count(1)))


def _is_row(line: bytes, cols: int) -> bool:
    return len(line) == cols and not line.strip(b"*0")


def _samples(text: _Text) -> Iterator[Sample]:
    limit, x, y = 10.0**_MAX_DIGITS, -1.0, -1.0
    for event in _EVENT.finditer(text.data, text.at):
        text.at, seconds, kind = event.start(), float(event[1].replace(b",", b".")), event[2]
        if kind:  # or else it is `mt`, which has no place of its own
            x, y = float(event[3]), float(event[4])
        if abs(seconds) >= limit or abs(x) >= limit or abs(y) >= limit:
            raise text.error(f"a number has more than {_MAX_DIGITS} digits")
        yield round(1000 * seconds), _KINDS[(kind or b"mt").lower()], int(x), int(y)
