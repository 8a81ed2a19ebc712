"""`generate`: lay the mines, show every number, and drop each one that the grade can spare."""

import random

from sweeplib._arguments import shown, whole_number
from sweeplib._board._puzzle import Puzzle, puzzle_from
from sweeplib._errors import ConfigurationError, PlacementError
from sweeplib._geometry._compiler import recompile_if_mutable
from sweeplib._geometry._masks import members, pack, unpack
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._topology import Topology
from sweeplib._logic import Budget, BudgetExceededError, Difficulty, grade_puzzle
from sweeplib._placement._placers import checked_seed
from sweeplib._placement._scatter import key_from, rng_from, scatter
from sweeplib._wording import counted
from sweeplib.puzzles._draft import Draft

_COST_OF_A_LAYOUT = 5_000  # more than it takes, so that a tiny board with no such puzzle fails soon


def generate(
    topology: Topology,
    mine_count: int,
    *,
    difficulty: Difficulty = Difficulty.TWO_CLUES,
    seed: int | str | None = None,
    budget: int = 30_000_000,
) -> Puzzle:
    """Make a puzzle of exactly this grade, with one solution and no number to spare.

    It states its total only if the grade is ``MINE_COUNT``.

    :param seed: an integer or a string, which gives the same puzzle within a release.
    :raises ~sweeplib.PlacementError: if none is found within ``budget`` units of work.
    """
    mesh, work = recompile_if_mutable(topology), Budget(budget)
    mine_count = whole_number("mine_count", mine_count, 0)
    if mine_count > mesh.cell_count:
        raise ConfigurationError(
            f"{mine_count:,} mines do not fit: this board has {counted(mesh.cell_count, 'cell')}"
        )
    if difficulty is Difficulty.GUESS:
        raise ConfigurationError(
            "a puzzle cannot have the difficulty GUESS: the hardest is MINE_COUNT"
        )
    if not isinstance(difficulty, Difficulty):
        raise ConfigurationError(
            "difficulty must be a Difficulty, such as Difficulty.TWO_CLUES, "
            f"not {shown(difficulty)}"
        )
    rng = random.Random() if seed is None else rng_from(checked_seed(seed))
    total = mine_count if difficulty is Difficulty.MINE_COUNT else None
    try:
        while True:
            work.spend(_COST_OF_A_LAYOUT + mesh.size)
            mines = scatter(key_from(rng), mesh.present, mine_count)
            if total is None and not _bring_into_sight(mesh, mines, rng, work):
                continue
            looks = Draft(mesh, mines, difficulty, work).thinned(rng)
            puzzle = puzzle_from(mesh, looks, topology, total)
            if grade_puzzle(puzzle, work) is difficulty:
                return puzzle
    except BudgetExceededError:
        raise PlacementError(
            f"no puzzle of {counted(mine_count, 'mine')} with the difficulty {difficulty.name} was "
            f"found within the budget of {work.units:,}: use another difficulty, board or mine "
            "count, or a larger budget"
        ) from None


def _bring_into_sight(mesh: Mesh, mines: bytearray, rng: random.Random, budget: Budget) -> bool:
    """Move mines until each touches a safe cell, as it must with no total. Say if that worked."""
    safe = [cell for cell in mesh.cells() if not mines[cell]]
    for _ in safe:
        budget.spend(20 + mesh.size // 10)
        unseen = pack(mines) & ~mesh.touching(mesh.packed_cells ^ pack(mines))
        if not unseen:
            return True
        source, at = rng.choice(list(members(unpack(unseen, mesh.size)))), rng.randrange(len(safe))
        mines[source], mines[safe[at]], safe[at] = 0, 1, source
    return False
