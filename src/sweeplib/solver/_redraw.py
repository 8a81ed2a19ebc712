"""Moving the mines for a built-in referee: on the whole board, or else in a window of it."""

import enum
import math
from collections.abc import Iterator, Set
from contextlib import suppress
from itertools import chain

from sweeplib._board._looks import EXPOSED, WRONG_FLAG
from sweeplib._board._minefield import Minefield, mine_map, minefield_from
from sweeplib._game._referee import RevealRequest
from sweeplib._logic import (
    Budget,
    BudgetExceededError,
    Chances,
    Clue,
    ContradictionError,
    Deducer,
    Patching,
    Sampler,
    View,
    climb,
    draw_index,
)

_NEARBY = Patching((4, 7, 10, 14), whole_parts=False)


class Outcome(enum.Enum):
    """What a move is to do."""

    MISS = enum.auto()  # open no mine
    HIT = enum.auto()  # open at least one
    AS_LAID = enum.auto()


class PendingMove:
    """A move whose outcome is now `laid`. If it is a forced guess, it is to miss."""

    def __init__(self, request: RevealRequest, laid: Outcome, needless_guess: Outcome) -> None:
        self._request, self._laid, self._needless_guess = request, laid, needless_guess
        self._view = View.of(request.grid)
        self._targets = frozenset(map(self._view.mesh.index, request.targets))

    def decide_exactly(self, budget: Budget) -> Minefield:
        view, deducer = self._view, Deducer(self._view.clues())
        with view.naming_contradictions():  # a count is rarely needed to prove a move safe
            after_each_step = (self._is_certain(deducer) for _ in deducer.steps(budget))
            if self._is_certain(deducer) or any(after_each_step):
                return self._request.minefield
        safe = deducer.safe
        if not safe and self._needless_guess is not Outcome.MISS:
            safe = set(Chances.of(view, budget).safe())
        redrawn = self._redraw(view, budget) if self._must_change(safe) else None
        return redrawn or self._request.minefield

    def decide_nearby(self, budget: Budget) -> Minefield:
        """Any layout of a window fits the board, so a move that is certain is never changed."""
        deducer = Deducer(self._view.clues())
        with suppress(BudgetExceededError), self._view.naming_contradictions():
            with budget.attempt(budget.units // 4) as loan:
                for _ in climb(deducer, loan, _NEARBY):
                    if self._is_certain(deducer):
                        break
            if not self._is_certain(deducer) and self._must_change(deducer.safe):
                for window in self._windows(deducer):
                    if redrawn := self._redraw(window, budget):
                        return redrawn
        return self._request.minefield

    def _is_certain(self, deducer: Deducer) -> bool:
        known = self._view.known_mines
        return self._targets <= deducer.safe or any(
            known[cell] or cell in deducer.mines for cell in self._targets
        )

    def _must_change(self, safe: Set[int]) -> bool:
        wanted = self._needless_guess if safe else Outcome.MISS
        return wanted not in (self._laid, Outcome.AS_LAID) and not self._targets <= safe

    def _windows(self, deducer: Deducer) -> Iterator[View]:
        """Yield the board with ever fewer cells held as they are laid, and at last none.

        A cell is held by showing what it is. One that touches no number is never held.
        """
        view, mines = self._view, mine_map(self._request.minefield).mask
        held = bytearray(view.looks)
        for cell in chain.from_iterable(clue.cells for clue in view.clues().values()):
            held[cell] = EXPOSED if mines[cell] else WRONG_FLAG
        # Clues that are not linked to the targets come last. They matter through the total.
        linked = deducer.linked_to(sorted(self._targets - deducer.safe))
        keys = list(dict.fromkeys(chain(linked, deducer.clues)))
        size = 0
        while True:
            for cell in self._targets.union(*(deducer.clues[key].cells for key in keys[:size])):
                held[cell] = view.looks[cell]
            yield View(view.mesh, held, view.mine_count, view.topology)
            if size >= len(keys):
                return
            size += size // 3 + 1

    def _redraw(self, view: View, budget: Budget) -> Minefield | None:
        """Draw uniformly from the layouts that fit a view and give the other outcome, if any do."""
        mines = 0 if self._laid is Outcome.HIT else self._draw_hits(view, budget)
        if mines is None:
            return None
        try:
            chances = Chances.of(view, budget, (Clue(self._targets, mines),))
        except ContradictionError:
            return None
        mask = Sampler(chances, budget).draw(self._request.rng)
        return minefield_from(view.topology, view.mesh, mask)

    def _draw_hits(self, view: View, budget: Budget) -> int | None:
        """Choose how many of the targets are mines, weighing each number by its layouts."""
        chances, hits = Chances.of(view, budget), range(1, len(self._targets) + 1)
        shares = [chances.share([Clue(self._targets, mines)], budget) for mines in hits]
        scale = math.lcm(*(share.denominator for share in shares))
        weights = [int(share * scale) for share in shares]
        return hits[draw_index(weights, self._request.rng)] if any(weights) else None
