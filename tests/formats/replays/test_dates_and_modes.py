from datetime import datetime

import pytest

from sweeplib.formats import parse_replay
from sweeplib.replay import Mode
from tests.formats.replays.builders import FORMATS, GAME, avf, evf, mvf, rawvf, rmv

DATE, UNIX_TIME = datetime(2021, 6, 5, 11, 7, 48), 1622891268


def stamped(text):
    return rawvf(GAME, f"Timestamp: {text}\n")


@pytest.mark.parametrize(
    "data",
    [
        avf(GAME, date=b"5.6.2021.11:07:48:6674|5.11:08:10:2226"),
        avf(GAME, date=b"W8H30M30|05.06.2021.11:07:48:6674|5.11:08:10:2226|HS"),
        *(rmv(GAME, version, date=UNIX_TIME) for version in (1, 2)),
        *(evf(GAME, version, date=UNIX_TIME * 10**6) for version in (3, 4)),
        evf(GAME, 3, date=UNIX_TIME).replace(b"Meta", b"Viennasweeper"),
        *(mvf(GAME, version, date=(6, 5, 2021, 11, 7, 48)) for version in ("0.97", "2006")),
        *map(stamped, [UNIX_TIME, f"{UNIX_TIME}.0", "5.6.2021.11:07:48:6674"]),
        *map(stamped, ["2021-06-05T11:07:48", "2021-06-05 11:07:48", "2021-06-05t11:07:48.000z"]),
        stamped("2021-06-05T19:07:48+08:00"),
    ],
    ids=lambda _: "",
)
def test_the_date_is_naive(data):
    assert parse_replay(data).started == DATE


@pytest.mark.parametrize(
    "data",
    [
        avf(GAME, date=b"31.2.2021.11:07:48:6674"),
        *(evf(GAME, 3, date=text) for text in ("", "soon", "9" * 5000)),
        evf(GAME, date=2**64 - 1),
        mvf(GAME, date=(6, 0, 2021, 11, 7, 48)),
        *map(stamped, ["", 0, -5, 10**17, "today", "2021-13-01", "0001-01-01T00:00+08:00"]),
    ],
    ids=lambda _: "",
)
def test_a_date_that_makes_no_sense_is_unknown(data):
    assert parse_replay(data).started is None


@pytest.mark.parametrize("name", FORMATS)
def test_a_file_that_states_neither(name):
    replay = parse_replay(FORMATS[name](GAME))
    assert (replay.started, replay.mode) == (None, Mode.STANDARD)


@pytest.mark.parametrize(
    ("mode", "evf_numbers", "mvf_numbers", "texts"),
    [
        (Mode.STANDARD, [0], [1], ["Classic", ""]),
        (Mode.KNOWN_LAYOUT, [1], [3], ["UPK"]),
        (Mode.CHEAT, [2], [4], ["cheat", "Cheat (Hinted)"]),
        (Mode.DENSITY, [3], [2], ["Density"]),
        (Mode.NO_GUESS, [5], [], ["Classic  NG", "No Guess", "ng"]),
        (Mode.MOVING_MINES, range(6, 11), [], []),
        (Mode.OTHER, [4, 17], [5], ["Lucky"]),
    ],
)
def test_the_mode(mode, evf_numbers, mvf_numbers, texts):
    files = [build(GAME, mode=number) for number in evf_numbers for build in (evf, rmv)]
    files += [mvf(GAME, mode=number) for number in mvf_numbers]
    files += [rawvf(GAME, f"Mode: {text}\n") for text in texts]
    assert {parse_replay(data).mode for data in files} == {mode}
