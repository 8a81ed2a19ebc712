"""The boards on which the contract checks try a user's code, and a way to walk any board."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache

from hypothesis import HealthCheck, Phase, Verbosity, given, seed, settings
from hypothesis import strategies as st
from hypothesis.errors import FailedHealthCheck

from sweeplib import (
    ConfigurationError,
    Game,
    GraphTopology,
    HexTopology,
    Minefield,
    PlacementRequest,
    Position,
    SeededPlacer,
    ShapedTopology,
    SquareTopology,
    Topology,
    ToroidalTopology,
    TriangleTopology,
)
from sweeplib._arguments import shown
from sweeplib._geometry._position import as_position
from sweeplib.tilings import kagome

_SETTINGS = settings(
    backend="hypothesis",
    max_examples=100,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
    verbosity=Verbosity.quiet,
)
# Hypothesis refuses a call of `given` inside a running test, where a check may be. So call it now.
_given_data = cache(lambda: given(data=st.data()))
with suppress(FailedHealthCheck):  # even the import may be inside one
    _given_data()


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
            plain, exposed, flagged = (SeededPlacer(n).place(request) for n in range(3))
            yield Game.from_minefield(plain), plain
            game = Game.from_minefield(exposed, exposed=sorted(exposed.mines)[:1])
            for cell in list(topology)[::2]:
                game.question(cell)
            yield game, exposed
            yield Game.from_minefield(flagged, flagged=topology), flagged


def boards_to_try(
    topologies: st.SearchStrategy[Topology] | None, default_sizes: Iterable[tuple[int, ...]]
) -> list[Topology]:
    """List a check's boards, smallest first, whatever Hypothesis's settings."""
    boards: list[Topology] = []
    if topologies is None:
        boards += (SquareTopology(*size) for size in default_sizes)
    elif isinstance(topologies, st.SearchStrategy):
        seed(0)(_SETTINGS(_given_data()(_collect)))(topologies, boards)
    else:
        raise ConfigurationError(
            "topologies must be a strategy, such as st.just(HexTopology(5, 5)), "
            f"not {shown(topologies)}"
        )
    return sorted(boards, key=lambda board: (len(board), board.rows))


def _collect(
    topologies: st.SearchStrategy[Topology], boards: list[Topology], data: st.DataObject
) -> None:
    if (board := data.draw(topologies)) not in boards:
        boards.append(board)


def neighbors(topology: Topology, cell: Position) -> set[Position]:
    return set(map(as_position, topology.neighbors(cell)))
