"""From a pencil puzzle to clues."""

from typing import Self

from sweeplib._board._looks import EXPOSED, IS_EXPOSED, IS_OPEN
from sweeplib._board._puzzle import Count, Puzzle, flatten_puzzle
from sweeplib._geometry._masks import mask_of, members, pack, unpack
from sweeplib._logic._budget import Budget
from sweeplib._logic._climb import simplify
from sweeplib._logic._clues import TOTAL, Clue, Clues, Unsatisfiable
from sweeplib._logic._conflicts import conflict
from sweeplib._logic._deduction import Deducer
from sweeplib._logic._errors import ContradictionError
from sweeplib._logic._templates import escaped, fill, placeholder
from sweeplib._logic._views import BaseView
from sweeplib._wording import listed

_FEW_CELLS = 4  # a count with no name is called by its cells, if it has no more
_BUDGET_FOR_BLAME = 500_000  # to find all the clues that take part in a contradiction
_MOST_BLAMED = 20


class PuzzleView(BaseView):
    """A puzzle as it is stated, and once `simplified`, with the cells that are cheap to settle.

    The key of a `Count` is its place in the puzzle, plus the size of the mesh. `looks` replaces
    the puzzle's own, to suppose further numbers, or mines. An `EXPOSED` mine is a clue of one cell.
    """

    unopened_word = "unknown"

    def __init__(self, puzzle: Puzzle, looks: bytes | None = None) -> None:
        mesh, own_looks = flatten_puzzle(puzzle)
        super().__init__(mesh, looks or own_looks, puzzle.mine_count or 0, puzzle.topology)
        self.puzzle, self.unopened_count = puzzle, self.unopened.count(1)
        if puzzle.mine_count is None:
            self.has_total, self.mine_count = False, self.unopened_count
        for at in members(self.looks.translate(IS_EXPOSED)):
            self._stated[at] = Clue(frozenset([at]), 1)
        counts = range(mesh.size, mesh.size + len(puzzle.counts))
        keys = [*members(self.looks.translate(IS_OPEN)), *self._stated, *counts]
        self.stated_clues = {key: self.stated(key) for key in keys}

    def simplified(self, budget: Budget) -> Self:
        """Get ready for a count."""
        self._deducer, self._budget_units = Deducer(self.stated_clues), budget.units
        with self.naming_contradictions():
            self.logic_used = simplify(self._deducer, budget)
        self.known_mines = bytes(mask_of(self._deducer.mines, self.mesh.size))
        self.unknown = unpack(pack(self.unopened) ^ pack(self.known_mines), self.mesh.size)
        self.unknown_count = self.unknown.count(1)
        self.mines_left = self.mine_count - len(self._deducer.mines)
        return self

    def showing(self, cell: int, number: int) -> "PuzzleView":
        looks = self.looks[:cell] + bytes([number]) + self.looks[cell + 1 :]
        return PuzzleView(self.puzzle, looks).simplified(Budget(self._budget_units))

    def clues(self) -> Clues:
        unused_key = self.mesh.size + len(self.puzzle.counts)
        return {**self._deducer.clues, unused_key: Clue(frozenset(self._deducer.safe), 0)}

    def count_at(self, key: int) -> Count | None:
        place = key - self.mesh.size
        return self.puzzle.counts[place] if place >= 0 else super().count_at(key)

    def name(self, key: int) -> str:
        if key != TOTAL and (count := self.count_at(key)):
            return f"the count of {count.mines:,} for {_place_of(count)}"
        if key != TOTAL and self.looks[key] == EXPOSED:
            return f"the mine at {placeholder(self.mesh.position(key))}"
        return super().name(key)

    def _contradiction(self, failure: Unsatisfiable) -> ContradictionError:
        if (fault := failure.cell) is None:
            return super()._contradiction(failure)
        clues = self.stated_clues
        near = [fault] if fault in clues else [at for at in clues if fault in clues[at].cells]
        blamed = conflict(clues, near, Budget(_BUDGET_FOR_BLAME))
        names = [fill(self.name(key)) for key in (blamed or near)[:_MOST_BLAMED]]
        if not 0 < len(blamed) <= _MOST_BLAMED:
            names.append("the clues nearby")
        if len(names) == 1:
            return ContradictionError(f"no layout satisfies {names[0]} on this board: check it")
        return ContradictionError(f"no layout satisfies {listed(names)} at once: check them")


def _place_of(count: Count) -> str:
    if count.name:
        return escaped(count.name)
    cells = sorted(count.cells)
    if len(cells) <= _FEW_CELLS:
        return listed(map(placeholder, cells)) if cells else "no cells"
    (top, left), (bottom, right) = cells[0], cells[-1]
    is_block = len(cells) == (bottom - top + 1) * (right - left + 1) and all(
        left <= col <= right for _, col in cells
    )
    shape = "the block" if is_block else f"{len(cells):,} cells"
    return f"{shape} from {placeholder(cells[0])} to {placeholder(cells[-1])}"
