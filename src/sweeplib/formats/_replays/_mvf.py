"""MVF, the formats of Minesweeper Clone: up to 0.96, 0.97, and 2006 and 2007."""

import struct
from collections.abc import Iterable, Iterator
from math import cos, sin, sqrt
from typing import NamedTuple, TypeAlias

from sweeplib.formats._replays import _dates
from sweeplib.formats._replays._gestures import BUTTONS, Gesture
from sweeplib.formats._replays._records import Records
from sweeplib.formats._replays._source import Source, decode_name
from sweeplib.replay import Mode
from sweeplib.replay._playback import Recording
from sweeplib.replay._trace import Kind, Sample

_PROGRAM = "Minesweeper Clone"
MAGIC = b"\x11" + _PROGRAM.encode()
OLD_MAGICS = (b"\x08\x08", b"\x10\x10", b"\x1e\x10")  # the three sizes of board

_State: TypeAlias = tuple[int, int, int, int]
"""The milliseconds, a bit for each button that is down, x and y."""


class _Version(NamedTuple):
    name: str
    date_at: int
    board_at: int
    sample_size: int


_VERSION_AT = 27
_VERSIONS = {
    b"5": _Version("0.97", date_at=74, board_at=96, sample_size=5),
    b"6": _Version("2006", date_at=71, board_at=83, sample_size=6),
    b"7": _Version("2007", date_at=71, board_at=83, sample_size=6),
}
_MODES = {0: Mode.STANDARD, 1: Mode.STANDARD, 2: Mode.DENSITY, 3: Mode.KNOWN_LAYOUT, 4: Mode.CHEAT}
_BITS = {Gesture.LEFT: 4, Gesture.RIGHT: 1, Gesture.MIDDLE: 2}

_OLD_BITS = {Gesture.LEFT: 1, Gesture.RIGHT: 4, Gesture.MIDDLE: 2}
_OLD_SAMPLE = struct.Struct(">BBBHHx")
_OLD_TRAILER_SIZE, _OLD_NAME_SIZE = 125, 100


def read_mvf(data: bytes, encoding: str | None) -> Recording:
    source = Source("MVF", data, _VERSION_AT)
    if (digit := source.take(1, "the header")) not in _VERSIONS:
        raise source.error("the version is not 0.97, 2006 or 2007", _VERSION_AT)
    version = _VERSIONS[digit]
    source.take(version.date_at - source.at, "the header")
    month, day, year, *clock, mode = source.fields("BBH3BxB", "the header")
    source.take(version.board_at - source.at, "the header")
    question_marks, cols, rows, count = source.fields("BBBH", "the board's size")
    minefield = source.listed_mines(rows, cols, count, "cr", 1)
    player = source.sized(1, "the player")
    key, sample_count = source.number(2, "the key"), source.number(3, "the number of samples")
    size = version.sample_size
    samples = source.records(source.take(sample_count * size, "the samples"), size)
    states = map(_state_097 if version.name == "0.97" else _state_2006, _unshuffled(samples, key))
    return Recording(
        minefield=minefield,
        trace=source.trace(_changes(states, _BITS)),
        question_marks=bool(question_marks),
        player=decode_name(player, encoding),
        program=f"{_PROGRAM} {version.name}",
        started=_dates.from_parts(year, month, day, *clock),
        mode=_MODES.get(mode, Mode.OTHER),
    )


def read_old_mvf(data: bytes, encoding: str | None) -> Recording:
    source = Source("MVF", data)
    cols, rows, count = source.fields("BBH", "the board's size")
    minefield = source.listed_mines(rows, cols, count, "cr", 0)
    (question_marks,) = source.fields("Bx", "the settings")
    body = source.section(max(source.end - source.at - _OLD_TRAILER_SIZE, 0), "the samples")
    trailer = source.section(_OLD_TRAILER_SIZE, "the time and the player")
    seconds, hundredths = trailer.fields("HB", "the time")
    states = _old_states(body, 1000 * seconds + 10 * hundredths)
    return Recording(
        minefield=minefield,
        trace=body.trace(_changes(states, _OLD_BITS)),
        question_marks=bool(question_marks),
        player=decode_name(trailer.take(_OLD_NAME_SIZE, "the player"), encoding),
        program=_PROGRAM,
    )


def _unshuffled(samples: Records, key: int) -> Iterator[int]:
    """Put the bits of each sample back in order. A key's digits say where each one went."""
    size = samples.size
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    values = cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)
    digits = "".join(f"{round(abs(value) * 1e8):08}"[:8] for value in values[:size])
    order = sorted(range(8 * size), key=digits.__getitem__)
    tables = [[0] for _ in range(size)]  # for each byte, what each of its values stands for
    for stored in range(8 * size):
        table, bit = tables[stored // 8], 1 << order.index(stored)
        table += [bits | bit for bits in table]
    parts = (map(table.__getitem__, samples.column(at)) for at, table in enumerate(tables))
    return map(sum, zip(*parts, strict=True))


def _state_097(bits: int) -> _State:
    time = 1000 * (bits >> 28 & 1023) + 10 * (bits >> 21 & 127)
    return time, bits & 7, bits >> 12 & 511, bits >> 3 & 511


def _state_2006(bits: int) -> _State:
    return bits >> 25 & 2**22 - 1, bits & 7, (bits >> 14 & 2047) - 32, (bits >> 3 & 2047) - 32


def _old_states(body: Source, total: int) -> Iterator[_State]:
    """The file does not count these samples. Junk follows, and the last release is missing."""
    size, state = _OLD_SAMPLE.size, None
    samples = body.records(body.take((body.end - body.at) // size * size, "the samples"), size)
    for seconds, hundredths, buttons, x, y in _OLD_SAMPLE.iter_unpack(samples.data):
        if not (state[0] if state else 0) <= (time := 1000 * seconds + 10 * hundredths) <= total:
            break
        yield (state := (time, buttons, x, y))
    if state:
        yield state[0], 0, state[2], state[3]


def _changes(states: Iterable[_State], bits: dict[Gesture, int]) -> Iterator[Sample]:
    """Turn states into events: a move, then the presses, then the releases."""
    down, place = 0, None
    for time, buttons, x, y in states:
        if place != (place := (x, y)):
            yield time, Kind.MOVE, x, y
        if buttons != down:
            for edge, changed in enumerate((buttons & ~down, down & ~buttons)):
                for button, bit in bits.items():
                    if changed & bit:
                        yield time, BUTTONS[button][edge], x, y
            down = buttons
