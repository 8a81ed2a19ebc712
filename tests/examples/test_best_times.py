"""The window's best times, and its pause."""

import json

import attrs
import pytest

from game_setup import Setup
from sweeplib import Status
from sweeplib.solver import FairReferee
from tests.boards import Clock, game_on, picture
from tests.examples.windows import choose, click, type_keys
from window.best_times import BestTimes, category_of

WRITTEN_BY_0_4 = r"""{
  "10\u00d710, 9 mines": 12.5,
  "10\u00d710, 9 mines, ring, no-guess, two-clues, 3 lives, cruel referee": 12.5,
  "16\u00d730, 61 mines, penrose": 12.5,
  "1\u00d73, 1 mine, layout 9093d16f": 7.0,
  "9\u00d79, 10 mines, seed 1": 12.5
}"""


def win(app, seconds, between=lambda: None):
    app.play(game_on(".*.", clock=(clock := Clock())))
    app.update()
    click(app.board, (0, 0))
    between()
    clock.now += seconds
    click(app.board, (0, 0))
    click(app.board, (0, 2))
    assert app.message["text"] == "You win!"
    return app.footer.details["text"]


def test_only_a_better_time_is_kept_and_the_table_shows_it(app, data_home):
    assert "That is your best time" in win(app, 20)
    assert "is 20.00 s" in win(app, 30)
    assert "That is your best time" in win(app, 10)
    (path,) = data_home.rglob("*.json")
    assert list(json.loads(path.read_text()).values()) == [10]
    choose(app, "Game", "Best times")
    table = app.winfo_children()[-1].table
    assert [table.set(row, "time") for row in table.get_children()] == ["10.00"]
    path.write_text("{")
    choose(app, "Game", "Best times")
    assert f"{path} is damaged" in app.winfo_children()[-1].note["text"]


@pytest.mark.parametrize(
    "commands",
    [["Hint"], ["Undo"], ["Restart"], ["Replay"], ["Probabilities", "Probabilities"]],
    ids=str,
)
def test_a_win_with_help_does_not_count_but_the_next_does(app, commands):
    def get_help():
        for label in commands:
            choose(app, "View" if label == "Probabilities" else "Game", label)

    assert "best time" not in win(app, 5, get_help)
    assert app.best_times.read() == ({}, False)
    assert "That is your best time" in win(app, 9)


def test_each_board_and_rule_has_its_own_time():
    changes = {"rows": 9, "mine_count": 8, "topology": "hex", "shape": "ring", "lives": 2}
    changes |= {"placer": "no-guess", "difficulty": "one-clue", "seed": 0, "referee": "fair"}
    setups = [Setup(), *(attrs.evolve(Setup(), **{k: v}) for k, v in changes.items())]
    names = [category_of(setup.new_game(), setup) for setup in setups]
    names += [category_of(game_on(board), None) for board in ("*..", ".*.")]
    assert len(set(names) - {None}) == len(names)
    assert names[0] == "10×10, 9 mines"


def test_the_times_that_version_0_4_wrote_keep_their_keys(app):
    app.best_times.path.parent.mkdir(parents=True)
    app.best_times.path.write_text(WRITTEN_BY_0_4)
    hard = Setup(lives=3, referee="cruel", shape="ring").with_difficulty("two-clues")
    for setup in Setup(), hard, Setup(topology="penrose").with_preset("expert"), app.setup:
        assert app.best_times.record(category_of(setup.new_game(), setup), 99) == 12.5
    assert "is 7.00 s" in win(app, 20)


def test_each_assist_that_was_on_at_any_move_gives_a_time_of_its_own(app):
    def switch(label):
        return lambda: choose(app, "Mouse", label)

    win(app, 1)
    win(app, 3, switch("Automatic flags"))  # on from the second move
    win(app, 0.5, switch("Automatic flags"))  # off from the second move
    win(app, 4, switch("Automatic chords*"))
    win(app, 5, switch("Automatic flags"))
    assert {name.split(", ", 3)[-1]: time for name, time in app.best_times.read()[0].items()} == {
        "layout 9093d16f": 1,
        "automatic flags": 0.5,
        "automatic chords": 4,
        "automatic flags, automatic chords": 5,
    }


def test_a_save_does_not_count():
    (resumed := game_on(".*.")).reveal((0, 0))
    assert category_of(resumed, None) is category_of(Setup().new_game(), None) is None


@pytest.mark.parametrize(
    ("damage", "kept"),
    [
        (b"", {}),
        (b"\xff\x00{", {}),
        (b"[1]", {}),
        (b"[" * 100_000, {}),
        (b'{"a": NaN, "b": "1", "c": -1, "d": true, "e": 1e999, "old": 7}', {"old": 7}),
    ],
    ids=range(5),
)
def test_a_damaged_file_is_set_aside_and_its_good_times_stay(data_home, damage, kept):
    times = BestTimes()
    times.path.parent.mkdir(parents=True)
    times.path.write_bytes(damage)
    assert times.record("a", 3.5) is None
    assert times.read() == ({"a": 3.5, **kept}, False)
    assert times.path.with_suffix(".damaged").read_bytes() == damage


def test_a_file_that_cannot_be_written_does_not_spoil_a_win(app):
    app.best_times.path.mkdir(parents=True)
    assert "could not be kept" in win(app, 5)


@pytest.fixture
def paused(app):
    app.play(game_on(".*..*", clock=(clock := Clock())))
    app.update()
    click(app.board, (0, 0))
    clock.now += 2
    type_keys(app.board, "p")
    clock.now += 100
    return app


def test_a_pause_stops_the_clock_and_covers_the_board(paused):
    board, screen = paused.board, paused.pause_screen
    assert (paused.game.elapsed, board.master.winfo_children()[-1]) == (2, screen)
    assert screen.winfo_viewable()
    assert screen.winfo_width() >= board.winfo_width()
    assert screen.winfo_height() >= board.winfo_height()
    assert screen.focus_lastfor() is screen
    screen.event_generate("<ButtonRelease-1>")
    assert (paused.game.is_paused, screen.winfo_viewable()) == (False, False)
    assert (picture(paused.game), board.focus_lastfor()) == ("1####", board)


@pytest.mark.parametrize("command", ["Pause", "Hint", "Replay", "Undo", "Restart"])
def test_nothing_shows_the_board_with_the_clock_stopped(paused, command):
    choose(paused, "Game", command)
    assert (paused.game.is_paused, paused.pause_screen.winfo_viewable()) == (False, False)


def test_a_game_that_has_not_begun_cannot_be_paused(app):
    choose(app, "Game", "Pause")
    assert (app.game.status, app.pause_screen.winfo_viewable()) == (Status.READY, False)


def test_a_plugins_referee_does_not_change_the_key_of_a_layout():
    class Stricter(FairReferee):
        pass

    plain, refereed = game_on("*.."), game_on("*..", referee=Stricter())
    assert category_of(refereed, None) == f"{category_of(plain, None)}, Stricter referee"
