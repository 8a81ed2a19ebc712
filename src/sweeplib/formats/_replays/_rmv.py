"""RMV, the format of Viennasweeper, in versions 1 and 2."""

from collections.abc import Iterator
from itertools import chain

from sweeplib.formats._replays._source import Source, text_of
from sweeplib.replay._playback import Recording
from sweeplib.replay._trace import STANDARD_CELL, Kind, Sample

MAGIC = b"*rmv"

_SECTIONS = {
    1: ("result", "program", "player", "board", "preflags", "properties", "events"),
    2: ("program", "player", "board", "preflags", "properties", "extensions", "events"),
}
_BOARD_CORNER = {1: (12, 56), 2: (0, 0)}  # version 1 measures from the corner of the window

_POINTER_CODES = range(Kind.MOVE, Kind.MIDDLE_RELEASE + 1)
_SMALL_MOVE = 28
_ENDINGS = (15, 16, 17)
_BYTES_TO_SKIP = {0: 4, **dict.fromkeys([*range(9, 15), *range(18, 28)], 2)}  # 2: a cell's look


def read_rmv(data: bytes) -> Recording:
    source = Source("RMV", data, len(MAGIC))
    if (version := source.number(2, "the header")) not in _SECTIONS:
        raise source.error(f"RMV {version} is not supported, only 1 and 2", len(MAGIC))
    # Passed over: the program's number in version 2, the file's size, and that of the checksum.
    sizes = source.fields(f"{4 if version == 1 else 6}x6HI2x", "the header")
    parts = {
        name: source.section(size, f"the {name} section")
        for name, size in zip(_SECTIONS[version], sizes, strict=True)
    }

    properties, cell_size = parts["properties"], STANDARD_CELL
    question_marks, mode = properties.fields("BxBx", "the properties")
    source.check_mode(mode, properties.at - 2)
    if version == 2:
        (size,) = properties.fields("2xB", "the properties")
        cell_size = source.cell_size(size, properties.at - 1)
    is_utf8 = version == 2 or _rest(properties).startswith(b"\1")
    encodings = ["utf-8"] if is_utf8 else ["gb18030", "cp1252"]

    cols, rows, count = parts["board"].fields("4xBBH", "the board")
    minefield = parts["board"].listed_mines(rows, cols, count, "cr", 0)
    samples = chain(
        _preflags(parts["preflags"], cell_size),
        _with_first_press(_samples(parts["events"], *_BOARD_CORNER[version])),
    )
    return Recording(
        minefield=minefield,
        trace=parts["events"].trace(samples, cell_size),
        question_marks=bool(question_marks),
        player=text_of(_name(parts["player"]), encodings),
        program=text_of(_rest(parts["program"]), encodings),
    )


def _rest(section: Source) -> bytes:
    return section.data[section.at : section.end]


def _name(section: Source) -> bytes:
    has_fields = _rest(section) and section.number(2, "the player")
    return section.sized(1, "the player") if has_fields else b""


def _preflags(section: Source, size: int) -> Iterator[Sample]:
    for _ in range(section.number(2, "the preflags") if _rest(section) else 0):
        col, row = section.take(2, "the preflags")
        yield 0, Kind.PREFLAG, col * size + size // 2, row * size + size // 2


def _with_first_press(samples: Iterator[Sample]) -> Iterator[Sample]:
    """Supply the press that a recording lacks, since it begins with the first release."""
    for time, kind, x, y in samples:
        if kind == Kind.LEFT_RELEASE:
            yield time, Kind.LEFT_PRESS, x, y
        yield time, kind, x, y
        if kind != Kind.MOVE:
            break
    yield from samples


def _samples(section: Source, left: int, top: int) -> Iterator[Sample]:
    time = x = y = 0
    for code in section.codes():
        if code in _POINTER_CODES:
            time, x, y = section.fields("Ihh", "an event")
            time >>= 8  # its last byte is the state of the buttons
            yield time, code, x - left, y - top
        elif code == _SMALL_MOVE:
            delay, halves = section.take(2, "an event")
            time, x, y = time + delay, x + _signed(halves >> 4), y + _signed(halves & 15)
            yield time, Kind.MOVE, x - left, y - top
        elif code in _BYTES_TO_SKIP:
            section.take(_BYTES_TO_SKIP[code], "an event")
        elif code in _ENDINGS:
            return
        else:
            raise section.unknown_event(code, section.at - 1)


def _signed(half_byte: int) -> int:
    return (half_byte ^ 8) - 8
