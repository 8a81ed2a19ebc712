"""A placer and a referee that never keep the server waiting."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import limits
from limits import RefusedError
from rules import BUILT_IN_REFEREES, REFEREES
from sweeplib import Event, Minefield, PlacementRequest, RevealRequest
from sweeplib.solver import BudgetExceededError, NoGuessPlacer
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
        # Most moves are judged sooner than they could be sent to another process.
        if RevealRequest not in self._answers and (kind := BUILT_IN_REFEREES.get(self._referee)):
            with suppress(BudgetExceededError):
                return kind(budget=limits.QUICK_BUDGET).decide(request)
        return self._answer(request)

    async def finish(
        self, request: Request, move: Callable[[], tuple[Event, ...]]
    ) -> tuple[Event, ...]:
        try:
            while True:  # a first click may need the placer, and then the referee
                work = partial(_work_out, self._referee)
                self._answers[type(request)] = await in_worker(work, request)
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


def _work_out(referee: str, request: Request) -> Minefield:
    if isinstance(request, PlacementRequest):
        return NoGuessPlacer().place(request)
    try:
        return REFEREES[referee]().decide(request)
    except BudgetExceededError:
        raise RefusedError(
            "That move is too hard for the referee to judge, so it was not played: try another."
        ) from None
