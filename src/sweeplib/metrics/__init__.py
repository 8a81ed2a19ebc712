"""The measures that players compare boards and games by, on every topology."""

from sweeplib.metrics._bbbv import bbbv, islands, openings
from sweeplib.metrics._click_plan import click_plan
from sweeplib.metrics._summary import Summary, summarize
from sweeplib.metrics._zini import human_zini, zini

__all__ = [
    "Summary",
    "bbbv",
    "click_plan",
    "human_zini",
    "islands",
    "openings",
    "summarize",
    "zini",
]
