"""The budget that bounds the solver's work."""

from sweeplib._arguments import whole_number
from sweeplib.solver._errors import BudgetExceededError

DEFAULT_BUDGET = 5_000_000


def checked_budget(units: int) -> int:
    return whole_number("budget", units, 1)


class Budget:
    """Counts work rather than time, so that results repeat. A unit is about a microsecond."""

    def __init__(self, units: int) -> None:
        self.units = self.left = checked_budget(units)

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise BudgetExceededError(
                f"this position takes more work than the budget of {self.units:,} allows: "
                "pass a larger budget"
            )
