import math
import pickle
import struct

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeplib import HexTopology, ShapedTopology, SquareTopology, ToroidalTopology
from sweeplib.formats import FormatError, parse_replay, replay_to_evf
from sweeplib.formats._replays import _write_evf
from sweeplib.replay import Mode, Replay
from sweeplib.solver import CruelReferee, FairReferee, ForgivingReferee
from sweeplib.testing import minefields
from tests.boards import Clock, game_on, picture
from tests.formats.replays.builders import GAME, Script, clicks, evf, rawvf, rmv
from tests.formats.replays.fuzz import check
from tests.formats.replays.peer import outcome, peer_outcomes
from tests.formats.replays.scripts import random_script, scripts
from tests.strategies import games

WON, NO_FLAGS, CONVERTED = 0x80, 0x10, 0x08
HEADERS = ["", "SuperClick: On\n", "Mode: upk\nTimestamp: 1700000000\nProgram: Other\n"]
SQUARES = st.builds(SquareTopology, st.integers(1, 6), st.integers(1, 6))
ODD_PLAY = [
    "",
    "rc00",
    "lc-- lr01",
    "pf00 lc-- lr01 cc01 rr01 lr01",
    "rc00 rr00 rc00 rr00 lc01 mc01 mr01 lr01",
    "mr01 lr01 lc01 lc01 lr01 rr01 mc01 mr-- mc01 mr01 mt00 pf03 mr01",
]


@pytest.mark.parametrize("header", HEADERS)
@given(scripts(marks=st.booleans()))
def test_a_trace_is_read_back_as_it_was(header, script):
    check(rawvf(script, header))


@given(games(minefields(SQUARES), lives=st.just(1)))
def test_any_square_game_is_written_as_clicks(game):
    again = parse_replay(replay_to_evf(Replay.of(game)))
    assert (again.minefield, again.status) == (game.minefield, game.status)
    assert picture(again.at(math.inf)) == picture(game).replace("?", "#")


def test_times_survive_long_pauses():
    game = game_on("*..*.", clock=(clock := Clock()))
    for col, wait in (1, 0.256), (2, 70.0), (1, 1000.5):
        game.reveal((0, col))
        clock.now += wait
    again = parse_replay(replay_to_evf(Replay.of(game)))
    assert [turn.elapsed for turn in again.turns] == [0, 0.256]
    assert (again.duration, again.pointer_at(1)) == (1070.756, (2.5, 0.5))


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        ("", NO_FLAGS),
        ("lc01 lr01 lc02 lr02", WON | NO_FLAGS),
        ("lc01 lr01 rc02", NO_FLAGS),  # a wrong flag is not effective
        ("lc01 lr01 rc00 rr00 rc00", 0),
        ("rc00 rr00 rc00 rr00 lc01 lr01", NO_FLAGS),  # nor is one that was gone before the start
        ("rc02 rr02 rc00 rr00 rc00 rr00 lc01 lr01", 0),
    ],
)
def test_the_summary_is_true_and_never_claims_an_official_game(text, summary):
    replay = parse_replay(rawvf(Script(clicks(text), "*..*")))
    assert replay_to_evf(replay)[1] == summary | CONVERTED
    assert replay_to_evf(Replay.of(replay.at(math.inf)))[1] == summary


def test_a_converted_file_names_its_program_and_its_converter():
    data = replay_to_evf(parse_replay(rawvf(GAME, "Program: Other\n")))
    assert b"Other\0sweeplib\0utf-8\0Ada\0" in data
    assert replay_to_evf(parse_replay(data)) == data
    ours = replay_to_evf(Replay.of(game_on(".*")))
    assert not replay_to_evf(parse_replay(ours))[1] & CONVERTED


def test_a_name_that_evf_cannot_hold():
    data = replay_to_evf(attrs.evolve(Replay.of(game_on(".*")), player="雷\0\ud800"))
    assert parse_replay(data).player == "雷?"


@pytest.mark.parametrize("number", [*range(11), 17, 255])
@pytest.mark.parametrize("build", [evf, rmv])
def test_the_number_of_a_mode_is_kept(build, number):
    assert replay_to_evf(parse_replay(build(GAME, mode=number)))[8:10] == bytes([0, number])


@pytest.mark.parametrize(
    ("mode", "number"), list(zip(Mode, [0, 1, 2, 3, 5, 65535, 65535], strict=True))
)
def test_any_other_mode_gets_its_own_number_or_states_no_rule(mode, number):
    came_with = 17 if mode is Mode.MOVING_MINES else 8
    replay = attrs.evolve(parse_replay(evf(GAME, mode=came_with)), mode=mode)
    assert replay_to_evf(replay)[8:10] == number.to_bytes(2)


def test_a_referee_is_written_as_its_rule_and_the_peer_reads_that(tmp_path):
    class Idle:
        def decide(self, request):
            return request.minefield

    files = []
    for referee in CruelReferee(), FairReferee(), ForgivingReferee(), Idle():
        game = game_on("..*/...", referee=referee)
        game.reveal((0, 0))
        files.append(replay_to_evf(pickle.loads(pickle.dumps(Replay.of(game)))))
    assert [int.from_bytes(data[8:10]) for data in files] == [7, 8, 10, 65535]
    assert peer_outcomes(files, tmp_path) == [outcome(parse_replay(data)) for data in files]


@pytest.mark.parametrize(
    ("stamp", "start", "end"),
    [("1970-01-01T00:00:05.25", 5_250_000, 6_550_000), ("1969-12-31", 0, 0), ("", 0, 0)],
)
def test_the_dates_are_written_as_utc(stamp, start, end):
    data = replay_to_evf(parse_replay(rawvf(GAME, f"Timestamp: {stamp}\n")))
    assert struct.unpack_from(">QQ", data, 18) == (start, end)


@pytest.mark.parametrize(("size", "cols"), [(1, 8), (1000, 8), (255, 255)])
def test_cells_are_resized_to_fit(size, cols):
    x = cols * size - 1
    script = Script([(0, "lc", x, 0), (0, "lr", x, 0), (9, "mv", -1, 0)], "." * (cols - 2) + "*.")
    replay = parse_replay(rawvf(script._replace(size=size)))
    data = replay_to_evf(replay)
    assert 5 <= data[7] <= 32767 // cols
    assert parse_replay(data).turns == replay.turns
    assert parse_replay(data).pointer_at(1) == (cols, 1)


def test_the_peer_reads_what_we_write(tmp_path):
    played = [GAME, *(Script(clicks(text)) for text in ODD_PLAY)]
    played += [random_script(seed, 50, marks=False) for seed in range(40)]
    replays = [parse_replay(rawvf(script, header)) for script in played for header in HEADERS]
    replays += [parse_replay(replay_to_evf(Replay.of(each.at(math.inf)))) for each in replays]
    files = list(map(replay_to_evf, replays))
    assert peer_outcomes(files, tmp_path) == list(map(outcome, replays))


@pytest.mark.parametrize(
    ("game", "message"),
    [
        (game_on("*../.../...", ToroidalTopology), "a ToroidalTopology"),
        (game_on("*..", HexTopology), "a HexTopology"),
        (game_on("*..", lambda *size: ShapedTopology(SquareTopology(*size), [(0, 2)])), "a Shaped"),
        (game_on("." * 256), "a 1×256 board: a side is at most 255"),
        (game_on("*..", lives=2), "a game with 2 lives"),
        (game_on("*..", revealed=[(0, 1)]), "a game that starts with cells"),
        (game_on("*..", flagged=[(0, 1)]), "a game that starts with cells"),
        (game_on("*..", exposed=[(0, 0)]), "a game that starts with cells"),
    ],
)
def test_what_evf_cannot_hold(game, message):
    with pytest.raises(FormatError, match="EVF cannot hold " + message):
        replay_to_evf(Replay.of(game))


@pytest.mark.parametrize("limit", ["MAX_EVENTS", "MAX_CLICKS"])
def test_a_file_too_long_to_read_is_not_written(limit, monkeypatch):
    monkeypatch.setattr(_write_evf, limit, 13)
    with pytest.raises(FormatError, match="it takes 15 events, 14 of them presses and releases"):
        replay_to_evf(parse_replay(rawvf(GAME)))


def test_wrong_arguments():
    with pytest.raises(TypeError, match="expected a Replay, not <Game"):
        replay_to_evf(game_on("*."))
    with pytest.raises(FormatError, match="EVF cannot hold a game of 5,000,000 seconds"):
        replay_to_evf(attrs.evolve(Replay.of(game_on("*.")), duration=5e6))


@pytest.mark.parametrize("text", [*ODD_PLAY, "lc01 pf00 lr01", "lc01 lr01 rc01 pf00 lc01 lr01"])
def test_odd_play_is_read_back_as_it_was(text):
    check(rawvf(Script(clicks(text))))
