"""The strategy `floods`, and a plain flood that shares no code with the rules."""

from hypothesis import strategies as st

from sweeplib import Minefield, Position, Topology
from sweeplib.testing._boards import neighbors
from sweeplib.testing._strategies import ANY_TOPOLOGY


def floods(
    topologies: st.SearchStrategy[Topology] = ANY_TOPOLOGY,
) -> st.SearchStrategy[tuple[Minefield, Position]]:
    """Generate a layout with at least one mine, and a zero to click on it.

    Most clicks open several cells and still leave a safe one closed. Boards with no room for
    both a zero and a mine are skipped.
    """
    return topologies.filter(_clicks).flatmap(_floods_on)


def plain_flood(minefield: Minefield, click: Position) -> set[Position]:
    """Return the cells that a reveal of a safe cell opens, on a covered board."""
    opened, waiting = {click}, [click]
    while waiting:
        if not minefield.adjacent_mines(cell := waiting.pop()):
            new = neighbors(minefield.topology, cell) - opened
            opened |= new
            waiting += new
    return opened


def _clicks(board: Topology) -> list[Position]:
    """List the cells that can be a zero, preferring those whose flood can be partial."""
    counts = {cell: len(neighbors(board, cell)) for cell in board}
    spreading = [cell for cell, count in counts.items() if 0 < count < len(board) - 2]
    return spreading or [cell for cell, count in counts.items() if count < len(board) - 1]


@st.composite
def _floods_on(draw: st.DrawFn, board: Topology) -> tuple[Minefield, Position]:
    click = draw(st.sampled_from(_clicks(board)))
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
