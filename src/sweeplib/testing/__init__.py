"""Hypothesis strategies and contract checks, for testing code that builds on sweeplib."""

try:
    import hypothesis  # noqa: F401
except ImportError as error:
    raise ModuleNotFoundError(
        "sweeplib.testing needs Hypothesis: install the extra sweeplib[testing]", name="hypothesis"
    ) from error

from sweeplib.testing._check_game import check_game
from sweeplib.testing._check_guesser import check_guesser
from sweeplib.testing._check_placer import check_placer
from sweeplib.testing._check_topology import check_topology
from sweeplib.testing._strategies import games, minefields, moves, topologies

__all__ = [
    "check_game",
    "check_guesser",
    "check_placer",
    "check_topology",
    "games",
    "minefields",
    "moves",
    "topologies",
]
