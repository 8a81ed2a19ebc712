"""The server, as a page sees it."""

import re
import subprocess
import sys
import time
from contextlib import suppress
from urllib.parse import urlsplit

import pytest

from tests.examples.web.site import PATIENCE, SCRIPT, Site, farewell

# isort: split
from websockets.exceptions import ConnectionClosed

import limits
from sweeplib import (
    Game,
    Minefield,
    RandomPlacer,
    SeededPlacer,
    ShapedTopology,
    SquareTopology,
    Status,
    TriangleTopology,
    tilings,
)
from sweeplib.arrays import Code
from sweeplib.formats import from_code, to_code
from sweeplib.render import Layout
from sweeplib.solver import is_solvable
from tests.boards import game_on
from tests.strategies import IS_QUICK

BOARD = "..*../...../*...*"


def on(topology, *mines, **options):
    return Game.from_minefield(Minefield(topology, mines), **options)


@pytest.mark.parametrize(
    "topology", ["square", "toroidal", "hex", "knight", "triangle"][: 1 if IS_QUICK else None]
)
def test_a_no_guess_game_is_dealt_as_chosen(site, topology):
    address = site.new_game(preset="expert", topology=topology, lives=2, no_guess="on")
    with site.join(address) as ann:
        state = ann.play([8, 8])
        assert (state["cols"], state["mine_count"], state["lives_left"]) == (30, 99, 2)
        while not state["result"]:
            state = ann.play(divmod(sum(state["codes"], []).index(Code.COVERED), 30))  # noqa: RUF017
    game = from_code(state["result"]["code"])
    assert game.first_click == (8, 8)
    assert is_solvable(game.minefield, (8, 8))


def test_every_game_has_its_own_long_address(site):
    addresses = {site.new_game() for _ in range(3)}
    assert len(addresses) == 3
    assert all(re.fullmatch(r"/games/[\w-]{22}", address) for address in addresses)
    with site.connect("/games/unknown") as socket:
        assert farewell(socket) == (4404, "There is no game at this address. It may have expired.")


@pytest.mark.parametrize("base", [TriangleTopology(3, 4), tilings.kagome(3, 4)])
def test_the_layout_is_that_of_the_library(site, base):
    topology = ShapedTopology(base, [(1, 1)])
    with site.join(site.new_game(on(topology, (0, 0)))) as ann:
        layout, cells = Layout(topology, 100), ann.layout["cells"]
    assert [tuple(cell[:2]) for cell in cells] == list(topology)
    for row, col, x, y, radius, corners, steps, neighbors in cells:
        expected = [pytest.approx(corner, abs=1) for corner in layout.polygon((row, col))]
        assert [(x + dx, y + dy) for dx, dy in corners] == expected
        assert radius == round(layout.inner_radius((row, col)))
        assert tuple(cells[steps[3]][:2]) == layout.step((row, col), 0, 1)
        assert [tuple(cells[at][:2]) for at in neighbors] == list(topology.neighbors((row, col)))


def test_players_share_the_board_but_not_the_mouse(site):
    address = site.new_game(game_on(BOARD))
    with site.join(address) as ann, site.join(address) as bob:
        assert bob.next("players")["count"] == 2
        ann.send("press", cell=[0, 0])
        assert ann.next("pressed")["cells"] == [[0, 0]]
        assert bob.play([2, 0], "right") == ann.next("state")
        ann.send("release", cell=[0, 0])
        assert bob.next("state")["codes"][0] == [0, 1, -1, -1, -1]
        assert "pressed" not in [message["type"] for message in bob.heard]
        time.sleep(limits.REACTION_SECONDS)
        bob.send("undo")
        assert bob.next("state")["codes"][0] == [-1] * 5


@pytest.mark.parametrize(
    ("presses", "chords"),
    [
        ([{}, {"double": True}], False),  # the first opened it, so the number is unread
        ([{}, {}], False),
        ([{}, {}, {"double": True}], True),
        ([{}, {"click_chords": True}], True),
    ],
)
def test_when_the_left_button_chords(site, presses, chords):
    with site.join(site.new_game(game_on("*..*."))) as ann:
        ann.play([0, 0], "right")
        for switches in presses:
            ann.click([0, 1], **switches)
        ann.click([0, 3], "right")
        while (row := ann.next("state")["codes"][0])[3] != Code.FLAGGED:
            pass
    assert row[2] == (1 if chords else Code.COVERED)


def test_nothing_sent_during_play_tells_two_layouts_apart(site):
    def transcript(board):
        with site.join(site.new_game(game_on(board))) as ann:
            ann.play([0, 0])
            ann.play([0, 4], "right")  # right on one board, and wrong on the other
            ann.send("hint")
            ann.next("hint")
            ann.send("press", button="middle", cell=[0, 4])
            ann.next("pressed")
        return [{**each, "elapsed": 0} for each in ann.heard if each.get("cells") != []]

    assert transcript("..*.*../..*....") == transcript("..*..../..*...*")


def test_the_end_brings_the_code_and_everybodys_clicks(site):
    address = site.new_game(game := game_on(".*.*."))
    with site.join(address) as ann:
        ann.click([0, 0], "middle")  # before the game starts, so it is not counted
        ann.play([0, 0])
        ann.click([0, 0])  # wasted
        assert ann.play([0, 2])["result"] is None
    with site.join(address) as bob:
        state = bob.play([0, 4])
    assert state["status"] == Status.WON.value
    assert state["result"] | {"bbbv_per_second": 0} == {
        "code": to_code(game),
        "bbbv": 3,
        "solved_bbbv": 3,
        "bbbv_per_second": 0,
        "clicks": 4,
        "undo_count": 0,
        "hint_count": 0,
    }


def test_hints_lead_from_the_first_click_to_a_win(site):
    with site.join(site.new_game(no_guess="on")) as ann:
        assert ann.hint()["proved"]
        ann.play([2, 3])
        ann.send("undo")
        state = ann.next("state")
        assert ann.hint()["cell"] == state["start"] == [2, 3]
        while not state["result"]:
            state = ann.play(ann.hint()["cell"])
        assert state["status"] == "won"
        ann.send("hint")
        assert ann.next("error")["text"] == "The game is over."


def test_a_first_click_that_was_a_mine_is_neither_marked_nor_advised(site):
    game = Game(SquareTopology(3, 3), 1, placer=SeededPlacer(1, RandomPlacer()))
    mine = next(
        cell for cell in game.topology if game.copy().reveal(cell)[-1].status is Status.LOST
    )
    game.reveal(mine)
    with site.join(site.new_game(game)) as ann:
        assert (ann.first_state["start"], ann.first_state["dealt"]) == (None, True)
        assert tuple(ann.hint()["cell"]) != mine


def test_a_kill_loses_no_move_that_was_shown(tmp_path):
    with Site(tmp_path / "games.sqlite3") as site:
        played, undealt = site.new_game(preset="expert", lives=3), site.new_game(no_guess="on")
        with site.join(played) as ann:
            ann.play([0, 0], "right")
            shown = ann.play([8, 8])
            site.kill()
        site.start()
        with site.join(played) as ann, site.join(undealt) as bob:
            assert ann.first_state["elapsed"] > shown["elapsed"]
            assert ann.first_state | {"elapsed": 0} == shown | {"elapsed": 0}
            assert bob.play([4, 4])["codes"][4][4] == 0


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ("", "JSON object"),
        ("[" * limits.MAX_MESSAGE_BYTES, "JSON object"),
        ("[1]", "JSON object"),
        (b'{"type": "undo"}', "sent as text"),
        ("{}", "type must be"),
        ('{"type": ["undo"]}', "type must be"),
        ('{"type": "press", "button": {}}', "button left"),
        ('{"type": "press", "cell": [0.5, 1]}', "whole numbers"),
        ('{"type": "press", "cell": [true, true]}', "whole numbers"),
        ('{"type": "press", "cell": "12"}', "whole numbers"),
        ('{"type": "undo", "seen": "3"}', "seen must be"),
        ('{"type": "release", "cell": [-1, 0]}', "off the board"),
        ('{"type": "move", "cell": [0, 100000000000000000000000]}', "off the board"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_bad_message_gets_an_error_and_play_goes_on(site, message, reason):
    address = site.new_game()
    with site.join(address) as ann, site.join(address) as bob:
        ann.socket.send(message)
        assert reason in ann.next("error")["text"]
        assert ann.play([0, 0], "right") == bob.next("state")


def test_a_long_message_or_a_flood_ends_that_connection_alone(site):
    address = site.new_game()
    with site.connect(address) as ann, site.connect(address) as bob, site.join(address) as cat:
        ann.send(" " * (limits.MAX_MESSAGE_BYTES + 1))
        assert farewell(ann)[0] == 1009
        with suppress(ConnectionClosed):
            for _ in range(20 * limits.MESSAGES_PER_SECOND):
                bob.send('{"type": "cancel"}')
        assert farewell(bob) == (4429, "Too many messages: the limit is 100 a second.")
        assert cat.play([0, 0], "right")["flags_left"] == 9


@pytest.mark.parametrize(
    ("form", "status", "reason"),
    [
        ({"preset": "huge"}, 400, "one of beginner, intermediate, expert"),
        ({"topology": ""}, 400, "one of square,"),
        ({"referee": "blind"}, 400, "one of fair, forgiving, cruel"),
        ({"preset": "as-before"}, 404, "no game at this address"),
        ({"rematch": "new-board", "previous": "gone"}, 404, "no game at this address"),
        ({"lives": "few"}, 400, "whole number"),
        ({"lives": "0"}, 400, "lives must be"),
        ({"lives": "100"}, 400, "at most 99 lives"),
        ({"code": ""}, 400, "mistyped or cut short"),
        ({"code": to_code(on(SquareTopology(40, 41)))}, 400, "40×41 board is too large here"),
        ({"code": to_code(on(SquareTopology(2, 2), lives=100))}, 400, "at most 99 lives"),
        ({"code": "A" * limits.MAX_FORM_BYTES}, 413, "65,536 bytes"),
    ],
)
def test_a_game_past_the_limits_is_refused_with_the_reason(site, form, status, reason):
    found, answer = site.post(form)
    assert found == status
    assert reason in answer["error"]


@pytest.mark.parametrize("path", ["/game/abc", "/games/abc/def", "/static/none.js"])
def test_a_wrong_address_has_the_form_for_a_new_game(site, path):
    response, text = site.request("GET", path)
    assert (response.status, 'id="choices"' in text) == (404, True)


@pytest.mark.parametrize("path", ["/games", "/games/"])
def test_the_address_of_no_game_leads_home(site, path):
    for _ in range(2):
        if (response := site.request("GET", path)[0]).status == 307:
            path = urlsplit(response.headers["Location"]).path
    assert path == "/"


def test_the_page_may_load_nothing_from_another_site(site):
    response, _ = site.request("GET", site.new_game())
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]


@pytest.mark.parametrize("taken", ["port", "database"])
def test_a_second_server_says_what_is_taken(site, tmp_path, taken):
    flags = {"port": 0, "database": tmp_path / "other.sqlite3", taken: getattr(site, taken)}
    command = [sys.executable, SCRIPT, *(f"--{name}={value}" for name, value in flags.items())]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert done.returncode == 2
    assert f"{flags[taken]}: " in done.stderr
