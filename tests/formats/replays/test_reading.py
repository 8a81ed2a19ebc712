import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeplib import Action, Game, Status
from sweeplib.controls import Button, Clicks, Pointer
from sweeplib.formats import dumps, loads, parse_replay
from tests.boards import field_of, picture
from tests.formats.replays.builders import (
    BOARD,
    FORMATS,
    GAME,
    Script,
    avf,
    clicks,
    evf,
    old_mvf,
    rawvf,
    rmv,
)
from tests.formats.replays.scripts import scripts

BUTTONS = {"l": Button.LEFT, "m": Button.MIDDLE, "r": Button.RIGHT}


def figures(replay):
    return replay.turns, replay.status, replay.duration, replay.clicks, replay.path_length


def of_text(text, **options):
    return figures(parse_replay(rawvf(Script(clicks(text), **options))))


@pytest.mark.parametrize("name", FORMATS)
def test_a_small_game(name):
    replay = parse_replay(FORMATS[name](GAME))
    assert (replay.minefield, replay.player) == (field_of(BOARD), "Ada")
    assert (replay.status, replay.duration) == (Status.LOST, 1.3)
    assert replay.clicks == Clicks(left=3, right=1, double=2, effective=4)
    assert [
        (turn.move.action.value, turn.move.position, turn.elapsed) for turn in replay.turns
    ] == [
        ("reveal", (0, 1), 0.0),
        ("flag", (0, 0), 0.1),
        ("chord", (0, 1), 0.5),
        ("reveal", (0, 7), 0.7),
        ("reveal", (2, 2), 1.3),
    ]
    assert replay.path_length == pytest.approx(16 * (1 + math.sqrt(2) + 1 + 6 + 5 + 2))
    assert (replay.pointer_at(0.35), replay.pointer_at(-1)) == ((19 / 16,) * 2, (19 / 16, 3 / 16))


@given(scripts(marks=st.booleans()))
def test_every_format_plays_as_a_pointer_does(script):
    game = Game.from_minefield(field_of(BOARD))
    pointer = Pointer(game, question_marks=script.marks)
    for _, kind, x, y in script.events:
        if kind != "mv":
            call = pointer.press if kind[1] == "c" else pointer.release
            call(BUTTONS[kind[0]], (y // 16, x // 16) if x < 128 else None)
    first = parse_replay(rawvf(script))
    assert (picture(first.at(math.inf)), first.clicks.total) == (
        picture(game),
        pointer.clicks.total,
    )
    for name, build in FORMATS.items():
        if not (script.marks and "EVF" in name):
            # MVF holds states, so a button's event comes after the move that leads to it.
            assert figures(parse_replay(build(script)))[:4] == figures(first)[:4], name


@pytest.mark.parametrize("build", [rmv, evf, FORMATS["EVF 3"], rawvf])
def test_a_cell_size_is_divided_out(build):
    events = [(ms, kind, 3 * x, 3 * y) for ms, kind, x, y in GAME.events]
    large, usual = parse_replay(build(Script(events, size=48))), parse_replay(build(GAME))
    assert (large.turns, large.pointer_at(1)) == (usual.turns, usual.pointer_at(1))
    assert large.path_length == pytest.approx(usual.path_length)


def test_play_stops_at_the_end_of_the_game_and_time_at_the_end_of_the_file():
    assert of_text("lc01 lr01 lc00 lr00 rc11 mv77") == of_text("lc01 lr01 lc00 lr00")
    assert of_text("rc00 rr00 lc01 lr01 mv11 mv--")[1:3] == (Status.PLAYING, 0.2)
    assert of_text("rc00 rr00 mv55")[1:] == (
        Status.READY,
        0,
        Clicks(left=0, right=1, double=0, effective=1),
        0,
    )
    assert parse_replay(rawvf(Script([]))).pointer_at(0) is None


def test_times_that_step_back_leave_a_game_that_can_be_saved():
    times = [-50, -44, 10, 900, 880, 885, 905, 903]
    events = clicks("lc01 lr01 lc02 lr02 lc10 lr10 lc00 lr00")
    replay = parse_replay(rawvf(Script([(t, *e[1:]) for t, e in zip(times, events, strict=True)])))
    assert replay.duration == replay.turns[-1].elapsed == 0.947
    assert all(a.elapsed <= b.elapsed for a, b in pairwise(replay.turns))
    assert loads(dumps(replay.at(math.inf))).history == replay.turns


def test_a_safe_first_reveal_is_the_first_click():
    assert parse_replay(avf(GAME)).after(0).first_click == (0, 1)
    assert parse_replay(avf(Script(clicks("lc00 lr00")))).after(0).first_click is None


@pytest.mark.parametrize("version", [45, 47, 49, 53, 255])
def test_avf_of_every_later_version_and_its_rarer_codes(version):
    data = avf(GAME, version, codes={"lr": 21, "rr": 145, "mr": 193})
    assert figures(parse_replay(data)) == figures(parse_replay(avf(GAME)))


@pytest.mark.parametrize("x", [255, 256, 511, 512, 4000])
def test_avf_of_a_wide_board_and_a_long_game(x):
    events = [(0, "lc", x, 3), (0, "lr", x, 3), (300_000, "mv", -5, 3)]
    replay = parse_replay(avf(Script(events, board="*.*." * 64)))
    assert (replay.turns[0].move.position, replay.clicks.left) == ((0, x // 16), 1)


def test_avf_times_and_places_past_one_byte():
    replay = parse_replay(avf(Script([*clicks("lc01 lr01"), (256_100, "mv", -8, 304)])))
    assert (replay.duration, replay.pointer_at(math.inf)) == (256, (-0.5, 19))
    assert replay.program == "Minesweeper Arbiter ©"


@pytest.mark.parametrize("build", [avf, rawvf])
def test_a_shifted_click_is_a_chord(build):
    shifted = Script(clicks("lc01 lr01 rc00 rr00 sc01 lr01 lc07 lr07"))
    assert figures(parse_replay(build(shifted))) == of_text(
        "lc01 lr01 rc00 rr00 mc01 mr01 lc07 lr07"
    )


@pytest.mark.parametrize("version", [1, 2])
def test_rmv_preflags_and_its_missing_first_press(version):
    script = Script([*clicks("lr01"), b"\0skip\x13\1\0", (50, "mr", 20, 3)])
    replay = parse_replay(rmv(script, version, preflags=[(0, 0), (5, 1)]))
    assert [turn.move.position for turn in replay.turns] == [(0, 0), (5, 1), (0, 1), (0, 1)]
    assert replay.clicks == Clicks(left=1, right=2, double=1, effective=3)


def test_rmv_small_moves():
    replay = parse_replay(rmv(Script([(0, "lr", 20, 9), b"\x1c\x05\x78", b"\x1c\xff\xf1"])))
    assert (replay.duration, replay.pointer_at(0.005)) == (0.26, (27 / 16, 1 / 16))
    assert replay.pointer_at(0.26) == (26 / 16, 2 / 16)


@pytest.mark.parametrize("version", [3, 4])
def test_evf_events_that_do_not_say_which_way_the_button_went(version):
    vague = Script(clicks("pf00 l01 l01 cc01 l01 r01 r07 r07 m01 m01"))
    plain = "pf00 lc01 lr01 cc01 lr01 rr01 rc07 rr07 mc01 mr01"
    assert figures(parse_replay(evf(vague, version))) == of_text(plain)
    assert of_text(plain)[3] == Clicks(left=1, right=2, double=2, effective=3)


def test_a_preflag_is_a_mark_whatever_the_buttons_are_doing():
    turns, *_ = of_text("lc01 pf00 lr01")
    assert [turn.move.action for turn in turns] == [Action.FLAG, Action.REVEAL]


def test_evf_4_events_that_are_not_the_pointers_take_time():
    others = b"\x51\1" + b"\x64\2xy" + b"\xc8\4\0\0" + bytes(8) + b"\xc9\10\0\0text\0" + b"\xff\1\0"
    start, end = clicks("lc01 lr01"), (100, "mv", 0, 0)
    assert parse_replay(evf(Script([*start, others, end, others]))).duration == 0.271


@pytest.mark.parametrize("leftovers", [b"\0\0\4\0\0\0\0\0", b"\7\0\4\0\0\0\0\0", b"odd"])
def test_old_mvf_ends_at_leftovers_and_lacks_its_last_release(leftovers):
    replay = parse_replay(old_mvf(Script(clicks("lc01 lr01 lc00")), leftovers))
    assert (replay.status, replay.duration, replay.clicks.total) == (Status.LOST, 0.1, 2)


def test_rawvf_turns_question_marks_on_and_off():
    turns, *_, path = of_text("lc01 lr01 mt77 rc00 rr00 rc00 rr00 mt77 rc02 rr02 rc02")
    assert [turn.move.action.value for turn in turns[1:]] == ["flag", "question", "flag", "unmark"]
    assert path == 16 + 32


@pytest.mark.parametrize(
    "change",
    [
        str.upper,
        str.lower,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", " \n\n\t"),
        lambda text: text.replace(" ", "\t ").replace(":", " :"),
        lambda text: text.replace(".", ","),
        lambda text: text.replace("Board:", "RAW_3BV: 0"),
        lambda text: text.replace("Board:\n", "").replace("\n", "\r\n"),
        lambda text: text.replace("Board:", "RawVF_Version: Rev6").replace("Events:", ""),
        lambda text: text.replace("Events:", "0.000 start\nnumber1 4 1\nLevel: marathon"),
        lambda text: text.replace(" (", " 9 9 (").replace(")", ") (lr)"),
        lambda text: text.replace("Marks: Off", "QuestionMarks: off\nMines: 7\nTime: 99"),
        lambda text: "\ufeff" + text.partition("\n")[2],
    ],
)
@pytest.mark.parametrize("encoding", [None, "utf-8", "utf-16"])
def test_rawvf_as_programs_and_editors_write_it(change, encoding):
    text = change(rawvf(GAME).decode())
    if encoding:
        text = (
            text.encode(encoding)
            if text[0] != "\ufeff"
            else text.encode(encoding + "-be" * (encoding == "utf-16"))
        )
    assert figures(parse_replay(text)) == figures(parse_replay(rawvf(GAME)))


def test_a_short_rawvf_that_names_arbiter_is_not_avf():
    data = rawvf(Script(clicks("lc00 lr00"), board="."), "Program: Minesweeper Arbiter\n")
    replay = parse_replay(memoryview(data))
    assert (replay.program, replay.status) == ("Minesweeper Arbiter", Status.WON)


def test_a_game_that_ends_before_it_began_takes_no_time():
    assert parse_replay(rawvf(Script([*clicks("lc01 lr01"), (95, "mv", 0, 0)]))).duration == 0
