"""RAWVF, the text that every other replay format can be converted to."""

import re
import reprlib
from collections.abc import Iterator

from sweeplib._board._minefield import Minefield
from sweeplib._events import Status
from sweeplib.formats._replays import _dates
from sweeplib.formats._replays._gestures import Gesture
from sweeplib.formats._replays._source import Source, decode_name
from sweeplib.replay import Mode, Replay
from sweeplib.replay._playback import Recording, play_back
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
_MODES = {
    "": Mode.STANDARD,
    "classic": Mode.STANDARD,
    **dict.fromkeys(["classic ng", "ng", "no guess"], Mode.NO_GUESS),
    "upk": Mode.KNOWN_LAYOUT,
    "density": Mode.DENSITY,
    "cheat": Mode.CHEAT,
    "cheat (hinted)": Mode.CHEAT,
}
_RESULTS = {"won": Status.WON, "win": Status.WON, "lost": Status.LOST, "loss": Status.LOST}
_ON, _OFF = ("on", "true", "yes", "1"), ("off", "false", "no", "0", "")
_OTHER_RULES = "SuperFlag", "ElmarTechnique", "NonoMouse", "Autoflag", "Lawnmower"
_KEYS = (
    *("Width", "Height", "Mines", "SquareSize", "Marks", "QuestionMarks", "SuperClick", "Lives"),
    *("Player", "Program", "Level", "Mode", "Status", "Timestamp", *_OTHER_RULES),
)
_MAX_DIGITS = 9
_AS_MASK = bytes.maketrans(b"0*", b"\0\1")


def _lines_like(pattern: bytes) -> re.Pattern[bytes]:
    """Compile a pattern for the start of a line. A space in it is any blank but a line's end."""
    return re.compile((b"^ *+" + pattern).replace(b" ", rb"[^\S\n]"), re.IGNORECASE | re.MULTILINE)


_SECTION = _lines_like(rb"(?:(?P<board>board)|events) *: *$")
_VERSION = _lines_like(rb"rawvf_version *:")
_OPTION = _lines_like(rb"(%b) *:(.*)" % "|".join(_KEYS).encode())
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

    def option(self, key: str, encoding: str | None = None) -> str:
        match = self._options.get(key.lower())
        return decode_name(match[2], encoding) if match else ""

    def words(self, key: str) -> str:
        """Return an option in lower case, with single spaces."""
        return " ".join(self.option(key).lower().split())

    def start_of(self, key: str) -> int:
        return match.start() if (match := self._options.get(key.lower())) else self.at

    def count(self, key: str, default: int | None = None) -> int:
        if not (value := self.option(key)):
            if default is None:
                raise self.error(f"a line such as '{key}: 8' must come before the board")
            return default
        if not (value.isascii() and value.isdigit() and len(value) <= _MAX_DIGITS):
            raise self.error(
                f"{key} must be a whole number of up to {_MAX_DIGITS} digits, "
                f"not {reprlib.repr(value)}",
                self.start_of(key),
            )
        return int(value)

    def is_on(self, key: str) -> bool:
        if (value := self.words(key)) not in (*_ON, *_OFF):
            reason = f"{key} must be on or off, not {reprlib.repr(self.option(key))}"
            raise self.error(reason, self.start_of(key))
        return value in _ON


def read_rawvf(data: bytes, encoding: str | None) -> Replay | None:
    """Play text in which ASCII stands for itself. Return `None` if it is no RAWVF."""
    if b"\n" not in data:
        data = data.replace(b"\r", b"\n")
    if not ((section := _SECTION.search(data)) or _VERSION.search(data)):
        return None
    if section and section["board"]:
        text = _Text(data, section.end())
    else:
        text = _Text(data, section.start() if section else len(data))
        text.at = _first_row(text)
    _refuse_second_game(text)
    _refuse_other_rules(text)
    cell_size = text.cell_size(text.count("SquareSize", STANDARD_CELL), text.start_of("SquareSize"))
    recording = Recording(
        minefield=_minefield(text),
        trace=text.trace(_samples(text), cell_size),
        question_marks=text.is_on("Marks") or text.is_on("QuestionMarks"),
        click_chords=text.is_on("SuperClick"),
        floods_flags=text.words("Program").startswith("llamasweeper"),
        player=text.option("Player", encoding),
        program=text.option("Program", encoding),
        started=_dates.from_text(text.option("Timestamp")),
        mode=_MODES.get(text.words("Mode"), Mode.OTHER),
    )
    replay = play_back(recording)
    _check_result(text, replay.status)
    return replay


def _refuse_second_game(text: _Text) -> None:
    """After the first board begins, the only section left is its events."""
    for count, section in enumerate(_SECTION.finditer(text.data, text.at)):
        if count or section["board"]:
            raise text.error(
                "there is a second board, of another game or of mines that moved: "
                "keep one game, on one layout, to a file",
                section.start(),
            )


def _refuse_other_rules(text: _Text) -> None:
    is_used = {"Level": text.words("Level") == "marathon", "Lives": text.count("Lives", 1) != 1}
    is_used |= {key: text.is_on(key) for key in _OTHER_RULES}
    if key := next(filter(is_used.get, is_used), None):
        reason = f"a game with '{key}: {text.option(key)}' has other rules, and cannot be played"
        raise text.error(reason, text.start_of(key))


def _check_result(text: _Text, played: Status) -> None:
    """A game that stops short is no contradiction: `lost` is also written for one given up."""
    if played.is_over and (stated := _RESULTS.get(text.words("Status"), played)) is not played:
        raise text.error(
            f"its Status says that the game was {stated.value}, but by its events it is "
            f"{played.value}: the file is damaged, or was played by other rules",
            text.start_of("Status"),
        )


def _first_row(text: _Text) -> int:
    """Find the board in a file that has no `Board:` line."""
    cols = text.count("Width")
    for line in _ROW.finditer(text.data, 0, text.at):
        if _is_row(line[0].rstrip(), cols):
            return line.start()
    raise text.error(f"no line before this says 'Board:', or is a row of {cols:,} of * and 0")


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
                f"not {reprlib.repr(decode_name(row))}"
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
