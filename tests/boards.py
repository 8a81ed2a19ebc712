"""Boards written as text (`*` mine, `/` next row), and other things that many tests need."""

import json
import os
from pathlib import Path

import pytest

from sweeplib import Game, Minefield, SquareTopology

ROOT = Path(__file__).parent.parent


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


def outside_path(name):
    """Find third-party test data, which is no part of the project, or skip the test."""
    if not (folder := os.environ.get("SWEEPLIB_TEST_DATA")):
        pytest.skip("SWEEPLIB_TEST_DATA does not name a folder of third-party test data")
    return Path(folder, name)


def outside_data(name):
    return outside_path(name).read_text(encoding="utf-8")


def human_games():
    """Yield the record of each game that people played, with its layout."""
    for record in json.loads(outside_data("human_games.json")):
        yield record, Minefield(SquareTopology(record["rows"], record["cols"]), record["mines"])
