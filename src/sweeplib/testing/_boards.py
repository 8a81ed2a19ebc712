"""The boards on which the contract checks try a strategy."""

from collections.abc import Iterator

from sweeplib._geometry._graph import GraphTopology
from sweeplib._geometry._lattices import HexTopology, SquareTopology, ToroidalTopology
from sweeplib._geometry._topology import Topology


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
