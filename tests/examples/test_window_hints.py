"""A hint in the window, one step at a time."""

import re

import pytest

from game_setup import Setup
from sweeplib import CellState, HexTopology, SquareTopology
from sweeplib.controls import Button
from sweeplib.solver import hint
from tests.boards import game_on
from tests.examples.windows import choose, click, drawn, send, type_keys

pytest.importorskip("tkinter", reason="this Python has no tkinter")

from window.proof import CLEAR, DEMAND, MINED, ROOM

SHADES = {(DEMAND,): "d", (ROOM,): "r", (DEMAND, ROOM): "b", (MINED,): "m", (CLEAR,): "s", (): "."}


def ask(app, board, topology=SquareTopology):
    """In `board`, o is an open cell."""
    rows = enumerate(board.split("/"))
    opened = [(r, c) for r, row in rows for c, cell in enumerate(row) if cell == "o"]
    app.play(game_on(board, topology, revealed=opened))
    app.update()
    choose(app, "Game", "Hint")


def words(app):
    return app.footer.details["text"]


def letters(app):
    return {cell: mark.letter for cell, mark in app.advice.marks.shown.items() if mark.letter}


def shading(app):
    shades = {cell: SHADES[mark.shades] for cell, mark in app.advice.marks.shown.items()}
    rows, cols = range(app.game.topology.rows), range(app.game.topology.cols)
    return "/".join("".join(shades.get((row, col), ".") for col in cols) for row in rows)


def test_each_step_marks_its_own_cells_with_the_cell_to_open_and_the_earlier_mines(app):
    ask(app, "o*o..*")
    first = "The 1 at B has only 1 unopened neighbour, so C is a mine."
    assert (app.message["text"], words(app)) == ("A is safe.", first)
    assert letters(app) == {(0, 0): "B", (0, 1): "C", (0, 3): "A"}
    app.stepper.buttons["Next"].invoke()
    assert words(app) == "The 1 at B already touches its mine at C, so A is safe."
    assert (letters(app), shading(app)) == ({(0, 2): "B", (0, 1): "C", (0, 3): "A"}, ".m.r..")
    type_keys(app.board, "n", "b")
    assert (app.stepper.counter["text"], words(app)) == ("Step 1 of 2", first)
    type_keys(app.board, "space", "n")
    assert app.game.grid[0, 3].state is CellState.REVEALED
    assert (app.board.find_withtag("advice"), app.stepper.winfo_viewable()) == ((), False)


def test_a_proof_outlasts_flags_and_hides_the_heat_map_meanwhile(app):
    choose(app, "View", "Probabilities")
    ask(app, "o*o..*")
    type_keys(app.board, "n")
    click(app.board, (0, 3), Button.RIGHT)
    assert app.message["text"] == "A is safe: take its flag off."
    assert (app.stepper.counter["text"], app.board.tints) == ("Step 2 of 2", {})
    choose(app, "Game", "Undo")
    assert (letters(app), app.board.tints[0, 3][1]) == ({}, "0")


def test_a_balance_is_shaded_even_with_the_total_on_one_side(app):
    ask(app, "...*./*ooo*/.oooo/*ooo./..*.*", HexTopology)
    assert words(app).startswith("6 mines are left.")
    assert shading(app) == "rbbbb/b...b/r..../b...b/rbbbb"
    assert {DEMAND, ROOM} <= {fill for _, fill, _ in drawn(app.board, (0, 1))}


@pytest.mark.parametrize(
    ("board", "shades", "ending"),
    [
        ("*..*./*ooo*/*oooo/*oooo", "ss.ss/m...m/m..../m....", "the board has too few places"),
        (".*o.*/oooo*/.ooo*/*ooo*", "ss.mm/....m/....m/s...m", "the number at B has too many"),
    ],
)
def test_a_trial_is_told_in_parts_whose_cells_are_only_supposed(app, board, shades, ending):
    ask(app, board)
    type_keys(app.board, *["n"] * (len(hint(app.game).steps) - 1))
    assert words(app).startswith("Suppose that A is a mine.")
    type_keys(app.board, "n")
    assert app.stepper.counter["text"].endswith(", part 2")
    assert words(app).startswith("If A is a mine: The ")
    assert {"C?", "D?"} & {*letters(app).values()}
    type_keys(app.board, "End")
    assert (shading(app), ending in words(app)) == (shades, True)
    supposed = {cell for cell, letter in letters(app).items() if letter == "?"}
    assert supposed == {c for s in hint(app.game).steps[-1].reason.steps for c in s.safe | s.mines}


def test_a_long_proof_opens_at_its_last_step_and_its_buttons_stay_put(app, root):
    root.geometry("450x500")
    app.footer.details["font"] = "Helvetica", 24  # so that the steps differ in height
    ask(app, "o*oo*oo*oo*oo*.")  # it takes the total
    place = app.stepper.winfo_rooty()
    assert (app.stepper.counter["text"], shading(app)) == ("Step 6 of 6", ".m..m..m..m..mr")
    type_keys(app.board, "Home")
    assert (app.stepper.counter["text"], "m" in shading(app)) == ("Step 1 of 6", False)
    assert app.stepper.winfo_rooty() == place


def test_the_cursor_shows_above_a_hint_until_the_mouse_clicks(app):
    def cursor():
        app.board.event_generate("<<Viewed>>")  # which draws every layer again
        is_on_top = "cursor" in app.board.gettags(app.board.find_all()[-1])
        return is_on_top and list(app.cursor.marks.shown)

    ask(app, "o*o..*")
    assert cursor() == [(0, 3)]
    type_keys(app.board, "Left", "Left")
    assert cursor() == [(0, 1)]
    send(app.board, "<Motion>", (0, 5))
    assert cursor() == [app.cursor.position] == [(0, 5)]
    click(app.board, (0, 5), Button.RIGHT)
    assert not cursor()


@pytest.mark.parametrize("tiling", ["penrose", "dodecagons", "kagome", "triangle"])
def test_every_letter_in_the_words_is_readable_and_in_its_cell(app, root, tiling):
    app.new_game(Setup(12, 12, 20, tiling, seed=1, referee="fair"))
    board = app.board
    while not (advice := hint(app.game)).steps:
        app.game.play(advice.move)
    root.update()
    choose(app, "Game", "Hint")
    type_keys(board, "End")
    texts = [item for item in board.find_withtag("advice") if board.type(item) == "text"]
    items = {board.itemcget(item, "text"): item for item in texts}
    cells = {letter: cell for cell, letter in letters(app).items()}
    named = set(re.findall(r"\b[A-Z]\b", words(app)))
    assert len(named) > 2
    for letter in named:
        assert int(board.itemcget(items[letter], "font").split()[1]) <= -13  # pixels
        (left, _, right, _), (_, y) = board.bbox(items[letter]), board.coords(items[letter])
        for x in left + 2, right - 2:  # the box has a margin
            at = board.layout.position_at(x - board.origin[0], y - board.origin[1])
            assert at == cells[letter]
