"""Clues, which say that some cells hold so many mines, and what is inferred from them."""

from collections import Counter
from collections.abc import Callable, Iterable, Set
from typing import Final, NamedTuple, TypeAlias

NO_CELLS: Final[frozenset[int]] = frozenset()
TOTAL: Final = -1
"""The key of the clue that gives the total of mines."""


class Clue(NamedTuple):
    """The statement that some cells hold exactly so many mines."""

    cells: frozenset[int]
    mines: int

    def without(self, safe: Set[int], mines: Set[int]) -> "Clue":
        """Return what it still says once some cells are settled."""
        rest = self.cells - mines
        return Clue(rest - safe, self.mines - (len(self.cells) - len(rest)))

    @property
    def is_broken(self) -> bool:
        return not 0 <= self.mines <= len(self.cells)


Clues: TypeAlias = dict[int, Clue]
"""Clues by their key. The key of a number on the board is the index of its cell."""


class Unsatisfiable(Exception):  # noqa: N818
    """No layout fits. Testing a supposition often raises this, so it builds no message."""

    def __init__(self, cell: int | None = None) -> None:
        self.cell = cell  # near the clues at fault, or None if the mine count is


class Balanced(NamedTuple):
    """The cells that a `Balance` settles, and the keys of the clues on its two sides."""

    safe: frozenset[int]
    mines: frozenset[int]
    demand: tuple[int, ...] = ()
    room: tuple[int, ...] = ()

    @classmethod
    def of(
        cls, demand: Iterable[int], room: Iterable[int], clue_at: Callable[[int], Clue]
    ) -> "Balanced":
        demand, room = tuple(demand), tuple(room)
        weights = Counter([cell for key in room for cell in clue_at(key).cells])
        weights.subtract([cell for key in demand for cell in clue_at(key).cells])
        return cls(frozenset(+weights), frozenset(-weights), demand, room)

    @property
    def keys(self) -> tuple[int, ...]:
        return self.demand + self.room


class Refuted(NamedTuple):
    """The one cell that a `Trial` settles: the opposite leads, by `steps`, to a broken clue."""

    safe: frozenset[int]
    mines: frozenset[int]
    steps: tuple["Inference", ...]
    broken: int

    @property
    def keys(self) -> tuple[int, ...]:
        """A clue comes as often as it is used."""
        return (*(key for step in self.steps for key in step.keys), self.broken)


class Counted(NamedTuple):
    """The cells on which all layouts of some clues agree."""

    safe: frozenset[int]
    mines: frozenset[int]
    keys: tuple[int, ...]


Inference: TypeAlias = Balanced | Refuted | Counted
"""A step as the search finds it, by index and key. `StepWriter` makes the public `Step` of it."""
