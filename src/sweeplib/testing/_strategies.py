"""Strategies for small boards and the games played on them."""

import math
from collections.abc import Callable
from functools import cache

from hypothesis import strategies as st

from sweeplib import tilings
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
from sweeplib._geometry._shaped import ShapedTopology
from sweeplib._geometry._topology import Topology
from sweeplib._moves import Action, Move
from sweeplib.testing._aims import AIM_COUNT, aimed_move
from sweeplib.testing._boards import neighbors

_SIDES = st.sampled_from(sorted([*range(1, 9), *range(3, 9)]))  # little happens on a thin board
_TILINGS = st.sampled_from([cache(getattr(tilings, name)) for name in tilings.__all__])
_DENSITIES = st.sampled_from([1 / 3, 1 / 2, 1 / 4, 2 / 3, 1] * 4 + [0])  # upper limits
_HISTORY_CALLS = (Game.undo, Game.undo, Game.redo)
_LAST_CALLS = st.sampled_from([None] * 5 + [Game.undo, Game.pause, Game.pause])
_PICKS = st.integers(0, 2**12)  # wider would shrink more slowly
_CALLS = st.lists(st.tuples(st.integers(0, AIM_COUNT + len(_HISTORY_CALLS) - 1), _PICKS))


def topologies(*, triangles: bool = True) -> st.SearchStrategy[Topology]:
    """Generate every kind of built-in topology, of up to 8×8.

    :param triangles: ``False`` leaves out triangles, polygons and ``ShapedTopology``.
    """
    lattices = SquareTopology, ToroidalTopology, HexTopology
    kinds = [*map(_sized, lattices), _offset_topologies(), _graph_topologies()]
    if switch("triangles", triangles):
        kinds += _sized(TriangleTopology), _TILINGS.flatmap(_sized)
        kinds.append(_shaped(st.one_of(*kinds)))
    return st.one_of(kinds)


def _sized(kind: Callable[[int, int], Topology]) -> st.SearchStrategy[Topology]:
    return st.builds(kind, _SIDES, _SIDES)


@st.composite
def _shaped(draw: st.DrawFn, bases: st.SearchStrategy[Topology]) -> Topology:
    cells = list(base := draw(bases))
    return ShapedTopology(base, draw(st.sets(st.sampled_from(cells), max_size=len(cells) // 2)))


@st.composite
def _offset_topologies(draw: st.DrawFn) -> Topology:
    reach = st.integers(-3, 3)
    half = draw(st.sets(st.tuples(reach, reach).filter(any), min_size=1, max_size=6))
    offsets = half | {(-down, -right) for down, right in half}
    return OffsetTopology(draw(_SIDES), draw(_SIDES), offsets, wrap=draw(st.booleans()))


@st.composite
def _graph_topologies(draw: st.DrawFn) -> Topology:
    """Generate a lattice with holes cut in it and tunnels across it."""
    base = draw(_shaped(_sized(SquareTopology) | _sized(HexTopology)))
    graph = {cell: neighbors(base, cell) for cell in base}
    cells = st.sampled_from(list(graph))
    for one, other in draw(st.lists(st.tuples(cells, cells), max_size=8)):
        if one != other:
            graph[one] ^= {other}
            graph[other] ^= {one}
    return GraphTopology(graph, rows=base.rows, cols=base.cols, tiling=base.tiling)


ANY_TOPOLOGY = st.deferred(topologies)


@st.composite
def minefields(
    draw: st.DrawFn, topologies: st.SearchStrategy[Topology] = ANY_TOPOLOGY
) -> Minefield:
    """Generate layouts with at least one safe cell, many of them sparse enough to flood."""
    cells = list(topology := draw(topologies))
    most = math.ceil((len(cells) - 1) * draw(_DENSITIES))
    count = draw(st.integers(min(1, most), most))
    mines = st.lists(st.sampled_from(cells), min_size=count, max_size=count, unique=True)
    return Minefield(topology, draw(mines))


def moves(board: Topology | Game) -> st.SearchStrategy[Move]:
    """Generate any action on any cell of a topology, or moves that mostly change a game.

    A game is read at each draw, and is not played. Its moves include wrong flags, chords past
    them, and chords with too many flags or too few.
    """
    if isinstance(board, Game):
        return _moves_in(board)
    return st.builds(Move, st.sampled_from(Action), st.sampled_from(list(board)))


@st.composite
def _moves_in(draw: st.DrawFn, game: Game) -> Move:
    pick = draw(st.integers(0, len(game.topology) - 1))
    return aimed_move(game, draw(st.integers(0, AIM_COUNT - 1)), pick)


_ANY_MINEFIELD = st.deferred(minefields)
_ONE_LIFE = st.just(1)
_NO_REFEREE = st.none()


@st.composite
def games(
    draw: st.DrawFn,
    minefields: st.SearchStrategy[Minefield] = _ANY_MINEFIELD,
    lives: st.SearchStrategy[int] = _ONE_LIFE,
    referees: st.SearchStrategy[Referee | None] = _NO_REFEREE,
) -> Game:
    """Generate games in every status, reached by moves, undos, redos and pauses.

    Their clock stands still, so that a failure repeats. With more than one life, they can
    have ``EXPOSED`` cells.
    """
    # The calls come first, or Hypothesis would lose them whenever it varies the board.
    # One list is often empty, and a `min_size` would stop it from shrinking, so there are three.
    calls, last = [*draw(_CALLS), *draw(_CALLS), *draw(_CALLS)], draw(_LAST_CALLS)
    game = Game.from_minefield(
        draw(minefields), clock=_stopped_clock, lives=draw(lives), referee=draw(referees)
    )
    for aim, pick in calls:
        if aim < AIM_COUNT:
            game.play(aimed_move(game, aim, pick))
        else:
            _HISTORY_CALLS[aim - AIM_COUNT](game)
    if last:  # any later move would end a pause, and leave nothing to redo
        last(game)
    return game


def _stopped_clock() -> float:
    return 0.0
