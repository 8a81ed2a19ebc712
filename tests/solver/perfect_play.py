"""Perfect play by its definition, with nothing pruned."""

from functools import cache

from tests.solver.positions import clues_of, layouts, unopened


class PlainSearch:
    def __init__(self, grid):
        self.around = {cell: set(grid.topology.neighbors(cell)) for cell in unopened(grid)}
        self.layouts = frozenset(map(frozenset, layouts(grid, clues_of(grid))))
        self.wins = cache(self._wins)

    def wins_after(self, cell, possible):
        outcomes = {}
        for mines in possible:
            if cell not in mines:
                outcomes.setdefault(len(mines & self.around[cell]), []).append(mines)
        parts = [frozenset(outcome) for outcome in outcomes.values()]
        return 0 if parts == [possible] else sum(map(self.wins, parts))

    def _wins(self, possible):
        return max([1, *(self.wins_after(cell, possible) for cell in self.around)])
