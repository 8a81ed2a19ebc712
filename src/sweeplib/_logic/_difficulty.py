"""`Difficulty`: the kinds of logic, from the weakest up."""

import enum
from functools import total_ordering


@total_ordering
class Difficulty(enum.Enum):
    """How much logic a board takes. Members compare with ``<``, and each includes the easier."""

    ONE_CLUE = "one_clue"
    """One number at a time."""
    TWO_CLUES = "two_clues"
    """Any two numbers together."""
    MANY_CLUES = "many_clues"
    """All the numbers together."""
    MINE_COUNT = "mine_count"
    """All the numbers, and the total of mines."""
    GUESS = "guess"
    """No logic clears it."""

    def __lt__(self, other: "Difficulty") -> bool:
        if not isinstance(other, Difficulty):
            return NotImplemented
        return _ORDER.index(self) < _ORDER.index(other)


_ORDER = list(Difficulty)


def logic_of(clue_count: int) -> Difficulty:
    """Return the logic of a step that takes so many clues together, and not the total."""
    if clue_count > 2:
        return Difficulty.MANY_CLUES
    return Difficulty.TWO_CLUES if clue_count == 2 else Difficulty.ONE_CLUE
