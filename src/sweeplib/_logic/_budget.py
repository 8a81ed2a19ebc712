"""The budget that bounds the solver's work."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sweeplib._arguments import whole_number
from sweeplib._geometry._topology import CLASSIC_NEIGHBORS
from sweeplib._logic._errors import BudgetExceededError

DEFAULT_BUDGET = 5_000_000

_BYTES_PER_UNIT = 20
# The cells of a clue, times the clues that can share one.
_CLASSIC_COMPARISON = CLASSIC_NEIGHBORS * 25


def checked_budget(units: int) -> int:
    return whole_number("budget", units, 1)


class Budget:
    """Counts work rather than time, so that results repeat. A unit is about a microsecond.

    A pass over the board is free. Whatever can grow faster than the board must be paid for.
    """

    def __init__(self, units: int) -> None:
        self.units = self.left = checked_budget(units)

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise self._exceeded("work")

    def spend_on_comparing(self, cells: int, partners: int) -> None:
        """Pay for comparing a clue with those that overlap it, if they are more than is usual."""
        if cells * partners > _CLASSIC_COMPARISON:
            self.spend(partners + cells * partners // 50)

    @contextmanager
    def attempt(self, units: int) -> Iterator["Budget"]:
        """Lend up to so many units to work that is optional. Running out only ends the block."""
        loan = Budget(max(min(units, self.left), 1))
        with suppress(BudgetExceededError):
            yield loan
        self.left = max(self.left - (loan.units - max(loan.left, 0)), 0)

    def hold(self, size: int) -> None:
        """Check that so many bytes may be in use at once. Memory is freed, so nothing is spent."""
        if size > _BYTES_PER_UNIT * self.units + 2**20:
            raise self._exceeded("memory")

    def _exceeded(self, what: str) -> BudgetExceededError:
        return BudgetExceededError(
            f"this position takes more {what} than the budget of {self.units:,} allows: "
            "pass a larger budget"
        )
