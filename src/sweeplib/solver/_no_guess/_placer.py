"""`NoGuessPlacer`: layouts that logic alone clears."""

import math
from itertools import combinations

import attrs

from sweeplib._arguments import switch
from sweeplib._board._minefield import Minefield, minefield_from
from sweeplib._errors import PlacementError
from sweeplib._geometry._masks import mask_of, members
from sweeplib._placement._request import PlacementRequest, site_of
from sweeplib._placement._scatter import key_from, scatter
from sweeplib.solver._budget import Budget, checked_budget
from sweeplib.solver._errors import BudgetExceededError
from sweeplib.solver._no_guess._logic_player import LogicPlayer, clears

_FEW_LAYOUTS = 500  # so few that trying them all is quick, and shows when none will do
_FEW_CELLS = 16  # so few that an exact count is cheaper than another pass
_PASSES = 40  # before a layout is given up for a fresh one


@attrs.frozen(kw_only=True)
class NoGuessPlacer:
    """Lays mines so that the player, starting on a zero, never has to guess.

    Under :class:`~sweeplib.SeededPlacer` its layouts repeat within a release.
    """

    uniform: bool = attrs.field(
        default=False, validator=lambda _, __, uniform: switch("uniform", uniform)
    )
    """Draw until a layout is solvable, which is unbiased but slow on dense boards. By default
    one random layout is repaired, which is quick and slightly biased."""
    budget: int = attrs.field(default=10_000_000, converter=checked_budget)
    """The work allowed for one layout."""

    def place(self, request: PlacementRequest, /) -> Minefield:
        """Return a layout that needs no guess, or raise :exc:`~sweeplib.PlacementError`."""
        search = _Search(request, Budget(self.budget))
        try:
            if search.has_few_layouts():
                mines = search.try_all()
            else:
                mines = search.draw() if self.uniform else search.repair()
        except BudgetExceededError:
            raise PlacementError(
                f"no layout of {request.mine_count:,} mines that logic clears was found within "
                f"the budget of {self.budget:,}: use fewer mines, or a larger budget"
            ) from None
        return minefield_from(request.topology, site_of(request).mesh, mines)


class _Search:
    def __init__(self, request: PlacementRequest, budget: Budget) -> None:
        site = site_of(request)
        self._mesh, self._start, self._budget = site.mesh, site.click, budget
        self._rng, self._mine_count = request.rng, request.mine_count
        self._allowed = site.allowed()
        for cell in [self._start, *self._mesh.neighbors(self._start)]:
            self._allowed[cell] = 0
        self._homes = list(members(self._allowed))
        self._room = len(self._homes)
        if self._mine_count > self._room:
            raise PlacementError(
                f"{self._mine_count:,} mines do not fit: with a zero at {request.first_click}, "
                f"the board holds at most {self._room:,}"
            )

    def has_few_layouts(self) -> bool:
        rarer = min(self._mine_count, self._room - self._mine_count)
        return rarer < 10 and math.comb(self._room, rarer) <= _FEW_LAYOUTS

    def try_all(self) -> bytearray:
        layouts = combinations(self._homes, self._mine_count)
        for layout in sorted(layouts, key=lambda _: self._rng.random()):
            if self._is_solvable(mines := mask_of(layout, self._mesh.size)):
                return mines
        raise PlacementError(
            f"every layout of this board needs a guess from {self._mesh.position(self._start)}: "
            "change the board or the mine count"
        )

    def draw(self) -> bytearray:
        while not self._is_solvable(mines := self._scatter()):
            pass
        return mines

    def repair(self) -> bytearray:
        """Move a mine wherever logic is stuck, until a whole pass goes by without a move."""
        while True:
            mines = self._scatter()
            for passes in range(_PASSES):
                if self._pass_needs_no_repair(mines, insistence=2 * passes):
                    return mines

    def _scatter(self) -> bytearray:
        return scatter(key_from(self._rng), self._allowed, self._mine_count)

    def _is_solvable(self, mines: bytearray) -> bool:
        self._budget.spend(self._mesh.size + 100)
        return clears(self._mesh, mines, self._start, self._budget)

    def _pass_needs_no_repair(self, mines: bytearray, insistence: int) -> bool:
        self._budget.spend(2 * self._mesh.size + 100)
        player, untouched = LogicPlayer(self._mesh, mines, self._start), True
        while not player.advance():
            worth_counting = untouched and player.unknown.count(1) <= _FEW_CELLS
            if not (worth_counting and player.advance_by_counting(self._budget)):
                source = self._mine_in_the_way(player)
                # Comparing the clues around a mine takes the square of their number.
                self._budget.spend(40 + len(self._mesh.steps[source]) ** 2 // 5)
                player.move_mine(source, self._new_home(player, insistence))
                untouched = False
        return untouched

    def _mine_in_the_way(self, player: LogicPlayer) -> int:
        mesh, mines, unknown = self._mesh, player.mines, player.unknown
        if frontier := player.frontier():
            self._budget.spend(len(frontier) + mesh.size // 100)
            clue = self._pick(frontier)
            return self._pick([n for n in mesh.neighbors(clue) if mines[n] and unknown[n]])
        self._budget.spend(unknown.count(1) + mesh.size // 20)
        walls = [n for cell in members(unknown) for n in mesh.neighbors(cell) if not unknown[n]]
        return self._pick(walls) if walls else self._pick([c for c in members(unknown) if mines[c]])

    def _new_home(self, player: LogicPlayer, insistence: int) -> int:
        """Any vacant cell is fair, but one out of sight spoils no earlier deduction.

        Insisting on those heaps mines far from the click, so only stubborn boards do.
        """
        while True:
            cell = self._pick(self._homes)
            if not player.mines[cell]:
                if not insistence or player.is_loose(cell):
                    return cell
                insistence -= 1

    def _pick(self, cells: list[int]) -> int:
        return cells[int(self._rng.random() * len(cells))]
