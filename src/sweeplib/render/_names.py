"""What people call a cell."""

import enum
import string

from sweeplib._arguments import shown
from sweeplib._errors import OutOfBoundsError
from sweeplib._geometry._position import PositionLike, as_position

_ALPHABET = string.ascii_uppercase


class CellNames(enum.Enum):
    """A way to name cells, in labels, moves and hints."""

    NUMBERS = "numbers"
    """The row and then the column, both from 0: ``(3, 4)``."""
    LETTERS = "letters"
    """As in a spreadsheet, the column's letters and then the row from 1: ``E4``."""

    def name_of(self, position: PositionLike) -> str:
        """Return the name of a cell. After column ``Z`` come ``AA``, ``AB`` and so on."""
        row, col = cell = as_position(position)
        if self is CellNames.NUMBERS:
            return str(cell)
        if row < 0 or col < 0:
            raise OutOfBoundsError(f"{cell} has no name in letters: the first is (0, 0), or A1")
        return column_label(self, col) + row_label(self, row)


def label_names(labels: bool | CellNames) -> CellNames | None:
    """Read the `labels` option of a renderer."""
    if isinstance(labels, CellNames):
        return labels
    if not isinstance(labels, bool):  # "letters" or a function is true, and would give numbers
        raise TypeError(
            f"labels is a bool or a CellNames, such as CellNames.LETTERS, not {shown(labels)}"
        )
    return CellNames.NUMBERS if labels else None


def row_label(names: CellNames, row: int) -> str:
    return str(row + 1 if names is CellNames.LETTERS else row)


def column_label(names: CellNames, col: int) -> str:
    if names is CellNames.NUMBERS:
        return str(col)
    letters = ""
    while col >= 0:
        letters = _ALPHABET[col % 26] + letters
        col = col // 26 - 1
    return letters


def column_named(letters: str) -> int:
    count = 0
    for letter in letters.upper():
        count = 26 * count + _ALPHABET.index(letter) + 1
    return count - 1
