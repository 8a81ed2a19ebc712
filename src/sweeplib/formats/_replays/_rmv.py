"""RMV, the format of Viennasweeper, in versions 1 and 2."""

import struct
from collections.abc import Iterator
from itertools import chain

from sweeplib.formats._replays import _dates
from sweeplib.formats._replays._modes import mode_of
from sweeplib.formats._replays._records import run_of
from sweeplib.formats._replays._source import Source, decode_name
from sweeplib.replay._playback import Recording
from sweeplib.replay._trace import STANDARD_CELL, Kind, Sample

MAGIC = b"*rmv"

_SECTIONS = {
    1: ("result", "program", "player", "board", "preflags", "properties", "events"),
    2: ("program", "player", "board", "preflags", "properties", "extensions", "events"),
}
_BOARD_CORNER = {1: (12, 56), 2: (0, 0)}  # version 1 measures from the corner of the window

_POINTER_CODES = range(Kind.MOVE, Kind.MIDDLE_RELEASE + 1)
_POINTER_EVENTS = run_of(rb"[\x01-\x07].{8}")
_SMALL_MOVE = 28
_ENDINGS = (15, 16, 17)
_SKIPPED_CODES = {0, *range(9, 15), *range(18, 28)}  # all but the first give a cell's new look
_SKIPPED_EVENTS = run_of(rb"\x00.{4}|[\x09-\x0e\x12-\x1b]..")


def read_rmv(data: bytes, encoding: str | None) -> Recording:
    source = Source("RMV", data, len(MAGIC))
    if (version := source.number(2, "the header")) not in _SECTIONS:
        raise source.error(f"RMV {version} is not supported, only 1 and 2", len(MAGIC))
    # Skipped: the program's number in version 2, the file's size, and that of the checksum.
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
    player, program = (
        decode_name(name, "utf-8" if is_utf8 else encoding)
        for name in (_name(parts["player"]), _rest(parts["program"]))
    )

    unix_time, cols, rows, count = parts["board"].fields("IBBH", "the board")
    minefield = parts["board"].listed_mines(rows, cols, count, "cr", 0)
    samples = _with_first_press(_samples(parts["events"], *_BOARD_CORNER[version]))
    return Recording(
        minefield=minefield,
        trace=source.trace(chain(_preflags(parts["preflags"], cell_size), samples), cell_size),
        question_marks=bool(question_marks),
        player=player,
        program=program,
        started=_dates.from_unix(unix_time, _dates.SECOND),
        mode=mode_of(mode),
        evf_mode=mode,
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


def _samples(section: Source, left: int, top: int) -> Iterator[Sample]:
    time = x = y = 0
    for code in section.codes():
        if code in _POINTER_CODES:
            for head, x, y in struct.iter_unpack(">Ixhh", section.run(_POINTER_EVENTS)):
                kind, time = divmod(head, 2**24)
                yield time, kind, x - left, y - top
        elif code == _SMALL_MOVE:
            _, delay, halves = section.take(3, "an event")
            time, x, y = time + delay, x + _signed(halves >> 4), y + _signed(halves & 15)
            yield time, Kind.MOVE, x - left, y - top
        elif code in _SKIPPED_CODES:
            section.run(_SKIPPED_EVENTS)
        elif code in _ENDINGS:
            break
        else:
            raise section.unknown_event()


def _with_first_press(samples: Iterator[Sample]) -> Iterator[Sample]:
    """The recording begins with the first release, so its press is missing."""
    for time, kind, x, y in samples:
        if kind == Kind.LEFT_RELEASE:
            yield time, Kind.LEFT_PRESS, x, y
        yield time, kind, x, y
        if kind != Kind.MOVE:
            break
    yield from samples


def _signed(half_byte: int) -> int:
    return (half_byte ^ 8) - 8
