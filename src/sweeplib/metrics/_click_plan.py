"""`click_plan`: choose the numbers to chord, then put the moves in a playable order."""

from collections.abc import Sequence

from sweeplib._arguments import whole_number
from sweeplib._board._looks import COVERED
from sweeplib._board._minefield import Minefield, mine_map
from sweeplib._events import Event
from sweeplib._game._game import Game
from sweeplib._game._view import GameView
from sweeplib._geometry._mesh import MINED
from sweeplib._geometry._position import Position
from sweeplib._moves import Move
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
    return _moves(minefield, improve(mines, start.chords, budget))


def _moves(minefield: Minefield, chords: Sequence[int]) -> tuple[Move, ...]:
    """Play a set of chords in a game, whose history leaves out any move that changes nothing."""
    mines = mine_map(minefield)
    mesh, numbers, to_chord = mines.mesh, mines.numbers, set(map(mines.mesh.position, chords))
    safe = [cell for cell in mesh.cells() if numbers[cell] < MINED]
    if not safe:
        return ()
    game, zeros = Game.from_minefield(minefield), [cell for cell in safe if not numbers[cell]]
    view = GameView(game)

    def ready_after(events: Sequence[Event]) -> list[Position]:
        return [
            cell.position for event in events for cell in event.cells if cell.position in to_chord
        ]

    # Chords and zeros go first, since they open other cells for nothing.
    for start in (*sorted(chords), *zeros, *safe):
        ready = ready_after(game.reveal(mesh.position(start)))
        while ready:
            around = mesh.neighbors(mesh.index(chord := ready.pop()))
            if any(view.looks[cell] == COVERED and numbers[cell] < MINED for cell in around):
                for mine in filter(mines.mask.__getitem__, around):
                    game.flag(mesh.position(mine))
                ready += ready_after(game.chord(chord))
    return tuple(view.moves())
