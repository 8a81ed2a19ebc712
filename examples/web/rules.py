"""The boards and referees that a game can have, by name and in a player's words."""

from collections.abc import Callable
from typing import Any

from sweeplib import (
    BEGINNER,
    EXPERT,
    INTERMEDIATE,
    Game,
    Referee,
    ShapedTopology,
    Topology,
    plugins,
)
from sweeplib.solver import CruelReferee, FairReferee, ForgivingReferee

PRESETS = {"beginner": BEGINNER, "intermediate": INTERMEDIATE, "expert": EXPERT}
TOPOLOGIES = plugins.topologies()
REFEREES = plugins.referees()

BUILT_IN_REFEREES: dict[str, Callable[..., Referee]] = {
    "fair": FairReferee,
    "forgiving": ForgivingReferee,
    "cruel": CruelReferee,
}
REFEREE_RULES = {
    "fair": "a forced guess never loses",
    "forgiving": "no guess ever loses",
    "cruel": "only a needless guess loses, and always",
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


def name_of_referee(referee: Referee | None) -> str | None:
    return next((name for name, kind in BUILT_IN_REFEREES.items() if type(referee) is kind), None)


def describe(game: Game, *, no_guess: bool, referee: str | None) -> dict[str, Any]:
    """Give the form's choices for a game like this one, and the words that name it."""
    topology = whole = game.topology
    if isinstance(topology, ShapedTopology):
        whole = topology.base
    board, touching = _BOARDS.get(_name_of_topology(whole) or "", _OTHER_BOARD)
    board += "" if whole is topology else " with holes"
    size = f"{topology.rows}×{topology.cols}"
    mines = f"{game.mine_count} mine{'' if game.mine_count == 1 else 's'}"
    parts = [
        f"{size} {board}",
        mines,
        f"{game.lives} lives" if game.lives > 1 else "",
        "no guessing" if no_guess else "",
        f"{referee} referee" if referee else "",
    ]
    return {
        "preset": _name_of_preset(game),
        "topology": _name_of_topology(topology),
        "lives": game.lives,
        "no_guess": no_guess,
        "referee": referee,
        "size": f"{size}, {mines}",
        "board": board,
        "title": ", ".join(filter(None, parts)),
        "touching": touching,
        "referee_rule": REFEREE_RULES.get(referee or ""),
    }


def _name_of_topology(topology: Topology) -> str | None:
    rows, cols = topology.rows, topology.cols
    return next((name for name in _BOARDS if TOPOLOGIES[name](rows, cols) == topology), None)


def _name_of_preset(game: Game) -> str | None:
    names = {(size.rows, size.cols, mines): name for name, (size, mines) in PRESETS.items()}
    return names.get((game.topology.rows, game.topology.cols, game.mine_count))
