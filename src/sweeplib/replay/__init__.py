"""A recorded game, to measure and to scrub through."""

from sweeplib.replay._replay import Replay

__all__ = ["Replay"]
