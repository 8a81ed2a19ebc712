"""The cells that are worth evaluating as guesses, and the features of each."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from sweeplib._geometry._masks import pack, unpack
from sweeplib._logic import Chances
from sweeplib.solver._guess._fifty_fifties import FiftyFifty
from sweeplib.solver._guess._weights import CellFeatures

_LEAST_SAFETY = 0.75  # as a share of the safest cell's; riskier cells are not looked at
_LOOSE_BY_CLUES, _LOOSE_ELSEWHERE = 12, 3
_POCKET = 30  # the most cells that count as walled in


class Candidates:
    """Every cell at a clue, and a few of the loose ones, in a grid with no safe cell."""

    def __init__(self, chances: Chances) -> None:
        self.chances, mesh = chances, chances.view.mesh
        self.around = cache(chances.in_doubt_around)
        self._walled_in: dict[int, bool] = {}
        at_clues = [cell for cell, risk in chances.risks.items() if risk < 1]
        self._by_clues = {near for cell in at_clues for near in mesh.neighbors(cell)}
        self._unknown_near = unpack(mesh.count_neighbors(pack(chances.view.unknown)), mesh.size)
        loose = list(chances.loose()) if chances.loose_risk < 1 else []
        self._most_cornered = heapq.nsmallest(
            2, filter(self._unknown_near.__getitem__, loose), key=self._unknown_near.__getitem__
        )
        cells = sorted(sorted(at_clues) + self._promising(loose), key=chances.risk)
        least = _LEAST_SAFETY * (1 - chances.risk(cells[0]))
        self.cells = [cell for cell in cells if 1 - chances.risk(cell) >= least]  # safest first

    def fewest_unknown_near(self, other_than: int) -> int:
        """Return the fewest unknown neighbours that a loose cell has, unless that is none."""
        return next(
            (self._unknown_near[cell] for cell in self._most_cornered if cell != other_than), 0
        )

    def features(self, fifty_fifties: Iterable[FiftyFifty]) -> dict[int, CellFeatures]:
        inside: defaultdict[int, float] = defaultdict(float)
        hiding: defaultdict[int, float] = defaultdict(float)
        for cells, resolvers, chance in fifty_fifties:
            for odds, members in (inside, cells), (hiding, resolvers):
                for cell in members:
                    odds[cell] += chance / (1 - chance)
        return {
            cell: CellFeatures(
                risk=self.chances.risk(cell),
                loose_by_clues=cell not in self.chances.risks and cell in self._by_clues,
                far_from_clues=cell not in self.chances.risks and cell not in self._by_clues,
                walled_in=self._is_walled_in(cell),
                in_fifty_fifty=inside[cell],
                hides_fifty_fifty=hiding[cell],
            )
            for cell in self.cells
        }

    def _promising(self, loose: list[int]) -> list[int]:
        """Loose cells are equally safe, so take those likeliest to settle others."""
        chances, risks, room = self.chances, self.chances.risks, self._unknown_near
        by_count: dict[int, int] = {}
        promise: dict[int, float] = {}
        for cell in loose:
            if cell in self._by_clues:
                near = chances.view.mesh.neighbors(cell)
                odds = [max(risks[n], 1 - risks[n]) for n in near if n in risks]
                all_clear = (1 - chances.loose_risk) ** (room[cell] - len(odds))
                promise[cell] = math.prod(odds) * all_clear
            elif room[cell] not in by_count:
                by_count[room[cell]] = cell
        cornered = [by_count[count] for count in sorted(by_count)[:_LOOSE_ELSEWHERE]]
        return cornered + heapq.nlargest(_LOOSE_BY_CLUES, promise, key=promise.__getitem__)

    def _is_walled_in(self, cell: int) -> bool:
        if cell not in self._walled_in:
            most = min(_POCKET, self.chances.view.unknown_count // 2)
            pocket, edge = {cell}, {cell}
            while edge and len(pocket) <= most:
                edge = {near for inner in edge for near in self.around(inner)} - pocket
                pocket |= edge
                if any(map(self._walled_in.__contains__, edge)):
                    break  # into a region that an earlier search found to be large
            self._walled_in |= dict.fromkeys(pocket, not edge and len(pocket) <= most)
        return self._walled_in[cell]
