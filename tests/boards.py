"""Boards written as text (`*` mine, `/` next row), and other things that many tests need."""

import json
from pathlib import Path

import pytest

from sweeplib import Game, Minefield, SquareTopology

ROOT = Path(__file__).parent.parent
OUTSIDE_DATA = ROOT.parent / "shared" / "data"


class Clock:
    def __init__(self, now=1000.0):
        self.now = now

    def __call__(self):
        return self.now


def field_of(board, topology=SquareTopology):
    rows = board.split("/")
    mines = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "*"]
    return Minefield(topology(len(rows), len(rows[0])), mines)


def game_on(board, topology=SquareTopology, **options):
    return Game.from_minefield(field_of(board, topology), **options)


def picture(game):
    return str(game).replace(" ", "").replace("\n", "/")


def names(events):
    return [type(event).__name__ for event in events]


def outside_data(name):
    """Read third-party test data, which is kept beside the checkout and not in it."""
    path = OUTSIDE_DATA / name
    if not path.exists():
        pytest.skip(f"the outside test data {name} is not beside this checkout")
    return path.read_text(encoding="utf-8")


def human_games():
    """Yield the record of each game that people played, with its layout."""
    for record in json.loads(outside_data("human_games.json")):
        yield record, Minefield(SquareTopology(record["rows"], record["cols"]), record["mines"])
