"""Hypothesis strategies and contract checks, for testing code that builds on sweeplib."""

try:
    import hypothesis  # noqa: F401
except ImportError as error:
    raise ModuleNotFoundError(
        "sweeplib.testing needs Hypothesis: install the extra sweeplib[testing]", name="hypothesis"
    ) from error

from sweeplib.testing._check_deal import check_deal
from sweeplib.testing._check_flood import check_flood
from sweeplib.testing._check_game import check_game
from sweeplib.testing._check_grid import check_grid
from sweeplib.testing._check_guesser import check_guesser
from sweeplib.testing._check_placer import check_placer
from sweeplib.testing._check_referee import check_referee
from sweeplib.testing._check_rules import check_rules
from sweeplib.testing._check_topology import check_topology
from sweeplib.testing._floods import floods
from sweeplib.testing._printing import register_printers
from sweeplib.testing._strategies import games, minefields, moves, topologies
from sweeplib.testing._verdicts import Rule

__all__ = [
    "Rule",
    "check_deal",
    "check_flood",
    "check_game",
    "check_grid",
    "check_guesser",
    "check_placer",
    "check_referee",
    "check_rules",
    "check_topology",
    "floods",
    "games",
    "minefields",
    "moves",
    "topologies",
]

register_printers()
