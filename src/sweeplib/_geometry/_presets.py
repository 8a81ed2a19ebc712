"""The three classic boards."""

from typing import NamedTuple

from sweeplib._geometry._lattices import SquareTopology
from sweeplib._geometry._topology import Topology


class Preset(NamedTuple):
    """A board and its mine count, ready for ``Game(*preset)``."""

    topology: Topology
    mine_count: int


BEGINNER = Preset(SquareTopology(9, 9), 10)
INTERMEDIATE = Preset(SquareTopology(16, 16), 40)
EXPERT = Preset(SquareTopology(16, 30), 99)
