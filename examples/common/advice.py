"""What the console and the window tell a player: where to play next, and how a win went."""

import json

import attrs

from sweeplib import CellState, Game, Position, Status
from sweeplib.controls import Clicks
from sweeplib.formats import dumps
from sweeplib.metrics import summarize
from sweeplib.solver import hint


@attrs.frozen
class Tip:
    cell: Position
    explanation: str
    risk: float = 0.0
    clues: tuple[Position, ...] = ()


def tip_for(game: Game) -> Tip | None:
    """The solver sees only the grid, so it cannot know what was promised of the first click."""
    if start := starting_tip(game):
        return start
    if game.minefield is None and _first_click_is_safe(game):
        cells = [cell.position for cell in game.grid if cell.state is not CellState.FLAGGED]
        middle = game.topology.rows // 2, game.topology.cols // 2
        cell = min(
            cells or game.topology, key=lambda c: abs(c[0] - middle[0]) + abs(c[1] - middle[1])
        )
        return Tip(cell, f"The first click is safe wherever it is. Try {cell}.")
    if game.status is Status.READY and game.minefield is not None and (mine := game.first_click):
        # That click was on a mine, and was taken back: do not advise it again.
        exposed = [cell.position for cell in game.grid if cell.state is CellState.EXPOSED]
        game = Game.from_minefield(game.minefield, exposed={mine, *exposed})
    if advice := hint(game.grid):
        return Tip(advice.move.position, advice.explanation, advice.risk, advice.clues)
    return None


def starting_tip(game: Game) -> Tip | None:
    """Point to the click that the mines were laid around, if it is safe and nothing is open."""
    cell, minefield = game.first_click, game.minefield
    if cell is None or minefield is None or cell in minefield.mines or game.status.is_over:
        return None
    if any(cell.state is CellState.REVEALED for cell in game.grid):
        return None
    unflag = " Take its flag off." if game.grid[cell].state is CellState.FLAGGED else ""
    return Tip(cell, f"Start at {cell}: it is safe, as this board's first click.{unflag}")


def statistics(game: Game, clicks: Clicks | None = None) -> str:
    summary = summarize(game, clicks)
    figures = [f"Time {game.elapsed:.2f} s", f"3BV {summary.bbbv}"]
    if summary.bbbv_per_second is not None:
        figures.append(f"3BV/s {summary.bbbv_per_second:.2f}")
    figures.append(f"Moves {summary.moves}" if clicks is None else f"Clicks {clicks.total}")
    if game.lives > 1:
        figures.append(f"Lives lost {game.lives - game.lives_left}")
    if game.undo_count:
        figures.append(f"Undos {game.undo_count}")
    return ", ".join(figures)


def _first_click_is_safe(game: Game) -> bool:
    """A game may have come from a file, so ask its save, which lists its placers."""
    kinds = {placer["kind"] for placer in json.loads(dumps(game))["placer"]}
    return bool(kinds & {"first-click-safe", "no-guess"})
