"""Strategies for small boards and the games played on them."""

import math
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from functools import cache

from hypothesis import strategies as st

from sweeplib import (
    Action,
    ConfigurationError,
    Game,
    GraphTopology,
    HexTopology,
    Minefield,
    Move,
    OffsetTopology,
    Referee,
    ShapedTopology,
    SquareTopology,
    Tiling,
    Topology,
    ToroidalTopology,
    TriangleTopology,
)
from sweeplib import tilings as named_tilings
from sweeplib._arguments import expect, shown
from sweeplib.testing._aims import AIM_COUNT, aimed_move
from sweeplib.testing._boards import neighbors

_SIDES = st.sampled_from(sorted([*range(1, 9), *range(3, 9)]))  # little happens on a thin board
_POLYGONS = [cache(getattr(named_tilings, name)) for name in named_tilings.__all__]
_DENSITIES = st.sampled_from([1 / 3, 1 / 2, 1 / 4, 2 / 3, 1] * 4 + [0])  # upper limits
_HISTORY_CALLS = (Game.undo, Game.undo, Game.redo)
_LAST_CALLS = st.sampled_from([None] * 5 + [Game.undo, Game.pause, Game.pause])
_PICKS = st.integers(0, 2**12)  # wider would shrink more slowly
_CALLS = st.lists(st.tuples(st.integers(0, AIM_COUNT + len(_HISTORY_CALLS) - 1), _PICKS))
_RUNS = st.tuples(_CALLS, st.sampled_from([False, False, False, True]))


def topologies(*, tilings: Iterable[Tiling] = tuple(Tiling)) -> st.SearchStrategy[Topology]:
    """Generate every kind of built-in topology, of up to 8×8, with holes or not.

    :param tilings: keeps the boards that are drawn in one of these ways.
    """
    kinds = {
        Tiling.SQUARE: [_sized(SquareTopology), _sized(ToroidalTopology), _offset_topologies()],
        Tiling.HEX: [_sized(HexTopology)],
        Tiling.TRIANGLE: [_sized(TriangleTopology)],
        Tiling.POLYGON: [_sized(*_POLYGONS)],
    }
    if not (isinstance(tilings, Iterable) and (wanted := {expect(Tiling, t) for t in tilings})):
        raise ConfigurationError(
            f"tilings must be a list such as [Tiling.HEX], not {shown(tilings)}"
        )
    whole = [kind for tiling in kinds if tiling in wanted for kind in kinds[tiling]]
    if lattices := [kinds[tiling][0] for tiling in (Tiling.SQUARE, Tiling.HEX) if tiling in wanted]:
        whole.append(_graphs(st.one_of(lattices)))
    return st.one_of(*whole, _shaped(st.one_of(whole)))


@st.composite  # not `st.builds`, whose call Hypothesis would print in place of the board
def _sized(draw: st.DrawFn, *kinds: Callable[[int, int], Topology]) -> Topology:
    return draw(st.sampled_from(kinds))(draw(_SIDES), draw(_SIDES))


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
def _graphs(draw: st.DrawFn, lattices: st.SearchStrategy[Topology]) -> Topology:
    """Generate a lattice with holes cut in it and tunnels across it."""
    base = draw(_shaped(lattices))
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
    """Generate games in every status, reached by moves, groups, undos, redos and pauses.

    Their clock stands still, so that a failure repeats. With more than one life, they can
    have ``EXPOSED`` cells.
    """
    # The calls come first, or Hypothesis would lose them whenever it varies the board.
    # One list is often empty, and a `min_size` would stop it from shrinking, so there are three.
    runs, last = [draw(_RUNS), draw(_RUNS), draw(_RUNS)], draw(_LAST_CALLS)
    minefield, clock = draw(minefields), float  # it always says 0.0, and unlike a lambda it pickles
    game = Game.from_minefield(minefield, clock=clock, lives=draw(lives), referee=draw(referees))
    for calls, is_group in runs:
        with game.group() if is_group else nullcontext():
            for aim, pick in calls:
                if aim < AIM_COUNT:
                    game.play(aimed_move(game, aim, pick))
                else:
                    _HISTORY_CALLS[aim - AIM_COUNT](game)
    if last:  # any later move would end a pause, and leave nothing to redo
        last(game)
    return game
