"""Finding a trial: suppose something of a cell, and take the easiest steps until a clue breaks."""

from sweeplib._logic._budget import Budget
from sweeplib._logic._clues import NO_CELLS, TOTAL, Balanced, Inference, Refuted
from sweeplib._logic._deduction import Deducer
from sweeplib._logic._proofs._derivation import Derivation


def refute(
    start: Deducer, safe: frozenset[int], mines: frozenset[int], depth: int, budget: Budget
) -> Refuted | None:
    """Suppose that one cell is safe, or a mine. Trials may nest `depth` deep inside this one."""
    budget.spend(20 + len(start.clues) // 20)
    deducer, derivation = start.branch(), Derivation(start.clues.__getitem__, safe, mines)
    deducer.take(safe, mines, budget)
    while not (broken := [key for key in _changed(deducer) if deducer.clues[key].is_broken]):
        budget.spend(30 + 10 * len(deducer.changed))
        step: Inference | None = next(deducer.steps(budget), None)
        if not step and depth and (step := _shortest_inside(deducer, depth - 1, budget)):
            deducer.take(step.safe, step.mines, budget)
        if not step:
            return None
        derivation.add(step, derivation.premises(step))

    def ending_at(key: int) -> Refuted:
        # Too many mines rest on what a full room does, and too few on what a demand does.
        sides = ((), (key,)) if deducer.clues[key].mines < 0 else ((key,), ())
        trace = derivation.trace(derivation.premises(Balanced(NO_CELLS, NO_CELLS, *sides)))
        return Refuted(safe=mines, mines=safe, steps=tuple(trace.steps), broken=key)

    return min(map(ending_at, broken), key=lambda trial: len(trial.keys))


def _shortest_inside(deducer: Deducer, depth: int, budget: Budget) -> Refuted | None:
    """Prefer a trial whose other case fails too, since that ends the outer one."""
    near = {cell for key in _changed(deducer) if key != TOTAL for cell in deducer.clues[key].cells}
    cells = [frozenset([cell]) for cell in sorted(near)]
    suppositions = [each for cell in cells for each in [(NO_CELLS, cell), (cell, NO_CELLS)]]
    trials = (refute(deducer, safe, mines, depth, budget) for safe, mines in suppositions)

    def length(trial: Refuted) -> tuple[bool, int]:
        other_case = refute(deducer, trial.safe, trial.mines, 0, budget)
        return not other_case, len(trial.keys + (other_case.keys if other_case else ()))

    return min(filter(None, trials), key=length, default=None)


def _changed(deducer: Deducer) -> list[int]:
    return sorted(deducer.changed & deducer.clues.keys())
