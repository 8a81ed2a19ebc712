"""The solver's work for a move, done so that it never keeps the server waiting."""

from collections.abc import Callable
from functools import partial

import limits
from game_setup import REFEREES
from rules import BUILT_IN_REFEREES
from sweeplib import Event, Grid, Minefield, PlacementRequest, Position, RevealRequest
from sweeplib.solver import BudgetExceededError, NoGuessPlacer, analyze
from workers import in_worker

Request = PlacementRequest | RevealRequest


class NotReadyError(Exception):
    def __init__(self, request: Request) -> None:
        self.request = request


class StandIn:
    """Takes the place of a game's no-guess placer and of its referee.

    A move that needs slow work raises `NotReadyError`, which leaves the game as it was. `finish`
    has that work done in another process, and plays the move again.
    """

    def __init__(self, referee: str | None) -> None:
        self._referee = referee or ""
        self._answers: dict[type[Request], Minefield] = {}

    def place(self, request: PlacementRequest, /) -> Minefield:
        return self._answer(request)

    def decide(self, request: RevealRequest, /) -> Minefield:
        # A built-in referee counts the position about once for each target. That is mostly done
        # sooner than it could be sent to another process.
        if RevealRequest not in self._answers and self._referee in BUILT_IN_REFEREES:
            budget = limits.QUICK_BUDGET // len(request.targets)
            if _safe_cells(request.grid, budget=budget) is not None:
                return _work_out(self._referee, request)
        return self._answer(request)

    async def finish(
        self, request: Request, move: Callable[[], tuple[Event, ...]]
    ) -> tuple[Event, ...]:
        try:
            while True:  # a first click may need the placer, and then the referee
                work = partial(_work_out, self._referee)
                # A referee is slowest on a mine, so a move that timed out would give one away.
                must_end = isinstance(request, RevealRequest) and self._referee in BUILT_IN_REFEREES
                self._answers[type(request)] = await in_worker(work, request, timed=not must_end)
                try:
                    return move()
                except NotReadyError as error:
                    request = error.request
        finally:
            self._answers.clear()  # they hold for this move only

    def _answer(self, request: Request) -> Minefield:
        if type(request) not in self._answers:
            raise NotReadyError(request)
        return self._answers[type(request)]


async def are_provably_safe(cells: frozenset[Position], grid: Grid) -> bool:
    """This reads only what the players see."""
    if (safe := _safe_cells(grid, budget=limits.QUICK_BUDGET)) is None:
        safe = await in_worker(partial(_safe_cells, budget=limits.PROOF_BUDGET), grid)
    return safe is not None and cells <= safe


def _safe_cells(grid: Grid, *, budget: int) -> frozenset[Position] | None:
    try:
        return analyze(grid, budget=budget).safe
    except BudgetExceededError:
        return None


def _work_out(referee: str, request: Request) -> Minefield:
    if isinstance(request, PlacementRequest):
        return NoGuessPlacer().place(request)
    return REFEREES[referee]().decide(request)
