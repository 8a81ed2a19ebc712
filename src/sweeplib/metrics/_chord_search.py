"""Simulated annealing over the set of numbers to chord, one small area of the board at a time."""

from random import Random

from sweeplib._board._minefield import MineMap
from sweeplib.metrics._chord_set import ChordGraph, ChordSet

_SETUP_PER_CELL = 20
_EXPERT_CANDIDATES = 330
_AREA = 40
_SWEEPS = 20
_HOT = 0.15
_COOLING = 0.85


def improve(mines: MineMap, start: list[int], budget: int) -> list[int]:
    """Return chords that take no more clicks than those of `start`."""
    budget -= _SETUP_PER_CELL * mines.mesh.cell_count
    if budget <= 0:
        return start
    graph, rng = ChordGraph(mines), Random(0)
    plan, candidates = ChordSet(graph), list(graph.links)
    for cell in start:
        if cell in graph.links and cell not in plan.chords:
            plan.add(cell)
    budget = min(budget, budget * len(candidates) ** 2 // _EXPERT_CANDIDATES**2)
    while plan.work < budget:
        area = _area_around(graph, candidates[int(rng.random() * len(candidates))])
        clicks, before = plan.clicks, plan.chords.intersection(area)
        odds = _HOT
        for _ in range(_SWEEPS):
            _sweep(plan, area, odds, rng)
            odds *= _COOLING
        if plan.clicks > clicks:
            for cell in area:
                if cell in before and cell not in plan.chords:
                    plan.add(cell)
                elif cell in plan.chords and cell not in before:
                    plan.drop(cell)
    return sorted(plan.chords)


def _area_around(graph: ChordGraph, center: int) -> list[int]:
    area = [center]
    for cell in area:
        area += [rival for rival in graph.rivals[cell] if rival not in area]
        if len(area) >= _AREA:
            break
    return area[:_AREA]


def _sweep(plan: ChordSet, area: list[int], odds: float, rng: Random) -> None:
    inside = set(area)
    for cell in area:
        limit = plan.clicks
        while rng.random() < odds:
            limit += 1
        if cell not in plan.chords:
            if plan.clicks + plan.price(cell) <= limit:
                plan.add(cell)
            continue
        plan.drop(cell)
        if plan.clicks <= limit:
            continue
        rivals = plan.graph.rivals[cell]
        first = int(rng.random() * len(rivals))
        for rival in (*rivals[first:], *rivals[:first], cell):
            free = rival in inside and rival not in plan.chords
            if free and plan.clicks + plan.price(rival) <= limit:
                plan.add(rival)
                break
