"""What a game asks of any referee, and what it does with the answer."""

import copy
import pickle
import random

import attrs
import pytest

from sweeplib import (
    BEGINNER,
    ConfigurationError,
    Game,
    HexTopology,
    PlacementError,
    Referee,
    RevealRequest,
    SquareTopology,
    Status,
)
from sweeplib.formats import FormatError, dumps, from_code, load, loads, save, to_code
from sweeplib.solver import CruelReferee, FairReferee, ForgivingReferee, review
from tests.boards import Clock, field_of, game_on


class Recording:
    def __init__(self):
        self.asked = []

    def decide(self, request):
        self.asked.append(request.targets)
        return request.minefield


@attrs.frozen
class Answering:
    answer: object

    def decide(self, request):
        return self.answer


def test_it_is_asked_before_each_reveal_and_chord_that_changes_something():
    game = game_on("*.../..../...*", referee=(referee := Recording()))
    game.reveal((1, 1))
    game.reveal((1, 1))
    game.chord((1, 1))
    for cell in (0, 0), (0, 1):
        game.flag(cell)
    game.reveal((0, 0))
    game.unmark((0, 1))
    game.chord((1, 1))
    assert referee.asked == [((1, 1),), ((0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2))]
    assert isinstance(referee, Referee)


def test_redo_loading_and_review_do_not_ask_it():
    game = game_on("*...*", referee=(referee := Recording()))
    game.reveal((0, 1))
    game.undo()
    game.redo()
    review(loads(dumps(game), referee=referee))
    assert len(referee.asked) == 1


def test_it_is_asked_after_the_placer_and_its_answer_outlasts_undo_and_restart():
    field = field_of("*../...")
    game = Game(field.topology, 1, referee=Answering(field))
    game.reveal((0, 0))
    assert (game.status, game.first_click) == (Status.LOST, (0, 0))
    game.undo()
    game.restart()
    assert game.minefield is field


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        (None, "must return a Minefield, not None"),
        (field_of("*.*..*", HexTopology), "another topology"),
        (field_of("*.*..."), "placed 2 mines, but 3"),
        (field_of("**...*"), r"a mine on \(0, 1\), which is open"),
        (field_of("*.**.."), r"exposed mine off \(0, 5\)"),
        (field_of("*..*.*"), r"put 1 mine around \(0, 1\), which shows 2"),
    ],
)
def test_an_answer_that_disagrees_with_the_grid_is_refused(answer, fault):
    start = {"revealed": [(0, 1)], "exposed": [(0, 5)]}
    game = game_on("*.*..*", **start, referee=Answering(answer), clock=Clock())
    before, heard = dumps(game), []
    game.subscribe(heard.append)
    with pytest.raises(PlacementError, match=f"^Answering .*{fault}"):
        game.reveal((0, 4))
    assert (dumps(game), heard) == (before, [])


def test_a_refused_first_click_leaves_the_mines_unplaced():
    game = Game(*BEGINNER, referee=Answering(None))
    with pytest.raises(PlacementError):
        game.reveal((0, 0))
    assert (game.minefield, game.first_click) == (None, None)


def test_a_referee_that_plays_is_checked_against_what_it_opened():
    class Meddling:
        def decide(self, request):
            if request.targets != ((0, 1),):
                game.reveal((0, 1))
                return field_of(".*..")
            return request.minefield

    game = game_on("*...", referee=Meddling())
    with pytest.raises(PlacementError, match=r"\(0, 1\), which is open"):
        game.reveal((0, 3))


@pytest.mark.parametrize("referee", [FairReferee, "fair", object()])
def test_what_is_no_referee_is_refused_at_once(referee):
    game = game_on("*..")
    for make in (
        lambda: Game(*BEGINNER, referee=referee),
        lambda: loads(dumps(game), referee=referee),
        lambda: from_code(to_code(game), referee=referee),
    ):
        with pytest.raises(ConfigurationError, match="is not a referee"):
            make()


def test_the_rng_depends_on_the_layout_and_the_targets_alone():
    def draw(board, target):
        return RevealRequest(game_on(board).grid, field_of(board), [target]).rng.random()

    assert draw("*..", (0, 1)) == draw("*..", (0, 1))
    assert len({draw("*..", (0, 1)), draw("*..", (0, 2)), draw("..*", (0, 1))}) == 3
    request = RevealRequest(
        game_on("*.").grid, field_of("*."), [(0, 1)], rng=(own := random.Random())
    )
    assert request.rng is attrs.evolve(request, targets=[(0, 0)]).rng is own


def test_copies_keep_the_referee():
    game = game_on("*..", referee=CruelReferee(budget=7))
    twins = game.copy(), copy.deepcopy(game), pickle.loads(pickle.dumps(game))
    assert {twin.referee for twin in twins} == {CruelReferee(budget=7)}


@pytest.mark.parametrize("kind", [FairReferee, ForgivingReferee, CruelReferee])
@pytest.mark.parametrize(("budget", "kept"), [(999, 999), (5_000_000,) * 2, (10**200, 20_000_000)])
def test_a_built_in_referee_is_saved_and_shared_with_a_limit_on_its_budget(kind, budget, kept):
    game = game_on("*..", referee=kind(budget=budget))
    assert loads(dumps(game)).referee == from_code(to_code(game)).referee == kind(budget=kept)


def test_an_expert_code_with_a_referee_is_still_short():
    game = Game(SquareTopology(16, 30), 99, referee=CruelReferee())
    game.reveal((15, 29))
    assert len(to_code(game)) <= 100


def test_a_users_referee_must_be_passed_to_a_save_and_to_a_code(tmp_path):
    class Stricter(FairReferee):
        pass

    game = game_on("*..", referee=Stricter())
    save(game, tmp_path / "game")
    with pytest.raises(FormatError, match=r"referee 'Stricter'.*referee="):
        load(tmp_path / "game")
    assert load(tmp_path / "game", referee=game.referee).referee is game.referee
    with pytest.raises(FormatError, match=r"user's own referee.*referee="):
        from_code(to_code(game))
    assert from_code(to_code(game), referee=game.referee).referee is game.referee


@pytest.mark.parametrize("saved", [None, CruelReferee()])
def test_a_referee_that_is_passed_wins(saved):
    game, mine = game_on("*..", referee=saved), Recording()
    assert loads(dumps(game), referee=mine).referee is mine
    assert from_code(to_code(game), referee=mine).referee is mine
    assert from_code("5x3:4,0,u4028", referee=mine).referee is mine
