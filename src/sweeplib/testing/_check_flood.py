"""`check_flood`."""

import random
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, product

from hypothesis import strategies as st

from sweeplib import Minefield, Position, PositionLike, Topology
from sweeplib.testing._boards import boards_to_try, neighbors
from sweeplib.testing._drawing import draw
from sweeplib.testing._floods import plain_flood
from sweeplib.testing._verdicts import Fault, broken, cells_from, expect_function

_SIZES = list(product(range(1, 9), repeat=2))
_TINY_BOARD = 9  # up to this many cells, every click is tried with every one or two mines
_RANDOM_LAYOUTS = 12


def check_flood(
    flood: Callable[[Minefield, Position], Iterable[PositionLike]],
    *,
    topologies: st.SearchStrategy[Topology] | None = None,
) -> None:
    """Check a flood fill, or raise :exc:`AssertionError` naming the invariant that it broke.

    The smallest boards are tried first, and the message draws the first that fails.

    :param flood: takes a layout and a safe cell, which may be a zero or a number. It returns the
        positions that a reveal there opens on a covered board, each once and in any order.
    :param topologies: the boards to try: by default, every square one up to 8×8.
    """
    expect_function("flood", flood)
    for board in boards_to_try(topologies, _SIZES):
        for minefield, click in _cases_on(board):
            _check_click(flood, minefield, click)


def _cases_on(board: Topology) -> Iterator[tuple[Minefield, Position]]:
    """Yield layouts with a safe cell to click, those with the fewest mines first."""
    cells, rng = list(board), random.Random(0)
    for click in cells[0], cells[len(cells) // 2], cells[-1]:
        yield Minefield(board, ()), click
    if len(cells) <= _TINY_BOARD:
        for mines in (*combinations(cells, 1), *combinations(cells, 2)):
            minefield = Minefield(board, mines)
            yield from ((minefield, cell) for cell in cells if cell not in mines)
    for step in range(_RANDOM_LAYOUTS if len(cells) > 1 else 0):
        mine_count = 1 + step * len(cells) // (4 * _RANDOM_LAYOUTS)  # up to a quarter of the cells
        minefield = Minefield(board, rng.sample(cells, mine_count))
        safe = [cell for cell in cells if cell not in minefield.mines]
        zeros = [cell for cell in safe if not minefield.adjacent_mines(cell)]
        for click in (*rng.sample(zeros, min(2, len(zeros))), rng.choice(safe)):
            yield minefield, click


def _check_click(
    flood: Callable[[Minefield, Position], object], minefield: Minefield, click: Position
) -> None:
    expected = plain_flood(minefield, click)

    def example() -> str:
        return (
            f"The click was {click}, on {minefield.topology!r}:\n{draw(minefield)}\n"
            f"Expected:\n{draw(minefield, expected)}"
        )

    got = cells_from("flood", lambda: flood(minefield, click), minefield.topology, example)
    if got != expected:
        rule, slip = _first_fault(minefield, click, expected, got)
        raise broken(rule, f"{slip} {example()}\nGot:\n{draw(minefield, got)}")


def _first_fault(
    minefield: Minefield, click: Position, expected: set[Position], got: set[Position]
) -> Fault:
    extra = got - expected
    if mines := extra & minefield.mines:
        return "a flood opens no mine", f"It opened {min(mines)}."
    if click not in got:
        return "a flood opens the cell that was clicked", f"It left {click} closed."
    if extra:
        rule = "each cell that a flood opens is linked to the click through zeros"
        return rule, f"It opened {min(extra)}."
    missing, zeros = expected - got, (cell for cell in got if not minefield.adjacent_mines(cell))
    cell, zero = min((n, z) for z in zeros for n in neighbors(minefield.topology, z) & missing)
    return "each neighbour of an opened zero is opened", f"It opened {zero}, but not {cell}."
