"""The measures that players compare boards and games by, on every topology."""

from sweeplib.metrics._bbbv import bbbv, islands, openings
from sweeplib.metrics._summary import Summary, summarize

__all__ = ["Summary", "bbbv", "islands", "openings", "summarize"]
