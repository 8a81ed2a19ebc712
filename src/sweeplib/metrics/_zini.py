"""ZiNi: the clicks of a greedy player who knows the layout, and flags and chords where it pays.

A *unit* is what 3BV counts: an opening, or a lone number. A number's *premium* is the clicks
that chording it would save: the unfinished units in its reach, less the clicks that it would take.
"""

from heapq import heappop, heappush
from typing import NamedTuple

from sweeplib._board._looks import COVERED, FLAGGED, all_covered
from sweeplib._board._minefield import Minefield, MineMap, mine_map
from sweeplib._game._flood import flood
from sweeplib._geometry._mesh import MINED
from sweeplib.metrics._openings import find_openings


def zini(minefield: Minefield) -> int:
    """Return the greedy ZiNi: an estimate of the fewest clicks when chords are allowed.

    It always takes the chord that saves most, and of equals the first, column by column.
    """
    return greedy_game(minefield).clicks


def human_zini(minefield: Minefield) -> int:
    """Return the ZiNi of a player who opens every opening first, and chords only open cells."""
    return human_game(minefield).clicks


class ZiniGame(NamedTuple):
    """How a greedy player cleared a layout."""

    clicks: int
    chords: list[int]  # the cells that were chorded


def greedy_game(minefield: Minefield) -> ZiniGame:
    return _Player(minefield, chords_unseen=True).finish()


def human_game(minefield: Minefield) -> ZiniGame:
    player = _Player(minefield, chords_unseen=False)
    player.open_openings()
    return player.finish()


class _Player:
    """Premiums change only around what opens or is flagged, so a heap keeps the best at hand."""

    def __init__(self, minefield: Minefield, *, chords_unseen: bool) -> None:
        mines = mine_map(minefield)
        self._mesh, self._numbers = mesh, numbers = mines.mesh, mines.numbers
        self._chords_unseen = chords_unseen
        self._looks, self._clicks = all_covered(mesh), 0
        self._chords: list[int] = []
        self._heap: list[int] = []  # -premium * size + scan order; some entries are outdated
        self._premiums = {
            cell: -numbers[cell] - 2 for cell in mesh.cells() if 0 < numbers[cell] < MINED
        }
        self._reach = self._units(mines)
        for cells in self._reach.values():
            for cell in cells:
                self._premiums[cell] += 1
        self._singles = sorted(self._reach, key=self._scan_order)
        for cell in self._premiums:
            self._change(cell, 0)

    def open_openings(self) -> None:
        for cell in self._singles:
            if not self._numbers[cell]:
                self._reveal(cell)

    def finish(self) -> ZiniGame:
        self._chord_while_it_pays()
        for cell in self._singles:
            self._reveal(cell)
            self._chord_while_it_pays()
        return ZiniGame(self._clicks, self._chords)

    def _scan_order(self, cell: int) -> int:
        row, col = divmod(cell, self._mesh.cols)
        return col * self._mesh.rows + row

    def _units(self, mines: MineMap) -> dict[int, tuple[int, ...]]:
        """Map the first cell of each unit, in scan order, to the numbers whose chord reaches it."""
        mesh, premiums = self._mesh, self._premiums
        units = {
            min(zeros, key=self._scan_order): tuple(edge) for zeros, edge in find_openings(mines)
        }
        for cell in set(premiums).difference(*units.values()):
            units[cell] = tuple(filter(premiums.__contains__, [cell, *mesh.neighbors(cell)]))
        return units

    def _chord_while_it_pays(self) -> None:
        looks, numbers = self._looks, self._numbers
        while self._heap:
            loss, order = divmod(heappop(self._heap), self._mesh.size)
            col, row = divmod(order, self._mesh.rows)
            cell = row * self._mesh.cols + col
            if self._premiums[cell] != -loss:
                continue
            self._reveal(cell)
            closed = [other for other in self._mesh.neighbors(cell) if looks[other] == COVERED]
            for other in closed:
                if numbers[other] >= MINED:
                    self._flag(other)
                else:
                    self._open(other)
            self._chords.append(cell)
            self._clicks += 1

    def _reveal(self, cell: int) -> None:
        self._clicks += self._looks[cell] == COVERED
        self._open(cell)

    def _flag(self, mine: int) -> None:
        self._clicks += 1
        self._looks[mine] = FLAGGED
        for cell in self._mesh.neighbors(mine):
            if cell in self._premiums:
                self._change(cell, +1)

    def _open(self, first: int) -> None:
        looks, numbers = self._looks, self._numbers
        if looks[first] != COVERED:
            return
        looks[first] = numbers[first]
        for cell in flood(self._mesh, numbers, looks, [first], [] if numbers[first] else [first]):
            for number in self._reach.get(cell, ()):
                self._change(number, -1)
            if numbers[cell]:
                self._change(cell, +1)

    def _change(self, cell: int, gain: int) -> None:
        self._premiums[cell] = premium = self._premiums[cell] + gain
        if premium >= 0 and (self._chords_unseen or self._looks[cell] != COVERED):
            heappush(self._heap, -premium * self._mesh.size + self._scan_order(cell))
