"""The budget bounds time and memory on any board."""

import tracemalloc
from contextlib import contextmanager

import pytest

from sweeplib import Game, PlacementError, PlacementRequest, SeededPlacer, SquareTopology
from sweeplib._logic._budget import Budget
from sweeplib._logic._counting._plan_counts import plan
from sweeplib._logic._deduction import Deducer
from sweeplib._logic._views import View
from sweeplib.solver import BudgetExceededError, NoGuessPlacer, analyze, hint
from tests.solver.positions import crowded, grid_of, scattered


@contextmanager
def memory_under(limit):
    tracemalloc.start()
    try:
        yield
        assert tracemalloc.get_traced_memory()[1] < limit
    finally:
        tracemalloc.stop()


def test_a_refusal_names_the_budget():
    with pytest.raises(BudgetExceededError, match="more work than the budget of 3 "):
        analyze(grid_of("####/1111/####", 2), budget=3)


@pytest.mark.parametrize(
    ("board", "clue_count"), [(SquareTopology(30, 30), 230), (crowded(20), 40)], ids=["8", "98"]
)
def test_a_count_is_refused_within_its_memory(board, clue_count):
    grid = scattered(board, len(board) // 4, clue_count)
    analyze(Game(board, 1).grid)  # the board itself is not on the budget
    with memory_under(2**20 + 30 * 60_000), pytest.raises(BudgetExceededError):
        analyze(grid, budget=60_000)


def test_a_placer_is_refused_within_its_memory():
    request = PlacementRequest(crowded(30), 150, (15, 15))
    with memory_under(2**20 + 30 * 80_000), pytest.raises(PlacementError, match="budget of 80,000"):
        SeededPlacer(1, NoGuessPlacer(uniform=True, budget=80_000)).place(request)


def test_a_sweep_that_keeps_doubling_is_refused_before_its_work_is_spent():
    with pytest.raises(BudgetExceededError, match="more memory"):
        analyze(scattered(crowded(20), 100, 40), budget=300_000)


def test_a_long_part_is_refused_for_the_size_of_its_numbers():
    with pytest.raises(BudgetExceededError, match="more memory"):
        analyze(grid_of("/".join(["#" * 1201, "#2" * 600 + "#", "#" * 1201]), 900), budget=300_000)


@pytest.mark.parametrize(
    "work",
    [
        lambda clues, budget: list(plan(clues, budget)),
        lambda clues, budget: list(Deducer(clues).steps(budget)),
    ],
    ids=["planning", "comparing"],
)
def test_work_before_a_count_is_paid_for_where_clues_overlap_widely(work):
    with pytest.raises(BudgetExceededError):
        work(View.of(scattered(crowded(20), 100, 60)).clues(), Budget(1000))


def test_comparing_two_classic_clues_is_free():
    assert hint(grid_of("####/11##", 2), budget=1).proved
