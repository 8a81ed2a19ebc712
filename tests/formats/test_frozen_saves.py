"""Files that released versions wrote. They must always open, so never edit one: add more."""

from pathlib import Path

import pytest

from sweeplib.formats import load
from sweeplib.solver import is_solvable
from tests.boards import Clock, picture

SAVES = Path(__file__).parent / "saves"

# The name, the topology, the board (at the start, as saved, and with all redone), the state,
# and the time of each turn.
CONTENTS = [
    (
        "v1-ready",
        "SquareTopology(rows=3, cols=5)",
        ["#####/#####/#####", "#F###/#####/##?##", "#F###/#####/##?##"],
        ("ready", False, 0.0, 0, None),
        [0.0, 0.0],
    ),
    (
        "v1-no-guess",
        "SquareTopology(rows=3, cols=5)",
        ["#####/#####/#####", "#####/#####/#####", "#####/#####/#####"],
        ("ready", False, 0.0, 0, None),
        [],
    ),
    (
        "v1-redo",
        "ToroidalTopology(rows=4, cols=6)",
        [
            "######/######/######/######",
            ".12#21/..1F1./.12#21/.1###1",
            ".12#21/..1F1./.12#21/.1F#X1",
        ],
        ("playing", True, 3.5, 2, (1, 1)),
        [0.0, 2.5],
    ),
    (
        "v1-won",
        "HexTopology(rows=2, cols=3)",
        ["###/###", "F1./1..", "F1./1.."],
        ("won", False, 4.0, 0, None),
        [0.0, 4.0, 4.0],
    ),
    (
        "v1-lost",
        "OffsetTopology(rows=3, cols=3, offsets=((-2, -1), (-2, 1), (-1, -2), (-1, 2), "
        "(1, -2), (1, 2), (2, -1), (2, 1)), wrap=True)",
        ["###/###/###", "X!#/###/##*", "X!#/###/##*"],
        ("lost", False, 0.0, 0, None),
        [0.0, 0.0],
    ),
    (
        "v1-puzzle",
        "GraphTopology(rows=3, cols=4, tiling=<Tiling.HEX: 'hex'>)",
        ["#1F#/#-##/###F", "#1F#/#-##/####", "#1F#/#-##/####"],
        ("playing", False, 0.25, 0, None),
        [0.0],
    ),
]


@pytest.mark.parametrize(("name", "topology", "boards", "state", "times"), CONTENTS)
def test_a_frozen_save_opens_whole(name, topology, boards, state, times):
    game = load(SAVES / f"{name}.json", clock=Clock())
    assert (
        game.status.value,
        game.is_paused,
        game.elapsed,
        game.undo_count,
        game.first_click,
    ) == state
    assert (repr(game.topology), [turn.elapsed for turn in game.history]) == (topology, times)
    saved = picture(game)
    while game.can_redo:
        game.redo()
    redone = picture(game)
    game.restart()
    assert [picture(game), saved, redone] == boards


def test_every_frozen_save_is_tested():
    assert {path.stem for path in SAVES.iterdir()} == {name for name, *_ in CONTENTS}


def test_frozen_placers_still_place():
    seeded, no_guess = load(SAVES / "v1-ready.json"), load(SAVES / "v1-no-guess.json")
    seeded.reveal((1, 0))
    no_guess.reveal((1, 0))
    assert sorted(seeded.minefield.mines) == [(0, 3), (1, 2), (2, 3)]
    assert is_solvable(no_guess.minefield, (1, 0))
