"""Strategies for small boards and the games played on them."""

from collections.abc import Callable
from contextlib import suppress

from hypothesis import strategies as st

from sweeplib._arguments import switch
from sweeplib._board._minefield import Minefield
from sweeplib._game._game import Game
from sweeplib._game._referee import Referee
from sweeplib._geometry._graph import GraphTopology
from sweeplib._geometry._lattices import (
    HexTopology,
    OffsetTopology,
    SquareTopology,
    ToroidalTopology,
    TriangleTopology,
)
from sweeplib._geometry._position import Position
from sweeplib._geometry._shaped import ShapedTopology
from sweeplib._geometry._topology import Topology
from sweeplib._moves import Action, Move
from sweeplib.solver import BudgetExceededError

SIDES = st.integers(1, 8)
_MAX_CALLS = 30


def topologies(*, triangles: bool = False) -> st.SearchStrategy[Topology]:
    """Generate built-in topologies of up to 8×8, graphs with holes among them.

    :param triangles: also give triangles, and each kind as a :class:`~sweeplib.ShapedTopology`.
    """
    boards = st.one_of(
        st.builds(SquareTopology, SIDES, SIDES),
        st.builds(ToroidalTopology, SIDES, SIDES),
        st.builds(HexTopology, SIDES, SIDES),
        _offset_topologies(),
        _graph_topologies(),
    )
    if not switch("triangles", triangles):
        return boards
    boards |= st.builds(TriangleTopology, SIDES, SIDES)
    return boards | boards.flatmap(
        lambda base: st.builds(ShapedTopology, st.just(base), _holes(base))
    )


def _holes(base: Topology) -> st.SearchStrategy[set[Position]]:
    return st.sets(st.sampled_from(list(base)), max_size=len(base) // 2)


@st.composite
def _offset_topologies(draw: st.DrawFn) -> Topology:
    reach = st.integers(-3, 3)
    half = draw(st.sets(st.tuples(reach, reach).filter(any), min_size=1, max_size=6))
    offsets = half | {(-down, -right) for down, right in half}
    return OffsetTopology(draw(SIDES), draw(SIDES), offsets, wrap=draw(st.booleans()))


@st.composite
def _graph_topologies(draw: st.DrawFn) -> Topology:
    """Generate a lattice with holes cut in it and tunnels across it."""
    base = draw(st.builds(SquareTopology, SIDES, SIDES) | st.builds(HexTopology, SIDES, SIDES))
    holes = draw(_holes(base))
    graph: dict[Position, set[Position]] = {
        cell: set(base.neighbors(cell)) - holes for cell in base if cell not in holes
    }
    cells = st.sampled_from(list(graph))
    for one, other in draw(st.lists(st.tuples(cells, cells), max_size=8)):
        if one != other:
            graph[one] ^= {other}
            graph[other] ^= {one}
    return GraphTopology(graph, rows=base.rows, cols=base.cols, tiling=base.tiling)


ANY_TOPOLOGY = st.deferred(topologies)


def minefields(
    topologies: st.SearchStrategy[Topology] = ANY_TOPOLOGY,
) -> st.SearchStrategy[Minefield]:
    """Generate layouts with at least one safe cell, many of them sparse enough to flood."""
    return topologies.flatmap(_minefields_on)


@st.composite
def _minefields_on(draw: st.DrawFn, topology: Topology) -> Minefield:
    cells = list(topology)
    most = (len(cells) - 1) // draw(st.sampled_from([1, 3, 6]))
    count = draw(st.integers(0, most))
    mines = st.lists(st.sampled_from(cells), min_size=count, max_size=count, unique=True)
    return Minefield(topology, draw(mines))


def moves(topology: Topology) -> st.SearchStrategy[Move]:
    """Generate any action on any cell of a topology."""
    return st.builds(Move, st.sampled_from(Action), st.sampled_from(list(topology)))


_ANY_MINEFIELD = st.deferred(minefields)
_ONE_LIFE = st.just(1)
_NO_REFEREE = st.none()


def games(
    minefields: st.SearchStrategy[Minefield] = _ANY_MINEFIELD,
    lives: st.SearchStrategy[int] = _ONE_LIFE,
    referees: st.SearchStrategy[Referee | None] = _NO_REFEREE,
) -> st.SearchStrategy[Game]:
    """Generate games in every status, reached by moves, undos, redos and pauses.

    Their clock stands still, so that a failure repeats. With more than one life, they can
    have ``EXPOSED`` cells. A move that a referee refuses for its budget is left out.
    """
    return st.tuples(minefields, lives, referees).flatmap(lambda drawn: _games_on(*drawn))


@st.composite
def _games_on(draw: st.DrawFn, minefield: Minefield, lives: int, referee: Referee | None) -> Game:
    game = Game.from_minefield(minefield, clock=_stopped_clock, lives=lives, referee=referee)
    safe = [cell for cell in minefield.topology if not minefield.is_mine(cell)]
    calls: st.SearchStrategy[Move | Callable[[Game], object]] = st.one_of(
        st.builds(Move, st.just(Action.REVEAL), st.sampled_from(safe)),  # so that games get far
        moves(minefield.topology),
        st.sampled_from([Game.undo, Game.redo, Game.pause]),
    )
    for call in draw(st.lists(calls, max_size=_MAX_CALLS)):
        if isinstance(call, Move):
            with suppress(BudgetExceededError):
                game.play(call)
        else:
            call(game)
    return game


def _stopped_clock() -> float:
    return 0.0
