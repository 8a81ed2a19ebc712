"""Reading EVF, the format of Metasweeper, in versions 3 and 4."""

from array import array
from collections import Counter
from datetime import datetime
from itertools import accumulate

from sweeplib._geometry._masks import from_bitmap
from sweeplib.formats._errors import FormatError
from sweeplib.formats._replays import _dates
from sweeplib.formats._replays._gestures import Gesture
from sweeplib.formats._replays._modes import mode_of
from sweeplib.formats._replays._records import run_of
from sweeplib.formats._replays._source import Source, decode_name
from sweeplib.replay._playback import Recording
from sweeplib.replay._trace import Kind, Trace

NEWEST_VERSION = 4
HEADER = "BBxBBHBHH"
"""The version, a summary, (settings), rows, columns, mines, the cell size, the mode and the 3BV."""
END, PAUSE = 0, 255
WON, NO_FLAGS, CONVERTED = 0x80, 0x10, 0x08  # bits of the summary

_CELL_SIZE_AT, _MODE_AT = 7, 8
_POINTER_CODES = range(Kind.MOVE, Gesture.MIDDLE + 1)
_POINTER_EVENTS_3, _POINTER_EVENTS_4 = run_of(rb"[\x01-\x0c].{7}"), run_of(rb"[\x01-\x0c].{5}")
_TEXT_METRIC = 201
# What follows the milliseconds in an ending, a cell's new look, and a metric.
_BYTES_TO_SKIP = {
    **dict.fromkeys([81, 82, 83, 99], 0),
    **dict.fromkeys(range(100, 122), 2),
    200: 10,
    _TEXT_METRIC: 2,
}


def read_evf(data: bytes, encoding: str | None) -> Recording:
    source = Source("EVF", data)
    if _is_set(data):
        raise FormatError(
            "EVFS, byte 0: this is an EVFS set of games, which sweeplib does not read: "
            "save each game as an EVF file of its own"
        )
    if data[0] not in (3, 4):
        raise source.error(f"EVF {data[0]} is not supported, only 3 and 4")
    version, summary, rows, cols, count, size, mode, _ = source.fields(HEADER, "the header")
    source.check_mode(mode, _MODE_AT)
    cell_size = source.cell_size(size, _CELL_SIZE_AT)
    program, player, started = _about_3(source) if version == 3 else _about_4(source, summary)
    encoding = encoding if version == 3 else "utf-8"  # 3 keeps a converted game's own bytes
    source.check_size(rows, cols)
    mask = from_bitmap(source.take((rows * cols + 7) // 8, "the mines"))[: rows * cols]
    return Recording(
        minefield=source.minefield(rows, cols, mask, count),
        trace=source.checked((_trace_3 if version == 3 else _trace_4)(source, cell_size)),
        player=decode_name(player, encoding),
        program=decode_name(program, encoding),
        started=started,
        mode=mode_of(mode),
        evf_mode=mode,
    )


def _is_set(data: bytes) -> bool:
    """An EVFS file starts as EVF 0 does, but the sizes of its games lead exactly to its end."""
    if data[0] != 0:
        return False
    source = Source("EVFS", data, 1)
    try:
        checksum_size = source.number(2, "the header")
        for _ in source.codes():
            source.until_zero("a name")
            if not (size := source.number(4, "a size")):
                return False
            source.section(size + checksum_size, "a game")
    except FormatError:
        return False
    return True


def _texts(source: Source, count: int) -> list[bytes]:
    return [source.until_zero("the header's text") for _ in range(count)]


def _about_3(source: Source) -> tuple[bytes, bytes, datetime | None]:
    """Return the program, the player and the start."""
    source.take(3, "the header")  # the time
    program, player, _, _, start, *_ = _texts(source, 8)
    unit = _dates.SECOND if program.startswith(b"Viennasweeper") else _dates.MICROSECOND
    return program, player, _dates.from_text(start.decode("latin-1"), unit)


def _about_4(source: Source, summary: int) -> tuple[bytes, bytes, datetime | None]:
    (start,) = source.fields("6xQ8x", "the header")  # between the time and country, and the end
    program, *_ = _texts(source, 3 if summary & CONVERTED else 1)
    player, *_ = _texts(source, 3)
    source.sized(2, "the device")
    return program, player, _dates.from_unix(start, _dates.MICROSECOND)


def _trace_3(source: Source, cell_size: int) -> Trace:
    data = bytearray()
    for code in source.codes():
        if code in _POINTER_CODES:
            data += source.run(_POINTER_EVENTS_3)
        elif code in (END, 255):  # with and without a checksum
            break
        else:
            raise source.unknown_event()
    else:
        raise source.cut_short("the events")
    events = source.records(data, 8)
    xs, ys = events.numbers("H", 4, 5), events.numbers("H", 6, 7)
    return Trace(events.numbers("q", 1, 2, 3), events.column(0), xs, ys, cell_size)


def _trace_4(source: Source, cell_size: int) -> Trace:
    """Each event holds its differences from the one before."""
    _texts(source, source.number(2, "the names of the metrics"))
    data, size = bytearray(), 6
    waits = Counter[int]()  # the time that other events take, before each pointer event
    for code in source.codes():
        if code in _POINTER_CODES:
            data += source.run(_POINTER_EVENTS_4)
        elif code == END:
            break
        else:
            waits[len(data) // size] += _other_event(source, code)
    else:
        raise source.cut_short("the events")
    events = source.records(data, size)
    delays = list(events.column(1))
    waits.pop(len(delays), None)
    for at, wait in waits.items():
        delays[at] += wait
    times, xs, ys = (
        array("q", list(accumulate(differences)))
        for differences in (delays, events.numbers("h", 2, 3), events.numbers("h", 4, 5))
    )
    return Trace(times, events.column(0), xs, ys, cell_size)


def _other_event(source: Source, code: int) -> int:
    """Pass over an event that is not the pointer's, and return its milliseconds."""
    if code == PAUSE:
        return int.from_bytes(source.take(3, "a pause")[1:], "big")
    if code not in _BYTES_TO_SKIP:
        raise source.unknown_event()
    _, delay, *_ = source.take(2 + _BYTES_TO_SKIP[code], "an event")
    if code == _TEXT_METRIC:
        source.until_zero("a metric")
    return delay
