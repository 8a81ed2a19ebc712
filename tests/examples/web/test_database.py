"""The database file: an old one, a damaged one, and a copy."""

import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.examples.web.site import PATIENCE, Site, farewell, id_of, site_of_release

PLAYED, LOST, UNDEALT = "tFxnP_YYJXJ6ED26MNQqDg", "PbT9tXnlWT0lSCcTUEzZwg", "3-5Wk_O4yKZCBsIqxVAdsw"
DAMAGES = {
    "cut": "saved_at, no_guess, clicks, substr(save, 1, 80)",
    "binary": "saved_at, no_guess, clicks, x'00ff00'",
    "edited": "saved_at, no_guess, clicks, replace(save, '[0,2]', '[9,9]')",
    "time": "'noon', no_guess, clicks, save",
    "clicks": "saved_at, no_guess, 'many', save",
}


@pytest.fixture(scope="module")
def old_site(tmp_path_factory):
    site = site_of_release("0.2.0", tmp_path_factory.mktemp("old"))
    with closing(sqlite3.connect(site.database, isolation_level=None)) as database:
        for name, columns in DAMAGES.items():
            query = f"INSERT INTO games SELECT ?, {columns} FROM games WHERE id = ?"
            database.execute(query, [name, PLAYED])
    with site:
        yield site


def test_the_games_of_0_2_0_go_on(old_site):
    with old_site.join(f"/games/{PLAYED}") as ann:
        assert ann.first_state["codes"] == [[0, 1, -4, -1, -1], [1] + [-1] * 4, [-2] + [-1] * 4]
        assert ann.layout["rules"]["title"] == "3×5 hexagons, 3 mines, 2 lives"
        result = ann.play([2, 4])["result"]
        assert (result["clicks"], result["undo_count"], result["hint_count"]) == (5, 1, 0)
    with old_site.join(f"/games/{LOST}") as ann:
        assert ann.first_state["result"]["code"] == "AQEFUAABAAEBAYiyuCI"
        old_site.new_game(previous=LOST, rematch="same-board")
    with old_site.join(f"/games/{UNDEALT}") as ann:
        codes = ann.play([4, 4])["codes"]
        assert (codes[0][0], codes[4][4]) == (-2, 0)


def test_the_games_of_0_3_0_go_on(tmp_path):
    first, second = "_OWbMscgffKW4tsB5yXIYA", "FPepKxZ1u8dscMY6cERL9Q"
    third = "/games/ACjqJkhJmgDMdwD80IuVzQ"
    with site_of_release("0.3.0", tmp_path) as site:
        with site.join(f"/games/{first}") as ann:
            result = ann.first_state["result"]
            assert ann.first_state["codes"] == [[0, 1, -6, -1, -5, -1]]
            assert (result["code"], result["hint_count"]) == ("AgEGKAABAAEBAQDMjJnu", 1)
            assert ann.next("next_game")["address"] == third
        assert site.new_game(previous=second, rematch="new-board") == third
        with site.join(third) as ann:
            title = "9×9 triangles, 10 mines, 2 lives, no guessing, cruel referee"
            assert ann.layout["rules"]["title"] == title
            assert ann.first_state["codes"][4][4] == 0
            assert ann.play(ann.hint()["cell"])["lives_left"] == 2


def test_the_games_of_0_4_0_go_on(tmp_path):
    second = "/games/9fiKesyCk6Jc-i3TX9-UuQ"
    title = "9×9 kagome tiling, 10 mines, 2 lives, no guessing, cruel referee"
    with site_of_release("0.4.0", tmp_path) as site:
        with site.join("/games/eIvbpf1cfX78YwyoeFyQ-g") as ann:
            state = ann.first_state
            assert (state["codes"], state["revision"]) == ([[-2, 2, -6, -1, -1]], 5)
            assert state["result"]["code"] == "AgEFoAABAAEBAQBmLspX"
            assert ann.next("next_game") == {"type": "next_game", "address": second, "title": title}
        with site.join(second) as ann:
            assert ann.layout["rules"]["title"] == title
            assert ann.next("hint")["cell"] == [6, 2]
            assert ann.play([6, 2])["lives_left"] == 2
            ann.next("hint_over")


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_row_closes_with_a_reason(old_site, damage):
    with old_site.connect(f"/games/{damage}") as socket:
        assert farewell(socket) == (4500, "This game is damaged, and cannot be opened.")
    (line,) = old_site.take_log().splitlines()
    assert "A stored game cannot be opened" in line


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_after_sigterm_the_one_file_holds_the_games(tmp_path):
    with Site(tmp_path / "games.sqlite3") as site, site.join(address := site.new_game()) as ann:
        ann.play([0, 0], "right")
        site.process.terminate()
        assert site.process.wait(PATIENCE) == 0
    with closing(sqlite3.connect(shutil.copy(site.database, tmp_path / "copy"))) as copy:
        assert copy.execute("SELECT id, clicks FROM games").fetchall() == [(id_of(address), 1)]
