"""A replay as an animation."""

import math
import reprlib
from collections.abc import Iterable
from itertools import chain, groupby
from typing import SupportsFloat

from sweeplib._errors import ConfigurationError
from sweeplib._game._game import engine_of
from sweeplib._game._rules import Change, MarkResult
from sweeplib._moves import Turn
from sweeplib.images._gif_writer import MAX_DELAY_MS, GifWriter
from sweeplib.images._painter import Box, Painter
from sweeplib.images._sprites import sprite_maker
from sweeplib.render._picture import Picture
from sweeplib.render._shapes import Area, Lines
from sweeplib.render._theme import LIGHT, Theme
from sweeplib.replay._replay import Replay

MAX_FRAMES = 10_000
MAX_PIXELS_IN_ALL_FRAMES = 10**10

_TICK_MS = 20  # browsers stretch a shorter frame to 100 ms
_HOLD_MS = 3000
# The pointer is drawn at every second tick, or less often in a long game, to keep the file small.
_TICKS_PER_POINTER, _MOST_POINTER_FRAMES = 2, 3000
_ARROW = (0, 0), (0, 15), (3.6, 11.8), (6.2, 17.5), (8.8, 16.3), (6.3, 10.8), (11, 10.8), (0, 0)
_POINTER = Lines((_ARROW,), "black", 2.4), Area(_ARROW, "white")
_SMALLEST_POINTER_SCALE = 0.5


def replay_to_gif(
    replay: Replay, *, cell_size: float = 24, theme: Theme = LIGHT, speed: float = 1.0
) -> bytes:
    """Animate a replay in its own time, with its pointer if it has one, as a looping GIF file.

    The last frame is held for 3 seconds.

    :param cell_size: in pixels, from 1 to 512.
    :param speed: 2 is twice as fast as it was played.
    :raises ConfigurationError: past 10,000 frames, 10 billion pixels in all of them, or the
        limits of :func:`to_png`.
    """
    if not isinstance(replay, Replay):
        raise TypeError(f"expected a Replay, such as Replay.of(game), not {reprlib.repr(replay)}")
    game = replay.after(0)
    painter = Painter(Picture(game.grid, theme=theme), cell_size)
    painter.check_size()
    turns_at = _schedule(replay, _checked_speed(speed), painter.width * painter.height)
    screen, engine, last = _Screen(painter), engine_of(game), max(turns_at)
    for tick, turns in turns_at.items():
        screen.repaint(chain.from_iterable([_cells_of(engine.replay(turn)) for turn in turns]))
        seconds = replay.duration if tick == last else tick * _TICK_MS * float(speed) / 1000
        screen.move_pointer(replay.pointer_at(seconds))
        screen.show(tick * _TICK_MS)
    return screen.writer.finish(last * _TICK_MS + _HOLD_MS)


def _checked_speed(speed: float) -> float:
    if not (isinstance(speed, SupportsFloat) and 0 < speed < math.inf):
        raise ConfigurationError(f"speed must be a positive number, not {reprlib.repr(speed)}")
    return float(speed)


def _schedule(replay: Replay, speed: float, pixels: int) -> dict[int, list[Turn]]:
    """Map the tick of each frame, in order, to the turns that it is the first to show."""

    def tick_of(seconds: float) -> int:
        return math.ceil(round(seconds / speed * 1000 / _TICK_MS, 6))

    waits = replay.duration / speed * 1000 / MAX_DELAY_MS  # a long frame is stored as several
    _check_frames(waits, pixels)
    last = tick_of(replay.duration)
    turns = {at: list(group) for at, group in groupby(replay.turns, lambda t: tick_of(t.elapsed))}
    ticks = {0, last, *turns}
    if replay.pointer_at(0) is not None:
        step = max(_TICKS_PER_POINTER, math.ceil(last / _MOST_POINTER_FRAMES))
        ticks.update(range(0, last, step))
    _check_frames(len(ticks) + round(waits), pixels)
    return {tick: turns.get(tick, []) for tick in sorted(ticks)}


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


def _cells_of(change: Change | None) -> Iterable[int]:
    if isinstance(change, MarkResult):
        return [change.cell]
    return chain(change.opened, change.hit, change.shown) if change else ()


class _Screen:
    """The board and the pointer over it. A frame costs only as much as the part that changed."""

    def __init__(self, painter: Painter) -> None:
        self.writer = writer = GifWriter((painter.width, painter.height), painter.picture.theme)
        self._painter = painter
        self._board = writer.indexed(painter.paint())
        self._changed: list[Box] = [(0, 0, painter.width, painter.height)]
        arrow = sprite_maker(max(painter.scale, _SMALLEST_POINTER_SCALE))(_POINTER, 0, 0)
        self._arrow = arrow._replace(image=writer.indexed(arrow.image))
        self._arrow_mask = arrow.image.getchannel("A").point([0] * 128 + [255] * 128)
        self._arrow_box: Box | None = None

    def repaint(self, cells: Iterable[int]) -> None:
        for box, image in self._painter.paint_around(cells):
            self._board.paste(self.writer.indexed(image), box)
            self._changed.append(box)

    def move_pointer(self, point: tuple[float, float] | None) -> None:
        """Put the arrow's tip at a point that is given in cell sizes."""
        box, size = None, self._painter.cell_size
        if point is not None:
            image, left, top = self._arrow
            left, top = left + round(point[0] * size), top + round(point[1] * size)
            if -image.width < left < self._board.width and -image.height < top < self._board.height:
                box = left, top, left + image.width, top + image.height
        if box != self._arrow_box:
            self._changed += filter(None, [self._arrow_box, box])
            self._arrow_box = box

    def show(self, milliseconds: int) -> None:
        if not self._changed:
            return
        lefts, tops, rights, bottoms = zip(*self._changed, strict=True)
        box = left, top, _, _ = self._painter.clipped(
            min(lefts), min(tops), max(rights), max(bottoms)
        )
        patch = self._board.crop(box)
        if self._arrow_box:
            corner = self._arrow_box[0] - left, self._arrow_box[1] - top
            patch.paste(self._arrow.image, corner, self._arrow_mask)
        self.writer.show(patch, left, top, milliseconds)
        self._changed = []
