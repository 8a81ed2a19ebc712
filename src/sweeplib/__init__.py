"""A typed, frontend-agnostic Minesweeper library."""

from sweeplib._board._cell import Cell, CellState
from sweeplib._board._grid import Grid, GridView
from sweeplib._board._minefield import Minefield
from sweeplib._board._neighborhood import Neighborhood, neighborhood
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
from sweeplib._for_pyright import Topology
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
from sweeplib._geometry._polygons._topology import PolygonTopology
from sweeplib._geometry._polygons._touching import Touching
from sweeplib._geometry._position import Position, PositionLike
from sweeplib._geometry._presets import BEGINNER, EXPERT, INTERMEDIATE, Preset
from sweeplib._geometry._shaped import ShapedTopology
from sweeplib._geometry._topology import Tiling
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
    "Neighborhood",
    "OffsetTopology",
    "OutOfBoundsError",
    "PauseChanged",
    "PlacementError",
    "PlacementRequest",
    "PolygonTopology",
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
    "Touching",
    "TriangleTopology",
    "Turn",
    "neighborhood",
]
