"""A proof as plain data: its steps, and the reason for each."""

from collections.abc import Mapping
from types import MappingProxyType

import attrs

from sweeplib._board._puzzle import Count
from sweeplib._geometry._position import Position
from sweeplib._logic._difficulty import Difficulty
from sweeplib._logic._templates import Names, fill, named_in
from sweeplib.render._highlight import Highlight


@attrs.frozen
class Need:
    """What one clue still says, without its cells that are settled already."""

    source: Position | Count
    """The open cell or the count. The total of mines is a count of every cell."""
    cells: frozenset[Position]
    """Its cells that are not settled."""
    mines: int
    """How many of those are mines."""


@attrs.frozen
class Balance:
    """The demand must put so many mines among the cells of the room that the room is full.

    A cell's weight is how many of the room have it, less how many of the demand. The room's mines
    less the demand's equal the sum of the negative weights. So each cell of negative weight is a
    mine, and each of positive weight is safe.
    """

    demand: tuple[Need, ...]
    """If it is empty, the room needs no more mines."""
    room: tuple[Need, ...]
    """If it is empty, every cell of the demand is a mine."""


@attrs.frozen
class Trial:
    """A supposition that leads to a clue which cannot be met, so that the opposite holds."""

    cell: Position
    """The cell that is supposed to be a mine, or safe."""
    is_mine: bool
    """Which of the two is supposed."""
    steps: tuple["Step", ...]
    """What would follow. One of these may be a trial too."""
    broken: Need
    """The clue that would then need fewer than 0 mines, or more than it has cells."""


@attrs.frozen(kw_only=True)
class Step:
    """One deduction, in a hint or in the solution of a puzzle."""

    safe: frozenset[Position]
    """The cells that it proves safe."""
    mines: frozenset[Position]
    """The cells that it proves to be mines."""
    clues: tuple[Position | Count, ...]
    """The numbers and counts that prove it, given the earlier steps. If it needs the total, the
    last is a :class:`~sweeplib.puzzles.Count` of every cell."""
    difficulty: Difficulty
    """By its own clues: one, two, more, or the total."""
    reason: Balance | Trial | None
    """Why it holds, or ``None`` if nothing shorter than counting every layout was found."""
    _template: str = attrs.field(alias="_template", repr=False)

    @property
    def explanation(self) -> str:
        """The reason in words, on one line."""
        return fill(self._template)

    def explain(self, names: Names) -> str:
        """Return the explanation, with other names for its cells.

        :param names: a :class:`~sweeplib.render.CellNames`, or a function of a position.
        """
        return fill(self._template, names)

    @property
    def named(self) -> tuple[Position, ...]:
        """The cells that the explanation names, in the order of their first mention."""
        return named_in(self._template)

    @property
    def highlights(self) -> Mapping[Position, Highlight]:
        """What to mark in a picture: its cells, its numbers, and its counts but the total."""
        uses_total = self.difficulty is Difficulty.MINE_COUNT
        marks = {
            cell: Highlight.CLUE
            for clue in (self.clues[:-1] if uses_total else self.clues)
            for cell in (sorted(clue.cells) if isinstance(clue, Count) else [clue])
        }
        marks.update(dict.fromkeys(sorted(self.safe), Highlight.SAFE))
        marks.update(dict.fromkeys(sorted(self.mines), Highlight.MINE))
        return MappingProxyType(marks)
