"""`steps`: a worked solution, which always takes the weakest logic that settles a cell."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from types import MappingProxyType

import attrs

from sweeplib._board._looks import IS_OPENABLE
from sweeplib._board._puzzle import Count, Puzzle
from sweeplib._geometry._masks import Bytes, members
from sweeplib._geometry._position import Position
from sweeplib.puzzles._solve import solution_of
from sweeplib.render._highlight import Highlight
from sweeplib.solver._budget import DEFAULT_BUDGET, Budget
from sweeplib.solver._clues import Clue
from sweeplib.solver._deduction import Deducer, independent_parts
from sweeplib.solver._difficulty import Difficulty
from sweeplib.solver._errors import BudgetExceededError
from sweeplib.solver._exact._chances import Chances
from sweeplib.solver._hints._proofs import Proof, minimize, refute, total_refutes
from sweeplib.solver._hints._templates import Names, fill
from sweeplib.solver._hints._wording import (
    COUNT,
    PUZZLE_NUMBER,
    Argument,
    NamedClue,
    Total,
    Wording,
)
from sweeplib.solver._no_guess._grading import grade_of
from sweeplib.solver._patches import Forced, PatchSearch, forced_by
from sweeplib.solver._puzzle_view import PuzzleView

_PATCH_SIZES = (5, 10, 30)
_CELLS_COMPARED = 6  # of the cells that a patch forces, the one with the shortest proof is taken
_WORK_FOR_A_PROOF = 100_000
_MOST_CELLS_NAMED = 20


@attrs.frozen(kw_only=True)
class Step:
    """One deduction of a worked solution."""

    safe: frozenset[Position]
    """The cells that it proves safe."""
    mines: frozenset[Position]
    """The cells that it proves to be mines."""
    clues: tuple[Position | Count, ...]
    """The numbers and counts that prove it, given the earlier steps. If it needs the total, the
    last is a :class:`Count` of every cell."""
    _template: str = attrs.field(alias="_template", repr=False)
    _uses_total: bool = attrs.field(alias="_uses_total", repr=False)

    @property
    def explanation(self) -> str:
        """A sentence or two for the player, on one line."""
        return fill(self._template)

    def explain(self, names: Names) -> str:
        """Return the explanation, with other names for its cells.

        :param names: a :class:`~sweeplib.render.CellNames`, or a function of a position.
        """
        return fill(self._template, names)

    @property
    def highlights(self) -> Mapping[Position, Highlight]:
        """What to mark in a picture: its cells, its numbers, and the cells of its counts."""
        marks = {
            cell: Highlight.CLUE
            for clue in (self.clues[:-1] if self._uses_total else self.clues)
            for cell in (sorted(clue.cells) if isinstance(clue, Count) else [clue])
        }
        marks.update(dict.fromkeys(sorted(self.safe), Highlight.SAFE))
        marks.update(dict.fromkeys(sorted(self.mines), Highlight.MINE))
        return MappingProxyType(marks)


def steps(puzzle: Puzzle, *, budget: int = DEFAULT_BUDGET) -> Sequence[Step]:
    """Return a worked solution, in which each unknown cell is settled by exactly one step.

    No step is harder than the puzzle's grade. It raises as :func:`solve` does, and then has
    ``budget`` afresh to look for short proofs.
    """
    work = Budget(budget)
    view = PuzzleView(puzzle, work)
    chances = Chances.of(view, work)
    sheet = _Worksheet(view, solution_of(chances), Budget(budget))
    return tuple(sheet.steps(grade_of(view, chances.count)))


class _Worksheet:
    """Solves a puzzle again from the start, knowing that `solution` is its only one."""

    def __init__(self, view: PuzzleView, solution: Bytes, budget: Budget) -> None:
        self._view, self._solution, self._budget = view, solution, budget
        self._deducer = Deducer(view.stated)
        self._wording = Wording(view.mesh, self._clue_at, _MOST_CELLS_NAMED)
        # As of the last step that was written down; the deducer can be one ahead.
        self._unknown = set(members(view.looks.translate(IS_OPENABLE)))
        self._found: set[int] = set()

    def steps(self, grade: Difficulty) -> Iterator[Step]:
        try:
            yield from self._easiest_steps()
        except BudgetExceededError:  # never with two clues at a time: solving took those steps too
            keys = [key for key, clue in self._view.stated.items() if clue.cells & self._unknown]
            total = self._total_left() if grade is Difficulty.MINE_COUNT else None
            mines = frozenset(filter(self._solution.__getitem__, self._unknown))
            safe, argument = frozenset(self._unknown) - mines, self._wording.by_all_of(keys, total)
            yield self._write(safe, mines, keys, argument, uses_total=total is not None)

    def _easiest_steps(self) -> Iterator[Step]:
        deducer, budget = self._deducer, self._budget
        patches = PatchSearch(deducer, _PATCH_SIZES, deducer.clues)
        while True:
            for step in deducer.steps(budget):
                keys = [step.clue] if step.other is None else [step.other, step.clue]
                yield self._write(step.safe, step.mines, keys, self._wording.by_step(step))
            if not self._unknown:
                return
            forced = patches.find(budget) or self._forced_in_a_large_part()
            yield self._by_many_clues(forced) if forced else self._by_total()

    def _forced_in_a_large_part(self) -> Forced | None:
        parts = independent_parts(self._deducer.clues)
        found = (forced_by(part, self._budget) for part in parts if len(part) >= _PATCH_SIZES[-1])
        return next((forced for forced in found if forced.safe or forced.mines), None)

    def _by_many_clues(self, forced: Forced) -> Step:
        patch, cells = Deducer(forced.clues), forced.safe | forced.mines

        def prove(cell: int, budget: Budget) -> Proof:
            wrong, nearest = self._wrong_about(cell), patch.linked_to([cell])
            needed = refute(wrong, nearest, forced.clues.__getitem__, budget)
            return Proof(cell, sorted(needed), is_mine=not wrong.mines)

        if proof := self._shortest(prove, sorted(cells)):
            return self._take([proof.cell], proof.clues, self._wording.by_clues(proof))
        keys = sorted(forced.clues)
        return self._take(cells, keys, self._wording.by_all_of(keys, None))

    def _by_total(self) -> Step:
        clues, unknown = self._deducer.clues, self._unknown
        total = self._total_left()

        def outside(keys: Iterable[int]) -> set[int]:
            return unknown.difference(*(clues[key].cells for key in keys))

        def prove(cell: int, budget: Budget) -> Proof:
            wrong, left = self._wrong_about(cell), (len(unknown), total.hidden)
            needed = minimize(clues, lambda some: total_refutes(wrong, some, *left, budget))
            return Proof(cell, sorted(needed), uses_mine_count=True, is_mine=not wrong.mines)

        # Cells that touch no clue make the plainest case, and what holds for one holds for all.
        if proof := self._shortest(prove, sorted(outside(clues))[:1] or sorted(unknown)):
            keys, alike = proof.clues, outside(proof.clues)
            cells = alike if proof.cell in alike else {proof.cell}
            return self._take(cells, keys, self._wording.by_total(proof, total), uses_total=True)
        keys = sorted(clues)
        return self._take(unknown, keys, self._wording.by_all_of(keys, total), uses_total=True)

    def _shortest(self, prove: Callable[[int, Budget], Proof], cells: list[int]) -> Proof | None:
        """Return the shortest proof for the first few cells, or `None` if none is quick to find.

        Finding the few clues that are needed can cost far more than solving did.
        """
        allowance, proofs = Budget(_WORK_FOR_A_PROOF), []
        with suppress(BudgetExceededError):
            for cell in cells[:_CELLS_COMPARED]:
                proofs.append(prove(cell, allowance))
        self._budget.spend(allowance.units - max(allowance.left, 0))
        return min(proofs, key=lambda proof: len(proof.clues), default=None)

    def _total_left(self) -> Total:
        return Total(self._view.mine_count - len(self._found), len(self._found), "found")

    def _wrong_about(self, cell: int) -> Clue:
        return Clue(frozenset([cell]), 1 - self._solution[cell])

    def _clue_at(self, key: int) -> NamedClue:
        cells, mines = self._view.stated[key]
        known, terms = cells & self._found, COUNT if self._view.count_at(key) else PUZZLE_NUMBER
        rest = Clue(cells & self._unknown, mines - len(known))
        return NamedClue(self._view.template_name(key), terms, rest, known)

    @cached_property
    def _total(self) -> Count:
        mesh = self._view.mesh
        return Count(map(mesh.position, mesh.cells()), self._view.mine_count, "the whole board")

    def _take(
        self,
        cells: Collection[int],
        keys: list[int],
        argument: Argument,
        *,
        uses_total: bool = False,
    ) -> Step:
        """Write down a step that the deducer did not find itself."""
        mines = frozenset(filter(self._solution.__getitem__, cells))
        safe = frozenset(cells) - mines
        self._deducer.take(safe, mines, self._budget)
        return self._write(safe, mines, keys, argument, uses_total=uses_total)

    def _write(
        self,
        safe: frozenset[int],
        mines: frozenset[int],
        keys: list[int],
        argument: Argument,
        *,
        uses_total: bool = False,
    ) -> Step:
        self._unknown -= safe | mines
        self._found |= mines
        position = self._view.mesh.position
        clues = tuple(self._view.count_at(key) or position(key) for key in keys)
        return Step(
            safe=frozenset(map(position, safe)),
            mines=frozenset(map(position, mines)),
            clues=(*clues, self._total) if uses_total else clues,
            _template=argument.concluding(self._wording.finding(safe, mines)),
            _uses_total=uses_total,
        )
