"""From a pencil puzzle to clues."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Self

from sweeplib._board._looks import COVERED, EXPOSED, IS_EXPOSED, IS_OPEN
from sweeplib._board._puzzle import Count, Puzzle, flatten_puzzle
from sweeplib._geometry._masks import mask_of, members, pack, selector, unpack
from sweeplib._logic._budget import Budget
from sweeplib._logic._clues import Clue, Clues, Unsatisfiable
from sweeplib._logic._deduction import Deducer
from sweeplib._logic._errors import BudgetExceededError, ContradictionError
from sweeplib._logic._patches import simplify
from sweeplib._logic._proofs import refute
from sweeplib._logic._templates import escaped, fill, placeholder
from sweeplib._logic._views import BaseView
from sweeplib._logic._wording import number_name
from sweeplib._wording import listed

_IS_BLANK = selector({COVERED, EXPOSED})
_FEW_CELLS = 4  # a count with no name is called by its cells, if it has no more
_BUDGET_FOR_BLAME = 500_000  # to find all the clues that take part in a contradiction
_MOST_BLAMED = 20


class PuzzleView(BaseView):
    """A puzzle as it is stated, and once `simplified`, with the cells that are cheap to settle.

    The id of a `Count` is its place in the puzzle, plus the size of the mesh. `looks` replaces
    the puzzle's own, to suppose further numbers, or mines. An `EXPOSED` mine is a clue of one cell.
    """

    def __init__(self, puzzle: Puzzle, looks: bytes | None = None) -> None:
        mesh, own_looks = flatten_puzzle(puzzle)
        looks = looks or own_looks
        self.puzzle, self.blank = puzzle, looks.translate(_IS_BLANK)
        self.has_total, self.unopened_count = puzzle.mine_count is not None, self.blank.count(1)
        mine_count = self.unopened_count if puzzle.mine_count is None else puzzle.mine_count
        super().__init__(mesh, looks, mine_count, puzzle.topology)
        self.stated = self._read_clues()  # what the puzzle says, before any deduction

    def simplified(self, budget: Budget) -> Self:
        """Get ready for a count."""
        self._deducer, self._budget_units = Deducer(self.stated), budget.units
        with self.naming_contradictions():
            self.logic_used = simplify(self._deducer, budget)
        self.known_mines = bytes(mask_of(self._deducer.mines, self.mesh.size))
        self.unknown = unpack(pack(self.blank) ^ pack(self.known_mines), self.mesh.size)
        self.unknown_count = self.unknown.count(1)
        self.mines_left = self.mine_count - len(self._deducer.mines)
        return self

    def showing(self, cell: int, number: int) -> "PuzzleView":
        looks = self.looks[:cell] + bytes([number]) + self.looks[cell + 1 :]
        return PuzzleView(self.puzzle, looks).simplified(Budget(self._budget_units))

    def clues(self) -> Clues:
        unused_id = self.mesh.size + len(self.puzzle.counts)
        return {**self._deducer.clues, unused_id: Clue(frozenset(self._deducer.safe), 0)}

    def count_at(self, key: int) -> Count | None:
        """Return the `Count` with some id, or `None` if that is a number's."""
        return self.puzzle.counts[key - self.mesh.size] if key >= self.mesh.size else None

    def template_name(self, key: int) -> str:
        if count := self.count_at(key):
            return f"the count of {count.mines:,} for {_place_of(count)}"
        if self.looks[key] == EXPOSED:
            return f"the mine at {placeholder(self.mesh.position(key))}"
        return number_name(self.looks[key], self.mesh.position(key))

    def _read_clues(self) -> Clues:
        def clue(cells: Iterable[int], mines: int) -> Clue:
            return Clue(frozenset(filter(self.blank.__getitem__, cells)), mines)

        mesh, looks = self.mesh, self.looks
        clues = {
            at: clue(mesh.neighbors(at), looks[at]) for at in members(looks.translate(IS_OPEN))
        }
        clues.update({at: clue([at], 1) for at in members(looks.translate(IS_EXPOSED))})
        for key, count in enumerate(self.puzzle.counts, mesh.size):
            clues[key] = clue([row * mesh.cols + col for row, col in count.cells], count.mines)
        return clues

    def _contradiction(self, failure: Unsatisfiable) -> ContradictionError:
        if (fault := failure.cell) is None:
            return super()._contradiction(failure)
        is_clue = fault in self.stated
        near = (
            [fault] if is_clue else [at for at, clue in self.stated.items() if fault in clue.cells]
        )
        blamed = self._conflict(near)
        names = [fill(self.template_name(key)) for key in (blamed or near)[:_MOST_BLAMED]]
        if not 0 < len(blamed) <= _MOST_BLAMED:
            names.append("the clues nearby")
        if len(names) == 1:
            return ContradictionError(f"no layout satisfies {names[0]} on this board: check it")
        return ContradictionError(f"no layout satisfies {listed(names)} at once: check them")

    def _conflict(self, near: list[int]) -> list[int]:
        """Return clues that cannot all hold, around some where solving failed, if that is quick.

        A wrong clue often shows only some steps away, in a clue that is right.
        """
        cells = sorted(cell for key in near for cell in self.stated[key].cells)
        nearest = Deducer(self.stated).linked_to(cells) if cells else iter(near)
        with suppress(BudgetExceededError):
            nothing, budget = Clue(frozenset(), 0), Budget(_BUDGET_FOR_BLAME)
            return sorted(refute(nothing, nearest, self.stated.__getitem__, budget))
        return []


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
