"""Reading EVF, the format of Metasweeper, in versions 3 and 4."""

from collections.abc import Iterator

from sweeplib._geometry._masks import from_bitmap
from sweeplib.formats._replays._gestures import Gesture
from sweeplib.formats._replays._source import Source, text_of
from sweeplib.replay._playback import Recording
from sweeplib.replay._trace import Kind, Sample

NEWEST_VERSION = 4
HEADER = "BBxBBHBHH"
"""The version, a summary, (settings), rows, columns, mines, the cell size, the mode and the 3BV."""
END, PAUSE = 0, 255

_CELL_SIZE_AT, _MODE_AT = 7, 8
_CONVERTED = 0x08
_POINTER_CODES = range(Kind.MOVE, Gesture.MIDDLE + 1)
_TEXT_METRIC = 201
# What follows the milliseconds in an ending, a cell's new look, and a metric.
_BYTES_TO_SKIP = {
    **dict.fromkeys([81, 82, 83, 99], 0),
    **dict.fromkeys(range(100, 122), 2),
    200: 10,
    _TEXT_METRIC: 2,
}


def read_evf(data: bytes) -> Recording:
    source = Source("EVF", data)
    if data[0] not in (3, 4):
        raise source.error(f"EVF {data[0]} is not supported, only 3 and 4")
    version, summary, rows, cols, count, size, mode, _ = source.fields(HEADER, "the header")
    source.check_mode(mode, _MODE_AT)
    cell_size = source.cell_size(size, _CELL_SIZE_AT)
    program, player = _names_3(source) if version == 3 else _names_4(source, summary)
    source.check_size(rows, cols)
    mask = from_bitmap(source.take((rows * cols + 7) // 8, "the mines"))[: rows * cols]
    return Recording(
        minefield=source.minefield(rows, cols, mask, count),
        trace=source.trace(_samples_3(source) if version == 3 else _samples_4(source), cell_size),
        player=text_of(player, ["utf-8"]),
        program=text_of(program, ["utf-8"]),
    )


def _texts(source: Source, count: int) -> list[bytes]:
    return [source.until_zero("the header's text") for _ in range(count)]


def _names_3(source: Source) -> tuple[bytes, bytes]:
    source.take(3, "the header")  # the time
    program, player, *_ = _texts(source, 8)
    return program, player


def _names_4(source: Source, summary: int) -> tuple[bytes, bytes]:
    source.take(22, "the header")  # the time, the country and two dates
    program, *_ = _texts(source, 3 if summary & _CONVERTED else 1)
    player, *_ = _texts(source, 3)
    source.sized(2, "the device")
    return program, player


def _samples_3(source: Source) -> Iterator[Sample]:
    for code in source.codes():
        if code in _POINTER_CODES:
            time_high, time, x, y = source.fields("BHHH", "an event")
            yield time_high << 16 | time, code, x, y
        elif code in (END, 255):  # with and without a checksum
            return
        else:
            raise source.unknown_event(code, source.at - 1)
    raise source.cut_short("the events")


def _samples_4(source: Source) -> Iterator[Sample]:
    _texts(source, source.number(2, "the names of the metrics"))
    time = x = y = 0
    for code in source.codes():
        if code in _POINTER_CODES:
            delay, dx, dy = source.fields("Bhh", "an event")
            time, x, y = time + delay, x + dx, y + dy
            yield time, code, x, y
        elif code == PAUSE:
            time += source.number(2, "a pause")
        elif code in _BYTES_TO_SKIP:
            time += source.take(1 + _BYTES_TO_SKIP[code], "an event")[0]
            if code == _TEXT_METRIC:
                source.until_zero("a metric")
        elif code == END:
            return
        else:
            raise source.unknown_event(code, source.at - 1)
    raise source.cut_short("the events")
