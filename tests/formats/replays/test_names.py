from functools import partial

import pytest

from sweeplib import ConfigurationError
from sweeplib.formats import parse_replay
from tests.formats.replays.builders import FORMATS, GAME, avf, evf, rawvf, rmv

MARKED_RMV_1 = partial(rmv, version=1, utf8=b"\1")
NOT_ALWAYS_UTF_8 = [name for name in FORMATS if name != "RMV 2"]
UNDECLARED = [name for name in NOT_ALWAYS_UTF_8 if "EVF" not in name]


def player_in(build, name, **options):
    return parse_replay(build(GAME._replace(player=name)), **options).player


@pytest.mark.parametrize("build", NOT_ALWAYS_UTF_8)
@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Jürgen Müller", "cp1252"),
        ("Zoë", "cp1252"),
        ("雷", "gbk"),
        ("Li 扫雷x", "gbk"),
        ("", "ascii"),
    ],
)
def test_a_name_that_is_not_utf_8(build, name, encoding):
    assert player_in(FORMATS[build], name.encode(encoding)) == name


@pytest.mark.parametrize("build", NOT_ALWAYS_UTF_8)
@pytest.mark.parametrize(("name", "encoding"), [("Иван", "cp1251"), ("Größe", "cp1252")])
def test_the_caller_can_name_the_encoding(build, name, encoding):
    assert player_in(FORMATS[build], name.encode(encoding), encoding=encoding) == name


@pytest.mark.parametrize("build", UNDECLARED)
def test_the_callers_encoding_wins_over_what_happens_to_be_utf_8(build):
    assert player_in(FORMATS[build], "毛".encode("gbk"), encoding="gbk") == "毛"


@pytest.mark.parametrize(
    "build",
    [
        rmv,
        MARKED_RMV_1,
        evf,
        FORMATS["EVF 3"],
        partial(evf, converted=True),
        lambda script: rawvf(script).decode(),
        lambda script: rawvf(script).decode().encode("utf-8-sig"),
        lambda script: rawvf(script).decode().encode("utf-16"),
    ],
)
def test_a_declared_encoding_wins_over_the_callers(build):
    assert player_in(build, "Zoë 雷".encode(), encoding="cp1251") == "Zoë 雷"


@pytest.mark.parametrize(
    ("build", "name", "expected"),
    [
        (avf, "Zoë 雷".encode(), "Zoë 雷"),
        (avf, "\u3000".encode(), ""),
        (avf, "扫雷".encode("gbk")[:-1], "扫\ufffd"),
        (rawvf, b"a: \x81", "a: \ufffd"),
        (FORMATS["RMV 1"], "é".encode(), "茅"),  # without its mark, it is not UTF-8
        (rmv, b"\xff", ""),
    ],
)
def test_odd_names(build, name, expected):
    assert player_in(build, name) == expected


@pytest.mark.parametrize("encoding", ["klingon", "", "hex", "a\0", 8])
def test_a_wrong_encoding_is_refused_even_if_it_is_not_needed(encoding):
    with pytest.raises(ConfigurationError, match="encoding must name a text encoding"):
        parse_replay(evf(GAME), encoding=encoding)
