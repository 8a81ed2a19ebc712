"""The window, driven with real click events."""

import gc
from unittest import mock

import pytest

from sweeplib import EXPERT, CellState, HexTopology, SquareTopology, Status
from sweeplib.solver import hint
from tests.boards import game_on, picture

tk = pytest.importorskip("tkinter", reason="this Python has no tkinter")

from game_setup import Setup  # noqa: E402
from tkinter_app import App  # noqa: E402
from tkinter_board import BoardWidget  # noqa: E402


@pytest.fixture
def root():
    try:
        root = tk.Tk()
    except tk.TclError:
        pytest.skip("there is no display")
    errors = []
    root.report_callback_exception = lambda *error: errors.append(error)
    yield root
    root.destroy()
    gc.collect()  # Tk objects must be freed in this thread
    assert not errors


@pytest.fixture
def app(root):
    app = App(root, Setup(9, 9, 10, seed=1))
    root.update()
    return app


def show(root, game):
    board = BoardWidget(root, game)
    board.pack(fill="both", expand=True)
    root.update()
    return board


def click(board, position, button=1, times=1, _now=[0]):  # noqa: B006
    x, y = map(round, board.center(position))
    _now[0] += 10_000  # so that Tk takes no two separate clicks for a double one
    for _ in range(times):
        board.event_generate(f"<ButtonPress-{button}>", x=x, y=y, time=_now[0])
        board.event_generate(f"<ButtonRelease-{button}>", x=x, y=y, time=_now[0])
    board.update()


def drawn(board, position):
    """What is on the canvas at a cell: the type, colour and text of each item."""
    x, y = board.center(position)
    reach = board.layout.cell_size * 0.4
    return [
        (kind, board.itemcget(item, "fill"), board.itemcget(item, "text") if kind == "text" else "")
        for item in board.find_overlapping(x - reach, y - reach / 2, x + reach, y + reach / 2)
        for kind in [board.type(item)]
    ]


def choose(app, menu, label):
    app.menus[menu].invoke(label)
    app.update()


@pytest.mark.parametrize("topology", [SquareTopology, HexTopology])
def test_left_click_opens_a_cell_and_shows_its_number(root, topology):
    board = show(root, game_on("..*./....", topology))
    covered = drawn(board, (0, 1))
    click(board, (0, 1))
    assert picture(board.game) == "#1##/####"
    assert drawn(board, (0, 1))[-1] == ("text", "#0000ff", "1")
    assert drawn(board, (0, 1))[0] != covered[0]
    assert len(board.coords(board.find_all()[0])) == (12 if topology is HexTopology else 8)


@pytest.mark.parametrize(("system", "right"), [("x11", 3), ("aqua", 2)])
def test_right_click_flags(root, system, right):
    with mock.patch("tkinter_board.windowing_system", return_value=system):
        with mock.patch("tkinter.TkVersion", 8.6):
            board = show(root, game_on(".*."))
        click(board, (0, 1), right)
    assert picture(board.game) == "#F#"
    click(board, (0, 1), right, times=2)
    assert picture(board.game) == "#F#"


@pytest.mark.parametrize("how", [{"button": 2}, {"times": 2}])
def test_middle_or_double_click_chords(root, how):
    board = show(root, game_on("*..*", revealed=[(0, 1)], flagged=[(0, 0)]))
    click(board, (0, 1), **how)
    assert board.game.status is Status.WON


def test_a_double_click_on_a_covered_cell_only_opens_it(root):
    board = show(root, game_on("*..", flagged=[(0, 2)]))
    click(board, (0, 1), times=2)
    assert picture(board.game) == "#1F"


def test_a_loss_shows_each_state_in_its_own_way(root):
    board = show(root, game_on("***..", flagged=[(0, 1), (0, 3)]))
    click(board, (0, 0))
    assert picture(board.game) == "XF*!#"
    assert len({tuple(drawn(board, cell)) for cell in board.game.topology}) == 5


def test_a_destroyed_board_stops_listening(root):
    board = show(root, game := game_on(".*."))
    board.destroy()
    assert game.reveal((0, 0))


def test_a_win_then_undo_restart_and_new_game(app):
    game, board = app.game, app.board
    covered = [drawn(board, cell) for cell in game.topology]
    click(board, (4, 4))
    click(board, min(game.minefield.mines), 3)
    assert "9" in app.flags["text"]
    for cell in set(game.topology) - game.minefield.mines:
        click(board, cell)
    assert "You win" in app.message["text"]
    choose(app, "Game", "Undo")
    assert (game.status, "You win" in app.message["text"]) == (Status.PLAYING, False)
    choose(app, "Game", "Restart")
    assert [drawn(board, cell) for cell in game.topology] == covered
    choose(app, "Game", "New game")
    assert app.game.minefield is None


def test_a_loss_says_so(app):
    click(app.board, (4, 4))
    click(app.board, mine := min(app.game.minefield.mines))
    assert app.game.grid[mine].state is CellState.EXPLODED
    assert "Game over" in app.message["text"]


def test_the_timer_shows_the_games_time(app):
    now = [0.0]
    app.play(game_on(".*.", clock=lambda: now[0]))
    app.update()
    click(app.board, (0, 0))
    now[0] = 75.5
    app.after(300, app.quit)
    app.mainloop()
    assert "1:15" in app.timer["text"]


def test_the_menus_change_preset_and_topology(app):
    choose(app, "Preset", "expert")
    choose(app, "Topology", "hex")
    assert (app.game.topology, app.game.mine_count) == (HexTopology(16, 30), EXPERT.mine_count)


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


def test_a_hint_rings_its_cell_and_clues_until_the_next_move(app):
    choose(app, "Placer", "no-guess")
    click(app.board, (4, 4))
    advice = hint(app.game.grid)
    choose(app, "Game", "Hint")
    assert (advice.proved, app.message["text"]) == (True, advice.explanation)
    assert len(app.board.find_withtag("advice")) == 1 + len(advice.clues)
    click(app.board, advice.move.position)
    assert not app.board.find_withtag("advice")


def test_the_probability_overlay_follows_the_game(app):
    app.play(game_on("..*./...."))
    choose(app, "View", "Probabilities")
    assert drawn(app.board, (0, 3))[-1][2] == "12"
    click(app.board, (0, 0))
    assert [drawn(app.board, (0, col))[-1][2] for col in (1, 2, 3)] == ["1", "50", "0"]
    choose(app, "View", "Probabilities")
    assert not app.board.find_withtag("advice")


def test_a_setup_that_cannot_be_had_is_reported_and_the_game_stays(app, tmp_path):
    (path := tmp_path / "board.txt").write_text("*1.0")
    app.new_game(Setup(board=path))
    game = app.game
    choose(app, "Topology", "toroidal")
    assert (app.game, app.setup.topology) == (game, "square")
    assert "touches 1 mine" in app.message["text"]


@pytest.mark.parametrize("size", ["420x700", "900x400"])
def test_the_board_fits_the_window(root, app, size):
    root.geometry(size)
    root.update()
    left, top, right, bottom = app.board.bbox("all")
    width, height = app.board.winfo_width(), app.board.winfo_height()
    assert 0 <= left < right <= width
    assert 0 <= top < bottom <= height
    assert max((right - left) / width, (bottom - top) / height) > 0.9
    app.board.event_generate("<Button-1>", x=0, y=0)
    assert app.game.status is Status.READY
    click(app.board, (8, 8))
    assert app.game.first_click == (8, 8)


def test_a_long_message_is_shown_whole_without_widening_the_window(app, root):
    width, height = root.winfo_width(), app.message.winfo_height()
    app.say("The 1 at (0, 1) has only 1 unopened neighbour; " * 12)
    root.update()
    assert app.message.winfo_height() >= app.message.winfo_reqheight() > height
    assert root.winfo_width() == width
