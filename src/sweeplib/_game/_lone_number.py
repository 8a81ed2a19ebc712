"""The commonest move: a reveal that opens one number and changes nothing else."""

from functools import lru_cache

from sweeplib._board._cell import CellState, FrozenCell
from sweeplib._events import CellsRevealed, Event
from sweeplib._game._rules import PLAYING, REVEAL, Opening
from sweeplib._moves import Move

_REVEALED = CellState.REVEALED


@lru_cache(maxsize=4096)  # every number on every cell of an expert board
def lone_number(index: int, cols: int, number: int) -> tuple[Move, Opening, tuple[Event]]:
    """Return the move, its change and its events. All are immutable, so games share them."""
    move = Move(REVEAL, divmod(index, cols))
    cells = (FrozenCell(move.position, _REVEALED, number),)
    return move, Opening((index,)), (CellsRevealed(status=PLAYING, cells=cells, move=move),)
