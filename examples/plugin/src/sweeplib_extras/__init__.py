"""An example sweeplib plugin. Its pyproject.toml gives these their names."""

from sweeplib_extras._guesser import ZeroSeeker
from sweeplib_extras._placer import BbbvRangePlacer
from sweeplib_extras._referee import BestOddsReferee
from sweeplib_extras._topologies import Cylinder, Honeycomb

__all__ = ["BbbvRangePlacer", "BestOddsReferee", "Cylinder", "Honeycomb", "ZeroSeeker"]
