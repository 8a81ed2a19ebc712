"""A checker of proofs that knows only arithmetic, as a user's program would write it."""

from collections import Counter
from typing import NamedTuple

from sweeplib import CellState
from sweeplib.puzzles import Count
from sweeplib.solver import Balance, Difficulty


class Known(NamedTuple):
    """What the board states, and the cells that are settled."""

    topology: object
    numbers: dict
    counts: list  # the total among them
    safe: frozenset
    mines: frozenset
    proved_flags: frozenset = frozenset()  # a need may leave these out

    def after(self, safe, mines):
        return self._replace(safe=self.safe | safe, mines=self.mines | mines)


def known_of_grid(grid):
    numbers = {c.position: c.adjacent_mines for c in grid if c.state is CellState.REVEALED}
    exposed = {cell.position for cell in grid if cell.state is CellState.EXPOSED}
    total = Count(grid.topology, grid.mine_count)
    return Known(grid.topology, numbers, [total], frozenset(numbers), frozenset(exposed))


def known_of_puzzle(puzzle, mines=frozenset()):
    total = [] if puzzle.mine_count is None else [Count(puzzle.topology, puzzle.mine_count)]
    safe = puzzle.safe.union(puzzle.numbers)
    return Known(puzzle.topology, puzzle.numbers, [*puzzle.counts, *total], safe, mines)


def stated(known, source):
    if isinstance(source, Count):
        assert (source.cells, source.mines) in [(each.cells, each.mines) for each in known.counts]
        return source.cells, source.mines
    return frozenset(known.topology.neighbors(source)), known.numbers[source]


def check_need(known, need):
    cells, mines = stated(known, need.source)
    unsettled = cells - known.safe - known.mines
    assert unsettled - known.proved_flags <= need.cells <= unsettled
    assert need.mines == mines - len(cells & known.mines) - len(unsettled - need.cells)


def needs_in(reason):
    if isinstance(reason, Balance):
        return [*reason.demand, *reason.room]
    return [*(need for step in reason.steps for need in needs_in(step.reason)), reason.broken]


def check_balance(known, balance):
    """Return the safe cells and the mines that it proves."""
    weights, spare = Counter(), 0
    for sign, side in (-1, balance.demand), (1, balance.room):
        for need in side:
            check_need(known, need)
            weights.update(dict.fromkeys(need.cells, sign))
            spare += sign * need.mines
    assert spare == sum(weight for weight in weights.values() if weight < 0)
    return set(+weights), set(-weights)


def check_trial(known, trial):
    assert trial.cell not in known.safe | known.mines
    safe, mines = (set(), {trial.cell}) if trial.is_mine else ({trial.cell}, set())
    assert all(step.reason for step in trial.steps)
    check_need(check_steps(known.after(safe, mines), trial.steps), trial.broken)
    assert not 0 <= trial.broken.mines <= len(trial.broken.cells)
    return mines, safe


def check_steps(known, steps):
    """Return what is known afterwards. A step with no reason is for the caller to check."""
    for step in steps:
        assert step.safe or step.mines
        assert (step.safe | step.mines).isdisjoint(known.safe | known.mines)
        if step.reason:
            check = check_balance if isinstance(step.reason, Balance) else check_trial
            assert check(known, step.reason) == (step.safe, step.mines)
            assert set(step.clues) == {need.source for need in needs_in(step.reason)}
        assert len(set(step.clues)) == len(step.clues)
        if step.difficulty is Difficulty.MINE_COUNT:
            assert step.clues[-1].cells == set(known.topology)
        else:
            assert step.difficulty is list(Difficulty)[min(len(step.clues), 3) - 1]
        known = known.after(step.safe, step.mines)
    return known


def check_hint(grid, advice, certain_mines):
    flags = {cell.position for cell in grid if cell.state is CellState.FLAGGED}
    check_steps(known_of_grid(grid)._replace(proved_flags=flags & certain_mines), advice.steps)
    assert all(step.difficulty <= advice.difficulty for step in advice.steps)
    assert not any(step.mines & flags for step in advice.steps)
    assert advice.move.position in advice.steps[-1].safe
