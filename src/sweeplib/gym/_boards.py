"""The reveal rule a second time, for many boards at once. The tests compare it with `Game`."""

import numpy as np
from numpy.typing import NDArray

from sweeplib._game._game import Game
from sweeplib.arrays import Code, grid_to_array, neighbor_table
from sweeplib.gym._spaces import COVERED

_MINE = Code.MINE.value


class Boards:
    """A row of codes for each board, which ends in one spare hole.

    The -1s that pad the neighbour table point at a spare hole, whether they index one row or all
    rows laid end to end. So every cell has equally many neighbours, and none needs a test.
    """

    def __init__(self, count: int, model: Game, *, opening: bool) -> None:
        """Make `count` boards like that of a new game."""
        self._neighbors = np.asarray(neighbor_table(model.topology)).astype(np.intp)
        self._start = np.append(grid_to_array(model.grid), np.int8(Code.HOLE))
        self._holes = np.flatnonzero(self._start != COVERED)
        self._mine_count, self._safe_count = model.mine_count, len(model.grid) - model.mine_count
        # By first click: whether its neighbours stay clear too, if the mines leave room.
        self._opens = opening & ((self._neighbors >= 0).sum(axis=1) < self._safe_count)
        self._shown = np.tile(self._start, (count, 1))
        self._hidden = np.zeros_like(self._shown)  # each cell's number, or Code.MINE
        self._open_counts = np.zeros(count, np.intp)

    @property
    def codes(self) -> NDArray[np.int8]:
        """A live view of what the players see, by board and action."""
        return self._shown[:, :-1]

    def cover(self, which: NDArray[np.bool_]) -> None:
        self._shown[which], self._open_counts[which] = self._start, 0

    def reveal(
        self, boards: NDArray[np.intp], cells: NDArray[np.intp], rng: np.random.Generator
    ) -> NDArray[np.float64]:
        """Reveal one cell on each of some boards. Return for all boards: 1 won, -1 lost, or 0."""
        is_covered = self._shown[boards, cells] == COVERED
        boards, cells = boards[is_covered], cells[is_covered]
        if (is_first := self._open_counts[boards] == 0).any():
            self._hidden[boards[is_first]] = self._place_mines(cells[is_first], rng)
        is_mine = self._hidden[boards, cells] == _MINE
        lost, alive = boards[is_mine], boards[~is_mine]
        self._flood(alive * self._start.size + cells[~is_mine])
        won = alive[self._open_counts[alive] == self._safe_count]
        self._show_mines(won, Code.FLAGGED)
        self._show_mines(lost, Code.MINE)
        self._shown[lost, cells[is_mine]] = Code.EXPLODED
        outcomes = np.zeros(len(self._shown))
        outcomes[won], outcomes[lost] = 1, -1
        return outcomes

    def _place_mines(self, clicks: NDArray[np.intp], rng: np.random.Generator) -> NDArray[np.int8]:
        """Give each cell a random key, and put the mines on the lowest: a uniform choice."""
        each = np.arange(clicks.size)[:, None]
        keys = rng.random((clicks.size, self._start.size))
        keys[:, self._holes] = keys[each, clicks[:, None]] = np.inf
        keys[each, np.where(self._opens[clicks, None], self._neighbors[clicks], -1)] = np.inf
        chosen = keys.argpartition(self._mine_count)[:, : self._mine_count]
        # With a row for each cell, one look-up fetches a neighbour on all of the boards.
        mines = np.zeros(keys.shape[::-1], np.int8)
        mines[chosen, each] = 1
        hidden = np.zeros_like(mines)
        for neighbors in self._neighbors.T:
            hidden[:-1] += mines.take(neighbors, axis=0)
        hidden[chosen, each] = _MINE
        return hidden.T

    def _flood(self, front: NDArray[np.intp]) -> None:
        """Open safe cells, by their places in the rows laid end to end, and spread from zeros."""
        shown, hidden, width = self._shown.ravel(), self._hidden.ravel(), self._start.size
        opened = [front]
        while front.size:
            shown[front] = numbers = hidden[front]
            zeros = front[numbers == 0]
            cells = zeros % width
            around = (self._neighbors.take(cells, axis=0) + (zeros - cells)[:, None]).ravel()
            opened.append(front := np.unique(around[shown[around] == COVERED]))
        self._open_counts += np.bincount(
            np.concatenate(opened) // width, minlength=len(self._shown)
        )

    def _show_mines(self, boards: NDArray[np.intp], code: Code) -> None:
        # A mine is still covered, so adding the difference makes it `code`, with no branch.
        is_mine = self._hidden[boards] == _MINE
        self._shown[boards] += is_mine * np.int8(code - COVERED)
