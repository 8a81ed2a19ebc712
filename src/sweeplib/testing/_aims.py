"""The kinds of move that the kit plays, since a move drawn blindly seldom changes anything."""

from collections.abc import Iterable

from sweeplib import Action, CellState, Game, Minefield, Move, Position

AIM_COUNT = 40  # the sum of the weights below


def aimed_move(game: Game, aim: int, pick: int) -> Move:
    """Make a move of two numbers, which keep their sense while a board or a game shrinks.

    An aim that no cell suits gives way to the first that some cell does.
    """
    aims = [(action, cells) for weight, action, cells in _aims(game) for _ in range(weight)]
    action, cells = next((action, cells) for action, cells in (aims[aim], *aims) if cells)
    return Move(action, sorted(cells)[pick % len(cells)])


def _aims(game: Game) -> list[tuple[int, Action, set[Position]]]:
    """List each aim's weight, action and cells. The first three lead up to a chord."""
    states = {cell.position: cell.state for cell in game.grid}

    def cells_in(*wanted: CellState) -> set[Position]:
        return {cell for cell, state in states.items() if state in wanted}

    def beside(others: Iterable[Position], cells: set[Position]) -> set[Position]:
        return set(filter(Minefield(game.topology, others).adjacent_mines, cells))

    mines = game.minefield.mines if game.minefield else frozenset()
    closed = cells_in(CellState.COVERED, CellState.QUESTIONED)
    safe, unfinished = closed - mines, beside(closed, cells_in(CellState.REVEALED))
    flags = Minefield(game.topology, cells_in(CellState.FLAGGED, CellState.EXPOSED))
    ready = {c for c in unfinished if flags.adjacent_mines(c) == game.grid[c].adjacent_mines}
    border = beside(beside(safe, unfinished), closed)
    return [
        (5, Action.CHORD, ready),
        (5, Action.FLAG, border & mines),
        (5, Action.REVEAL, beside(mines, safe)),
        (4, Action.REVEAL, safe),
        (4, Action.FLAG, border - mines),
        (1, Action.FLAG, closed & mines),
        (3, Action.FLAG, closed),
        (2, Action.UNMARK, cells_in(CellState.FLAGGED, CellState.QUESTIONED)),
        (1, Action.QUESTION, cells_in(CellState.COVERED, CellState.FLAGGED)),
        (1, Action.REVEAL, closed & mines),
        (4, Action.CHORD, beside(flags.mines, unfinished - ready)),  # too many flags, or too few
        *((1, action, set(states)) for action in Action),
    ]
