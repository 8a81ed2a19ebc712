"""Share codes, and the game IDs of Tatham's Mines."""

import re
import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeplib import (
    BEGINNER,
    EXPERT,
    Game,
    GraphTopology,
    Minefield,
    SeededPlacer,
    ShapedTopology,
    Status,
)
from sweeplib.formats import FormatError, dumps, from_code, to_code
from sweeplib.formats._codes._share_code import _with_checksum, _without_checksum
from sweeplib.formats._codes._stream import Writer
from sweeplib.testing import check_game, minefields
from tests.boards import Clock, field_of, game_on, picture
from tests.shapes import HoledHex
from tests.strategies import LIVES, games


def expert_game(topology=EXPERT.topology, **options):
    game = Game(topology, 99, placer=SeededPlacer(1), **options)
    game.reveal((15, 29))
    return game


@given(games())
def test_a_code_opens_as_its_game_does_after_a_restart(game):
    twin = from_code(code := to_code(game))
    game.restart()
    assert re.fullmatch("[A-Za-z][A-Za-z0-9_-]*", code)
    assert (twin.minefield, list(twin.grid), twin.lives) == (
        game.minefield,
        [*game.grid],
        game.lives,
    )
    assert (type(twin.topology), twin.history, twin.restart_count) == (type(game.topology), (), 0)


@given(minefields(), LIVES, st.data())
def test_a_code_keeps_the_starting_position(field, lives, data):
    some = st.frozensets(st.sampled_from(list(field.topology)))
    revealed = data.draw(some) - field.mines - {min(set(field.topology) - field.mines)}
    exposed = data.draw(some) & field.mines
    flagged = data.draw(some) - revealed - exposed
    game = Game.from_minefield(
        field, revealed=revealed, flagged=flagged, exposed=exposed, lives=lives
    )
    assert dumps(from_code(to_code(game))) == dumps(game)


def test_an_expert_code_is_short_and_keeps_the_first_click():
    code = to_code(expert_game(lives=1000))
    game = from_code(f" {code[:30]}\r\n{code[30:]}\xa0", clock=Clock())
    assert len(code) <= 100
    assert (game.first_click, game.status, game.lives) == ((15, 29), Status.READY, 1000)


def test_a_users_topology_travels_as_a_graph():
    for board in HoledHex(4, 5), ShapedTopology(HoledHex(4, 5), [(0, 0)]):
        twin = from_code(to_code(Game.from_minefield(Minefield(board, [(3, 3)]))))
        assert twin.topology == GraphTopology(
            {cell: board.neighbors(cell) for cell in board}, tiling=board.tiling
        )


@pytest.mark.parametrize("cols", [3, 6, 9])  # each leaves other spare bits in the last character
def test_any_one_wrong_character_and_any_cut_is_refused(cols):
    code = to_code(game_on("/".join(["*".ljust(cols, ".")] * 2)))
    alphabet = string.ascii_letters + string.digits + "-_ :#=+/é"
    wrong = {code[:at] + c + code[at + 1 :] for at in range(len(code)) for c in alphabet}
    cuts = {code[:a] + code[b:] for b in range(len(code) + 1) for a in range(b)}
    for damaged in (wrong | cuts) - {code}:
        with pytest.raises(FormatError):
            from_code(damaged)


def forged(*numbers, bitmap=b"\0"):
    out = Writer()
    out.numbers(*numbers[:3])
    out.data += bitmap
    out.numbers(*numbers[3:])
    return _with_checksum(bytes(out.data))


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("", "mistyped or cut short"),
        ("example.org", "it has a '.'"),
        (forged(4, 1, 1), "version 4.*upgrade"),
        (forged(1, 4096, 4096, 0), "cut short"),
        (forged(1, 2**20, 2**20, 0), "too large"),
        (forged(1, 1, 2, 9), "topology is none of"),
        (forged(1, 1, 2, 6, 6, 0), "shaped too"),
        (forged(1, 1, 2, 0, 0, 0, 1, 1, 1), "lives must be at least 1"),
        (forged(1, 1, 2, 0, 1, 3, 1, 1, 1), "first click is off the board"),
        (forged(1, 1, 2, 0, 1, 0, 2, 0, 2**40, 1, 1), "goes off the board"),
        (forged(1, 1, 2, 0, 1, 0, 1, 1, 1, 0), "goes on after its end"),
        (forged(1, 1, 2, 0, 1, 0, 1, 1, 1, bitmap=b"\xc0"), "2 mines do not fit"),
        (forged(1, 1, 2, 0, 1, 0, 1, 1, 1, bitmap=b"\x20"), "off the board"),
        (forged(1, 1, 3, 6, 0, 2, 0, 1, 1, 0, 1, 1, 1, bitmap=b"\x80"), "marks a hole"),
        (_with_checksum(b"\1" + b"\xff" * 99), "a number is too long"),
        ("9x9n10#12345", "only a seed"),
        ("9x9:r10,u,abc", "before the first click"),
        ("5x3:4,0,u402", "take 4 hex digits, not 3"),
        ("5x3:4,0,u4029", "last digit"),
        ("5x3:4;0,u4028", "damaged"),
        ("5x3:5,0,u4028", r"\(0, 5\), is off"),
        ("0x3:", "cols must be at least 1"),
        ("99999x99999:0", "too large"),
    ],
)
def test_a_bad_code_is_refused_with_its_reason(code, message):
    with pytest.raises(FormatError, match=message):
        from_code(code)


@given(games(), st.data())
def test_damage_under_a_right_checksum_gives_a_format_error_or_a_sound_game(game, data):
    body = bytearray(_without_checksum(to_code(game))._data)
    body[data.draw(st.integers(0, len(body) - 1))] = data.draw(st.integers(0, 255))
    try:
        twin = from_code(_with_checksum(bytes(body)))
    except FormatError:
        return
    check_game(twin)


def test_a_number_that_could_not_be_read_is_not_written():
    with pytest.raises(FormatError, match="448 bits"):
        to_code(game_on("*.", lives=2**448))


def test_a_code_needs_the_mines_and_is_text():
    with pytest.raises(FormatError, match="not placed yet"):
        to_code(Game(*BEGINNER))
    with pytest.raises(TypeError, match="must be str or bytes"):
        from_code(None)


@pytest.mark.parametrize("game_id", ["5x3:4,0,u4028", "5x3:4,0,m8440", "5x3n9a: 4,0,4028\n"])
def test_a_game_id_of_mines_gives_its_layout_and_click(game_id):
    game = from_code(game_id)
    assert (game.minefield, game.first_click) == (field_of(".*.../...../*.*.."), (0, 4))
    assert picture(game) == "#####/#####/#####"


def test_published_game_ids():
    masked, plain = "9x9:4,4,mb071b49fbd1cb6a0d5868", "9:004000007C00010022080"
    assert from_code(masked).minefield == from_code(plain).minefield
    assert from_code(plain).first_click is None
    assert from_code("9x9:0,0,me0691ca8a278f3c371688").mine_count == 35
