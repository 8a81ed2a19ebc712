"""What a page is told about a game. Until it is over, none of this gives a hidden mine away."""

from collections.abc import Sequence
from contextlib import suppress

from limits import RefusedError
from outbox import Message
from rules import BUILT_IN_REFEREES, describe
from store import Store
from stored_game import StoredGame, game_of
from sweeplib import Event, Game, GameLost, MineHit, MoveUndone, Position, Status
from sweeplib.arrays import Code
from sweeplib.formats import game_to_dict
from sweeplib.metrics import summarize
from sweeplib.render import Layout

ARROWS = (-1, 0), (1, 0), (0, -1), (0, 1)  # up, down, left, right


def address_of(game_id: str) -> str:
    return f"/games/{game_id}"


def layout_message(stored: StoredGame) -> Message:
    """A cell is [row, col, x, y, inner radius, corners around x and y, steps, neighbours].

    The last two are places in `cells`. The steps are where the four arrow keys lead.
    """
    topology = stored.game.topology
    layout = Layout(topology, cell_size=100)  # large, so that whole numbers are exact enough
    places = {cell: place for place, cell in enumerate(topology)}
    cells = []
    for cell in topology:
        (x, y), radius = layout.center(cell), layout.inner_radius(cell)
        corners = [(round(px - x), round(py - y)) for px, py in layout.polygon(cell)]
        steps = [places[layout.step(cell, *arrow)] for arrow in ARROWS]
        neighbors = [places[Position(*other)] for other in topology.neighbors(cell)]
        cells.append([*cell, round(x), round(y), round(radius), corners, steps, neighbors])
    return {
        "type": "layout",
        "width": round(layout.width),
        "height": round(layout.height),
        "cells": cells,
        "looks": {code.value: code.name.lower() for code in Code},
        "rules": describe(stored.game, stored.record),
    }


def state_message(stored: StoredGame) -> Message:
    game = stored.game
    return {
        "type": "state",
        **game_to_dict(game),
        "lives": game.lives,
        "revision": stored.revision,
        "dealt": game.minefield is not None,
        "start": _start_cell(game, stored.record.referee),
        "result": _result(stored) if game.status.is_over else None,
    }


def next_game_message(store: Store, game_id: str) -> Message:
    """This blocks, so call it in a thread."""
    with suppress(RefusedError):  # a damaged game is not offered
        if next_id := store.unfinished_after(game_id):
            record = store.read(next_id)
            title = describe(game_of(record), record)["title"]
            return {"type": "next_game", "address": address_of(next_id), "title": title}
    return {"type": "next_game", "address": None}


def news_message(events: Sequence[Event], status_before: Status) -> Message | None:
    """Tell the other players of an undo or a mine. Any other move speaks for itself."""
    for event in events:
        if isinstance(event, MineHit | GameLost):
            return {"type": "news", "what": "mine", "cells": event.exploded}
    cells = [event.move.position for event in events if isinstance(event, MoveUndone)]
    # Undoing the last move of a game also hides every mine again, which needs no mark.
    if cells and not status_before.is_over:
        cells += [cell.position for event in events for cell in event.cells]
    return {"type": "news", "what": "undo", "cells": list(dict.fromkeys(cells))} if cells else None


def _start_cell(game: Game, referee: str | None) -> Position | None:
    """`hint` cannot be asked here, since it would take the stand-in for a plugin's referee."""
    if referee is not None and referee not in BUILT_IN_REFEREES:
        return None  # it may put a mine anywhere
    cell, minefield = game.first_click, game.minefield
    if game.status is not Status.READY or cell is None or minefield is None:
        return None
    return None if minefield.is_mine(cell) else cell


def _result(stored: StoredGame) -> Message:
    """The code is the layout, and even 3BV says something of it."""
    summary = summarize(stored.game)
    return {
        "code": stored.code,
        "bbbv": summary.bbbv,
        "solved_bbbv": summary.solved_bbbv,
        "bbbv_per_second": summary.bbbv_per_second,
        "clicks": stored.clicks,
        "undo_count": stored.game.undo_count,
        "hint_count": stored.hint_count,
    }
