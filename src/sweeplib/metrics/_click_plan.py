"""`click_plan`: choose the numbers to chord, then put the moves in a playable order."""

from collections.abc import Iterator, Sequence

from sweeplib._arguments import whole_number
from sweeplib._board._looks import COVERED, FLAGGED, all_covered
from sweeplib._board._minefield import Minefield, MineMap, mine_map
from sweeplib._game._flood import flood
from sweeplib._geometry._masks import Indices
from sweeplib._geometry._mesh import MINED
from sweeplib._moves import Action, Move
from sweeplib.metrics._chord_search import improve
from sweeplib.metrics._zini import greedy_game, human_game


def click_plan(minefield: Minefield, *, budget: int = 3_000_000) -> Sequence[Move]:
    """Search for the fewest reveals, flags and chords that clear a known layout.

    Played in order on ``Game.from_minefield``, every move changes something and the last wins.
    The plan is never longer than either ZiNi, but it is not proved to be the shortest.
    The same arguments give the same plan.

    :param budget: limits the search, in units of about a microsecond. Running out is no error.
        A small board uses only a share of it: expert about half, and beginner under 1%.
        Both ZiNis are worked out first, whatever the budget.
    """
    mines, budget = mine_map(minefield), whole_number("budget", budget, 1)
    start = min(greedy_game(minefield), human_game(minefield), key=lambda game: game.clicks)
    return tuple(_Playback(mines).moves(improve(mines, start.chords, budget)))


class _Playback:
    """Plays a set of chords on a covered board, leaving out any move that would open nothing."""

    def __init__(self, mines: MineMap) -> None:
        self._mesh, self._numbers = mines.mesh, mines.numbers
        self._looks = all_covered(mines.mesh)

    def moves(self, chords: Sequence[int]) -> Iterator[Move]:
        numbers, to_chord = self._numbers, set(chords)
        safe = [cell for cell in self._mesh.cells() if numbers[cell] < MINED]
        zeros = [cell for cell in safe if not numbers[cell]]
        # Chords and zeros go first, since they open other cells for nothing.
        for start in (*sorted(chords), *zeros, *safe):
            if self._looks[start] != COVERED:
                continue
            yield self._move(Action.REVEAL, start)
            ready = [cell for cell in self._open([start]) if cell in to_chord]
            while ready:
                chord = ready.pop()
                covered = [c for c in self._mesh.neighbors(chord) if self._looks[c] == COVERED]
                if targets := [cell for cell in covered if numbers[cell] < MINED]:
                    yield from (self._flag(cell) for cell in covered if numbers[cell] >= MINED)
                    yield self._move(Action.CHORD, chord)
                    ready += (cell for cell in self._open(targets) if cell in to_chord)

    def _open(self, cells: list[int]) -> Indices:
        for cell in cells:
            self._looks[cell] = self._numbers[cell]
        zeros = [cell for cell in cells if not self._numbers[cell]]
        return flood(self._mesh, self._numbers, self._looks, cells, zeros)

    def _flag(self, mine: int) -> Move:
        self._looks[mine] = FLAGGED
        return self._move(Action.FLAG, mine)

    def _move(self, action: Action, cell: int) -> Move:
        return Move(action, self._mesh.position(cell))
