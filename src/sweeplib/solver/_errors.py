"""The ways in which solving fails, and the budget that bounds it."""

from sweeplib._errors import SweeplibError, whole_number

DEFAULT_BUDGET = 5_000_000


class ContradictionError(SweeplibError, ValueError):
    """The numbers on the board and the total of mines cannot all be true."""

    __module__ = "sweeplib.solver"


class BudgetExceededError(SweeplibError):
    """An analysis ran out of its work budget."""

    __module__ = "sweeplib.solver"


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
