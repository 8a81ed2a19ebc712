"""The window, driven with real events."""

import sys
from unittest import mock

import pytest

from game_setup import Setup
from sweeplib import (
    BEGINNER,
    EXPERT,
    INTERMEDIATE,
    Action,
    CellState,
    Game,
    HexTopology,
    Status,
    ToroidalTopology,
    tilings,
)
from sweeplib.controls import Button
from sweeplib.formats import to_code
from sweeplib.metrics import bbbv
from sweeplib.solver import Difficulty, NoGuessPlacer, analyze, efficient_moves, grade
from tests.boards import Clock, game_on, picture
from tests.examples.windows import choose, click, drawn, send, type_keys, wait_until


def play(app, game):
    app.play(game)
    app.update()
    return game


def details(app):
    return app.footer.details["text"]


def test_a_win_then_undo_restart_and_new_game(app):
    game, board = app.game, app.board
    covered = [drawn(board, cell) for cell in game.topology]
    click(board, (4, 4))
    click(board, min(game.minefield.mines), Button.RIGHT)
    assert "9" in app.flags["text"]
    for cell in set(game.topology) - game.minefield.mines:
        click(board, cell)
    assert "You win" in app.message["text"]
    assert f"3BV {bbbv(game.minefield)}," in details(app)
    choose(app, "Game", "Undo")
    assert (game.status, "You win" in app.message["text"]) == (Status.PLAYING, False)
    choose(app, "Game", "Restart")
    assert (app.message["text"], list(app.advice.marks.shown)) == ("A is safe.", [(4, 4)])
    board.delete("advice")
    assert [drawn(board, cell) for cell in game.topology] == covered
    choose(app, "Game", "New game")
    assert app.game.minefield is None


def test_a_win_shows_its_statistics_and_the_timer_the_games_time(app):
    play(app, game_on(".*.", clock=(clock := Clock())))
    click(app.board, (0, 0))
    click(app.board, (0, 1), Button.RIGHT)
    clock.now += 80
    wait_until(app, lambda: app.timer["text"] == "1:20")
    click(app.board, (0, 2))
    assert details(app).startswith("Time 80.00 s, 3BV 2, 3BV/s 0.03, Clicks 3\n")


def test_the_clicks_of_a_game_that_came_with_moves_are_unknown(app):
    (game := game_on(".*.")).reveal((0, 0))
    play(app, game)
    click(app.board, (0, 2))
    assert details(app).endswith("Moves 2")


def test_lives_then_a_loss(app):
    choose(app, "Lives", "2 lives")
    click(app.board, (4, 4))
    first, second, *_ = sorted(app.game.minefield.mines)
    click(app.board, first)
    assert (app.header.lives["text"], app.message["text"]) == ("♥♡", "That was a mine.")
    click(app.board, second)
    assert app.game.grid[second].state is CellState.EXPLODED
    assert "Game over" in app.message["text"]


def test_a_whole_game_from_the_keyboard(app):
    game = play(app, game_on("*.../...*"))
    type_keys(app.board, "Up", "f", "Right", "space")
    assert picture(game) == "F1##/####"
    modifier = "Command" if sys.platform == "darwin" else "Control"
    type_keys(app.board, "Return", f"{modifier}-z", f"{modifier}-y", "Shift-Right", "space")
    assert (game.status, app.clicks.total, app.cursor.position) == (Status.WON, 4, (0, 3))


def test_the_mouse_options_outlast_a_game(app):
    choose(app, "Mouse", "Question marks")
    choose(app, "Mouse", "One click chords")
    game = play(app, game_on("*..*.", revealed=[(0, 1)], flagged=[(0, 0)]))
    click(app.board, (0, 4), Button.RIGHT, times=2)
    click(app.board, (0, 1))
    assert picture(game) == "F11#?"


def test_a_right_click_on_a_number_flags_only_if_asked(app):
    game = play(app, game_on("*.*.", revealed=[(0, 1)]))
    click(app.board, (0, 1), Button.RIGHT)
    assert picture(game) == "#2##"
    choose(app, "Mouse", "Right click on a number flags")
    click(app.board, (0, 1), Button.RIGHT)
    assert picture(game) == "F2F#"


def test_an_assisted_click_takes_one_undo_and_one_analysis(app):
    for label in "Automatic flags", "Automatic chords*":
        choose(app, "Mouse", label)
    choose(app, "View", "Probabilities")
    game = play(app, game_on(".*...*.*", revealed=[(0, 2)]))
    with mock.patch("window.heat_map.analyze", wraps=analyze) as analyzed:
        click(app.board, (0, 0))
    assert (picture(game), analyzed.call_count) == ("1F1.1F##", 1)
    choose(app, "Game", "Undo")
    assert picture(game) == "##1#####"


def test_a_number_is_faded_for_as_long_as_it_is_finished(app):
    from tkinter_board import FADED

    def faded():
        return [col for col in (0, 2) if drawn(app.board, (0, col))[-1][1] == FADED]

    play(app, game_on(".*..*", revealed=[(0, 0), (0, 2)], flagged=[(0, 1)]))
    assert faded() == []
    choose(app, "View", "Fade finished numbers")
    assert faded() == [0]
    click(app.board, (0, 1), Button.RIGHT)
    assert faded() == []
    choose(app, "Game", "Undo")
    assert faded() == [0]


def test_a_torus_shows_that_it_wraps(app):
    send(app.board, "<Motion>", (0, 0))
    assert not app.board.find_withtag("cursor")
    choose(app, "Board", "Squares, with edges that wrap round")
    send(app.board, "<Motion>", (0, 0))
    assert set(app.cursor.marks.shown) == set(ToroidalTopology(9, 9).neighbors((0, 0)))


def test_the_menus_change_the_board(app):
    choose(app, "Level", "Expert")
    choose(app, "Board", "Hexagons")
    assert (app.game.topology, app.game.mine_count) == (HexTopology(16, 30), EXPERT.mine_count)
    choose(app, "Shape", "Ring")
    assert {(0, 0), (8, 15)} <= app.game.topology.holes
    click(app.board, (8, 3))
    assert app.game.first_click == (8, 3)


def test_a_level_keeps_its_name_on_a_tiling_and_takes_that_tilings_mines(app):
    choose(app, "Level", "Expert")
    choose(app, "Other tilings", "Penrose: a pattern that never repeats")
    assert (app.game.topology, app.game.mine_count) == (tilings.penrose(16, 30), 61)
    choose(app, "Level", "Intermediate")
    assert app.game.mine_count == 32
    choose(app, "Board", "Squares")
    assert (app.game.topology, app.game.mine_count) == tuple(INTERMEDIATE)


def test_polygons_are_played_by_mouse_and_keys_with_numbers_sized_to_their_cells(app):
    game = play(app, Game(tilings.kagome(6, 6), 12, seed=1))
    type_keys(app.board, "Down", "Right", "space")
    assert game.first_click == app.cursor.position != (0, 0)
    for cell in set(game.topology) - game.minefield.mines:
        click(app.board, cell)
    texts = [item for item in app.board.find_all() if app.board.type(item) == "text"]
    assert game.status is Status.WON
    assert len({app.board.itemcget(item, "font") for item in texts}) == 2


def test_a_difficulty_lasts_until_another_placer_is_chosen(app):
    choose(app, "Logic needed", "Medium: two numbers together")
    click(app.board, (4, 4))
    assert grade(app.game) is Difficulty.TWO_CLUES
    ticked = [app.getvar(app.menus[m].entrycget(0, "variable")) for m in ("Rules", "Logic needed")]
    assert ticked == ["no-guess", "two-clues"]
    choose(app, "Rules", "The first click can lose")
    assert app.setup.difficulty is None


def test_the_custom_dialog_stays_open_until_its_numbers_make_a_game(app):
    problems = []

    def fill_in(dialog, _window):
        for numbers in ("x", 4, 3, 2), (3, 4, 12, 2), (3, 4, 5, 2):
            problems.append(dialog.problem["text"])
            for field, number in zip(dialog.fields.values(), numbers, strict=True):
                field.set(number)
            dialog.ok()

    with mock.patch("window.custom_dialog.CustomDialog.wait_window", fill_in):
        choose(app, "Level", "Custom…")
    assert "Rows must be a whole number" in problems[1]
    assert "at most 11" in problems[2]
    assert (picture(app.game), app.game.mine_count, app.game.lives) == ("####/####/####", 5, 2)


def test_save_and_open(app, tmp_path):
    click(app.board, (4, 4))
    before, path = str(app.game), str(tmp_path / "game.json")
    with mock.patch("tkinter.filedialog.asksaveasfilename", return_value=path):
        choose(app, "Game", "Save…")
    choose(app, "Game", "New game")
    with mock.patch("tkinter.filedialog.askopenfilename", side_effect=[path, "", __file__]):
        for _ in range(3):  # a save, a cancelled dialog, and a file that is no save
            choose(app, "Game", "Open…")
            assert str(app.game) == before
    assert "not a whole save" in app.message["text"]


def test_copy_and_paste_a_code(app):
    choose(app, "Game", "Copy code")
    assert "not placed yet" in app.message["text"]
    click(app.board, (2, 3))
    game = app.game
    choose(app, "Game", "Copy code")
    assert app.clipboard_get() == to_code(game)
    choose(app, "Game", "Paste code")
    assert (app.game.minefield, app.game.status) == (game.minefield, Status.READY)
    assert list(app.advice.marks.shown) == [(2, 3)]
    game = app.game
    app.clipboard_append("oops")
    choose(app, "Game", "Paste code")
    assert (app.game, "mistyped" in app.message["text"]) == (game, True)


def test_following_the_fewest_clicks_wins_and_counts_as_a_hint(app):
    game = play(app, Game(*BEGINNER, placer=NoGuessPlacer(), seed=1))
    click(app.board, (4, 4))
    buttons = {"F": Button.RIGHT, "A": Button.LEFT}
    app.board.click_chords = True
    while game.status is Status.PLAYING:
        choose(app, "Game", "Fewest clicks")
        moves = list(efficient_moves(game))
        while moves:  # the marks that are left stay as the player follows them
            shown = app.advice.marks.shown
            assert list(shown) == [move.position for move in moves]
            assert app.message["text"].startswith("Fewest clicks: ")
            cell = moves.pop(0).position
            click(app.board, cell, buttons[shown[cell].letter])
    assert (game.status, app.advice.has_helped) == (Status.WON, True)
    assert Action.CHORD in {turn.move.action for turn in game.history}


def test_the_fewest_clicks_never_call_a_guess_safe(app):
    play(app, game_on(".*/..", revealed=[(0, 0)]))
    choose(app, "Game", "Fewest clicks")
    assert app.message["text"] == "A is the best guess: a 33% risk."


def test_the_probability_overlay_follows_the_game(app):
    play(app, game_on("..*./...."))
    covered = drawn(app.board, (0, 3))
    choose(app, "View", "Probabilities")
    assert drawn(app.board, (0, 3))[-1][2] == "12"
    click(app.board, (0, 0))
    assert [drawn(app.board, (0, col))[-1][2] for col in (1, 2, 3)] == ["1", "50", "0"]
    choose(app, "View", "Probabilities")
    assert drawn(app.board, (0, 3)) == covered


def test_a_setup_that_cannot_be_had_is_reported_and_the_game_stays(app, tmp_path):
    (path := tmp_path / "board.txt").write_text("*1.0")
    with mock.patch("tkinter.filedialog.askopenfilename", return_value=str(path)):
        choose(app, "Game", "Open layout…")
    game = app.game
    choose(app, "Board", "Squares, with edges that wrap round")
    assert (app.game, app.setup.topology) == (game, "square")
    assert "touches 1 mine" in app.message["text"]


@pytest.mark.parametrize("size", ["520x700", "900x400"])
def test_the_board_fits_the_window(root, app, size):
    root.geometry(size)
    root.update()
    left, top, right, bottom = app.board.bbox("all")
    width, height = app.board.winfo_width(), app.board.winfo_height()
    assert 0 <= left < right <= width
    assert 0 <= top < bottom <= height
    assert max((right - left) / width, (bottom - top) / height) > 0.9
    click(app.board, (8, 8))
    assert app.game.first_click == (8, 8)


@pytest.mark.parametrize("topology", ["square", "hex", "triangle"])
def test_a_large_board_is_readable_and_scrolls_and_paints_only_what_shows(root, app, topology):
    app.new_game(Setup(300, 300, 20_000, topology, seed=1))
    root.geometry("600x500")
    root.update()
    board = app.board
    assert board.layout.cell_size >= 24
    send(board, "<ButtonPress-1>", (3, 3))
    send(board, "<ButtonRelease-1>", (40, 3))  # a cell, but out of sight
    assert app.game.status is Status.READY
    board.event_generate("<MouseWheel>", delta=-120)
    assert (board.canvasx(0), board.canvasy(0) > 0) == (0, True)
    app.game.flag((299, 299))
    for corner in (150, 150), (299, 298):
        app.cursor.go_to(corner)
        root.update()
        for x, y in (30, 30), (board.winfo_width() - 50, board.winfo_height() - 50):
            x, y = board.canvasx(x), board.canvasy(y)
            assert board.find_overlapping(x - 3, y - 3, x + 3, y + 3)
    assert "line" in [kind for kind, _, _ in drawn(board, (299, 299))]
    click(board, (299, 298))
    assert app.game.first_click == (299, 298)
    assert len(board.find_all()) < 2000


def test_a_large_tiling_paints_what_is_scrolled_to(root, app):
    app.new_game(Setup(40, 40, 200, "dodecagons", seed=1))
    root.geometry("600x500")
    root.update()
    assert not drawn(app.board, (39, 39))
    app.cursor.go_to((39, 39))
    root.update()
    click(app.board, (39, 39))
    assert (app.game.first_click, drawn(app.board, (0, 0))) == ((39, 39), [])
    assert drawn(app.board, (39, 38))


def test_nothing_is_clipped_in_the_smallest_window(root, app):
    app.new_game(Setup(100, 100, 1500, lives=5))
    root.update()
    wait_until(root, lambda: root.minsize()[0] == app.header.winfo_reqwidth())
    root.geometry("1x1")
    root.update()
    for widget in app.header.winfo_children():
        assert widget.winfo_width() >= widget.winfo_reqwidth()
    needed = int(app.tk.call("font", "measure", app.flags["font"], "Flags 1500"))
    assert (app.flags["text"], app.flags.winfo_width() >= needed) == ("Flags 1500", True)
    assert app.board.winfo_viewable()
    assert 48 < app.board.winfo_height() < root.winfo_height() < 300


def test_a_long_message_is_shown_whole_without_widening_the_window(app, root):
    wait_until(root, lambda: root.minsize()[0] == app.header.winfo_reqwidth())
    width = root.winfo_width()
    app.say("Long. " * 30, details="The 1 at B has only 1 unopened neighbour; " * 12)
    root.update()
    for label in app.message, app.footer.details:
        assert label.winfo_height() >= label.winfo_reqheight() > 30
    assert root.winfo_width() == width
