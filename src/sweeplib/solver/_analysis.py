"""`analyze`: the exact chance of a mine in every unopened cell."""

import random
from collections.abc import ItemsView, Iterable, Iterator, Mapping, ValuesView
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import compress

import attrs

from sweeplib._arguments import expect, whole_number
from sweeplib._board._grid import Grid, GridView
from sweeplib._board._looks import MAY_BE_MINE, OPEN, WRONG_FLAG
from sweeplib._board._minefield import Minefield, minefield_from
from sweeplib._board._puzzle import Puzzle, puzzle_from
from sweeplib._errors import OutOfBoundsError
from sweeplib._game._game import Game
from sweeplib._geometry._masks import selector
from sweeplib._geometry._position import Position, PositionLike
from sweeplib._logic import (
    DEFAULT_BUDGET,
    Budget,
    Chances,
    Clue,
    ContradictionError,
    PuzzleView,
    Sampler,
    View,
)
from sweeplib._wording import counted

_IS_UNOPENED = selector(MAY_BE_MINE | {WRONG_FLAG})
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

    def items(self) -> ItemsView[Position, float]:
        """Return each cell with its chance, row by row."""
        return _Items(self)

    def __len__(self) -> int:
        return self._unopened.count(1)

    def __repr__(self) -> str:
        return f"<Probabilities of {len(self):,} cells>"


class _Items(ItemsView[Position, float]):
    _mapping: Probabilities

    def __iter__(self) -> Iterator[tuple[Position, float]]:
        return zip(self._mapping, self._mapping.values(), strict=True)


class _Values(ValuesView[float]):
    """Reads all the chances at once, where a plain view would look each position up."""

    _mapping: Probabilities

    def __iter__(self) -> Iterator[float]:
        return compress(self._mapping._chances.every_risk(), self._mapping._unopened)  # noqa: SLF001


@attrs.frozen(kw_only=True, slots=False, eq=False, repr=False)
class Analysis:
    """Everything that a grid or a puzzle says about its unopened cells."""

    probabilities: Probabilities
    """The chance of a mine in every unopened cell."""

    @cached_property
    def safe(self) -> frozenset[Position]:
        """Every unopened cell where no layout has a mine."""
        chances = chances_of(self)
        wrong_flags = chances.view.positions(chances.view.looks.translate(_IS_WRONG_FLAG))
        return frozenset(map(chances.view.mesh.position, chances.safe())).union(wrong_flags)

    @cached_property
    def mines(self) -> frozenset[Position]:
        """Every unopened cell where every layout has a mine."""
        chances = chances_of(self)
        known = chances.view.positions(chances.view.known_mines)
        return frozenset(map(chances.view.mesh.position, chances.mines())).union(known)

    @cached_property
    def layouts(self) -> int:
        """How many layouts fit, exactly."""
        return chances_of(self).count.layouts()

    def chance(self, position: PositionLike) -> Fraction:
        """Return the chance of a mine in a cell as an exact fraction, which is 0 if it is open."""
        chances = chances_of(self)
        return chances.exact_risk(chances.view.mesh.index(position))

    def numbers(self, position: PositionLike) -> Mapping[int, float]:
        """Return the chance of each number that a cell can show, the lowest first.

        Together with the cell's chance of a mine, they sum to 1.
        """
        chances = chances_of(self)
        return chances.numbers(chances.view.mesh.index(position), Budget(chances.budget_units))

    def supposing(self, position: PositionLike, number: int) -> "Analysis":
        """Analyse the board as if one more cell were open. A zero opens no others.

        :raises ContradictionError: if the cell cannot show that number.
        """
        chances = chances_of(self)
        view = chances.view
        cell, number = view.mesh.index(position), whole_number("number", number, 0)
        if number in OPEN and view.looks[cell] == number:
            return self
        if number in OPEN and view.looks[cell] not in OPEN and not view.known_mines[cell]:
            with suppress(ContradictionError):
                supposed, budget = view.showing(cell, number), Budget(chances.budget_units)
                return analysis_of(Chances.of(supposed, budget, chances.given))
        raise ContradictionError(
            f"no layout that fits this board shows {number} at {view.mesh.position(cell)}: "
            "numbers() gives those that it can show"
        )

    def given(self, cells: Iterable[PositionLike], mines: int) -> "Analysis":
        """Analyse only the layouts that have exactly so many mines among some cells.

        Calls can be chained. Any cells will do, open ones too, and each counts once.

        :raises ContradictionError: if no such layout fits.
        """
        chances = chances_of(self)
        view, budget = chances.view, Budget(chances.budget_units)
        clue = Clue(frozenset(map(view.mesh.index, cells)), whole_number("mines", mines, 0))
        with suppress(ContradictionError):
            return analysis_of(Chances.of(view, budget, (*chances.given, clue)))
        first_cells = ", ".join(str(view.mesh.position(cell)) for cell in sorted(clue.cells)[:8])
        raise ContradictionError(
            f"no layout that fits this board has exactly {counted(clue.mines, 'mine')} among "
            f"[{first_cells}{', ...' * (len(clue.cells) > 8)}]: give another number"
        )

    def sample(self, rng: random.Random) -> Minefield:
        """Draw one of the layouts that fit, each of them equally likely."""
        view = chances_of(self).view
        mines = self._sampler.draw(expect(random.Random, rng))
        return minefield_from(view.topology, view.mesh, mines)

    @cached_property
    def _sampler(self) -> Sampler:
        chances = chances_of(self)
        return Sampler(chances, Budget(chances.budget_units))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Analysis):
            return NotImplemented
        return self.probabilities == other.probabilities and self.layouts == other.layouts

    def __repr__(self) -> str:
        unopened = len(self.probabilities)
        return (
            f"<Analysis: {unopened:,} unopened, {len(self.safe):,} safe, {len(self.mines):,} mined>"
        )

    def _repr_svg_(self) -> str:
        from sweeplib.render._svg import notebook_svg

        view = chances_of(self).view
        board: Grid | Puzzle = GridView(view.topology, 0, view.mesh, view.looks)
        if isinstance(view, PuzzleView):  # a puzzle is drawn with its zeros
            board = puzzle_from(view.mesh, view.looks, view.topology, None)
        return notebook_svg(board, self.probabilities)


def analyze(grid: Grid | Game | Puzzle, *, budget: int = DEFAULT_BUDGET) -> Analysis:
    """Count every layout that fits a grid, a game's grid or a puzzle, all taken as equally likely.

    The total number of mines counts as a clue. Flags and question marks do not. Of a puzzle,
    the unknown cells are the unopened ones, and if it has no total then any will do.

    :raises ContradictionError: if no layout fits.
    :raises BudgetExceededError: if the count takes more than ``budget`` units of work.
    """
    work, grid = Budget(budget), grid.grid if isinstance(grid, Game) else grid
    view = PuzzleView(grid).simplified(work) if isinstance(grid, Puzzle) else View.of(grid)
    return analysis_of(Chances.of(view, work))


def analysis_of(chances: Chances) -> Analysis:
    return Analysis(probabilities=Probabilities(chances))


def chances_of(analysis: Analysis) -> Chances:
    """Return the counts behind an analysis, or raise `TypeError` if it is not one."""
    expect(Analysis, analysis, such_as="analyze(game.grid)")
    return analysis.probabilities._chances  # noqa: SLF001
