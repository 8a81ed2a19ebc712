"""Playing a position out with little noise, for fitting and comparing guessers.

A lucky game never loses: when a guess would hit a mine, the layout is drawn again without it. The
product of its guesses' safeties then has the win rate for its mean, and far less spread.
"""

import math
from typing import NamedTuple

from sweeplib import FirstClickSafePlacer, PlacementRequest, SeededPlacer, Topology
from sweeplib._board._looks import all_covered
from sweeplib._board._minefield import mine_map
from sweeplib._geometry._mesh import Mesh
from sweeplib._logic._budget import Budget
from sweeplib._logic._counting._chances import Chances
from sweeplib._logic._counting._sampler import Sampler
from sweeplib._logic._layout_player import LayoutPlayer
from sweeplib._logic._views import View
from sweeplib.solver import Difficulty
from sweeplib.solver._guess._candidates import Candidates
from sweeplib.solver._guess._endgame import EVERY_CELL, best_play

SOLVED_LAYOUTS = 60  # a playout ends here, with the exact chance


def ample():
    return Budget(10**9)


class Deal(NamedTuple):
    """A layout, and the cells of it that are open."""

    topology: Topology
    mesh: Mesh
    mines: bytearray
    opened: list[int]

    @classmethod
    def start(cls, topology, mine_count, seed, click=(0, 0), opening=False):
        placer = SeededPlacer(seed, FirstClickSafePlacer(opening=opening))
        mines = mine_map(placer.place(PlacementRequest(topology, mine_count, click)))
        return cls(topology, mines.mesh, bytearray(mines.mask), [mines.mesh.index(click)])

    def until_stuck(self):
        """Open every safe cell. Return the deal and its chances, or None if that wins."""
        mesh, mines = self.mesh, self.mines
        player = LayoutPlayer(mesh, mines, self.opened, ample())
        if player.clears_by(Difficulty.MINE_COUNT):
            return None
        opened = [cell for cell in mesh.cells() if not (player.unknown[cell] or mines[cell])]
        looks, numbers = all_covered(mesh), mesh.numbers(bytes(mines))
        for cell in opened:
            looks[cell] = numbers[cell]
        view = View(mesh, looks, mines.count(1), self.topology)
        return self._replace(opened=opened), Chances.of(view, ample())

    def surviving(self, chances, cell, rng):
        """Open a cell. If it is a mine, draw again, but move as few loose mines as can be."""
        mines = self.mines
        if mines[cell]:
            sampler = Sampler(chances, ample())
            while (mines := sampler.draw(rng))[cell]:
                pass
            loose = [other for other in chances.loose() if other != cell]
            count = sum(mines[other] for other in loose)
            rng.shuffle(loose)
            loose.sort(key=self.mines.__getitem__, reverse=True)
            for rank, other in enumerate(loose):
                mines[other] = rank < count
        return self._replace(mines=mines, opened=[*self.opened, cell])


def quick_guess(chances):
    """Take a safe cell that may well settle all its neighbours."""
    candidates = Candidates(chances)

    def score(cell):
        risks = list(map(chances.risk, candidates.around(cell)))
        settles = math.prod(risks) + math.prod(1 - risk for risk in risks) if risks else -1
        return (1 - chances.risk(cell)) * (1 + 0.15 * settles)

    return max(candidates.cells, key=score)


def lucky_game(deal, rng, guess=quick_guess):
    """Return the product of the safeties of the guesses from here on."""
    product = 1.0
    while stuck := deal.until_stuck():
        deal, chances = stuck
        if chances.count.log_layouts <= math.log(SOLVED_LAYOUTS):
            wins, layouts, _ = best_play(chances, ample(), EVERY_CELL)
            return product * wins / layouts
        cell = guess(chances)
        product *= 1 - chances.risk(cell)
        deal = deal.surviving(chances, cell, rng)
    return product
