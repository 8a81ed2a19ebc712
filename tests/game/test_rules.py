from types import SimpleNamespace

import pytest

from sweeplib import (
    BEGINNER,
    Action,
    CellState,
    Game,
    Minefield,
    Move,
    OffsetTopology,
    OutOfBoundsError,
    SeededPlacer,
    SquareTopology,
    Status,
)
from tests.boards import game_on, human_games, picture


def test_a_new_game_is_covered_and_holds_no_mine():
    game = Game(*BEGINNER)
    assert {(cell.state, cell.adjacent_mines) for cell in game.grid} == {(CellState.COVERED, None)}
    assert (game.minefield, game.first_click, game.status) == (None, None, Status.READY)
    assert (game.topology, game.mine_count, game.flags_left) == (*BEGINNER, 10)


def test_mines_are_placed_at_the_first_reveal_of_an_unflagged_cell():
    game = Game(*BEGINNER)
    game.flag((0, 0))
    game.reveal((0, 0))
    game.chord((4, 4))
    assert game.minefield is None
    game.reveal((4, 4))
    assert (game.minefield.mine_count, game.first_click) == (10, (4, 4))
    assert game.grid[4, 4].adjacent_mines == 0
    assert game.grid[0, 0].state is CellState.FLAGGED


def test_the_first_reveal_may_be_of_a_question_mark():
    game = Game(*BEGINNER)
    game.question((4, 4))
    game.reveal((4, 4))
    assert (game.first_click, game.grid[4, 4].adjacent_mines) == ((4, 4), 0)


def test_a_zero_floods_and_a_number_opens_only_itself():
    game = game_on("...*./...../...*.")
    game.reveal((0, 2))
    assert picture(game) == "##1##/#####/#####"
    game.reveal((0, 0))
    assert picture(game) == "..1##/..2##/..1##"


def test_flood_stops_at_a_flag_and_a_chord_on_the_zero_goes_on():
    game = game_on("....*")
    game.flag((0, 1))
    game.reveal((0, 0))
    assert str(game) == ". F # # #"
    game.unmark((0, 1))
    game.chord((0, 0))
    assert (str(game), game.status) == (". . . 1 F", Status.WON)


def test_flood_does_not_cross_an_open_cell():
    game = game_on(".....*", revealed=[(0, 2)])
    game.reveal((0, 0))
    assert picture(game) == "...###"


def test_flood_opens_question_marks_and_undo_puts_them_back():
    game = game_on("...*.")
    game.question((0, 1))
    game.reveal((0, 0))
    assert picture(game) == "..1##"
    game.undo()
    assert picture(game) == "#?###"


def test_marks_replace_each_other_on_unopened_cells_only():
    game = game_on(".*.")
    game.reveal((0, 0))
    assert game.flag((0, 0)) == game.question((0, 0)) == game.reveal((0, 0)) == ()
    game.flag((0, 1))
    assert game.flag((0, 1)) == game.reveal((0, 1)) == game.unmark((0, 2)) == ()
    game.question((0, 1))
    assert (picture(game), game.flags_left) == ("1?#", 1)


def test_the_highest_number_is_an_open_cell_like_any_other():
    board = OffsetTopology(1, 202, [(0, step) for step in range(-50, 51) if step])
    field = Minefield(board, [(0, col) for col in range(101) if col != 50])
    game = Game.from_minefield(field)
    game.reveal((0, 50))
    assert (game.flag((0, 50)), game.grid[0, 50].adjacent_mines) == ((), 100)


def test_toggle_flag_is_recorded_as_what_it_amounts_to():
    game = game_on(".*.")
    game.question((0, 1))
    game.toggle_flag((0, 1))
    game.toggle_flag((0, 1))
    actions = [turn.move.action for turn in game.history]
    assert actions == [Action.QUESTION, Action.FLAG, Action.UNMARK]


def test_a_chord_needs_exactly_its_number_of_flags():
    game = game_on("*.../..../...*")
    game.reveal((1, 1))
    assert game.chord((1, 1)) == game.chord((0, 3)) == ()
    game.flag((0, 0))
    game.flag((0, 1))
    assert game.chord((1, 1)) == ()
    game.question((0, 1))
    game.chord((1, 1))
    assert picture(game) == "F1../1111/..1F"


def test_a_chord_on_a_wrong_flag_loses_and_stays_lost():
    game = game_on("*../.../...")
    game.reveal((1, 1))
    game.flag((0, 1))
    game.chord((1, 1))
    for action in Action:
        for position in game.topology:
            assert game.play(Move(action, position)) == ()
    assert (picture(game), game.status) == ("X!./11./...", Status.LOST)


def test_every_mine_under_a_chord_explodes():
    game = game_on("*.*/...", revealed=[(1, 1)], flagged=[(1, 0), (1, 2)])
    assert game.chord((1, 1))[-1].exploded == ((0, 0), (0, 2))
    assert picture(game) == "X2X/!2!"


def test_flags_alone_do_not_win():
    game = game_on("*../.../...")
    for position in game.topology:
        game.flag(position)
    assert (game.status, game.flags_left) == (Status.READY, -8)


def test_a_flag_on_a_safe_cell_does_not_count_as_opening_it():
    game = game_on(".*.")
    game.flag((0, 2))
    game.reveal((0, 0))
    assert game.status is Status.PLAYING


def test_a_win_flags_the_remaining_mines():
    game = game_on("*.*")
    game.question((0, 0))
    game.reveal((0, 1))
    assert (picture(game), game.status, game.flags_left) == ("F2F", Status.WON, 0)
    game.undo()
    assert (picture(game), game.flags_left) == ("?##", 2)


def test_a_chord_that_explodes_loses_though_it_opens_all_that_it_can():
    game = game_on("*./..", revealed=[(0, 1)], flagged=[(1, 1)])
    game.chord((0, 1))
    assert (picture(game), game.status) == ("X1/1!", Status.LOST)


def test_what_a_loss_shows():
    game = game_on("****...")
    game.flag((0, 1))
    game.question((0, 2))
    game.flag((0, 4))
    game.question((0, 5))
    game.reveal((0, 0))
    assert (picture(game), game.flags_left) == ("XF**!?#", 2)


@pytest.mark.parametrize("first", [(3, 0), (3, 1)])
@pytest.mark.parametrize("call", ["reveal", "chord", "flag", "question", "unmark", "toggle_flag"])
def test_a_bad_position_raises_in_every_state(call, first):
    game = game_on("../../../.*")
    for _ in range(2):
        with pytest.raises(OutOfBoundsError):
            getattr(game, call)((0, 2))
        with pytest.raises(TypeError):
            getattr(game, call)("00")
        game.reveal(first)


def test_rows_come_first():
    game = game_on("../../../.*")
    game.reveal([3, 0])
    assert picture(game) == "##/##/##/1#"


@pytest.mark.parametrize("board", ["........*", "/".join("........*")])
def test_a_single_row_or_column(board):
    game = game_on(board)
    game.reveal((0, 0))
    assert (picture(game).replace("/", ""), game.status) == (".......1F", Status.WON)


def test_a_crowded_board_still_has_a_safe_first_click():
    game = Game(SquareTopology(10, 10), 92)
    game.reveal((5, 5))
    assert game.minefield.mine_count == 92
    assert game.grid[5, 5].state is CellState.REVEALED


@pytest.mark.parametrize("click", SquareTopology(3, 3))
def test_with_one_safe_cell_any_first_reveal_wins(click):
    game = Game(SquareTopology(3, 3), 8)
    game.reveal(click)
    assert game.status is Status.WON


def test_under_the_original_rule_the_first_click_can_lose():
    outcomes = set()
    for seed in range(20):
        game = Game(SquareTopology(1, 2), 1, placer=SeededPlacer(seed))
        game.reveal((0, 0))
        outcomes.add(game.status)
    assert outcomes == {Status.WON, Status.LOST}


def test_games_that_people_played_agree_after_every_move():
    for record, field in human_games():
        game = Game.from_minefield(field)
        for action, row, col, open_after in record["moves"]:
            game.play(Move(Action(action), (row, col)))
            assert sum(cell.state is CellState.REVEALED for cell in game.grid) == open_after
        assert game.status.value == record["result"]


def test_in_works_on_a_grid_whose_topology_has_only_a_size_and_neighbors():
    grid = Game(SimpleNamespace(rows=1, cols=2, neighbors=lambda _: []), 1).grid
    assert [item in grid for item in [(0, 1), grid[0, 1], (0, 2), "x"]] == [
        True,
        True,
        False,
        False,
    ]
