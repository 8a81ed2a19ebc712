"""A hint's pages: their words, letters and marks."""

import re

import pytest

pytest.importorskip("anyio", reason="the extra `web` is not installed")

from hints import hint_message
from sweeplib import Game, tilings
from sweeplib.solver import Trial, hint
from tests.examples.web.proofs import PAIR, TOTAL, TRIAL


def marks_of(page):
    return {mark["cell"]: (mark["letter"], mark["kind"]) for mark in page["marks"]}


def test_each_step_has_only_its_own_marks_and_a_balance_has_its_sides():
    first, last = hint_message(PAIR.copy())["steps"]
    assert marks_of(first) == {
        (3, 2): ("A", "safe"),
        (0, 1): ("B", "demand"),
        (0, 2): ("C", "mine"),
        (1, 2): ("D", "mine"),
    }
    assert marks_of(last) == {
        (3, 2): ("A", "safe"),
        (2, 0): ("B", "demand"),
        (3, 0): ("C", "demand room"),
        (3, 1): ("D", "demand room"),
        (2, 1): ("E", "room"),
        (1, 2): (None, "mine known"),  # of the two, only this one touches a number of the step
    }


def test_a_trial_is_followed_to_the_clue_that_it_breaks():
    *inside, last = hint_message(TRIAL.copy())["steps"]
    assert [page["text"][:26] for page in inside] == ["Suppose that A is a mine. "] * 2
    assert marks_of(inside[0])[1, 5] == ("G", "safe supposed")  # it is a mine
    assert last["text"].endswith("a mine. Then the 1 at B has too many mines, so A is safe.")
    assert marks_of(last) == {
        (0, 4): ("A", "safe"),
        (2, 3): ("B", "clue"),
        (1, 3): (None, "mine supposed known"),
        (3, 3): (None, "mine supposed known"),
    }


def test_a_long_proof_opens_at_its_hardest_step_and_the_total_shows_every_mine_found():
    message = hint_message(TOTAL.copy())
    assert (message["first_step"], hint_message(PAIR.copy())["first_step"]) == (5, 0)
    page = message["steps"][5]
    assert page["text"].startswith("1 mine is left.")
    assert [kind for _, kind in marks_of(page).values()].count("mine known") == 7


def test_over_a_game_the_letters_are_those_of_the_words_and_no_mark_is_false():
    game, trials = Game(tilings.penrose(9, 9), 16, seed=37), 0
    while (found := hint(game)) and found.proved:
        pages = hint_message(game.copy())["steps"]
        for page in pages:
            letters = {letter: at for at, (letter, _) in marks_of(page).items() if letter}
            assert next(iter(letters.items())) == ("A", found.move.position)
            assert {*re.findall(r"\b[B-Z]\b", page["text"]), "A"} == set(letters)
            for at, (_, kind) in marks_of(page).items():
                if kind in ("safe", "mine", "mine known") and game.minefield:
                    assert game.minefield.is_mine(at) == (kind != "safe")
        if any(isinstance(step.reason, Trial) for step in found.steps):
            trials += 1
        elif found.steps:
            names = {at: letter for letter, at in letters.items()}
            assert page["text"] == found.steps[-1].explain(names.get)
        game.play(found.move)
    assert trials
