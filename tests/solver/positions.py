"""Positions for the solver's tests, and the plainest possible answers about them."""

import random
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from hypothesis import strategies as st

from sweeplib import (
    EXPERT,
    CellState,
    FirstClickSafePlacer,
    Game,
    OffsetTopology,
    PlacementRequest,
    Position,
    SeededPlacer,
    SquareTopology,
)
from sweeplib.testing import minefields
from tests.strategies import IS_QUICK

STATES = {
    "#": CellState.COVERED,
    "F": CellState.FLAGGED,
    "@": CellState.EXPOSED,
    "*": CellState.MINE,
    "X": CellState.EXPLODED,
    "!": CellState.WRONG_FLAG,
}
UNKNOWN = [CellState.COVERED, CellState.FLAGGED, CellState.QUESTIONED]


class OwnCell(NamedTuple):
    position: Position
    state: CellState
    adjacent_mines: int | None = None


class OwnGrid:
    """A user's grid: a plain class with no base."""

    def __init__(self, topology, mine_count, cells):
        self.topology, self.mine_count = topology, mine_count
        self.cells = {cell.position: cell for cell in cells}

    def __getitem__(self, position):
        return self.cells[position]

    def __iter__(self):
        return iter(self.cells.values())

    def __repr__(self):
        return f"OwnGrid({self.topology}, {self.mine_count}, {list(self)})"


def grid_of(text, mine_count, topology=SquareTopology):
    rows = text.split("/")
    board = topology(len(rows), len(rows[0]))
    cells = [
        OwnCell(p, CellState.REVEALED, int(symbol))
        if (symbol := rows[p.row][p.col]).isdigit()
        else OwnCell(p, STATES[symbol])
        for p in board
    ]
    return OwnGrid(board, mine_count, cells)


def seen(field, opened):
    cells = [
        OwnCell(p, CellState.REVEALED, field.adjacent_mines(p))
        if p in opened
        else OwnCell(p, CellState.COVERED)
        for p in field.topology
    ]
    return OwnGrid(field.topology, field.mine_count, cells)


@st.composite
def small_positions(draw):
    """At most 12 unopened cells, marked at random. In some positions, mines are exposed."""
    field = draw(minefields().filter(lambda field: field.mine_count <= 8))
    safe = draw(st.permutations([p for p in field.topology if p not in field.mines]))
    grid = seen(field, set(safe[draw(st.integers(1, 12 - field.mine_count)) :]))
    for position in unopened(grid):
        grid.cells[position] = OwnCell(position, draw(st.sampled_from(UNKNOWN)))
    if field.mines and draw(st.booleans()):
        for position in draw(st.sets(st.sampled_from(sorted(field.mines)))):
            grid.cells[position] = OwnCell(position, CellState.EXPOSED)
    return grid


def unopened(grid):
    return [cell.position for cell in grid if cell.state is not CellState.REVEALED]


def exposed(grid):
    return {cell.position for cell in grid if cell.state is CellState.EXPOSED}


def clues_of(grid):
    return [cell.position for cell in grid if cell.state is CellState.REVEALED]


def layouts(grid, clues, use_total=True):
    """Every set of mines that fits these clues, by trying them all."""
    cells = unopened(grid)
    needs = [(set(grid.topology.neighbors(c)), grid[c].adjacent_mines) for c in clues]
    if use_total:
        tries = map(set, combinations(cells, grid.mine_count))
    else:
        tries = (set().union(*picks) for picks in product(*([(), [cell]] for cell in cells)))
    tries = filter(exposed(grid).issubset, tries)
    return [m for m in tries if all(len(m & around) == number for around, number in needs)]


def proved_safe(grid, clues, use_total):
    return set(unopened(grid)).difference(*layouts(grid, clues, use_total))


def scattered(board, mine_count, clue_count, seed=1):
    """Open cells here and there, which is what makes exact counting hard."""
    field = SeededPlacer(seed).place(PlacementRequest(board, mine_count, (0, 0)))
    safe = [cell for cell in board if cell not in field.mines]
    return seen(field, set(random.Random(seed).sample(safe, clue_count)))


def crowded(side):
    """A board whose cells have up to 98 neighbours."""
    return OffsetTopology(side, side, set(product(range(-4, 5), range(-5, 6))) - {(0, 0)})


@cache
def hard_positions():
    """Expert positions from games, and some with scattered numbers."""
    games = [expert_position(seed) for seed in range(6 if IS_QUICK else 20)]
    return games + [scattered(*EXPERT, clues, seed) for clues, seed in [(60, 0), (60, 1), (90, 0)]]


def peer_view(grid):
    """Return a grid as ms_toollib takes it."""
    view = [[10] * grid.topology.cols for _ in range(grid.topology.rows)]
    for row, col in clues_of(grid):
        view[row][col] = grid[Position(row, col)].adjacent_mines
    return view


def expert_position(seed):
    """Play a seeded game to a random one of the moments when no single number settles anything."""
    rng = random.Random(seed)
    game = Game(*EXPERT, placer=SeededPlacer(seed, FirstClickSafePlacer()))
    game.reveal((8, 15))
    field, stuck = game.minefield, []
    safe = [cell for cell in field.topology if cell not in field.mines]
    rng.shuffle(safe)
    around = {cell: set(field.topology.neighbors(cell)) for cell in safe}
    opened, mines, unsettled = set(), set(), set()
    for lucky in [game.first_click, *safe]:
        if lucky in opened:
            continue
        fresh = {lucky}
        while fresh:
            opened |= fresh
            unsettled |= fresh
            fresh = set()
            for clue in unsettled:
                if len(around[clue] - opened) == field.adjacent_mines(clue):
                    mines |= around[clue] - opened
            for clue in [c for c in unsettled if len(around[c] & mines) == field.adjacent_mines(c)]:
                fresh |= around[clue] - mines - opened
                unsettled.remove(clue)
        if len(opened) < len(safe):
            stuck.append(set(opened))
    return Game.from_minefield(field, revealed=rng.choice(stuck)).grid
