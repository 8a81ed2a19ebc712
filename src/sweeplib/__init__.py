"""A typed, frontend-agnostic Minesweeper library."""

import importlib as _importlib
import typing as _typing

from sweeplib._board._cell import Cell, CellState
from sweeplib._board._grid import Grid, GridView
from sweeplib._board._minefield import Minefield
from sweeplib._errors import ConfigurationError, OutOfBoundsError, PlacementError, SweeplibError
from sweeplib._events import (
    CellsRevealed,
    Event,
    GameEnded,
    GameLost,
    GameRestarted,
    GameStarted,
    GameWon,
    MarkChanged,
    MineHit,
    MoveUndone,
    PauseChanged,
    Status,
)
from sweeplib._game._game import Game
from sweeplib._game._listeners import ListenerError
from sweeplib._game._referee import Referee, RevealRequest
from sweeplib._geometry._graph import GraphTopology
from sweeplib._geometry._lattices import (
    HexTopology,
    OffsetTopology,
    SquareTopology,
    ToroidalTopology,
    TriangleTopology,
)
from sweeplib._geometry._position import Position, PositionLike
from sweeplib._geometry._presets import BEGINNER, EXPERT, INTERMEDIATE, Preset
from sweeplib._geometry._shaped import ShapedTopology
from sweeplib._geometry._topology import Tiling, Topology
from sweeplib._moves import Action, Move, Turn
from sweeplib._placement._placers import FirstClickSafePlacer, RandomPlacer, SeededPlacer
from sweeplib._placement._request import MinePlacer, PlacementRequest

__all__ = [
    "BEGINNER",
    "EXPERT",
    "INTERMEDIATE",
    "Action",
    "Cell",
    "CellState",
    "CellsRevealed",
    "ConfigurationError",
    "Event",
    "FirstClickSafePlacer",
    "Game",
    "GameEnded",
    "GameLost",
    "GameRestarted",
    "GameStarted",
    "GameWon",
    "GraphTopology",
    "Grid",
    "GridView",
    "HexTopology",
    "ListenerError",
    "MarkChanged",
    "MineHit",
    "MinePlacer",
    "Minefield",
    "Move",
    "MoveUndone",
    "OffsetTopology",
    "OutOfBoundsError",
    "PauseChanged",
    "PlacementError",
    "PlacementRequest",
    "Position",
    "PositionLike",
    "Preset",
    "RandomPlacer",
    "Referee",
    "RevealRequest",
    "SeededPlacer",
    "ShapedTopology",
    "SquareTopology",
    "Status",
    "SweeplibError",
    "Tiling",
    "Topology",
    "ToroidalTopology",
    "TriangleTopology",
    "Turn",
]

if not _typing.TYPE_CHECKING:  # a type checker would take it to offer every name

    def __getattr__(name):
        """Load `sweeplib.render` on first use: programs may count on it after `import sweeplib`."""
        if name == "render":
            return _importlib.import_module("sweeplib.render")
        raise AttributeError(f"module 'sweeplib' has no attribute {name!r}")
