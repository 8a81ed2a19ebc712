"""A recorded game, to measure and to scrub through."""

from sweeplib.replay._click_log import LoggedClick
from sweeplib.replay._mode import Mode
from sweeplib.replay._replay import Replay

__all__ = ["LoggedClick", "Mode", "Replay"]
