"""A typed, frontend-agnostic Minesweeper library."""

from sweeplib._board._cell import Cell, CellState
from sweeplib._board._grid import Grid, GridView
from sweeplib._board._minefield import Minefield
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
from sweeplib._placement._placers import FirstClickSafePlacer, RandomPlacer, SeededPlacer
from sweeplib._placement._request import MinePlacer, PlacementRequest

__all__ = [
    "BEGINNER",
    "EXPERT",
    "INTERMEDIATE",
    "Cell",
    "CellState",
    "ConfigurationError",
    "FirstClickSafePlacer",
    "GraphTopology",
    "Grid",
    "GridView",
    "HexTopology",
    "MinePlacer",
    "Minefield",
    "OffsetTopology",
    "OutOfBoundsError",
    "PlacementError",
    "PlacementRequest",
    "Position",
    "PositionLike",
    "Preset",
    "RandomPlacer",
    "SeededPlacer",
    "SquareTopology",
    "SweeplibError",
    "Tiling",
    "Topology",
    "ToroidalTopology",
]
