"""A limit, such as a caller's `max_cells=`, on the board that a few bytes may describe."""

from sweeplib._arguments import whole_number
from sweeplib.formats._errors import FormatError


def checked_limit(max_cells: int | None) -> int | None:
    return None if max_cells is None else whole_number("max_cells", max_cells, 1)


def check_cells(rows: int, cols: int, max_cells: int | None) -> None:
    if max_cells is not None and rows * cols > max_cells:
        raise FormatError(
            f"a {rows}×{cols} board is too large here: rows * cols is at most {max_cells:,}"
        )
