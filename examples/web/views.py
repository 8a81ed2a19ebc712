"""What a page is told about a game. Until it is over, none of this depends on hidden mines."""

from typing import Any

from limits import RefusedError
from sweeplib import CellState, Game, Grid, Position, Topology
from sweeplib.arrays import Code
from sweeplib.formats import game_to_dict, to_code
from sweeplib.metrics import summarize
from sweeplib.render import Layout
from sweeplib.solver import BudgetExceededError, hint
from workers import in_worker

Message = dict[str, Any]

ARROWS = (-1, 0), (1, 0), (0, -1), (0, 1)  # up, down, left, right


def layout_message(topology: Topology) -> Message:
    """A cell is [row, col, x, y, its place in shapes, the places in cells that arrows lead to]."""
    layout = Layout(topology, cell_size=100)  # large, so that whole numbers are exact enough
    places = {cell: place for place, cell in enumerate(topology)}
    shapes: dict[tuple[tuple[int, int], ...], int] = {}
    cells = []
    for cell in topology:
        x, y = layout.center(cell)
        corners = tuple((round(px - x), round(py - y)) for px, py in layout.polygon(cell))
        steps = [places[layout.step(cell, *arrow)] for arrow in ARROWS]
        cells.append([*cell, round(x), round(y), shapes.setdefault(corners, len(shapes)), steps])
    return {
        "type": "layout",
        "width": round(layout.width),
        "height": round(layout.height),
        "shapes": list(shapes),
        "cells": cells,
        "looks": {code.value: code.name.lower() for code in Code},
    }


def state_message(game: Game, clicks: int) -> Message:
    result = _result(game, clicks) if game.status.is_over else None
    return {"type": "state", **game_to_dict(game), "lives": game.lives, "result": result}


def _result(game: Game, clicks: int) -> Message:
    """The code is the layout, and even 3BV says something of it."""
    summary = summarize(game)
    return {
        "code": to_code(game),
        "bbbv": summary.bbbv,
        "solved_bbbv": summary.solved_bbbv,
        "bbbv_per_second": summary.bbbv_per_second,
        "clicks": clicks,
        "undo_count": game.undo_count,
    }


async def hint_message(game: Game) -> Message:
    if game.minefield is None:
        middle = Position(game.topology.rows // 2, game.topology.cols // 2)
        cell = middle if middle in game.topology else next(iter(game.topology))
        return _hint("The first click is safe wherever it is.", cell, proved=True)
    if game.first_click and not any(cell.state is CellState.REVEALED for cell in game.grid):
        return _hint(f"This board was dealt to start at {game.first_click}.", game.first_click)
    return await in_worker(_solve, game.grid)


def _solve(grid: Grid) -> Message:
    try:
        found = hint(grid)
    except BudgetExceededError:
        raise RefusedError("This position is too hard for a hint.") from None
    if found is None:
        raise RefusedError("The game is over.")
    return _hint(found.explanation, found.move.position, *found.clues, proved=found.proved)


def _hint(text: str, cell: Position, *clues: Position, proved: bool = False) -> Message:
    return {"type": "hint", "text": text, "cell": cell, "clues": clues, "proved": proved}
