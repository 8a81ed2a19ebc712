"""Finding a safe cell, and the few clues that prove what a cell is."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from sweeplib._geometry._topology import CLASSIC_NEIGHBORS
from sweeplib._logic._budget import Budget
from sweeplib._logic._clues import Clue, Clues, Unsatisfiable
from sweeplib._logic._counting._combine_counts import LayoutCount
from sweeplib._logic._counting._count_parts import count_parts, has_layout, safe_groups
from sweeplib._logic._counting._plan_counts import plan
from sweeplib._logic._deduction import Deducer, fills, independent_parts, nearest_first
from sweeplib._logic._difficulty import Difficulty
from sweeplib._logic._patches import settle_large_parts
from sweeplib._logic._views import View

_CELLS_COMPARED = 6  # of the first safe cells found, the one with the shortest proof is taken
_MOST_CLUES_SEARCHED = 60  # more than this are first reduced by comparing pairs
_PATCH_SIZE = 10  # in clues


class Proof(NamedTuple):
    cell: int
    clues: list[int]
    uses_mine_count: bool = False
    is_mine: bool = False  # a hint only ever proves a cell safe


def local_proof(view: View, budget: Budget) -> Proof | None:
    """Return the easiest proof that does without the mine count."""
    if proof := _from_one_clue(view) or _from_two_clues(view, budget):
        return proof
    cells = islice(_locally_safe(view.clues(), budget), _CELLS_COMPARED)
    proofs = [_prove_locally(view, cell, budget) for cell in cells]
    return min(proofs, key=lambda proof: len(proof.clues), default=None)


def difficulty_of(proof: Proof, view: View) -> Difficulty:
    """Return the weakest logic that leads from the clues of a hint's proof to its cell."""
    if proof.uses_mine_count:
        return Difficulty.MINE_COUNT
    deducer = Deducer({at: view.plain_clue(at) for at in proof.clues})
    if not proof.clues or proof.cell in deducer.settle().safe:
        return Difficulty.ONE_CLUE
    by_pairs = any(proof.cell in step.safe for step in deducer.steps())
    return Difficulty.TWO_CLUES if by_pairs else Difficulty.MANY_CLUES


def _from_one_clue(view: View) -> Proof | None:
    for at in filter(view.is_satisfied, view.frontier()):
        if view.looks[at] == len(view.exposed_around(at)):
            return Proof(min(view.plain_clue(at).cells), [at])
    return None


def _from_two_clues(view: View, budget: Budget) -> Proof | None:
    """A clue that already touches all its mines makes the plainest case, so those come first."""
    for takers in filter(view.is_satisfied, view.frontier()), view.frontier():
        for at in takers:
            taker = view.plain_clue(at)
            partners = {other for cell in taker.cells for other in view.open_neighbors(cell)}
            budget.spend_on_comparing(len(taker.cells), len(partners))
            givers = {other: view.plain_clue(other) for other in sorted(partners)}
            for other in sorted(
                givers, key=lambda other: len(givers[other].cells) - givers[other].mines
            ):
                if fills(givers[other], taker) and (safe := taker.cells - givers[other].cells):
                    return Proof(min(safe), [other, at])
    return None


def _locally_safe(clues: Clues, budget: Budget) -> Iterator[int]:
    """Yield some safe cells if there are any, trying the cheap ways first."""
    deducer = Deducer(clues)
    yield from (min(step.safe) for step in deducer.steps(budget) if step.safe)
    if deducer.safe:
        return
    for _ in settle_large_parts(deducer, [_PATCH_SIZE], budget):
        if deducer.safe:
            yield from sorted(deducer.safe)
            return
    for part in sorted(independent_parts(deducer.clues), key=len):
        if groups := safe_groups(count_parts(part, budget)):
            yield from (cells[0] for cells in groups)
            return


def _prove_locally(view: View, cell: int, budget: Budget) -> Proof:
    nearest = nearest_first([cell], view.open_neighbors, lambda at: view.plain_clue(at).cells)
    return Proof(cell, refute(_is_mine(cell), nearest, view.plain_clue, budget))


def refute(
    supposition: Clue, nearest: Iterator[int], clue_at: Callable[[int], Clue], budget: Budget
) -> list[int]:
    """Return some near clues that rule a supposition out, with none to spare; or else none."""

    def refutes(clues: Clues) -> bool:
        budget.spend(4 * len(clues) + _cost_of_large(clues))
        deducer = Deducer(_with(clues, supposition))
        try:
            if len(clues) > _MOST_CLUES_SEARCHED:  # a search of so many may never end
                deducer.settle_by_pairs(budget)
            rest = deducer.settle().clues
        except Unsatisfiable:
            return True
        return not all(has_layout(stages, budget) for _, stages in plan(rest, budget))

    clues: Clues = {}
    while more := {at: clue_at(at) for at in islice(nearest, len(clues) // 2 + 3)}:
        clues.update(more)
        if refutes(clues):
            return minimize(clues, refutes)
    return []


def total_refutes(
    supposition: Clue, clues: Clues, cell_count: int, mine_count: int, budget: Budget
) -> bool:
    """Say whether some clues, and so many mines in so many cells, rule a supposition out."""
    budget.spend(_cost_of_large(clues))
    try:
        LayoutCount(_with(clues, supposition), cell_count, mine_count, budget)
    except Unsatisfiable:
        return True
    return False


def proof_by_mine_count(view: View, cell: int, budget: Budget) -> Proof:
    """Explain a cell that is safe, though no local proof shows it."""

    def proves(clues: Clues, cell_count: int, mine_count: int) -> bool:
        return total_refutes(_is_mine(cell), clues, cell_count, mine_count, budget)

    clues = {at: view.plain_clue(at) for at in view.numbers()}
    cell_count = view.unopened_count - view.exposed_count
    mine_count = view.mine_count - view.exposed_count
    aside = _isolated_full_clues(clues)
    # Each of those clues is the only one that proves some mine. If the proof fails with one
    # such mine unknown, they are all needed, and need not be tried one by one.
    found = len(frozenset().union(*(cells for cells, _ in aside.values())))
    rest = {at: clue for at, clue in clues.items() if at not in aside}
    if aside and not proves(rest, cell_count - found + 1, mine_count - found + 1):
        clues, cell_count, mine_count = rest, cell_count - found, mine_count - found
    else:
        aside = {}
    needed = minimize(clues, lambda some: proves(some, cell_count, mine_count))
    return Proof(cell, [*needed, *aside], uses_mine_count=True)


def _is_mine(cell: int) -> Clue:
    return Clue(frozenset([cell]), 1)


def _with(clues: Clues, supposition: Clue) -> Clues:
    """Add a supposition, under an id that no clue has."""
    return {**clues, max(clues, default=0) + 1: supposition}


def _cost_of_large(clues: Clues) -> int:
    """Return the further work of going through clues that have more cells than is usual."""
    return sum(len(cells) for cells, _ in clues.values() if len(cells) > CLASSIC_NEIGHBORS)


def _isolated_full_clues(clues: Clues) -> Clues:
    """Drop the full clues that others repeat. Return those that share cells with full ones only.

    A clue is full if all its cells are mines.
    """
    full = [at for at, (cells, mines) in clues.items() if len(cells) == mines]
    clue_counts = Counter(cell for at in full for cell in clues[at].cells)
    for at in sorted(full, key=lambda at: clues[at].mines):
        if all(clue_counts[cell] > 1 for cell in clues[at].cells):
            clue_counts.subtract(clues.pop(at).cells)
    apart = {}
    for part in independent_parts(clues):
        if all(len(cells) == mines for cells, mines in part.values()):
            apart.update(part)
    return apart


def minimize(clues: Clues, proves: Callable[[Clues], bool]) -> list[int]:
    """Drop clues from the last, many at a time while that works, until each one is needed."""
    needed: list[int] = []
    untried, stride = list(clues), 1
    while untried:
        if proves({at: clues[at] for at in untried[:-stride] + needed}):
            del untried[-stride:]
            stride *= 2
        elif stride > 1:
            stride //= 2
        else:
            needed.append(untried.pop())
    return needed
