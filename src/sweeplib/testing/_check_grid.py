"""`check_grid`."""

import reprlib
from itertools import islice, zip_longest
from numbers import Integral

from sweeplib import Cell, CellState, Grid, Position, Topology
from sweeplib.testing._boards import neighbors
from sweeplib.testing._check_topology import check_topology
from sweeplib.testing._verdicts import broken

_GRID_MEMBERS = ("topology", "mine_count", "__getitem__", "__iter__")
_ITERATION = "iteration yields every cell, row by row"
_CELL_MEMBERS = ("position", "state", "adjacent_mines")


def check_grid(grid: Grid) -> None:
    """Check that a grid keeps its contract, or raise :exc:`AssertionError` naming the rule.

    It must yield every cell of a valid topology, row by row, as often as it is asked, and give the
    same cells by position. Open cells alone show a number. Whether any layout fits the numbers
    is for :func:`~sweeplib.solver.analyze` to say.
    """
    _check_members("grid", grid, _GRID_MEMBERS)
    topology = grid.topology
    check_topology(topology)
    if not _is_count(grid.mine_count, len(topology)):
        rule = f"mine_count is an integer from 0 to the number of cells, {len(topology)}"
        raise broken(rule, f"It is {grid.mine_count!r}.")
    shown = _iterate(grid)
    for given, due in zip_longest((position for position, _, _ in shown), topology):
        if given != due:
            example = f"It gave {given or 'no more'} where {due or 'no more'} was due."
            raise broken(_ITERATION, example)
    if _iterate(grid) != shown:
        raise broken("iteration gives the same cells every time", "The second time differed.")
    rule = "grid[position] is the cell that iteration yields"
    for position, values in zip(topology, shown, strict=True):
        try:
            cell = grid[position]
        except Exception as error:
            raise broken(rule, f"For {position} it raised {error!r}.") from error
        if (found := _values_of(cell, topology)) != values:
            raise broken(rule, f"For {position} it has {found}, not {values}.")


def _iterate(grid: Grid) -> list[tuple[Position, CellState, int | None]]:
    """Read each cell as it comes, and one too many at most: an iterator may never end."""
    topology = grid.topology
    try:
        return [_values_of(cell, topology) for cell in islice(grid, len(topology) + 1)]
    except AssertionError:
        raise
    except Exception as error:
        raise broken(_ITERATION, f"It raised {error!r}.") from error


def _values_of(cell: Cell, topology: Topology) -> tuple[Position, CellState, int | None]:
    _check_members("cell", cell, _CELL_MEMBERS)
    position, state, number = cell.position, cell.state, cell.adjacent_mines
    if not isinstance(position, Position) or position not in topology:
        raise broken("a cell's position is a Position on the board", f"One is {position!r}.")
    if not isinstance(state, CellState):
        raise broken("a cell's state is a CellState", f"That of {position} is {state!r}.")
    if state is not CellState.REVEALED and number is not None:
        rule = "adjacent_mines is None unless the cell is revealed"
        raise broken(rule, f"{position} is {state.value}, and gives away {number!r}.")
    most = len(neighbors(topology, position))
    if state is CellState.REVEALED and not _is_count(number, most):
        rule = "a revealed cell shows an integer from 0 to its number of neighbours"
        raise broken(rule, f"{position} has {most}, and shows {number!r}.")
    return position, state, number


def _check_members(kind: str, value: object, members: tuple[str, ...]) -> None:
    if lacking := [member for member in members if not hasattr(value, member)]:
        rule = f"a {kind} has every member"
        raise broken(rule, f"{reprlib.repr(value)} lacks {', '.join(lacking)}.")


def _is_count(value: object, most: int) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool) and 0 <= int(value) <= most
