"""`next_step` and `steps`, which always take the weakest logic that settles a cell."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType

import attrs

from sweeplib._board._looks import COVERED, EXPOSED, IS_EXPOSED, IS_OPENABLE
from sweeplib._board._puzzle import Count, Puzzle, flatten_puzzle
from sweeplib._geometry._masks import Bytes, members
from sweeplib._geometry._position import Position, PositionLike
from sweeplib._logic import (
    COUNT,
    DEFAULT_BUDGET,
    NEARBY,
    PUZZLE_NUMBER,
    Argument,
    Budget,
    BudgetExceededError,
    Chances,
    Clue,
    ContradictionError,
    Deducer,
    Difficulty,
    Forced,
    LayoutCount,
    NamedClue,
    Names,
    PatchSearch,
    Proof,
    PuzzleView,
    Total,
    Unsatisfiable,
    Wording,
    fill,
    forced_by,
    forced_from,
    grade_of,
    independent_parts,
    minimize,
    refute,
    total_refutes,
)
from sweeplib.puzzles._solve import solution_of
from sweeplib.render._highlight import Highlight

_PATCH_SIZES = (*NEARBY, 20, 30)
_CELLS_COMPARED = 6  # of the cells that a patch forces, the one with the shortest proof is taken
_WORK_FOR_A_PROOF = 100_000
_MOST_CELLS_NAMED = 20


@attrs.frozen(kw_only=True)
class Step:
    """One deduction in a puzzle."""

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


def next_step(
    puzzle: Puzzle, *, mines: Iterable[PositionLike] = (), budget: int = DEFAULT_BUDGET
) -> Step | None:
    """Return the easiest deduction that is new, or ``None`` if nothing more follows.

    The puzzle may have any number of solutions.

    :param mines: those that the player has found. They are taken as true.
    :raises ~sweeplib.solver.ContradictionError: if it meets clues or mines that no layout fits.
    :raises ~sweeplib.solver.BudgetExceededError: if it takes more than ``budget`` units of work.
    """
    mesh, looks = flatten_puzzle(puzzle)
    marked = bytearray(looks)
    for cell in map(mesh.index, mines):
        if looks[cell] != COVERED:
            raise ContradictionError(
                f"the puzzle shows that {mesh.position(cell)} is safe: leave it out of mines"
            )
        marked[cell] = EXPOSED
    view = PuzzleView(puzzle, bytes(marked))
    with view.naming_contradictions():
        return next(_Worksheet(view, Budget(budget)).steps(), None)


def steps(puzzle: Puzzle, *, budget: int = DEFAULT_BUDGET) -> Sequence[Step]:
    """Return a worked solution, in which each unknown cell is settled by exactly one step.

    No step is harder than the puzzle's grade. It raises as :func:`solve` does, and then has
    ``budget`` afresh to look for short proofs.
    """
    work = Budget(budget)
    view = PuzzleView(puzzle).simplified(work)
    chances = Chances.of(view, work)
    solution, sheet = solution_of(chances), _Worksheet(view, Budget(budget))
    worked: list[Step] = []
    try:
        worked.extend(sheet.steps())
    except BudgetExceededError:  # never with two clues at a time: solving took those steps too
        worked.append(sheet.last_step(solution, grade_of(view, chances.count)))
    return tuple(worked)


class _Worksheet:
    """Takes the steps of a puzzle one by one, and writes each of them down."""

    def __init__(self, view: PuzzleView, budget: Budget) -> None:
        self._view, self._budget, self._deducer = view, budget, Deducer(view.stated)
        self._wording = Wording(view.mesh, self._clue_at, _MOST_CELLS_NAMED)
        # As of the last step that was written down; the deducer can be one ahead.
        self._unknown = set(members(view.looks.translate(IS_OPENABLE)))
        self._found = set(members(view.looks.translate(IS_EXPOSED)))
        self._deducer.take(frozenset(), frozenset(self._found), None)
        # A mine too many for a clue is the usual mistake. No step may be built on that one.
        for key, (cells, mines) in self._deducer.clues.items():
            if not 0 <= mines <= len(cells):
                raise Unsatisfiable(key)
        if view.has_total and not 0 <= self._total_left().hidden <= len(self._unknown):
            raise Unsatisfiable

    def steps(self) -> Iterator[Step]:
        deducer = self._deducer
        patches = PatchSearch(deducer, _PATCH_SIZES, deducer.clues)
        while True:
            for step in deducer.steps(self._budget):
                keys = [step.clue] if step.other is None else [step.other, step.clue]
                yield self._write(step.safe, step.mines, keys, self._wording.by_step(step))
            if forced := self._forced_by_clues(patches):
                yield self._by_counting(forced, total=None)
            elif self._unknown and self._view.has_total and (forced := self._forced_by_total()):
                yield self._by_counting(forced, self._total_left())
            else:
                return

    def last_step(self, solution: Bytes, grade: Difficulty) -> Step:
        """Settle all that is left at once."""
        keys = [key for key, clue in self._view.stated.items() if clue.cells & self._unknown]
        total = self._total_left() if grade is Difficulty.MINE_COUNT else None
        mines = frozenset(filter(solution.__getitem__, self._unknown))
        safe, argument = frozenset(self._unknown) - mines, self._wording.by_all_of(keys, total)
        return self._write(safe, mines, keys, argument, total)

    def _forced_by_clues(self, patches: PatchSearch) -> Forced | None:
        with self._budget.attempt(self._budget.left // 2) as loan:
            if forced := patches.find(loan):
                return forced
        parts = sorted(independent_parts(self._deducer.clues), key=len)
        return next(filter(None, (forced_by(part, self._budget) for part in parts)), None)

    def _forced_by_total(self) -> Forced | None:
        clues = self._deducer.clues
        count = LayoutCount(clues, len(self._unknown), self._total_left().hidden, self._budget)
        loose = sorted(self._outside(clues))
        return forced_from(clues, [*count.odds(), (loose, *count.loose_odds())])

    def _by_counting(self, forced: Forced, total: Total | None) -> Step:
        """Take the forced cell with the shortest proof, or all of them if none is quick to find.

        Finding the few clues that are needed can cost far more than the count did.
        """
        cells, keys, proofs = forced.cells, sorted(forced.clues), []
        # Cells that touch no clue make the plainest case, and what holds for one holds for all.
        loose = sorted(self._outside(keys) & cells) if total else []
        with self._budget.attempt(_WORK_FOR_A_PROOF) as loan:
            for cell in loose[:1] or sorted(cells)[:_CELLS_COMPARED]:
                proofs.append(self._prove(cell, forced, total, loan))
        if proof := min(proofs, key=lambda proof: len(proof.clues), default=None):
            keys, cells = proof.clues, frozenset([proof.cell])
            if total and proof.cell in (alike := self._outside(keys)):
                cells = alike
            argument = (
                self._wording.by_total(proof, total) if total else self._wording.by_clues(proof)
            )
        else:
            argument = self._wording.by_all_of(keys, total)
        safe, mines = cells - forced.mines, cells & forced.mines
        self._deducer.take(safe, mines, None)  # the count has paid for going through them
        return self._write(safe, mines, keys, argument, total)

    def _prove(self, cell: int, forced: Forced, total: Total | None, budget: Budget) -> Proof:
        clues, is_mine = forced.clues, cell in forced.mines
        wrong = Clue(frozenset([cell]), int(not is_mine))
        if total:
            left = len(self._unknown), total.hidden
            keys = minimize(clues, lambda some: total_refutes(wrong, some, *left, budget))
        else:
            keys = refute(wrong, Deducer(clues).linked_to([cell]), clues.__getitem__, budget)
        return Proof(cell, sorted(keys), uses_mine_count=total is not None, is_mine=is_mine)

    def _outside(self, keys: Iterable[int]) -> frozenset[int]:
        return frozenset(self._unknown).difference(*(self._view.stated[key].cells for key in keys))

    def _total_left(self) -> Total:
        return Total(self._view.mine_count - len(self._found), len(self._found), "found")

    def _clue_at(self, key: int) -> NamedClue:
        cells, mines = self._view.stated[key]
        known, terms = cells & self._found, COUNT if self._view.count_at(key) else PUZZLE_NUMBER
        rest = Clue(cells & self._unknown, mines - len(known))
        return NamedClue(self._view.template_name(key), terms, rest, known)

    @cached_property
    def _total(self) -> Count:
        mesh = self._view.mesh
        return Count(map(mesh.position, mesh.cells()), self._view.mine_count, "the whole board")

    def _write(
        self,
        safe: frozenset[int],
        mines: frozenset[int],
        keys: list[int],
        argument: Argument,
        total: Total | None = None,
    ) -> Step:
        self._unknown -= safe | mines
        self._found |= mines
        position = self._view.mesh.position
        clues = tuple(self._view.count_at(key) or position(key) for key in keys)
        return Step(
            safe=frozenset(map(position, safe)),
            mines=frozenset(map(position, mines)),
            clues=(*clues, self._total) if total else clues,
            _template=argument.concluding(self._wording.finding(safe, mines)),
            _uses_total=total is not None,
        )
