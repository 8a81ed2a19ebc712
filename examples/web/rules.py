"""The boards and referees that a game can have, by name and in a player's words."""

import re
from typing import Any

from game_setup import PRESETS, REFEREES, TOPOLOGIES, preset_mines
from store import Record
from sweeplib import Game, Referee, ShapedTopology, Topology

BUILT_IN_REFEREES = {  # with their rules
    "fair": "a forced guess never loses, but a needless one may",
    "forgiving": "no guess ever loses, forced or needless",
    "cruel": "a forced guess never loses, and a needless one always does",
}

# What a board is called, and which of its cells touch where the eye cannot tell.
_BOARDS = {
    "square": ("squares", ""),
    "hex": ("hexagons", ""),
    "toroidal": ("torus", "The edges wrap: a cell on one touches those on the opposite edge."),
    "knight": ("knight's board", "A cell touches those that are a knight's move away."),
    "triangle": ("triangles", "A triangle touches all that share a corner with it: up to 12."),
}
_OTHER_BOARD = "custom board", "This board has its own rule for which cells touch."


def referee_named(name: str | None) -> Referee | None:
    return None if name is None else REFEREES[name]()


def rule_of(referee: str | None) -> str:
    rule = BUILT_IN_REFEREES.get(referee or "")
    return f"With the {referee} referee, {rule}." if rule else ""


def levels_of(topology: str) -> dict[str, str]:
    return {
        name: f"{size.rows}×{size.cols}, {preset_mines(name, topology)} mines"
        for name, (size, _) in PRESETS.items()
    }


def describe(game: Game, record: Record) -> dict[str, Any]:
    """Give the form's choices for a game like this one, and the words that name it."""
    no_guess, referee = bool(record.no_guess), record.referee
    topology = whole = game.topology
    if isinstance(topology, ShapedTopology):
        whole = topology.base
    name = _name_of_topology(whole)
    tiling = f"{name} tiling", "Cells touch if they share a corner."
    board, touching = _BOARDS.get(name, tiling) if name else _OTHER_BOARD
    board += "" if whole is topology else " with holes"
    size = f"{topology.rows}×{topology.cols}"
    mines = f"{game.mine_count} mine{'' if game.mine_count == 1 else 's'}"
    presets = {words: preset for preset, words in levels_of(name or "").items()}
    parts = [
        f"{size} {board}",
        mines,
        f"{game.lives} lives" if game.lives > 1 else "",
        "no guessing" if no_guess else "",
        f"{referee} referee" if referee else "",
    ]
    return {
        "preset": presets.get(f"{size}, {mines}"),
        "topology": name if whole is topology else None,
        "lives": game.lives,
        "no_guess": no_guess,
        "referee": referee,
        "size": f"{size}, {mines}",
        "board": board,
        "title": ", ".join(filter(None, parts)),
        "touching": touching,
        "referee_rule": rule_of(referee),
    }


def _name_of_topology(topology: Topology) -> str | None:
    # Tilings are too slow to make one of each to compare.
    if tiling := re.match(r"tilings\.(\w+)", repr(topology)):
        return tiling[1].replace("_", "-")
    rows, cols = topology.rows, topology.cols
    return next((name for name in _BOARDS if TOPOLOGIES[name](rows, cols) == topology), None)
