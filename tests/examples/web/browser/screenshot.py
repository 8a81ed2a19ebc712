"""Make docs/web.png again: python -m tests.examples.web.browser.screenshot"""

import tempfile
from pathlib import Path

from sweeplib import Game, HexTopology
from sweeplib.solver import Difficulty, FairReferee, hint
from tests.boards import ROOT
from tests.examples.web.browser.conftest import launch_chromium
from tests.examples.web.browser.pages import button, cell, playwright, says
from tests.examples.web.site import Site


def main():
    game = Game(HexTopology(8, 14), 24, seed=52, lives=3, referee=FairReferee())
    game.reveal((4, 7))
    while len((found := hint(game)).steps) < 2 or found.difficulty is Difficulty.ONE_CLUE:
        game.play(found.move)
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(Path(folder, "games.sqlite3")) as site,
        playwright.sync_playwright() as driver,
    ):
        browser, address = launch_chromium(driver), site.new_game(game)
        ann, bob = (browser.new_page(viewport={"width": 760, "height": 620}) for _ in range(2))
        for page in ann, bob:
            page.goto(site.url + address)
        for turn in game.history:
            cell(ann, *turn.move.position).click()
        button(ann, "Hint").click()
        says(bob, "A friend asked")
        for _ in found.steps[1:]:
            button(bob, "Next").click()
        bob.screenshot(path=ROOT / "docs" / "web.png")


if __name__ == "__main__":
    main()
