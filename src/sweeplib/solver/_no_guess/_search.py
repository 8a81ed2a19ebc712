"""Three ways to find a layout that logic clears: try them all, draw until one does, or repair.

No number tells apart the cells on islands that the click does not lead to. So those must be all
safe, which takes the total to prove, or all mines. A *share* is the count left for the other cells.
"""

import math
from itertools import combinations, cycle

from sweeplib._errors import PlacementError
from sweeplib._geometry._masks import mask_of, members, pack, unpack
from sweeplib._logic import Budget, Difficulty, LayoutPlayer
from sweeplib._placement._request import PlacementRequest, indexed
from sweeplib._placement._scatter import key_from, scatter

_FEW_LAYOUTS = 500  # so few that trying them all is quick, and shows when none will do
_SMALL_ISLAND = 500_000  # its layouts times its cells: try them all if a repair fails
_FEW_CELLS = 16  # so few that an exact count is cheaper than another pass
_PASSES = 40  # before a layout is given up for a fresh one
_MOST_TOO_EASY = 100  # layouts that are too easy, before mines are crowded on purpose


class LayoutSearch:
    def __init__(
        self, request: PlacementRequest, difficulty: Difficulty | None, budget: Budget
    ) -> None:
        board = indexed(request)
        self._mesh, self._start, self._budget = board.mesh, board.click, budget
        self._rng, self._mine_count = request.rng, request.mine_count
        self._difficulty = difficulty
        # A pass over the board visits each cell's neighbours.
        self._pass_cost = self._mesh.size * max(16, self._mesh.most_neighbors()) // 16
        self._islands = self._mesh.cut_off_from(self._start)
        allowed, self.cut_off = pack(board.allowed()), self._islands.bit_count()
        self._allowed = bytearray(unpack(allowed & ~self._islands, self._mesh.size))
        for cell in [self._start, *self._mesh.neighbors(self._start)]:
            self._allowed[cell] = 0
        self._allowed_cells = list(members(self._allowed))
        self._room = len(self._allowed_cells)
        uses_total = difficulty in (None, Difficulty.MINE_COUNT)
        shares = [self._mine_count] if uses_total or not self.cut_off else []
        if self.cut_off and not self._islands & ~allowed:
            shares.append(self._mine_count - self.cut_off)
        self._shares = [share for share in shares if 0 <= share <= self._room]
        if not (self._shares or self.cut_off):
            raise PlacementError(
                f"{self._mine_count:,} mines do not fit: with a zero at {request.first_click}, "
                f"the board holds at most {self._room:,}"
            )

    def find(self, *, uniform: bool) -> bytearray | None:
        """Return a layout, or `None` if there is certainly none."""
        if all(map(self._has_few_layouts, self._shares)):
            return self._try_all()
        return self._draw() if uniform else self._repair()

    def _has_few_layouts(self, share: int, most: int = _FEW_LAYOUTS) -> bool:
        rarer = min(share, self._room - share)
        return rarer < 10 and math.comb(self._room, rarer) <= most

    def _try_all(self) -> bytearray | None:
        layouts = (each for n in self._shares for each in combinations(self._allowed_cells, n))
        shuffled = sorted(layouts, key=lambda _: self._rng.random())
        masks = (self._with_islands(mask_of(layout, self._mesh.size)) for layout in shuffled)
        return next(filter(self._has_wanted_grade, masks), None)

    def _draw(self) -> bytearray:
        while not self._has_wanted_grade(mines := self._scatter(self._shuffled_shares()[0])):
            pass
        return mines

    def _repair(self) -> bytearray | None:
        """Move a mine wherever logic is stuck, until a whole pass goes by without a move."""
        too_easy, shares = 0, cycle(self._shuffled_shares())
        while True:
            mines = self._scatter(share := next(shares))
            if self._has_few_layouts(share):  # there may be no mine to move, or nowhere to put it
                if self._has_wanted_grade(mines):
                    return mines
                continue
            if too_easy > _MOST_TOO_EASY:
                self._crowd(mines)
            for passes in range(_PASSES):
                if self._pass_needs_no_repair(mines, share, loose_tries=2 * passes):
                    if self._difficulty is None or self._has_wanted_grade(mines):
                        return mines
                    too_easy += 1
                    break
            most = _SMALL_ISLAND // self._room
            if self.cut_off and all(self._has_few_layouts(each, most) for each in self._shares):
                return self._try_all()

    def _shuffled_shares(self) -> list[int]:
        """Put a share first with a chance in proportion to its number of layouts."""
        if len(self._shares) == 1:
            return self._shares
        safe, mined = (math.lgamma(n + 1) + math.lgamma(self._room - n + 1) for n in self._shares)
        chance = (1 + math.tanh((mined - safe) / 2)) / 2
        return self._shares if self._rng.random() < chance else self._shares[::-1]

    def _scatter(self, share: int) -> bytearray:
        return self._with_islands(scatter(key_from(self._rng), self._allowed, share))

    def _with_islands(self, mines: bytearray) -> bytearray:
        if mines.count(1) == self._mine_count:
            return mines
        return bytearray(unpack(pack(mines) | self._islands, self._mesh.size))

    def _crowd(self, mines: bytearray) -> None:
        """Gather mines around one cell. Hard spots lie where they are dense, and may be rare."""
        neighbors, sources = self._mesh.neighbors, [c for c in members(mines) if self._allowed[c]]
        near = {
            cell for ring in neighbors(self._pick(self._allowed_cells)) for cell in neighbors(ring)
        }
        density = self._rng.uniform(0.2, 0.6)
        for cell in sorted(near):
            source = self._pick(sources)
            if self._allowed[cell] and self._rng.random() < density:
                mines[source], mines[cell] = mines[cell], mines[source]

    def _player(self, mines: bytearray) -> LayoutPlayer:
        return LayoutPlayer(self._mesh, mines, [self._start], self._budget)

    def _has_wanted_grade(self, mines: bytearray) -> bool:
        self._budget.spend(self._pass_cost + 100)
        if self._difficulty is None:
            return self._player(mines).clears_by(Difficulty.MINE_COUNT)
        return self._player(mines).grade(self._difficulty) is self._difficulty

    def _pass_needs_no_repair(self, mines: bytearray, share: int, loose_tries: int) -> bool:
        self._budget.spend(2 * self._pass_cost + 100)
        player, untouched = self._player(mines), True
        while not self._clears_cheaply(player, untouched):
            source = self._blocking_mine(player)
            # Comparing the clues around a mine takes the square of their number.
            self._budget.spend(40 + len(self._mesh.steps[source]) ** 2 // 5)
            player.move_mine(source, self._free_cell(player, share, loose_tries))
            untouched = False
        return untouched

    def _clears_cheaply(self, player: LayoutPlayer, untouched: bool) -> bool:
        """Count exactly where that is cheap, or may keep a hard spot that is wanted.

        Anywhere else it is quicker to move a mine.
        """
        wanted = self._difficulty
        if wanted in (Difficulty.ONE_CLUE, Difficulty.TWO_CLUES):
            return player.clears_by(wanted)
        if player.clears_by(Difficulty.TWO_CLUES):
            return True
        near_the_end = player.mines_left + player.safe_left <= _FEW_CELLS
        worth_counting = (untouched or near_the_end) if wanted else (untouched and near_the_end)
        if worth_counting or not player.mines_left:
            return player.clears_by(wanted or Difficulty.MINE_COUNT)
        return False

    def _blocking_mine(self, player: LayoutPlayer) -> int:
        mesh, mines, unknown = self._mesh, player.mines, player.unknown
        if frontier := player.frontier():
            self._budget.spend(len(frontier) + mesh.size // 100)
            clue = self._pick(frontier)
            return self._pick([n for n in mesh.neighbors(clue) if mines[n] and unknown[n]])
        self._budget.spend(unknown.count(1) + mesh.size // 20)
        walls = [n for cell in members(unknown) for n in mesh.neighbors(cell) if not unknown[n]]
        return self._pick(walls)

    def _free_cell(self, player: LayoutPlayer, share: int, loose_tries: int) -> int:
        """Pick a cell to move a mine to, trying so many times for one that touches no clue.

        Such a cell spoils no earlier deduction. But preferring them heaps mines far from the
        click, so that is only done for a layout that has needed several passes.
        """
        self._budget.spend((loose_tries + 1) * (self._room // (self._room - share) // 4))
        while True:
            cell = self._pick(self._allowed_cells)
            if not player.mines[cell]:
                if not loose_tries or player.is_loose(cell):
                    return cell
                loose_tries -= 1

    def _pick(self, cells: list[int]) -> int:
        return cells[int(self._rng.random() * len(cells))]
