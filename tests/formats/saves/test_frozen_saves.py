"""What released versions wrote. It must always open, so never edit a sample: add more."""

from pathlib import Path

import pytest

from sweeplib.formats import FormatError, from_code, load, minefield_to_text, to_code
from sweeplib.solver import (
    CruelReferee,
    Difficulty,
    FairReferee,
    ForgivingReferee,
    grade,
    is_solvable,
)
from tests.boards import Clock, picture

SAVES = Path(__file__).parent / "frozen"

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
    (
        "v2-lives",
        "<ShapedTopology: 2 holes in HexTopology(rows=3, cols=4)>",
        ["@F##/2-##/###-", "@F#@/2-##/###-", "@F#@/2-##/#@#-"],
        ("playing", True, 2.0, 1, None),
        [0.0],
    ),
    (
        "v2-triangles",
        "TriangleTopology(rows=3, cols=7)",
        ["#######/#######/#######", "######@/##X2###/###*###", "######@/##X2###/###*###"],
        ("lost", False, 1.5, 0, (1, 3)),
        [0.0, 1.5, 1.5],
    ),
    (
        "v2-difficulty",
        "SquareTopology(rows=6, cols=6)",
        [
            "######/######/######/######/######/######",
            "######/######/######/######/######/######",
            "######/######/######/######/######/######",
        ],
        ("ready", False, 0.0, 0, None),
        [],
    ),
    (
        "v3-forgiving",
        "SquareTopology(rows=4, cols=5)",
        ["#####/#####/#####/#####", "1####/#####/#3###/####1", "1####/###5#/#3###/####1"],
        ("playing", False, 6.0, 1, (0, 0)),
        [0.0, 1.5, 3.0],
    ),
    (
        "v3-cruel",
        "HexTopology(rows=3, cols=4)",
        ["####/####/####"] * 3,
        ("ready", False, 0.0, 0, None),
        [],
    ),
    (
        "v4-tiling",
        "tilings.penrose(4, 6)",
        ["######/######/######/######", *[".11###/1F####/.1####/1#####"] * 2],
        ("playing", False, 2.0, 0, (0, 0)),
        [0.0, 2.0],
    ),
    (
        "v4-polygons",
        "<ShapedTopology: 1 hole in <PolygonTopology: 8 cells in 2×4>>",
        ["-###/####", "-###/####", "-F1./1..."],
        ("ready", False, 0.0, 1, None),
        [],
    ),
    (
        "v5-groups",
        "SquareTopology(rows=1, cols=9)",
        ["#########", ".1F?#####", ".1F2@1.1F"],
        ("playing", False, 3.0, 2, None),
        [0.0, 1.5, 1.5],
    ),
    (
        "v5-no-groups",
        "HexTopology(rows=2, cols=3)",
        ["###/###", "F##/###", "F#?/###"],
        ("ready", False, 0.0, 1, None),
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


def test_frozen_groups():
    joined = {}
    for path in SAVES.iterdir():
        game = load(path)
        while game.can_redo:
            game.redo()
        joined[path.stem] = [number for number, turn in enumerate(game.history) if turn.joined]
    assert {name: turns for name, turns in joined.items() if turns} == {"v5-groups": [2, 4, 5]}


def test_frozen_placers_still_place():
    seeded, no_guess = load(SAVES / "v1-ready.json"), load(SAVES / "v1-no-guess.json")
    seeded.reveal((1, 0))
    no_guess.reveal((1, 0))
    assert sorted(seeded.minefield.mines) == [(0, 3), (1, 2), (2, 3)]
    assert is_solvable(no_guess.minefield, (1, 0))


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("v1-lost", (1, 0, 0)),
        ("v1-redo", (1, 1, 0)),
        ("v2-lives", (3, 2, 1)),
        ("v2-triangles", (2, 0, 0)),
    ],
)
def test_frozen_lives_and_restarts(name, counts):
    game = load(SAVES / f"{name}.json")
    assert (game.lives, game.lives_left, game.restart_count) == counts


def test_a_frozen_difficulty_is_still_dealt():
    game = load(SAVES / "v2-difficulty.json")
    game.reveal((2, 2))
    assert grade(game) is Difficulty.TWO_CLUES


def test_frozen_referees():
    referees = {path.stem: load(path).referee for path in SAVES.iterdir()}
    assert {name: referee for name, referee in referees.items() if referee} == {
        "v3-forgiving": ForgivingReferee(budget=123_456),
        "v3-cruel": CruelReferee(budget=5_000_000),
    }


@pytest.mark.parametrize(
    ("code", "mines", "referee"),
    [
        (
            "AgQFYUsAAAIBAQEBA8DEB-MSr_c",
            ".**../..*.*/..*.*/*....",
            ForgivingReferee(budget=123_456),
        ),
        ("AgIDIAABAAEBAQA1adyc", "..*/...", FairReferee(budget=5_000_000)),
        ("AgIDIAABAAEBAQQsrbGb", "..*/...", CruelReferee(budget=5_000_000)),
    ],
)
def test_a_frozen_code_keeps_its_referee(code, mines, referee):
    game = from_code(code)
    assert (minefield_to_text(game.minefield).split(), game.referee) == (mines.split("/"), referee)


def test_a_frozen_code_needs_its_users_referee():
    class Own(FairReferee): ...

    code, referee = "AwIDIAABAAEBAQbAEzG0", Own()
    with pytest.raises(FormatError, match="referee="):
        from_code(code)
    game = from_code(code, referee=referee)
    assert (sorted(game.minefield.mines), game.referee) == ([(0, 2)], referee)


def test_frozen_polygons_keep_their_corners_and_neighbours():
    board = load(SAVES / "v4-polygons.json").topology
    corners = [(x * 1024, y * 1024) for x, y in board.base.polygons[0, 1]]
    assert corners == [(2635, 0), (3514, 0), (3514, 1757), (878, 1757), (878, 878), (2635, 878)]
    assert board.neighbors((0, 1)) == ((0, 2), (1, 0))
    assert from_code(POLYGON_CODE).topology == board


POLYGON_CODE = (
    "AwIEQAYHBgECAwECBgIBBgIFAgMFAQIBAQYBAQICAQMBBAIFAQYIDgAAAACWKQAA3A25GwAA3g3bDQAOAAKWKQHeDQAA"
    "uhuXKQAA3Q26GwAOAAT0NgOWKQAA3A25GwAA3g3bDQAOAAaKYAXeDQAAuhuXKQAA3Q26GwAOAgDaDbobmCkAANwNuRsA"
    "AN4N3Q0ADgIC8ja4G9wNAAC6G5UpAADdDbobAA4CBM5EthuYKQAA3A25GwAA3g3dDQAOAgbmbbQb3A0AALoblSkAAN0N"
    "uhsAAIABAAEBAQhrdJfO"
)
# The code, the topology, the mines, the starting position, the lives and the first click.
CODES = [
    (
        "AQMEkEAGAgAEEAMAAAgAAEAAAIAA-TtQWw",
        "<ShapedTopology: 2 holes in HexTopology(rows=3, cols=4)>",
        "*..*/.-../.*.-",
        "@F##/2-##/###-",
        3,
        None,
    ),
    (
        "AQMHAkBAAwILAQEBRaWlnA",
        "TriangleTopology(rows=3, cols=7)",
        "......*/..*..../...*...",
        "#######/#######/#######",
        2,
        (1, 3),
    ),
    (
        "AQMDhAAEAQgDAQMCAQMBBAIDAgQEAQQCAQABAQGjrYZg",
        "OffsetTopology(rows=3, cols=3, offsets=((-2, -1), (-2, 1), (-1, -2), (-1, 2), "
        "(1, -2), (1, 2), (2, -1), (2, 1)), wrap=True)",
        "*../..*/...",
        "###/###/###",
        1,
        None,
    ),
    (
        "AQIDhAUBBQICBgMBAgQCAQYCBQMBBQYBAQECAQMBBAEAAQUBAAEBAapi7ZU",
        "GraphTopology(rows=2, cols=3, tiling=<Tiling.HEX: 'hex'>)",
        "*../.-*",
        "###/#-#",
        1,
        None,
    ),
    (
        "AQIEQQHIAQAApAEBQ3J3MA",
        "ToroidalTopology(rows=2, cols=4)",
        ".*../...*",
        "2#2#/#1##",
        200,
        None,
    ),
    (
        "AQkJIAAgABAEQBAqEAAAAUkBAQHMQLVz",
        "SquareTopology(rows=9, cols=9)",
        "..*....../........./*......../........*/........./*...*..../.....*.../...*.*.*./...*.....",
        "#########/#########/#########/#########/#########/#########/#########/#########/#########",
        1,
        (8, 0),
    ),
    (
        "AwQGARECCAsBAQEBAQiBjyos",
        "tilings.penrose(4, 6)",
        "....../.*...*/...*../....*.",
        "######/######/######/######",
        1,
        (0, 0),
    ),
    (
        POLYGON_CODE,
        "<ShapedTopology: 1 hole in <PolygonTopology: 8 cells in 2×4>>",
        "-*../....",
        "-###/####",
        1,
        None,
    ),
]


@pytest.mark.parametrize(("code", "topology", "mines", "start", "lives", "click"), CODES)
def test_a_frozen_code_opens_whole(code, topology, mines, start, lives, click):
    game = from_code(code)
    assert (repr(game.topology), picture(game)) == (topology, start)
    assert minefield_to_text(game.minefield).split() == mines.split("/")
    assert (game.lives, game.first_click) == (lives, click)
    assert (to_code(game), game.referee) == (code, None)
