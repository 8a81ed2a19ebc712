"""When each frame of a replay's animation comes, and which turns it shows."""

import math
from collections.abc import Sequence
from itertools import groupby
from typing import TypeAlias

from sweeplib._errors import ConfigurationError
from sweeplib._moves import Turn
from sweeplib.images._gif_writer import MAX_DELAY_MS
from sweeplib.replay._replay import Replay

MAX_FRAMES = 10_000
MAX_PIXELS_IN_ALL_FRAMES = 10**10
TICK_MS = 20  # browsers stretch a shorter frame to 100 ms

_SHORTEST_TURN, _LONGEST_TURN = 0.1, 2.0  # in seconds
# The pointer is drawn at every second tick, or less often in a long game, to keep the file small.
_TICKS_PER_POINTER, _MOST_POINTER_FRAMES = 2, 3000

Schedule: TypeAlias = dict[int, Sequence[Turn]]
"""The tick of each frame, in order, and the turns that it is the first to show."""


def schedule(replay: Replay, speed: float, pixels: int) -> Schedule:
    if replay.pointer_at(0) is None:
        return _turn_by_turn(replay.turns, speed, pixels)
    return _in_real_time(replay, speed, pixels)


def _turn_by_turn(turns: Sequence[Turn], speed: float, pixels: int) -> Schedule:
    """A bot plays in an instant, and a chat over days, so the waits are made watchable."""
    room = min(MAX_FRAMES, MAX_PIXELS_IN_ALL_FRAMES // pixels) - 1  # the first frame has no turn
    per_frame = max(1, math.ceil(len(turns) / room))
    frames: Schedule = {0: ()}
    tick, shown_at = 0, 0.0
    for first in range(0, len(turns), per_frame):
        wait = min(max(turns[first].elapsed - shown_at, _SHORTEST_TURN), _LONGEST_TURN) / speed
        tick += max(1, _ticks_in(min(wait, MAX_DELAY_MS // 1000)))
        frames[tick], shown_at = turns[first : first + per_frame], turns[first].elapsed
    return frames


def _in_real_time(replay: Replay, speed: float, pixels: int) -> Schedule:
    waits = replay.duration / speed * 1000 / MAX_DELAY_MS  # a long frame is stored as several
    _check_frames(waits, pixels)
    last = _ticks_in(replay.duration / speed)
    groups = groupby(replay.turns, lambda turn: _ticks_in(turn.elapsed / speed))
    turns = {tick: list(group) for tick, group in groups}
    step = max(_TICKS_PER_POINTER, math.ceil(last / _MOST_POINTER_FRAMES))
    ticks = {0, last, *turns, *range(0, last, step)}
    _check_frames(len(ticks) + round(waits), pixels)
    return {tick: turns.get(tick, []) for tick in sorted(ticks)}


def _ticks_in(seconds: float) -> int:
    return math.ceil(round(seconds * 1000 / TICK_MS, 6))


def _check_frames(frames: float, pixels: int) -> None:
    if frames > MAX_FRAMES:
        raise ConfigurationError(
            f"the GIF would have more than the limit of {MAX_FRAMES:,} frames: pass a higher speed"
        )
    if frames * pixels > MAX_PIXELS_IN_ALL_FRAMES:
        raise ConfigurationError(
            f"the GIF would have {frames:,.0f} frames of {pixels:,} pixels, but the limit is "
            f"{MAX_PIXELS_IN_ALL_FRAMES:,} in all: pass a smaller cell_size or a higher speed"
        )
