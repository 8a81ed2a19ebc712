"""RMV, the format of Viennasweeper, in versions 1 and 2."""

from array import array
from collections.abc import Iterator

from sweeplib._geometry._masks import members, selector
from sweeplib.formats._replays import _dates
from sweeplib.formats._replays._modes import mode_of
from sweeplib.formats._replays._records import Records, run_of
from sweeplib.formats._replays._source import Source, decode_name
from sweeplib.replay._playback import Recording
from sweeplib.replay._trace import STANDARD_CELL, Kind, Sample, Trace

MAGIC = b"*rmv"

_SECTIONS = {
    1: ("result", "program", "player", "board", "preflags", "properties", "events"),
    2: ("program", "player", "board", "preflags", "properties", "extensions", "events"),
}
_BOARD_CORNER = {1: (12, 56), 2: (0, 0)}  # version 1 measures from the corner of the window

_POINTER_CODES, _POINTER_SIZE = range(Kind.MOVE, Kind.MIDDLE_RELEASE + 1), 9
_POINTER_EVENTS = run_of(rb"[\x01-\x07].{8}")
_SMALL_MOVE = 28
_IS_SMALL_MOVE = selector({_SMALL_MOVE})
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
    trace = _trace(parts["events"], _BOARD_CORNER[version], cell_size)
    click = next(trace.clicks(), None)
    if click is not None and trace.kinds[click] == Kind.LEFT_RELEASE:
        # The recording begins with the first release, so its press is missing.
        press = trace.times[click], Kind.LEFT_PRESS, trace.xs[click], trace.ys[click]
        trace = trace.with_samples(click, [press])
    return Recording(
        minefield=minefield,
        trace=source.checked(trace.with_samples(0, _preflags(parts["preflags"], cell_size))),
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


def _trace(section: Source, corner: tuple[int, int], cell_size: int) -> Trace:
    events = _pointer_events(section)
    kinds, times = events.column(0), events.numbers("q", 1, 2, 3)
    xs, ys = events.numbers("h", 5, 6).tolist(), events.numbers("h", 7, 8).tolist()
    for at in members(kinds.translate(_IS_SMALL_MOVE)):
        delay, halves = events.data[at * events.size + 1 : at * events.size + 3]
        time, x, y = (times[at - 1], xs[at - 1], ys[at - 1]) if at else (0, 0, 0)
        times[at], xs[at], ys[at] = time + delay, x + _signed(halves >> 4), y + _signed(halves & 15)
    left, top = corner
    return Trace(
        times,
        kinds.replace(bytes([_SMALL_MOVE]), bytes([Kind.MOVE])),
        array("q", [x - left for x in xs]),
        array("q", [y - top for y in ys]),
        cell_size,
    )


def _pointer_events(section: Source) -> Records:
    """Gather the pointer's events, with each small move padded to the size of the others."""
    data = bytearray()
    for code in section.codes():
        if code in _POINTER_CODES:
            data += section.run(_POINTER_EVENTS)
        elif code == _SMALL_MOVE:
            data += section.take(3, "an event").ljust(_POINTER_SIZE)
        elif code in _SKIPPED_CODES:
            section.run(_SKIPPED_EVENTS)
        elif code in _ENDINGS:
            break
        else:
            raise section.unknown_event()
    return section.records(data, _POINTER_SIZE)


def _signed(half_byte: int) -> int:
    return (half_byte ^ 8) - 8
