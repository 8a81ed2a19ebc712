"""A whole game and a hint, in a second browser."""

import pytest

from sweeplib.formats import to_code
from tests.boards import game_on
from tests.examples.web.browser.firefox import firefox
from tests.examples.web.proofs import PAIR

# This does not use it, but is as slow as the tests that do, so the same extra turns it on.
pytest.importorskip("playwright", reason="playwright is not installed")


def cell(row, col, label=""):
    return f'body:not(.offline) [aria-label^="Row {row}, column {col}: {label}"]'


def test_a_whole_game_with_the_mouse_and_the_keys(site, tmp_path):
    game = game_on("..*../...../*...*")
    with firefox(tmp_path) as tab:
        tab.go_to(site.url + site.new_game(game))
        tab.click(cell(0, 0))
        tab.click(cell(2, 0))
        tab.find(cell(2, 0, "exploded mine"))
        tab.click("#undo")
        tab.click(cell(0, 2, "covered"), button=2)
        tab.click(cell(0, 1), button=1)
        tab.find(cell(1, 2, "1"))
        tab.press("h")
        tab.find(".advice .safe")
        tab.press(" ")
        tab.find("#advice:empty")
        for position in game.topology:
            if not game.minefield.is_mine(position):
                tab.click(cell(*position))
        tab.find("#message.won")
        assert tab.evaluate("document.querySelector('#code').value")["value"] == to_code(game)
        figures = tab.evaluate("document.querySelector('#result dl').textContent")["value"]
        assert figures.endswith("Undos1Hints1")
        assert not tab.errors


def test_a_hint_one_step_at_a_time(site, tmp_path):
    def marks():
        """The letters, and the numbers that stand beside them."""
        texts = "[...document.querySelectorAll('.marks text')].map((text) => text.textContent)"
        return tab.evaluate(f"{texts}.sort().join()")["value"]

    with firefox(tmp_path) as tab:
        tab.go_to(site.url + site.new_game(PAIR))
        tab.click("#hint:enabled")
        tab.find(".has-steps #back[aria-disabled=true]")
        assert marks() == "A,B2,C,D"
        tab.click("#next")
        tab.find(".step .demand.room")
        assert marks() == "A,B1,C,D,E2"
        tab.press("b")
        tab.find(".step:not(:has(.room))")
        tab.press(" ")
        tab.find(cell(3, 2, "1"))
        tab.find("#guide:not(.has-steps)")
        assert not tab.errors
