"""`analyze`: the exact chance of a mine in every unopened cell."""

from collections.abc import Iterator, Mapping, ValuesView
from functools import cached_property

import attrs

from sweeplib._board._grid import Grid
from sweeplib._board._looks import WRONG_FLAG
from sweeplib._errors import OutOfBoundsError
from sweeplib._geometry._masks import members, selector
from sweeplib._geometry._position import Position, PositionLike
from sweeplib.solver._budget import DEFAULT_BUDGET, Budget
from sweeplib.solver._clues import View
from sweeplib.solver._exact._chances import Chances

_IS_UNOPENED = selector(range(WRONG_FLAG, 256))
_IS_WRONG_FLAG = selector({WRONG_FLAG})


class Probabilities(Mapping[Position, float]):
    """A read-only mapping from each unopened cell, row by row, to its chance of a mine.

    Any pair of integers works as a key, so ``probabilities[3, 4]`` does.
    """

    def __init__(self, _chances: Chances) -> None:
        self._chances = _chances
        self._mesh = _chances.view.mesh
        self._unopened = _chances.view.looks.translate(_IS_UNOPENED)

    def __getitem__(self, position: PositionLike, /) -> float:
        """Return the chance of a mine in an unopened cell, or raise :exc:`KeyError`."""
        try:
            index = self._mesh.index(position)
        except OutOfBoundsError:
            raise KeyError(position) from None
        if not self._unopened[index]:
            raise KeyError(position)
        return self._chances.risk(index)

    def get(self, position: PositionLike, default: float | None = None, /) -> float | None:  # type: ignore[override]
        """Return the chance of a mine in a cell, or ``default`` if it is open."""
        return self[position] if position in self else default  # noqa: SIM401

    def __contains__(self, position: object, /) -> bool:
        try:
            return super().__contains__(position)
        except TypeError:
            return False

    def __iter__(self) -> Iterator[Position]:
        return self._chances.view.positions(self._unopened)

    def values(self) -> ValuesView[float]:
        """Return the chances, row by row."""
        return _Values(self)

    def __len__(self) -> int:
        return self._unopened.count(1)

    def __repr__(self) -> str:
        return f"<Probabilities of {len(self):,} cells>"


class _Values(ValuesView[float]):
    """Reads the chances by flat index, without making and checking a position for each."""

    _mapping: Probabilities

    def __iter__(self) -> Iterator[float]:
        return self._mapping._chances.each_risk(members(self._mapping._unopened))


@attrs.frozen(kw_only=True, slots=False, eq=False, repr=False)
class Analysis:
    """Everything that a position says about its unopened cells."""

    probabilities: Probabilities
    """The chance of a mine in every unopened cell."""

    @cached_property
    def safe(self) -> frozenset[Position]:
        """Every unopened cell where no layout has a mine."""
        chances = self.probabilities._chances
        wrong_flags = chances.view.positions(chances.view.looks.translate(_IS_WRONG_FLAG))
        return frozenset(map(chances.view.mesh.position, chances.safe())).union(wrong_flags)

    @cached_property
    def mines(self) -> frozenset[Position]:
        """Every unopened cell where every layout has a mine."""
        chances = self.probabilities._chances
        known = chances.view.positions(chances.view.known_mines)
        return frozenset(map(chances.view.mesh.position, chances.mines())).union(known)

    @cached_property
    def layouts(self) -> int:
        """How many layouts fit the position, exactly."""
        return self.probabilities._chances.count.layouts()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Analysis):
            return NotImplemented
        return self.probabilities == other.probabilities and self.layouts == other.layouts

    def __repr__(self) -> str:
        unopened = len(self.probabilities)
        return (
            f"<Analysis: {unopened:,} unopened, {len(self.safe):,} safe, {len(self.mines):,} mined>"
        )


def analyze(grid: Grid, *, budget: int = DEFAULT_BUDGET) -> Analysis:
    """Count every layout that fits a grid, taking them all as equally likely.

    The total number of mines counts as a clue. Flags and question marks do not.

    :raises ContradictionError: if no layout fits.
    :raises BudgetExceededError: if the count takes more than ``budget`` units of work.
    """
    work = Budget(budget)
    return Analysis(probabilities=Probabilities(Chances.of(View.of(grid), work)))
