"""The strategy `floods`, and a plain flood that shares no code with the rules."""

from hypothesis import strategies as st

from sweeplib._board._minefield import Minefield
from sweeplib._geometry._compiler import recompile_if_mutable
from sweeplib._geometry._position import Position
from sweeplib._geometry._topology import Topology
from sweeplib.testing._boards import neighbors
from sweeplib.testing._strategies import ANY_TOPOLOGY

_BOARD_TRIES = 4


def floods(
    topologies: st.SearchStrategy[Topology] = ANY_TOPOLOGY,
) -> st.SearchStrategy[tuple[Minefield, Position]]:
    """Generate a layout with at least one mine, and a zero to click on it.

    Most clicks open several cells and still leave a safe one closed. Boards with no room for
    both a zero and a mine are skipped.
    """
    return _boards(topologies).filter(_clicks).flatmap(_floods_on)


def plain_flood(minefield: Minefield, click: Position) -> set[Position]:
    """Return the cells that a reveal of a safe cell opens, on a covered board."""
    opened, waiting = {click}, [click]
    while waiting:
        if not minefield.adjacent_mines(cell := waiting.pop()):
            new = neighbors(minefield.topology, cell) - opened
            opened |= new
            waiting += new
    return opened


@st.composite
def _boards(draw: st.DrawFn, topologies: st.SearchStrategy[Topology]) -> Topology:
    """Prefer a board that has room for a partial flood: Hypothesis favours the smallest."""
    for _ in range(_BOARD_TRIES):
        if _spreading_clicks(board := draw(topologies)):
            break
    return board


def _clicks(board: Topology) -> list[Position]:
    """List the cells that have room for a mine beyond their neighbours."""
    return _cells_with(board, range(len(board) - 1))


def _spreading_clicks(board: Topology) -> list[Position]:
    """List the cells that have a neighbour to open, and room for a mine and a closed cell."""
    return _cells_with(board, range(1, len(board) - 2))


def _cells_with(board: Topology, neighbor_counts: range) -> list[Position]:
    mesh = recompile_if_mutable(board)
    return [mesh.position(i) for i in mesh.cells() if len(mesh.neighbors(i)) in neighbor_counts]


@st.composite
def _floods_on(draw: st.DrawFn, board: Topology) -> tuple[Minefield, Position]:
    click = draw(st.sampled_from(_spreading_clicks(board) or _clicks(board)))
    far = sorted(set(board) - neighbors(board, click) - {click})
    mines = draw(st.sets(st.sampled_from(far), min_size=1, max_size=1 + len(far) // 4))
    opened = plain_flood(Minefield(board, mines), click)
    spare = [cell for cell in far if cell not in mines]
    # One flood in five may clear the board, since that is a case to test too.
    if spare and len(opened) + len(mines) == len(board) and draw(st.integers(0, 4)) != 2:
        closed = draw(st.sampled_from(spare))
        for neighbor in sorted(neighbors(board, closed)):  # none of them may be a zero
            places = neighbors(board, neighbor) | {neighbor}
            if mines.isdisjoint(places) and (free := places.intersection(far) - {closed}):
                mines.add(draw(st.sampled_from(sorted(free))))
    return Minefield(board, mines), click
