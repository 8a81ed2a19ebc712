"""The boards on which the contract checks try a user's code, and a way to walk any board."""

from collections.abc import Iterator

from sweeplib._board._minefield import Minefield
from sweeplib._game._game import Game
from sweeplib._geometry._graph import GraphTopology
from sweeplib._geometry._lattices import (
    HexTopology,
    SquareTopology,
    ToroidalTopology,
    TriangleTopology,
)
from sweeplib._geometry._position import Position, as_position
from sweeplib._geometry._topology import Topology
from sweeplib._placement._placers import SeededPlacer
from sweeplib._placement._request import PlacementRequest


def trial_boards() -> Iterator[tuple[Topology, list[int]]]:
    """Yield each board with its mine counts, the smallest first."""
    square = SquareTopology(5, 5)
    holed = {
        p: set(square.neighbors(p)) - {(0, 0), (2, 2)} for p in square if p not in {(0, 0), (2, 2)}
    }
    yield SquareTopology(1, 1), [0]
    yield SquareTopology(1, 2), [0, 1]
    yield SquareTopology(2, 3), [1, 2, 5]
    yield HexTopology(4, 3), [1, 3]
    yield ToroidalTopology(4, 5), [2, 5]
    yield GraphTopology(holed), [2, 6]
    yield SquareTopology(9, 9), [10]
    yield HexTopology(9, 9), [10]
    yield SquareTopology(16, 16), [40]
    yield SquareTopology(16, 30), [99]


def trial_games() -> Iterator[tuple[Game, Minefield]]:
    """On each board: a plain game, one with a mine exposed, and one with flags everywhere."""
    boards = [*trial_boards(), (TriangleTopology(4, 7), [2, 5])]
    for topology, mine_counts in sorted(boards, key=lambda board: len(board[0])):
        for mine_count in mine_counts:
            request = PlacementRequest(topology, mine_count, next(iter(topology)))
            plain, given, flagged = (SeededPlacer(seed).place(request) for seed in range(3))
            yield Game.from_minefield(plain), plain
            yield Game.from_minefield(given, exposed=sorted(given.mines)[:1]), given
            yield Game.from_minefield(flagged, flagged=topology), flagged


def neighbors(topology: Topology, cell: Position) -> set[Position]:
    return set(map(as_position, topology.neighbors(cell)))
