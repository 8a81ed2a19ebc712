"""AVF, the format of Minesweeper Arbiter."""

import re

from sweeplib._board._minefield import Minefield
from sweeplib.formats._replays import _dates
from sweeplib.formats._replays._gestures import Gesture
from sweeplib.formats._replays._records import Records
from sweeplib.formats._replays._source import Source, decode_name
from sweeplib.replay._playback import Recording
from sweeplib.replay._trace import STANDARD_CELL, Kind, Trace

_OLDEST_VERSION = 45  # before it, a chord's second release could open a cell
_LEVEL_AT, _CUSTOM = 5, 6
_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (16, 30, 99)}
_MARKS_ON = 17
_KINDS: dict[int, int] = {
    1: Kind.MOVE,
    3: Kind.LEFT_PRESS,
    9: Kind.RIGHT_PRESS,
    33: Kind.MIDDLE_PRESS,
    11: Gesture.SHIFTED_PRESS,
    **dict.fromkeys([5, 21], Kind.LEFT_RELEASE),
    **dict.fromkeys([17, 145], Kind.RIGHT_RELEASE),
    **dict.fromkeys([65, 193], Kind.MIDDLE_RELEASE),
}
_AS_KINDS = bytes(_KINDS.get(code, 0) for code in range(256))
_EVENT_SIZE, _SECOND_AT, _HUNDREDTHS_AT = 8, (6, 2), (4,)

_SUMMARY = re.compile(rb"\[[0-3]\|[^\[\]]*\]")
# Filler of any length comes before the first event, which is known by its high byte of x, 0 or 1,
# and by being in second 1. Further right than that, more of it has to look like an event.
_FIRST_EVENT = rb"(?s).[\x00\x01]\x01"
_FIRST_EVENT_IF_WIDE = _FIRST_EVENT + rb"|[\x01\x03\x09\x0b\x21][\x02-\x0f]\x01[^\x01]..\x00"
_WIDE = 512


def is_signed_avf(data: bytes) -> bool:
    return b"Minesweeper Arbiter" in data[-200:]


def begins_as_avf(data: bytes) -> bool:
    return len(data) > _LEVEL_AT and data[_LEVEL_AT] in (*_LEVELS, _CUSTOM)


def read_avf(data: bytes, encoding: str | None) -> Recording:
    source = Source("AVF", data)
    version, level = source.fields("B4xB", "the header")
    if version < _OLDEST_VERSION:
        raise source.error(
            f"AVF 0.{version:02} is not supported, only 0.{_OLDEST_VERSION} and later", 0
        )
    minefield = _minefield(source, level)
    if not (summary := _SUMMARY.search(data, source.at)):
        raise source.error("no [summary] follows the mines")
    is_wide = minefield.topology.cols * STANDARD_CELL > _WIDE
    first_event = re.compile(_FIRST_EVENT_IF_WIDE if is_wide else _FIRST_EVENT)
    if not (first := first_event.search(data, summary.end())):
        raise source.error("no event follows the [summary]", summary.end())
    source.at = first.start()
    trace = source.checked(_trace(source))
    if not is_signed_avf(data):
        raise source.cut_short("the closing text")
    *_, player, program = b"", *data[source.at :].rsplit(b"\r", 2)
    return Recording(
        minefield=minefield,
        trace=trace,
        question_marks=data[summary.start() - 2] == _MARKS_ON,
        player=decode_name(player, encoding),
        program=decode_name(program, "cp1252"),  # Arbiter's own text, which has a ©
        started=_dates.from_text(summary[0].decode("latin-1")),
    )


def _minefield(source: Source, level: int) -> Minefield:
    if level == _CUSTOM:
        last_col, last_row, count = source.fields("BBH", "the board's size")
        rows, cols = last_row + 1, last_col + 1
    elif level in _LEVELS:
        rows, cols, count = _LEVELS[level]
    else:
        raise source.error(f"the level is {level}, but levels go from 3 to 6", _LEVEL_AT)
    return source.listed_mines(rows, cols, count, "rc", 1)


def _trace(source: Source) -> Trace:
    start = source.at
    rest = Records(
        source.data[start : source.end - (source.end - start) % _EVENT_SIZE], _EVENT_SIZE
    )
    seconds = rest.numbers("H", *_SECOND_AT)  # counted from 1, since 0 ends the list
    seconds.append(0)
    count = seconds.index(0)
    events = source.records(source.take(count * _EVENT_SIZE, "the events"), _EVENT_SIZE)
    kinds = events.column(0).translate(_AS_KINDS)
    if 0 in kinds:
        source.at = start + _EVENT_SIZE * kinds.index(0)
        raise source.unknown_event()
    source.take(_EVENT_SIZE, "the events")
    times = events.weighted_sums({_SECOND_AT: 1000, _HUNDREDTHS_AT: 10}, less=1000)
    return Trace(times, kinds, events.numbers("h", 1, 3), events.numbers("h", 5, 7), STANDARD_CELL)
