"""Simulated annealing over the set of numbers to chord, one small area of the board at a time.

An area that ends up worse is put back, so bad luck in one never spoils good luck in another.
Every platform finds the same chords: `Random.random` and a product of floats are the same
everywhere, as `exp` is not, and nothing depends on a clock or on the order of a set.
"""

from random import Random

from sweeplib._board._minefield import MineMap
from sweeplib._geometry._topology import CLASSIC_NEIGHBORS
from sweeplib.metrics._chord_graph import ChordGraph
from sweeplib.metrics._chord_set import ChordSet

_AREA = 40  # candidates
_SWEEPS = 10  # over an area, each time that it is chosen
_FIRST_CHANCE, _COOLING = 0.2, 0.72  # of accepting one click more, and its factor after each sweep

_SETUP_WORK_PER_CELL = 12
_FULL_BUDGET_CANDIDATES = 340  # an expert board has about 230
_LEAST_CANDIDATES = 25  # as a beginner board has


def improve(mines: MineMap, start: list[int], budget: int) -> list[int]:
    """Return chords that take no more clicks than those of `start`."""
    # Every step takes longer where cells have more neighbours.
    budget = budget * CLASSIC_NEIGHBORS // max(CLASSIC_NEIGHBORS, mines.mesh.most_neighbors())
    budget -= _SETUP_WORK_PER_CELL * mines.mesh.cell_count
    if budget <= 0 or not (graph := ChordGraph(mines)).candidates:
        return start
    # A small board needs far fewer tries, so its share falls with the square of its size.
    size = min(max(len(graph.candidates), _LEAST_CANDIDATES), _FULL_BUDGET_CANDIDATES)
    return _Search(graph, start).run(budget * size**2 // _FULL_BUDGET_CANDIDATES**2)


class _Search:
    def __init__(self, graph: ChordGraph, start: list[int]) -> None:
        self._graph, self._plan, self._random = graph, ChordSet(graph), Random(0).random
        for cell in sorted(graph.candidates.keys() & start):
            self._plan.add(cell)

    def run(self, budget: int) -> list[int]:
        centers = list(self._graph.candidates)
        while self._plan.work < budget:
            self._anneal(self._area_around(centers[int(self._random() * len(centers))]))
        return sorted(self._plan.chords)

    def _area_around(self, center: int) -> list[int]:
        area = [center]
        for cell in area:  # it grows as it is read
            area += [rival for rival in self._graph.rivals(cell) if rival not in area]
            if len(area) >= _AREA:
                break
        return area[:_AREA]

    def _anneal(self, area: list[int]) -> None:
        plan, chance, inside = self._plan, _FIRST_CHANCE, set(area)
        clicks, before = plan.clicks, plan.chords & inside
        for _ in range(_SWEEPS):
            for cell in area:
                limit = plan.clicks
                while self._random() < chance:
                    limit += 1
                if cell in plan.chords:
                    self._drop_or_shift(cell, inside, limit)
                elif plan.clicks + plan.price(cell) <= limit:
                    plan.add(cell)
            chance *= _COOLING
        if plan.clicks > clicks:
            for cell in sorted(before ^ (plan.chords & inside)):
                (plan.add if cell in before else plan.drop)(cell)

    def _drop_or_shift(self, cell: int, inside: set[int], limit: int) -> None:
        """Drop a chord, or else shift it to a rival, if the clicks stay within `limit`."""
        plan = self._plan
        plan.drop(cell)
        if plan.clicks <= limit:
            return
        rivals = self._graph.rivals(cell)
        first = int(self._random() * len(rivals))
        for rival in rivals[first:] + rivals[:first]:
            is_free = rival in inside and rival not in plan.chords
            if is_free and plan.clicks + plan.price(rival) <= limit:
                plan.add(rival)
                return
        plan.add(cell)
