"""Boards as PNG, and replays as GIF. It needs the extra ``sweeplib[images]``."""

try:
    import PIL.Image  # noqa: F401
except ImportError as error:
    raise ModuleNotFoundError(
        "sweeplib.images needs Pillow: install the extra sweeplib[images]", name="PIL"
    ) from error

from sweeplib.images._gif import replay_to_gif
from sweeplib.images._png import to_png

__all__ = ["replay_to_gif", "to_png"]
