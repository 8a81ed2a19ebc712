"""The boards on which the contract checks try a user's code, and a way to walk any board."""

import reprlib
from collections.abc import Iterator

from hypothesis import HealthCheck, Phase, Verbosity, given, settings
from hypothesis import strategies as st

from sweeplib._board._minefield import Minefield
from sweeplib._errors import ConfigurationError
from sweeplib._game._game import Game
from sweeplib._geometry._graph import GraphTopology
from sweeplib._geometry._lattices import (
    HexTopology,
    SquareTopology,
    ToroidalTopology,
    TriangleTopology,
)
from sweeplib._geometry._position import Position, as_position
from sweeplib._geometry._shaped import ShapedTopology
from sweeplib._geometry._topology import Topology
from sweeplib._placement._placers import SeededPlacer
from sweeplib._placement._request import PlacementRequest
from sweeplib.tilings import kagome


def trial_boards() -> Iterator[tuple[Topology, list[int]]]:
    """Yield each board with its mine counts, the smallest first."""
    holed = ShapedTopology(SquareTopology(5, 5), [(0, 0), (2, 2)])
    yield SquareTopology(1, 1), [0]
    yield SquareTopology(1, 2), [0, 1]
    yield SquareTopology(2, 3), [1, 2, 5]
    yield HexTopology(4, 3), [1, 3]
    yield ToroidalTopology(4, 5), [2, 5]
    yield holed, [6, 18]
    yield GraphTopology({cell: holed.neighbors(cell) for cell in holed}), [2, 6]
    yield TriangleTopology(4, 7), [2, 5]
    yield kagome(6, 5), [3, 8]
    yield SquareTopology(9, 9), [10]
    yield HexTopology(9, 9), [10]
    yield SquareTopology(16, 16), [40]
    yield SquareTopology(16, 30), [99]


def trial_games() -> Iterator[tuple[Game, Minefield]]:
    """On each board: a plain game, one with an exposed mine and question marks, one all flags."""
    for topology, mine_counts in trial_boards():
        for mine_count in mine_counts:
            request = PlacementRequest(topology, mine_count, next(iter(topology)))
            plain, exposed, flagged = (SeededPlacer(seed).place(request) for seed in range(3))
            yield Game.from_minefield(plain), plain
            game = Game.from_minefield(exposed, exposed=sorted(exposed.mines)[:1])
            for cell in list(topology)[::2]:
                game.question(cell)
            yield game, exposed
            yield Game.from_minefield(flagged, flagged=topology), flagged


def examples_of(topologies: st.SearchStrategy[Topology]) -> list[Topology]:
    """Draw the same boards every time, smallest first, whatever Hypothesis's settings."""
    if not isinstance(topologies, st.SearchStrategy):
        raise ConfigurationError(
            "topologies must be a strategy, such as st.just(HexTopology(5, 5)), "
            f"not {reprlib.repr(topologies)}"
        )
    boards: list[Topology] = []

    @settings(
        max_examples=100,  # enough for all of a check's default boards
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )
    @given(topologies)
    def collect(board: Topology) -> None:
        if board not in boards:  # older versions of Hypothesis repeat some
            boards.append(board)

    collect()
    return sorted(boards, key=lambda board: (len(board), board.rows))


def neighbors(topology: Topology, cell: Position) -> set[Position]:
    return set(map(as_position, topology.neighbors(cell)))
