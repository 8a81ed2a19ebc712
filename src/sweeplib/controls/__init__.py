"""What a mouse does to a game, with no toolkit."""

from sweeplib.controls._assists import Assist, play_assisted
from sweeplib.controls._clicks import Clicks
from sweeplib.controls._pointer import Button, Pointer

__all__ = ["Assist", "Button", "Clicks", "Pointer", "play_assisted"]
