"""A replay as an animation."""

from collections.abc import Iterable

from sweeplib._arguments import expect, positive_number
from sweeplib._geometry._position import Position
from sweeplib.images._gif_writer import GifWriter
from sweeplib.images._painter import Box, Painter
from sweeplib.images._schedule import TICK_MS, schedule
from sweeplib.images._sprites import sprite_maker
from sweeplib.render._picture import Picture
from sweeplib.render._shapes import Area, Lines
from sweeplib.render._theme import LIGHT, Theme
from sweeplib.replay._replay import Replay

_HOLD_MS = 3000
_ARROW = (0, 0), (0, 15), (3.6, 11.8), (6.2, 17.5), (8.8, 16.3), (6.3, 10.8), (11, 10.8), (0, 0)
_POINTER = Lines((_ARROW,), "black", 2.4), Area(_ARROW, "white")
_SMALLEST_POINTER_SCALE = 0.5


def replay_to_gif(
    replay: Replay, *, cell_size: float = 24, theme: Theme = LIGHT, speed: float = 1.0
) -> bytes:
    """Animate a replay, with its pointer if it has one, as a looping GIF file.

    With a pointer it keeps its own time. Without, each turn shows for as long as it lasted, but
    for 0.1 to 2 seconds. The last frame is held for 3 seconds.

    :param cell_size: in pixels, from 1 to 512.
    :param speed: 2 is twice as fast as it was played.
    :raises ConfigurationError: past 10,000 frames, 10 billion pixels in all of them, or the
        limits of :func:`to_png`.
    """
    game = expect(Replay, replay, such_as="Replay.of(game)").after(0)
    painter = Painter(Picture(game.grid, theme=theme), cell_size)
    painter.check_size()
    speed = float(positive_number("speed", speed))
    turns_at = schedule(replay, speed, painter.width * painter.height)
    screen, last = _Screen(painter), max(turns_at)
    for tick, turns in turns_at.items():
        events = [event for turn in turns for event in game.play(turn.move)]
        screen.repaint(cell.position for event in events for cell in event.cells)
        seconds = replay.duration if tick == last else tick * TICK_MS * speed / 1000
        screen.move_pointer(replay.pointer_at(seconds))
        screen.show(tick * TICK_MS)
    return screen.writer.finish(last * TICK_MS + _HOLD_MS)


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

    def repaint(self, cells: Iterable[Position]) -> None:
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
