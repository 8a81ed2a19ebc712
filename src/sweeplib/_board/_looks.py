"""A look is one byte for what a cell shows. Up to `MAX_NUMBER` it is an open cell's number."""

from typing import Final

from sweeplib._board._cell import Cell, CellState, FrozenCell
from sweeplib._errors import ConfigurationError
from sweeplib._geometry._masks import selector
from sweeplib._geometry._mesh import Mesh
from sweeplib._geometry._topology import MAX_NEIGHBORS

MAX_NUMBER: Final = MAX_NEIGHBORS
HOLE: Final = 248
WRONG_FLAG: Final = 249
EXPLODED: Final = 250
MINE: Final = 251
EXPOSED: Final = 252
FLAGGED: Final = 253
QUESTIONED: Final = 254
COVERED: Final = 255

OPEN: Final = frozenset(range(MAX_NUMBER + 1))
OPENABLE: Final = frozenset({COVERED, QUESTIONED})
MARKABLE: Final = OPENABLE | {FLAGGED}
MAY_BE_MINE: Final = MARKABLE | {EXPOSED, MINE, EXPLODED}

IS_EXPOSED = selector({EXPOSED})
IS_HOLE = selector({HOLE})
IS_OVER_EIGHT = selector(range(9, MAX_NUMBER + 1))
IS_OPEN = selector(OPEN)
IS_OPENABLE = selector(OPENABLE)
IS_POSSIBLE_MINE = selector(MAY_BE_MINE)
IS_SHOWN_MINE = selector({EXPLODED, EXPOSED, MINE})

_LOOK_OF_STATE = {
    CellState.COVERED: COVERED,
    CellState.FLAGGED: FLAGGED,
    CellState.QUESTIONED: QUESTIONED,
    CellState.MINE: MINE,
    CellState.EXPLODED: EXPLODED,
    CellState.WRONG_FLAG: WRONG_FLAG,
    CellState.EXPOSED: EXPOSED,
}
MEANING: dict[int, tuple[CellState, int | None]] = {
    **{number: (CellState.REVEALED, number) for number in sorted(OPEN)},
    **{look: (state, None) for state, look in _LOOK_OF_STATE.items()},
}

_COVER = bytes.maketrans(b"\0\1", bytes([HOLE, COVERED]))


def all_covered(mesh: Mesh) -> bytearray:
    return bytearray(mesh.present).translate(_COVER)


def cell_at(mesh: Mesh, index: int, look: int) -> Cell:
    state, number = MEANING[look]
    return FrozenCell(mesh.position(index), state, number)


def look_of(cell: Cell) -> int:
    if cell.state is CellState.REVEALED:
        if cell.adjacent_mines not in range(MAX_NUMBER + 1):
            raise ConfigurationError(
                f"the revealed cell at {cell.position} must show a number from 0 to {MAX_NUMBER}, "
                f"not {cell.adjacent_mines!r}"
            )
        return int(cell.adjacent_mines or 0)
    if cell.state not in _LOOK_OF_STATE:
        raise ConfigurationError(
            f"the state of the cell at {cell.position} must be a CellState, not {cell.state!r}"
        )
    return _LOOK_OF_STATE[cell.state]
