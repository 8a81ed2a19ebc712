from functools import partial

import pytest

from sweeplib import ConfigurationError
from sweeplib.formats import parse_replay
from tests.formats.replays.builders import FORMATS, GAME, avf, evf, rawvf, rmv

MARKED_RMV_1 = partial(rmv, version=1, utf8=b"\1")
UNDECLARED = [name for name in FORMATS if name not in ("RMV 2", "EVF 4")]


def player_in(build, name, **options):
    return parse_replay(build(GAME._replace(player=name)), **options).player


@pytest.mark.parametrize("build", FORMATS)
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Zoë 雷".encode(), "Zoë 雷"),
        ("Größe".encode("cp1252"), r"Gr\xf6\xdfe"),
        ("Li 雷".encode("gbk"), r"Li \xc0\xd7"),
        ("\u3000".encode(), ""),
    ],
)
def test_a_name_is_utf_8_and_other_bytes_are_kept_as_escapes(build, name, expected):
    assert player_in(FORMATS[build], name) == expected


@pytest.mark.parametrize("build", UNDECLARED)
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
        partial(evf, converted=True),
        lambda script: rawvf(script).decode(),
        lambda script: rawvf(script).decode().encode("utf-8-sig"),
        lambda script: rawvf(script).decode().encode("utf-16"),
    ],
)
def test_a_declared_encoding_wins_over_the_callers(build):
    assert player_in(build, "Zoë 雷".encode(), encoding="cp1251") == "Zoë 雷"


def test_a_byte_that_does_not_fit_the_callers_encoding_is_kept():
    assert player_in(avf, "扫雷".encode("gbk")[:-1], encoding="gbk") == r"扫\xc0"


def test_arbiters_own_text_is_read_whatever_the_encoding():
    assert parse_replay(avf(GAME), encoding="gbk").program == "Minesweeper Arbiter ©"


@pytest.mark.parametrize("encoding", ["klingon", "", "hex", "a\0", 8])
def test_a_wrong_encoding_is_refused_even_if_it_is_not_needed(encoding):
    with pytest.raises(ConfigurationError, match="encoding must name a text encoding"):
        parse_replay(evf(GAME), encoding=encoding)
