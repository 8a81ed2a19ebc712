"""A typed, frontend-agnostic Minesweeper library."""

from sweeplib._errors import ConfigurationError, OutOfBoundsError, PlacementError, SweeplibError
from sweeplib._geometry._graph import GraphTopology
from sweeplib._geometry._lattices import (
    HexTopology,
    OffsetTopology,
    SquareTopology,
    ToroidalTopology,
)
from sweeplib._geometry._position import Position, PositionLike
from sweeplib._geometry._presets import BEGINNER, EXPERT, INTERMEDIATE, Preset
from sweeplib._geometry._topology import Tiling, Topology

__all__ = [
    "BEGINNER",
    "EXPERT",
    "INTERMEDIATE",
    "ConfigurationError",
    "GraphTopology",
    "HexTopology",
    "OffsetTopology",
    "OutOfBoundsError",
    "PlacementError",
    "Position",
    "PositionLike",
    "Preset",
    "SquareTopology",
    "SweeplibError",
    "Tiling",
    "Topology",
    "ToroidalTopology",
]
