"""Writing EVF 4."""

import struct
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC
from itertools import islice

from sweeplib._board._minefield import mine_map
from sweeplib._events import Status
from sweeplib._game._view import GameView
from sweeplib._geometry._lattices import SquareTopology
from sweeplib._geometry._masks import to_bitmap
from sweeplib._geometry._position import Position
from sweeplib._moves import Action
from sweeplib.formats._errors import FormatError
from sweeplib.formats._replays._dates import EPOCH, MICROSECOND
from sweeplib.formats._replays._evf import (
    CONVERTED,
    END,
    HEADER,
    NEWEST_VERSION,
    NO_FLAGS,
    PAUSE,
    WON,
)
from sweeplib.formats._replays._gestures import note_buttons
from sweeplib.formats._replays._modes import EVF_NUMBERS, NO_RULE_STATED, REFEREE_NUMBERS, mode_of
from sweeplib.formats._replays._source import MAX_CLICKS, MAX_EVENTS
from sweeplib.metrics import bbbv
from sweeplib.replay._replay import Replay, evf_mode_of, referee_class_of, trace_of
from sweeplib.replay._trace import STANDARD_CELL, Kind, Sample, Trace

_LONGEST_SIDE, _MAX_PIXELS, _MAX_TIME = 255, 2**15 - 1, 2**32 - 1
_SMALLEST_CELL, _LARGEST_CELL = 5, 255
_LONGEST_DELAY, _LONGEST_PAUSE = 2**8 - 1, 2**16 - 1
_OURS = "sweeplib"
_EVENT, _PAUSE = struct.Struct(">BBhh"), struct.Struct(">BH")

_RIGHT_CLICK = (Kind.RIGHT_PRESS, Kind.RIGHT_RELEASE)
_BOTH_PRESSES = (Kind.LEFT_PRESS, Kind.RIGHT_PRESS)
_SPELLED_OUT: dict[int, Sequence[int]] = {
    Kind.PREFLAG: _RIGHT_CLICK,
    Kind.BOTH_PRESS: _BOTH_PRESSES,
    Kind.LEFT_CHORD: (Kind.RIGHT_PRESS, Kind.LEFT_RELEASE, Kind.RIGHT_RELEASE),
}
_FIRST_KINDS = (*_BOTH_PRESSES, Kind.PREFLAG)
_CLICKS = {
    Action.REVEAL: (Kind.LEFT_PRESS, Kind.LEFT_RELEASE),
    Action.CHORD: (*_BOTH_PRESSES, Kind.LEFT_RELEASE, Kind.RIGHT_RELEASE),
}


def replay_to_evf(replay: Replay) -> bytes:
    """Write a replay as EVF 4, never marked official.

    EVF holds a plain ``SquareTopology`` of at most 255 a side, with one life and nothing given at
    the start; anything else is a :exc:`FormatError`. A replay with no recorded pointer, or with
    what EVF lacks (question marks, or floods that took flags off), is written as clicks at the
    centres of its cells.
    """
    trace = trace_of(replay)
    _check(replay)
    is_converted = trace is not None and replay.program != _OURS
    programs = [replay.program, _OURS, "utf-8"] if is_converted else [replay.program or _OURS]
    if (
        trace is None
        or Kind.FLAGS_FLOODED in trace.kinds
        or any(turn.move.action is Action.QUESTION for turn in replay.turns)
    ):
        trace = Trace.of(_clicks_at_centres(replay), STANDARD_CELL)
    field = replay.minefield
    rows, cols = field.topology.rows, field.topology.cols
    size = min(max(trace.cell_size, _SMALLEST_CELL), _LARGEST_CELL, _MAX_PIXELS // max(rows, cols))
    summary = WON * (replay.status is Status.WON) | CONVERTED * is_converted
    summary |= 0 if _has_effective_flag(replay) else NO_FLAGS
    header = NEWEST_VERSION, summary, rows, cols, field.mine_count, size, _mode(replay), bbbv(field)
    return b"".join(
        [
            struct.pack(f">{HEADER}I", *header, _milliseconds(replay.duration)),
            b"XX",  # no country
            struct.pack(">QQ", *_start_and_end(replay)),
            *map(_text, (*programs, replay.player, "", "")),
            bytes(2),  # no device
            to_bitmap(mine_map(field).mask),
            bytes(2),  # no metrics
            *_events(_portable(trace, rows, cols, size)),
            bytes([END, 0, 0]),  # no checksum
        ]
    )


def _check(replay: Replay) -> None:
    setup = GameView(replay.after(0)).setup
    board = setup.topology
    if type(board) is not SquareTopology:
        fault = f"a {type(board).__name__}, only a plain SquareTopology"
    elif max(board.rows, board.cols) > _LONGEST_SIDE:
        fault = f"a {board.rows}×{board.cols} board: a side is at most {_LONGEST_SIDE}"
    elif setup.lives > 1:
        fault = f"a game with {setup.lives} lives, only with one"
    elif any(setup.start):
        fault = "a game that starts with cells revealed, flagged or exposed"
    elif not replay.duration <= _MAX_TIME / 1000:
        fault = f"a game of {replay.duration:,.0f} seconds: the most is {_MAX_TIME // 1000:,}"
    else:
        return
    raise FormatError(f"EVF cannot hold {fault}. Use dumps(replay.at(math.inf)) to save it")


def _has_effective_flag(replay: Replay) -> bool:
    """Before the first cell opens, a flag is forgotten as soon as none stands."""
    flags: set[Position] = set()
    found = has_begun = False
    for turn in replay.turns:
        action, cell = turn.move.action, turn.move.position
        has_begun |= action is Action.REVEAL
        flags.discard(cell)
        if action is Action.FLAG:
            flags.add(cell)
            found |= replay.minefield.is_mine(cell)
        found &= has_begun or bool(flags)
    return found


def _mode(replay: Replay) -> int:
    number = REFEREE_NUMBERS.get(referee_class_of(replay), evf_mode_of(replay))
    if number is not None and mode_of(number) is replay.mode:
        return number
    return EVF_NUMBERS.get(replay.mode, NO_RULE_STATED)


def _start_and_end(replay: Replay) -> tuple[int, int]:
    """Return Unix microseconds. They are 0 for a date that is unknown, or before 1970."""
    started = replay.started or EPOCH
    start = (started - EPOCH.replace(tzinfo=started.tzinfo and UTC)) // MICROSECOND
    return (start, start + 1000 * _milliseconds(replay.duration)) if start > 0 else (0, 0)


def _milliseconds(seconds: float) -> int:
    return round(1000 * seconds)


def _text(text: str) -> bytes:
    return text.replace("\0", "").encode(errors="replace") + b"\0"


def _clicks_at_centres(replay: Replay) -> Iterator[Sample]:
    """A question mark is a covered cell here, so a mark takes a click if a flag comes or goes."""
    flags: set[Position] = set()
    x = y = STANDARD_CELL // 2
    yield 0, Kind.MOVE, x, y  # after an undo, even the first turn can be later
    for turn in replay.turns:
        action, cell = turn.move.action, turn.move.position
        y, x = (STANDARD_CELL * number + STANDARD_CELL // 2 for number in cell)
        kinds: Iterable[Kind] = _CLICKS.get(action, ())
        if action is Action.FLAG or cell in flags:
            kinds = _RIGHT_CLICK
            flags ^= {cell}
        for kind in kinds:
            yield _milliseconds(turn.elapsed), kind, x, y
    if replay.status is Status.PLAYING:
        yield _milliseconds(replay.duration), Kind.MOVE, x, y


def _counted(trace: Trace) -> Iterator[Sample]:
    """Leave out the clicks before the start that are not counted, since others would count some."""
    if not trace:
        yield 0, Kind.MOVE, -1, -1  # nor do they take a file with no event
        return
    start = trace.counted_from
    if trace.kinds[start] == Kind.PREFLAG:
        start = 0  # a button may be down
    elif trace.kinds[start] == Kind.LEFT_RELEASE and start:
        yield 0, Kind.LEFT_PRESS, trace.xs[start], trace.ys[start]
    yield from islice(trace, start, None)


def _portable(trace: Trace, rows: int, cols: int, size: int) -> Iterator[Sample]:
    """Rewrite the samples, with the same effect, in the form that other programs require.

    They want a plain first event, one place for all that is off the board, and buttons that go
    down and up by turns.
    """
    outside = cols * size, rows * size
    pressed: set[int] = set()
    for number, (time, kind, x, y) in enumerate(_counted(trace)):
        place = x * size // trace.cell_size, y * size // trace.cell_size
        if not (0 <= place[0] < outside[0] and 0 <= place[1] < outside[1]):
            place = outside
        steps = list(_steps(kind, pressed, is_outside=place is outside))
        if not steps or (number == 0 and steps[0] not in _FIRST_KINDS):
            steps.insert(0, Kind.MOVE)
        for step in steps:
            # A left press plays nothing, but others overlook a first one that is off the board.
            starts_outside = place is outside and step == Kind.LEFT_PRESS and not time
            yield time, step, *((0, 0) if starts_outside else place)


def _steps(kind: int, pressed: set[int], *, is_outside: bool) -> Iterator[int]:
    """Yield the plain presses and releases that do what a sample did, if it did anything."""
    if kind == Kind.PREFLAG and pressed - {Kind.MIDDLE_PRESS}:
        yield kind  # a right click would be part of a chord
        return
    if kind == Kind.LEFT_CHORD and Kind.RIGHT_PRESS in pressed:
        kind = Kind.LEFT_RELEASE
    for step in _SPELLED_OUT.get(kind, [kind]):
        before = set(pressed)
        note_buttons(pressed, step)
        if (not is_outside) if step == Kind.MIDDLE_RELEASE else pressed != before:
            yield step


def _events(samples: Iterable[Sample]) -> list[bytes]:
    events, (last_time, last_x, last_y) = [], (0, 0, 0)
    for time, kind, x, y in samples:
        delay = time - last_time
        while delay > _LONGEST_DELAY:
            events.append(_PAUSE.pack(PAUSE, pause := min(delay, _LONGEST_PAUSE)))
            delay -= pause
        events.append(_EVENT.pack(kind, delay, x - last_x, y - last_y))
        last_time, last_x, last_y = time, x, y
    clicks = sum(event[0] not in (PAUSE, Kind.MOVE) for event in events)
    if len(events) > MAX_EVENTS or clicks > MAX_CLICKS:
        raise FormatError(
            f"EVF cannot hold this game and be read again: it takes {len(events):,} events, "
            f"{clicks:,} of them presses and releases. "
            f"The limits are {MAX_EVENTS:,} and {MAX_CLICKS:,}"
        )
    return events
