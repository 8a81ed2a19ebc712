"""`check_topology`."""

from itertools import zip_longest

from sweeplib import ConfigurationError, Position, Topology
from sweeplib._geometry._compiler import compile_afresh
from sweeplib._geometry._topology import rectangle
from sweeplib.testing._verdicts import broken


def check_topology(topology: Topology) -> None:
    """Check that a topology keeps its contract, or raise :exc:`AssertionError` naming the rule.

    Neighbours must be mutual, distinct, on the board, never the cell itself, and the same
    every time. ``in``, ``len()`` and iteration must agree with ``has_cell``.
    """
    try:
        mesh, again = compile_afresh(topology), compile_afresh(topology)
    except ConfigurationError as error:
        raise AssertionError(f"broken rule: {error}") from None
    for index, answers in enumerate(zip(mesh.steps, again.steps, strict=False)):
        if answers[0] != answers[1] or mesh.present[index] != again.present[index]:
            rule = "a topology gives the same answers every time"
            raise broken(rule, f"Those for {mesh.position(index)} changed.")
    for member in ("tiling", "has_cell", "__iter__", "__len__", "__contains__"):
        if not hasattr(topology, member):
            raise broken("a topology has every member", f"It lacks {member}: subclass Topology.")
    cells = [mesh.position(index) for index in mesh.cells()]
    for given, due in zip_longest(topology, cells):
        if given != due or not isinstance(given, Position):
            rule = "iteration yields the Position of each cell, row by row"
            raise broken(rule, f"It gave {given!r} where {due!r} was due.")
    if len(topology) != len(cells):
        raise broken("len() counts the cells", f"It gave {len(topology)} for {len(cells)}.")
    on_board = set(cells)
    for row, col in rectangle(mesh.rows + 2, mesh.cols + 2):
        position = Position(row - 1, col - 1)  # the rectangle, and a ring around it
        if (position in topology) != (position in on_board):
            raise broken("`in` is true of the cells alone", f"It is wrong about {position}.")
