"""Referees in the console and the window."""

from unittest import mock

import pytest

from sweeplib import Status
from sweeplib.controls import Assist
from sweeplib.formats import save, to_code
from sweeplib.solver import BudgetExceededError, CruelReferee, FairReferee
from tests.boards import game_on
from tests.examples.test_console import play
from tests.examples.windows import choose, click

COIN_TOSS = "..*/..."  # after (0, 0), either closed cell may be the mine
FAIR = "Fair: a forced guess never loses"


class Unlisted:
    """A referee that no save can hold."""

    def decide(self, request):
        return request.minefield


@pytest.fixture(params=["--board", "--load", "--code", "open", "code"])
def coin_toss(request, tmp_path):
    """The flags and the first lines of each way to come by that board."""
    way, path, game = request.param, tmp_path / "file", game_on(COIN_TOSS)
    if way == "--board":
        path.write_text(COIN_TOSS.replace("/", "\n"))
    else:
        save(game, path)
    source = to_code(game) if "code" in way else path
    return ([way, source], []) if way.startswith("--") else ([], [f"{way} {source}"])


def test_the_flag_reaches_a_game_wherever_it_comes_from(coin_toss):
    flags, lines = coin_toss
    assert play(*lines, "0 0", "0 2", flags=flags).endswith("Game over.\n")
    output = play(*lines, "0 0", "0 2", flags=[*flags, "--referee", "fair"])
    assert "You win" in output
    assert "Guesses: 1 forced, 0 needless." in output


def test_a_code_keeps_its_referee_unless_another_is_chosen():
    flags = "--code", to_code(game_on(COIN_TOSS, referee=CruelReferee()))
    assert "Referee: cruel" in play(flags=flags)
    assert "Referee: fair" in play(flags=(*flags, "--referee", "fair"))


@pytest.mark.parametrize(
    ("referee", "is_lost", "rule"),
    [
        ("fair", True, "spares a forced guess, and leaves a needless one to chance"),
        ("cruel", True, "spares a forced guess, and punishes a needless one"),
        ("forgiving", False, "spares both kinds"),
    ],
)
def test_the_end_says_what_the_referee_does_with_each_kind_of_guess(referee, is_lost, rule):
    board = game_on(".*...*", revealed=[(0, 0), (0, 2)])  # (0, 3) is provably safe
    flags = "--code", to_code(board), "--referee", referee
    output = play("0 5", "0 3", flags=flags)
    assert ("The last move was a needless guess." in output) == is_lost
    assert output.endswith(f"0 forced, 1 needless. The {referee} referee {rule}.\n")


def test_a_loss_on_a_certain_mine_is_no_guess():
    flags = "--code", to_code(game_on(".*..*")), "--referee", "forgiving"
    output = play("0 0", "0 1", flags=flags)
    assert "The last move was certain to open a mine. Guesses: 0 forced, 0 needless." in output


def test_a_game_too_hard_to_review_still_ends():
    flags = "--code", to_code(game_on(COIN_TOSS)), "--referee", "fair"
    with mock.patch("common.advice.review", side_effect=BudgetExceededError("too hard")):
        assert "too hard to count" in play("0 0", "0 2", flags=flags)


def test_the_console_opens_a_save_with_a_plugins_referee(tmp_path):
    save(game_on(COIN_TOSS, referee=Unlisted()), path := tmp_path / "game.json")
    with mock.patch("game_setup.REFEREES", {"mine": Unlisted}):
        output = play("0 0", "1 2", flags=("--load", path, "--referee", "mine"))
    assert ("Referee: mine" in output, "You win" in output) == (True, True)
    assert output.endswith("Guesses: 1 forced, 0 needless.\n")


def test_the_menu_reaches_new_and_pasted_games(app):
    choose(app, "Referee", FAIR)
    assert (app.game.referee, "fair" in app.root.title()) == (FairReferee(), True)
    app.clipboard_clear()
    app.clipboard_append(to_code(game_on(COIN_TOSS)))
    choose(app, "Game", "Paste code")
    click(app.board, (0, 0))
    click(app.board, (0, 2))
    assert app.game.status is Status.WON
    assert "Guesses: 1 forced, 0 needless. The fair referee" in app.footer.details["text"]
    choose(app, "Referee", "None: the mines stay where they are")
    assert (app.game.referee, app.root.title()) == (None, "Minesweeper")


def test_automatic_chords_are_not_offered_with_a_cruel_referee(app):
    def switch_chords():
        choose(app, "Mouse", "Automatic chords*")
        return app.board.pointer.assist

    assert switch_chords() == Assist.CHORDS
    app.play(game_on(COIN_TOSS, referee=CruelReferee()))  # as from a save or a code
    assert app.board.pointer.assist == switch_chords() == Assist(0)
    assert app.menus["Mouse"].entrycget("end", "state") == "disabled"
    choose(app, "Referee", FAIR)
    assert switch_chords() == Assist.CHORDS
