"""The ways in which solving fails."""

from sweeplib._errors import SweeplibError


class ContradictionError(SweeplibError, ValueError):
    """The numbers on the board and the total of mines cannot all be true."""

    __module__ = "sweeplib.solver"


class BudgetExceededError(SweeplibError):
    """An analysis ran out of its work budget."""

    __module__ = "sweeplib.solver"
