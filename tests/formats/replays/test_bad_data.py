import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sweeplib.formats import FormatError, parse_replay
from sweeplib.formats._replays import _recognize, _source
from tests.formats.replays.builders import FORMATS, GAME, Script, avf, clicks, evf, mvf, rawvf, rmv
from tests.formats.replays.fuzz import check

FILES = {name: build(GAME) for name, build in FORMATS.items()}
TEXT = FILES["RAWVF"].decode()


def patched(data, at, new):
    return data[:at] + new + data[at + len(new) :]


def evfs(*games, checksum=b""):
    entries = (b"name\0" + len(game).to_bytes(4, "big") + game + checksum for game in games)
    return len(checksum).to_bytes(3, "big") + b"".join(entries)


def with_event(event):
    return Script([*clicks("lc01"), event])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not an AVF, RMV, EVF, MVF or RAWVF replay: the data ends at byte 0"),
        (b"\x89PNG\r\n", "not an AVF, RMV, EVF, MVF or RAWVF replay: byte 0 begins b'.x89PNG"),
        ("Width: 8", "not a RAWVF replay: from line 1 on, none says 'Board:'"),
        (avf(GAME, 44), "AVF, byte 0: AVF 0.44 is not supported"),
        (patched(FILES["AVF"], 5, b"\7"), "AVF, byte 5: the level is 7"),
        (patched(FILES["AVF"], 12, b"\1\1"), r"AVF, byte 12: the mine at \(0, 0\) is listed twice"),
        (patched(FILES["AVF"], 10, b"\0"), r"AVF, byte 10: the mine at \(-1, 0\) is off the 8×8"),
        (avf(with_event(b"\2\0\1\0\0\0\0\0")), "AVF, byte 61: 2 is not the code of an event"),
        (FILES["AVF"][:80], "AVF, byte 77: the data ends too soon, in the events"),
        (FILES["AVF"][:-9], "AVF, byte 181: the data ends too soon, in the closing text"),
        *((evf(GAME, old), f"EVF, byte 0: EVF {old} is not supported") for old in range(3)),
        (evf(GAME, mode=11), "EVF, byte 8: mode 11 has recursive chords"),
        (evf(GAME._replace(size=0)), "EVF, byte 7: a cell cannot be 0 pixels wide"),
        (patched(FILES["EVF 3"], 6, b"\6"), "EVF, byte 39: the board has 7 mines, not 6"),
        (patched(FILES["EVF 4"], 3, b"\0"), "EVF, byte 49: the board is 0×8"),
        (evf(with_event(b"\15")), "EVF, byte 70: 13 is not the code"),
        (evf(Script([], board="**")), "every cell is a mine"),
        (rmv(GAME, 3), "RMV, byte 4: RMV 3 is not supported"),
        (rmv(GAME, mode=16), r"RMV, byte \d+: mode 16 has recursive chords"),
        (rmv(with_event(b"\10")), r"RMV, byte \d+: 8 is not the code"),
        (rmv(with_event(b"\1")), r"RMV, byte \d+: the data ends too soon, in an event"),
        (mvf(GAME, "2008"), "MVF, byte 27: the version is not 0.97, 2006 or 2007"),
        (FILES["MVF 0.96"][:100], "MVF, byte 20: the data ends too soon"),
        (rawvf(GAME, "Level: Marathon\n"), "RAWVF, line 6: a game with 'Level: Marathon' has"),
        (evfs(FILES["EVF 3"], FILES["EVF 4"]), "EVFS, byte 0: this is an EVFS set"),
        (evfs(FILES["EVF 4"], checksum=b"sum"), "EVFS, byte 0: this is an EVFS set"),
        (evfs(FILES["EVF 4"]) + b"x", "EVF 0 is not supported"),
        (bytes(13), "EVF 0 is not supported"),
        ("RawVF_Version: 6\nWidth: 2\n", "RAWVF, line 3: no line before this says 'Board:', or is"),
        (rawvf(GAME, "Mines: 8\n"), "the board has 7 mines, not 8"),
        (TEXT.replace("Off", "maybe"), "RAWVF, line 5: Marks must be on or off, not 'maybe'"),
        (TEXT.replace("Width", "Wide"), "RAWVF, line 6: a line such as 'Width: 8' must come"),
        (TEXT.replace("Width: 8", "Width: -8"), "RAWVF, line 2: Width must be a whole number"),
        (TEXT.replace(": 8", ": 99999"), "RAWVF, line 6: the board is 99999×99999"),
        (TEXT.replace(": 16", ": 0"), "RAWVF, line 4: a cell cannot be 0 pixels wide"),
        (TEXT.replace("Height: 8", "Height: 7"), "RAWVF, line 14: the board has more rows"),
        (TEXT.replace("Height: 8", "Height: 9"), "RAWVF, line 15: row 9 .* not 'Events:'"),
        (TEXT.replace("00*00000", "00x00000"), r"RAWVF, line 9: row 3 .* must be 8 of \* and 0"),
        (TEXT + "1 mv (1 " + "9" * 5000 + ")", "RAWVF, line 31: a number has more than 9 digits"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_an_error_names_the_format_the_place_and_the_cause(data, message):
    with pytest.raises(FormatError, match=message):
        parse_replay(data)


def test_a_path_is_not_data(tmp_path):
    with pytest.raises(TypeError, match="data must be str or bytes"):
        parse_replay(tmp_path)


@pytest.mark.parametrize("name", FILES)
def test_the_limits(name, monkeypatch):
    monkeypatch.setattr(_source, "MAX_CLICKS", 13)
    with pytest.raises(FormatError, match="too many presses and releases: the limit is 13"):
        parse_replay(FILES[name])
    monkeypatch.setattr(_source, "MAX_EVENTS", 10)
    with pytest.raises(FormatError, match="too many events: the limit is 10"):
        parse_replay(FILES[name])
    monkeypatch.setattr(_recognize, "MAX_BYTES", 100)
    with pytest.raises(FormatError, match="too long: the limit is 100 bytes"):
        parse_replay(FILES[name])


@pytest.mark.parametrize("name", FILES)
def test_a_file_that_is_cut_anywhere(name):
    for length in range(0, len(FILES[name]), 1 + (name == "RAWVF")):
        check(FILES[name][:length])


@settings(max_examples=8 * settings().max_examples)
@given(
    st.sampled_from(sorted(FILES)),
    st.lists(st.tuples(st.integers(0, 600), st.integers(0, 3), st.binary(max_size=3)), max_size=4),
)
def test_a_file_that_is_damaged_anywhere(name, edits):
    data = bytearray(FILES[name])
    for at, length, new in edits:
        at %= len(data)
        data[at : at + (length or len(new))] = new
    check(data)


def test_events_that_are_not_the_pointers_count_toward_the_limit(monkeypatch):
    monkeypatch.setattr(_source, "MAX_EVENTS", 10)
    with pytest.raises(FormatError, match="too many events"):
        parse_replay(evf(Script([b"\xff\0\1"] * 11)))
