"""The three classic boards."""

from typing import NamedTuple

from sweeplib._geometry._lattices import SquareTopology
from sweeplib._geometry._topology import Topology


class Preset(NamedTuple):
    """A board and its mine count, ready for ``Game(*preset)``."""

    topology: Topology
    """The board."""
    mine_count: int
    """How many mines it hides."""


BEGINNER = Preset(SquareTopology(9, 9), 10)
"""9×9 with 10 mines."""
INTERMEDIATE = Preset(SquareTopology(16, 16), 40)
"""16×16 with 40 mines."""
EXPERT = Preset(SquareTopology(16, 30), 99)
"""16 rows of 30, with 99 mines."""
