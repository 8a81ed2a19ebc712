"""The options of a RAWVF header that change how its events are played."""

import math

import pytest
from hypothesis import given

from sweeplib import CellState, Status
from sweeplib.controls import Clicks
from sweeplib.formats import FormatError, parse_replay, replay_to_evf
from tests.boards import picture
from tests.formats.replays.builders import Script, clicks, rawvf
from tests.formats.replays.fuzz import check
from tests.formats.replays.scripts import scripts

LLAMA = "Program: LlamaSweeper"
WIN, LOSS, SHORT = "lc00 lr00 lc02 lr02", "lc00 lr00 lc01 lr01 lc02 lr02", "lc00 lr00"


def read(header, text, board=".*."):
    check(data := rawvf(Script(clicks(text), board), header + "\n"))
    return parse_replay(data)


def moves(replay):
    return [f"{turn.move.action.value}{turn.move.position.col}" for turn in replay.turns]


@pytest.mark.parametrize("header", ["SuperClick: On", "superclick :ON", "SuperClick: true"])
@pytest.mark.parametrize("chord", ["lc01 lr01", "lc01 rc01 lr01 rr01", "rc01 lc01 lr01"])
def test_with_superclick_a_left_click_on_a_number_chords(header, chord):
    replay = read(header, f"lc01 lr01 rc00 rr00 {chord}", "*..")
    assert replay.status is Status.WON
    assert replay.clicks == Clicks(left=1, right=1, double=1, effective=3)


@pytest.mark.parametrize(
    ("board", "text", "expected"),
    [
        (".....*", "lc04 lr04 rc01 rr01 rc03 rr03 lc00 lr00", "unmark1 unmark3 reveal0"),
        ("....*.", "rc03 rr03 rc05 rr05 rc04 rr04 lc00 lr00", "flag4 unmark3 reveal0"),
        ("....*.", "rc01 rr01 lc00 lr00", "flag1 unmark1 reveal0"),
        ("*....", "lc01 lr01 rc00 rr00 rc04 rr04 mc01 mr01", "flag4 unmark4 chord1"),
        ("*....", "rc02 rr02 lc01 lr01", "flag2 reveal1"),  # a number starts no flood
        ("*../.../...", "lc11 lr11 rc01 rr01 mc11 mr11", "flag1 chord1"),  # a fatal chord
    ],
)
def test_llamasweepers_floods_take_flags_off_first(board, text, expected):
    replay = read(LLAMA, text, board)
    assert " ".join(moves(replay)).endswith(expected)
    assert replay.clicks.right == text.count("rc")


def test_other_programs_floods_go_around_flags():
    text = "rc01 rr01 lc00 lr00"
    assert picture(read("Program: Other", text, "...*").at(math.inf)) == ".F##"
    assert parse_replay(replay_to_evf(read(LLAMA, text, "...*"))).status is Status.WON


@given(scripts())
def test_no_flag_stays_beside_a_zero_in_llamasweeper(script):
    check(data := rawvf(script, f"{LLAMA}\nSuperClick: On\n"))
    game = parse_replay(data).at(math.inf)
    flags = [cell.position for cell in game.grid if cell.state is CellState.FLAGGED]
    around = (near for flag in flags for near in game.topology.neighbors(flag))
    assert all(game.grid[near].adjacent_mines != 0 for near in around)


@pytest.mark.parametrize(
    ("stated", "text", "message"),
    [
        ("Won", LOSS, "was won, but by its events it is lost"),
        ("lost", WIN, "was lost, but by its events it is won"),
        ("LOSS", WIN, "was lost, but by its events it is won"),
    ],
)
def test_a_status_that_the_events_contradict(stated, text, message):
    with pytest.raises(FormatError, match=f"RAWVF, line 6: its Status says .* {message}"):
        read(f"Status: {stated}", text)


@pytest.mark.parametrize(
    ("stated", "text", "status"),
    [
        ("won", WIN, Status.WON),
        ("loss", LOSS, Status.LOST),
        ("won", SHORT, Status.PLAYING),
        ("lost", SHORT, Status.PLAYING),
        ("abandoned", WIN, Status.WON),
    ],
)
def test_a_status_that_they_do_not(stated, text, status):
    assert read(f"Status: {stated}", text).status is status


@pytest.mark.parametrize(
    ("option", "usual", "other"),
    [
        ("Lives", "1", "2"),
        ("Lives", "", "many"),
        ("SuperFlag", "Off", "On"),
        ("ElmarTechnique", "off", "ON"),
        ("NonoMouse", "0", "1"),
        ("Autoflag", "", "yes"),
        ("Lawnmower", "Off", "maybe"),
    ],
)
def test_other_rules_are_refused_by_name(option, usual, other):
    assert read(f"{option}: {usual}", LOSS).status is Status.LOST
    with pytest.raises(FormatError, match=f"RAWVF, line 6: .*{option}.*{other}"):
        read(f"{option.upper()}: {other}", LOSS)


@pytest.mark.parametrize("left_out", [b"", b"Board:\n", b"Events:\n"])
@pytest.mark.parametrize("second", [b"Board:\n*00\n", b"*00\nEvents:\n0 lc (8 8)\nEvents:\n"])
def test_a_second_board_is_refused(left_out, second):
    first = rawvf(Script(clicks(SHORT), ".*.")).replace(left_out, b"")
    with pytest.raises(FormatError, match=r"line 1\d: there is a second board"):
        parse_replay(first + second + b"1 lc (24 8)\n1 lr (24 8)")
