import contextlib
import errno
import json
import os
import stat
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sweeplib import (
    BEGINNER,
    ConfigurationError,
    FirstClickSafePlacer,
    Game,
    GraphTopology,
    HexTopology,
    OffsetTopology,
    RandomPlacer,
    SeededPlacer,
    ShapedTopology,
    SquareTopology,
    ToroidalTopology,
)
from sweeplib.formats import FormatError, dumps, load, loads, save
from sweeplib.formats._saves import _document
from sweeplib.solver import Difficulty, NoGuessPlacer
from tests.boards import Clock, game_on, picture
from tests.shapes import KNIGHT, HoledHex, PlainRows
from tests.strategies import games


def mid_game(topology=SquareTopology):
    clock = Clock()
    game = game_on("..*./..../*...", topology, clock=clock)
    game.reveal((0, 0))
    clock.now += 1.5
    game.flag((0, 2))
    game.reveal((2, 0))
    game.undo()
    return game


def changed(game, **fields):
    return json.dumps({**json.loads(dumps(game)), **fields})


@pytest.mark.parametrize(
    "placer",
    [
        *(SeededPlacer(seed) for seed in [0, -1, "", "1", "\ud800é", 7**9000]),
        FirstClickSafePlacer(SeededPlacer(1), opening=False),
        SeededPlacer(1, NoGuessPlacer(uniform=True, budget=999_999)),
        SeededPlacer(1, NoGuessPlacer(difficulty=Difficulty.TWO_CLUES)),
    ],
    ids=range(9),
)
def test_built_in_placers_are_kept_until_the_first_click(placer):
    game = Game(*BEGINNER, placer=placer)
    twin = loads(dumps(game))
    assert dumps(twin) == dumps(game)
    game.reveal((0, 0))
    twin.reveal((0, 0))
    assert twin.minefield == game.minefield


def test_a_users_placer_must_be_passed_in_again_until_it_has_placed():
    class Own(RandomPlacer): ...

    game = Game(*BEGINNER, placer=(placer := SeededPlacer(1, Own())))
    with pytest.raises(FormatError, match=r"'SeededPlacer\(Own\)'.*placer="):
        loads(dumps(game))
    twin = loads(dumps(game), placer=placer)
    game.reveal((0, 0))
    twin.reveal((0, 0))
    assert twin.minefield == loads(dumps(game)).minefield == game.minefield


def test_a_users_topology_opens_as_a_graph_or_as_itself():
    game = mid_game(HoledHex)
    anywhere, own = loads(dumps(game)), loads(dumps(game), topology=HoledHex(3, 4))
    assert (type(anywhere.topology), own.minefield) == (GraphTopology, game.minefield)
    assert str(anywhere) == str(own) == str(game)
    for other in HexTopology(3, 4), HoledHex(4, 3), PlainRows(3, 4):
        with pytest.raises(FormatError, match="other cells"):
            loads(dumps(game), topology=other)


def test_time_away_is_added_to_a_running_clock_only():
    game = mid_game()
    assert loads(dumps(game), clock=Clock(5), away=Fraction(10)).elapsed == 11.5
    game.pause()
    assert loads(dumps(game), clock=Clock(5), away=10).elapsed == 1.5


@pytest.mark.parametrize(
    "options", [{"away": -1}, {"away": float("nan")}, {"away": "1"}, {"clock": 1}]
)
def test_bad_options_are_not_blamed_on_the_save(options):
    with pytest.raises(ConfigurationError):
        loads(dumps(mid_game()), **options)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_touched(encoding):
    text = json.dumps(json.loads(dumps(game := mid_game())), indent=2, sort_keys=True)
    assert str(loads(text.replace("\n", "\r\n").encode(encoding))) == str(game)


def test_a_million_cells_take_under_a_megabyte():
    game = Game(SquareTopology(1000, 1000), 150_000)
    game.reveal((500, 500))
    assert len(text := dumps(game)) < 1_000_000
    assert str(loads(text)) == str(game)


def graph(rows=3, cols=4, **fields):
    return {"kind": "graph", "rows": rows, "cols": cols, "tiling": "square", **fields}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"version": 6, "topology": "future"}, "version 6, which is newer"),
        ({"lives": 0}, "lives must be at least 1"),
        ({"restart_count": -1}, "restart_count must be at least 0"),
        ({"exposed": "gAA="}, r"\(0, 0\) is safe, so it cannot start exposed"),
        ({"referee": {"kind": "kind"}}, "referee.kind must be one of fair"),
        ({"referee": {"kind": "fair", "budget": 0}}, "referee.budget must be at least 1"),
        ({"version": True}, "version must be an integer"),
        ({"format": "chess"}, "format must be 'sweeplib-game'"),
        ({"mine_count": 3}, "mine_count is 3, but mines holds 2"),
        ({"mines": "IIE="}, "mines marks a cell that is off the board"),
        ({"mines": "AAAA"}, "mines must be a bitmap of 2 bytes"),
        ({"mines": "é"}, "mines must be a bitmap in base64"),
        ({"mines": None}, "placer must be a list"),
        ({"mines": None, "placer": [{"kind": "random"}]}, r"history\[0\] .* before any mines"),
        ({"mines": None, "placer": [{"kind": "random"}], "first_click": [0, 0]}, "need mines"),
        ({"mines": None, "placer": [{"kind": "os.system"}]}, r"placer\[0\].kind"),
        ({"mines": None, "placer": [{"kind": "random"}] * 2}, r"placer\[0\].kind"),
        ({"revealed": "IAA="}, r"\(0, 2\) is a mine"),
        ({"flagged": "IAA=", "first_click": [0, 0]}, "first_click cannot go with"),
        ({"elapsed": float("nan")}, "elapsed must be a number of seconds"),
        ({"elapsed": 10**400}, "elapsed must be a number of seconds"),
        ({"elapsed": 1}, r"history\[1\] has a time that is out of order"),
        ({"history": [["reveal", [3, 0], 0]]}, r"history\[0\]\[1\]: \(3, 0\) is off the board"),
        ({"history": [["dig", [0, 0], 0]]}, r"history\[0\]\[0\] must be one of reveal"),
        ({"history": [["reveal", [0, 0], 0]] * 2}, r"history\[1\] does not replay"),
        ({"history": []}, "status is playing, but the history ends ready"),
        ({"history": [], "status": "ready", "paused": True}, "paused is true"),
        ({"redo": [["flag", [0, 2]]]}, r"redo\[0\] does not replay"),
        ({"joined": "gA=="}, r"history\[0\] is joined"),
        ({"joined": "IA=="}, r"redo\[0\] is joined"),
        ({"joined": "EA=="}, "joined must be a bitmap of the 3 moves"),
        ({"undo_count": 0}, "undo_count"),
        ({"topology": {"kind": "square", "rows": 10**6, "cols": 10**6}}, "topology: .* too large"),
        ({"topology": {"kind": "moon", "rows": 3, "cols": 4}}, "topology.kind must be one of"),
        ({"topology": graph(neighbors=[[1]], runs=[[12, 0]])}, "mutual"),
        ({"topology": graph(neighbors=[[-1, 1]], runs=[[12, 0]])}, "mutual"),
        ({"topology": graph(neighbors=[[0]], runs=[[12, 0]])}, "without 0"),
        ({"topology": graph(neighbors=[[]], runs=[[11, 0]])}, "covers 11 of 12"),
        ({"topology": graph(neighbors=[[]], runs=[[10**12, 0]])}, "within the board"),
        ({"topology": graph(neighbors=[[]], runs=[[12, 1]])}, "an index into neighbors"),
        ({"topology": graph(neighbors=[], runs=[[12, None]])}, "no cells"),
        ({"topology": graph(4096, 4096, neighbors=[[-1, 1]], runs=[[2**24, 0]])}, "too large"),
        (
            {"topology": {"kind": "offset", "rows": 4096, "cols": 4096, "offsets": [[0, 1]] * 99}},
            "too large",
        ),
    ],
)
def test_a_bad_field_is_named(fields, message):
    with pytest.raises(FormatError, match=message):
        loads(changed(mid_game(), **fields))


@pytest.mark.parametrize(
    "data",
    ["", "null", "[]", "{}", "[" * 10**6, "9" * 10**5, b"\0\1\2", b"\xff\xfe\0", '{"a":1,"a":2}'],
    ids=range(9),
)
def test_what_is_no_save_is_refused(data):
    with pytest.raises(FormatError):
        loads(data)


def test_a_save_cut_short_anywhere_is_refused():
    text = dumps(mid_game(HoledHex))
    for length in range(len(text)):
        with pytest.raises(FormatError):
            loads(text[:length])


@pytest.mark.parametrize(("limit", "value"), [("_MAX_MOVES", 2), ("MAX_BYTES", 99)])
def test_what_is_past_a_limit_is_neither_read_nor_written(monkeypatch, tmp_path, limit, value):
    save(game := mid_game(), path := tmp_path / "game.json")
    monkeypatch.setattr(_document, limit, value)
    for call in (lambda: load(path)), (lambda: save(game, path)):
        with pytest.raises(FormatError, match=f"limit is {value}"):
            call()


def test_too_many_moves_are_refused_before_the_text_is_parsed(monkeypatch):
    text = json.dumps(json.loads(dumps(mid_game())), indent=1)
    monkeypatch.setattr(_document, "_MAX_MOVES", 2)
    monkeypatch.setattr(json, "loads", None)
    with pytest.raises(FormatError, match="have 3 moves"):
        loads(text)


def test_a_save_cannot_ask_for_an_endless_search_but_its_reader_can():
    endless = NoGuessPlacer(budget=10**30)
    text = dumps(Game(*BEGINNER, placer=endless))
    assert json.loads(dumps(loads(text)))["placer"][0]["budget"] == 20_000_000
    assert dumps(loads(text, placer=endless)) == text


@pytest.mark.parametrize("difficulty", ["guess", "hard", 2])
def test_a_bad_difficulty_is_named(difficulty):
    placer = {"kind": "no-guess", "uniform": False, "budget": 9, "difficulty": difficulty}
    with pytest.raises(FormatError, match=r"placer\[0\].difficulty must be"):
        loads(changed(Game(*BEGINNER), placer=[placer]))


def test_a_shape_is_saved_as_itself_and_a_users_base_as_a_graph():
    for base, kind in (ToroidalTopology(3, 4), ToroidalTopology), (HoledHex(3, 4), GraphTopology):
        shaped = ShapedTopology(base, [(0, 1), (2, 3)])
        opened = loads(dumps(Game(shaped, 1))).topology
        assert (opened, type(opened.base), opened.holes) == (shaped, kind, shaped.holes)


def test_a_shape_cut_from_a_shape_opens_as_one():
    inner = ShapedTopology(SquareTopology(3, 3), [(0, 0)])
    opened = loads(dumps(Game(ShapedTopology(inner, [(1, 1)]), 1))).topology
    assert (opened.base, opened.holes) == (inner.base, {(0, 0), (1, 1)})


@pytest.mark.parametrize(
    ("base", "message"),
    [({"kind": "shaped"}, "another kind than shaped"), ({"cols": 3}, "of the same size, 1×2")],
)
def test_a_bad_base_is_named(base, message):
    size = {"rows": 1, "cols": 2}
    shape = {"kind": "shaped", **size, "base": {"kind": "square", **size, **base}, "holes": "gA=="}
    with pytest.raises(FormatError, match=f"topology.base.* must be {message}"):
        loads(changed(Game(SquareTopology(1, 2), 0), topology=shape))


def test_a_topology_too_large_to_read_is_not_written():
    wide = OffsetTopology(2048, 1024, [(0, c) for c in range(-33, 34) if c])
    with pytest.raises(FormatError, match="too large"):
        dumps(Game(wide, 1))


JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-3, 20)
    | st.floats()
    | st.sampled_from(["", "flag", "hex", "AA==", 2**70]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("kind"), inner),
    max_leaves=4,
)


@settings(max_examples=4 * settings().max_examples)
@given(games() | st.just(Game(OffsetTopology(3, 3, KNIGHT), 1, placer=SeededPlacer(1))), st.data())
def test_any_damage_gives_a_format_error_or_a_sound_game(game, data):
    holder, key = (top := {"save": json.loads(dumps(game))}), "save"
    while isinstance(inner := holder[key], dict | list) and inner and data.draw(st.integers(0, 5)):
        holder, key = (
            inner,
            data.draw(
                st.sampled_from(list(inner) if isinstance(inner, dict) else range(len(inner)))
            ),
        )
    if data.draw(st.integers(0, 5)):
        holder[key] = data.draw(JUNK)
    else:
        del holder[key]
    with contextlib.suppress(FormatError):
        loaded = loads(json.dumps(top.get("save")), clock=Clock())
        assert dumps(loads(dumps(loaded), clock=Clock())) == dumps(loaded)


@pytest.mark.parametrize("step", ["fsync", "replace"])
@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()])
def test_a_failed_save_leaves_the_old_one_whole_and_no_litter(tmp_path, monkeypatch, step, failure):
    save(game := mid_game(), path := tmp_path / "game.json")
    before = path.read_bytes()
    game.redo()

    def fail(*args):
        raise failure

    monkeypatch.setattr(os, step, fail)
    with pytest.raises(type(failure)):
        save(game, path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_a_failure_names_the_file_that_was_asked_for(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"game\.json"):
        save(mid_game(), tmp_path / "nowhere" / "game.json")
    with pytest.raises(OSError, match=tmp_path.name):
        save(mid_game(), tmp_path)


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_saving_keeps_a_link_and_the_files_mode(tmp_path):
    (target := tmp_path / "game.json").touch(0o600)
    (link := tmp_path / "link").symlink_to(target)
    save(game := mid_game(), str(link))
    assert (link.is_symlink(), stat.S_IMODE(target.stat().st_mode)) == (True, 0o600)
    assert picture(load(target)) == picture(game)
