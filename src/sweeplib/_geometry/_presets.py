"""The three classic boards."""

from collections.abc import Callable
from typing import NamedTuple

from sweeplib._errors import ConfigurationError
from sweeplib._geometry._lattices import SquareTopology
from sweeplib._geometry._polygons._topology import tiling_name
from sweeplib._geometry._topology import Topology

# Each classic level's mines, cut where a tiling would be won less than 0.7 times as often as
# squares. `python -m tests.benchmarks.tiling_levels` measures them.
_TILING_MINES = {
    "kagome": (10, 40, 99),
    "rhombille": (7, 13, 25),
    "octagons": (10, 40, 76),
    "tetrakis": (10, 40, 80),
    "snub-square": (10, 40, 99),
    "cairo": (10, 40, 89),
    "snub-hexagonal": (10, 39, 95),
    "floret": (10, 40, 87),
    "great-hexagonal": (10, 29, 62),
    "kites": (10, 40, 92),
    "dodecagons": (10, 40, 74),
    "penrose": (10, 32, 61),
}


class Preset(NamedTuple):
    """A board and its mine count, ready for ``Game(*preset)``."""

    topology: Topology
    """The board."""
    mine_count: int
    """How many mines it hides."""

    def on(self, topology: Callable[[int, int], Topology]) -> "Preset":
        """Return this level on another kind of board, as in ``EXPERT.on(HexTopology)``.

        It keeps the size and the mines, but a classic level gets fewer on most of the
        :mod:`~sweeplib.tilings`, which are harder than squares.

        :param topology: any function of ``(rows, cols)``.
        """
        if not callable(topology):
            raise ConfigurationError(
                f"topology must be callable with (rows, cols), as HexTopology is, not {topology!r}"
            )
        board = topology(self.topology.rows, self.topology.cols)
        levels = BEGINNER, INTERMEDIATE, EXPERT
        if self in levels and (name := tiling_name(board)):
            return Preset(board, _TILING_MINES[name][levels.index(self)])
        return Preset(board, self.mine_count)


BEGINNER = Preset(SquareTopology(9, 9), 10)
"""9×9 with 10 mines."""
INTERMEDIATE = Preset(SquareTopology(16, 16), 40)
"""16×16 with 40 mines."""
EXPERT = Preset(SquareTopology(16, 30), 99)
"""16 rows of 30, with 99 mines."""
